export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills #count with a link for each of `choices`, and returns the URL's `count`, or `usual` if that isn't a count. */
export function chooseCount(choices, usual) {
  const asked = Number(new URLSearchParams(location.search).get('count'));
  const count = Number.isInteger(asked) && asked > 0 ? Math.min(asked, Math.max(...choices)) : usual;
  const { format } = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
  for (const choice of new Set([...choices, count].sort((a, b) => a - b))) {
    const ariaCurrent = choice === count ? 'true' : null;
    $('#count').append(element('a', { href: `?count=${choice}`, ariaCurrent }, format(choice)));
  }
  return count;
}

/** Fills a group with a radio button for each of `names`. The first is checked, and `onChoose` hears of changes. */
export function choice(selector, names, onChoose) {
  const radios = names.map((value, i) => element('input', { type: 'radio', name: selector, value, checked: !i }));
  $(selector).append(...radios.map((radio) => element('label', {}, radio, radio.value)));
  $(selector).addEventListener('change', ({ target }) => onChoose?.(target.value));
  return {
    get value() {
      return radios.find((radio) => radio.checked)?.value;
    },
    set value(name) {
      for (const radio of radios) radio.checked = radio.value === name;
    },
  };
}

/** Fills a group with a button for each of `names`. */
export function buttons(selector, names, onPress) {
  $(selector).append(...names.map((name) => element('button', { onclick: () => onPress(name) }, name)));
}
