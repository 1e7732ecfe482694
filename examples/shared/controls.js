export const $ = (selector) => document.querySelector(selector);

/** Like `toFixed`, but never with a minus before a zero. */
export const fixed = (number, digits) => Number(number.toFixed(digits)).toFixed(digits);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Fills a group with a link for each of `choices`, to this page with the query `queryOf(choice)`. */
export function linkChoice(selector, choices, current, queryOf, labelOf = String) {
  for (const choice of choices) {
    const href = `?${new URLSearchParams(queryOf(choice))}`;
    $(selector).append(element('a', { href, ariaCurrent: choice === current ? 'true' : null }, labelOf(choice)));
  }
}

/** Fills #count with a link for each of `choices`, and returns the URL's `count`, or `usual` if that isn't a count. */
export function chooseCount(choices, usual) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const asked = Number(query.count);
  const count = Number.isInteger(asked) && asked > 0 ? Math.min(asked, Math.max(...choices)) : usual;
  const { format } = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
  const counts = new Set([...choices, count].sort((a, b) => a - b));
  linkChoice('#count', counts, count, (count) => ({ ...query, count }), format);
  return count;
}

/** Fills a group with a radio button for each of `names`. The first is checked, and `onChoose` hears of changes. */
export function choice(selector, names, onChoose) {
  const radios = [];
  function add(value) {
    // A reloaded page starts afresh, so the browser must not bring back the visitor's last choice.
    const radio = element('input', { type: 'radio', name: selector, value, autocomplete: 'off' });
    radios.push(radio);
    $(selector).append(element('label', {}, radio, value));
  }
  names.forEach(add);
  radios[0].checked = true;
  $(selector).addEventListener('change', ({ target }) => onChoose(target.value));
  return {
    add,
    get value() {
      return radios.find((radio) => radio.checked)?.value;
    },
    set value(name) {
      for (const radio of radios) radio.checked = radio.value === name;
    },
  };
}

/** Shows a slider's value in its `<output>`, as `format` writes it. `onInput` hears of the visitor's changes. */
export function slider(selector, format, onInput) {
  const input = $(selector);
  const show = () => ($(`output[for="${input.id}"]`).value = input.ariaValueText = format(input.valueAsNumber));
  input.oninput = () => {
    show();
    onInput(input.valueAsNumber);
  };
  show();
  return {
    get value() {
      return input.valueAsNumber;
    },
    set value(value) {
      input.value = value;
      show();
    },
  };
}

/** Fills a group with a button for each of `names`. */
export function buttons(selector, names, onPress) {
  $(selector).append(...names.map((name) => element('button', { onclick: () => onPress(name) }, name)));
}
