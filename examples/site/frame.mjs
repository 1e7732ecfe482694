// What every page of the site has around it. `home` is the relative address of the site's root.

const SECTIONS = { Manual: 'manual/', API: 'api/', Gallery: 'gallery/', Editor: 'editor/' };
const MAGNIFIER =
  '<svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="9" cy="9" r="6"/><path d="m14 14 4 4"/></svg>';

/** Vite turns such an address into that of the built file. Pages that it doesn't build pass their own `asset`. */
const sourceAddress = (path) => `/${path}`;

export function masthead({ home, section, asset = sourceAddress }) {
  const link = ([name, path]) =>
    `<a href="${home}${path}"${name === section ? ' aria-current="true"' : ''}>${name}</a>`;
  return `<header class="masthead">
    <a class="brand" href="${home}"><img src="${asset('site/logo.svg')}" alt="" width="30" height="30">tweenlane</a>
    <nav aria-label="Site">${Object.entries(SECTIONS).map(link).join('')}</nav>
    <a class="search-link" href="${home}search/">${MAGNIFIER}Search</a>
  </header>`;
}

export const frame = ({
  title,
  summary,
  home,
  section,
  asset = sourceAddress,
  styles = 'site/site.css',
  head,
  body,
}) => `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <meta name="description" content="${summary}">
  <link rel="icon" href="${asset('site/logo.svg')}">
  <link rel="stylesheet" href="${asset(styles)}">
  ${head}
</head>
<body>
  ${masthead({ home, section, asset })}
  ${body}
  <footer>
    <span>Every model and picture here is drawn by code.</span>
    <span><a href="${home}repository/CHANGELOG.html">Changelog</a> · <a href="${home}repository/LICENSE.html">MIT licence</a></span>
  </footer>
</body>
</html>`;

export const script = (address) => `<script type="module" src="${address}"></script>`;

/** Links to the pages before and after this one. Each is `{ href, title }`, or missing. */
export function pager(label, previous, next) {
  const link = (page, word) =>
    page ? `<a class="${word.toLowerCase()}" href="${page.href}"><small>${word}</small>${page.title}</a>` : '';
  return `<nav class="pager" aria-label="${label}">${link(previous, 'Previous')}${link(next, 'Next')}</nav>`;
}
