import { findNames } from './names.js';
import { findPages } from './pages.js';

const MOST_RESULTS = 12;
const HINT = 'Try “stagger”, “reduced motion” or “Tween.to”. Enter opens the first result.';

const form = document.querySelector('.search');
const status = form.querySelector('[role=status]');
const home = new URL('../', location.href);

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

function show(section, results) {
  const items = results.map(({ address, title, place, excerptHtml }) => {
    const [item, link] = [create('li'), create('a', { href: new URL(address, home) })];
    link.append(create('b', { textContent: title }), create('small', { textContent: place }));
    link.append(create('p', { innerHTML: excerptHtml }));
    item.append(link);
    return item;
  });
  section.querySelector('ol').replaceChildren(...items);
  section.hidden = !items.length;
}

async function search() {
  const query = form.q.value.trim();
  history.replaceState(null, '', query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
  try {
    const finders = [findPages, findNames];
    const [pages, names] = await Promise.all(finders.map((find) => (query ? find(query, home, MOST_RESULTS) : [])));
    if (query !== form.q.value.trim()) return;
    show(document.querySelector('#manual'), pages);
    show(document.querySelector('#api'), names);
    status.textContent = query ? `${pages.length + names.length ? 'Results' : 'Nothing found'} for “${query}”` : HINT;
  } catch ({ message }) {
    status.textContent = `The search index could not be loaded: ${message}`;
  }
}

form.q.value ||= new URLSearchParams(location.search).get('q') ?? '';
form.oninput = search;
form.onsubmit = async (event) => {
  event.preventDefault();
  await search();
  document.querySelector('.results a')?.click();
};
search();
