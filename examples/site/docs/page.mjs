// The layout of a page of the manual or the reference: a sidebar, the text, and the page's own headings.
import { frame, pager, script } from '../frame.mjs';
import { addressOf, homeFrom, withSiteLinks } from './addresses.mjs';
import { contents } from './contents.mjs';

const API_INDEX = 'docs/api/index.md';

const withoutTags = (html) => html.replace(/<[^>]+>/g, '').trim();

function linkList(links, current) {
  const item = ({ title, source, inside = '' }) =>
    `<li><a href="${homeFrom(current)}${addressOf(source)}"${source === current ? ' aria-current="page"' : ''}>${title}</a>${inside}</li>`;
  return `<ul>${links.map(item).join('')}</ul>`;
}

const groupList = (groups, current) =>
  groups.map(({ title, links }) => `<h2>${title}</h2>${linkList(links, current)}`).join('');

function manualParts({ source, content }) {
  const order = contents.flatMap(({ links }) => links);
  const index = order.findIndex((link) => link.source === source);
  const neighbours = [order[index - 1], order[index + 1]].map(
    (link) => link && { title: link.title, href: homeFrom(source) + addressOf(link.source) },
  );
  return {
    section: 'Manual',
    sidebar: groupList(contents, source),
    eyebrow: contents.find(({ links }) => links.includes(order[index]))?.title,
    text: withSiteLinks(content, source),
    after: index < 0 ? '' : pager('Pages', ...neighbours),
  };
}

function referenceParts({ source, content, entry, group }, entries) {
  const links = entries.map((each) => ({
    ...each,
    inside: each.title === entry ? groupList(each.groups, source) : '',
  }));
  // The index is also read in the repository, where the entries have no pages to link to.
  const linkToEntry = (code, name) => {
    const named = entries.find(({ title }) => title === name);
    return named ? `<a href="${homeFrom(source)}${addressOf(named.source)}">${code}</a>` : code;
  };
  const text = withSiteLinks(content, source);
  return {
    section: 'API',
    sidebar: groupList([{ title: 'Entries', links }], source),
    eyebrow: group && `<b>${entry}</b>${group}`,
    text: source === API_INDEX ? text.replace(/<code>([^<]+)<\/code>/g, linkToEntry) : text,
    after: '',
  };
}

function outlineOf(html) {
  const headings = [...html.matchAll(/<(h[23]) id="([^"]+)"[^>]*>(.*?)<\/h[23]>/g)];
  const item = ([, level, id, text]) => `<li class="${level}"><a href="#${id}">${withoutTags(text)}</a></li>`;
  if (headings.length < 2) return '';
  return `<nav class="outline" aria-label="On this page"><h2>On this page</h2><ul>${headings.map(item).join('')}</ul></nav>`;
}

/** `page` has the `source` and the HTML `content`, and in the reference the `entry` and the `group`. */
export function docsPage(page, { entries, assetOf }) {
  const { source } = page;
  const parts = source.startsWith('docs/api/') ? referenceParts(page, entries) : manualParts(page);
  const { section, sidebar, eyebrow, text, after } = parts;
  const textOf = (pattern) => withoutTags(pattern.exec(text)?.[0] ?? '').replace(/\s+/g, ' ');
  const home = homeFrom(source);
  const asset = (path) => home + assetOf(path);
  const isSearched = section === 'Manual' && source.startsWith('docs/') && source !== 'docs/index.md';
  return frame({
    title: `${textOf(/<h1.*<\/h1>/)} · tweenlane`,
    summary: textOf(/<p>[^]*?<\/p>/),
    home,
    section,
    asset,
    styles: 'site/docs/docs.css',
    head: script(asset('site/docs/docs.js')),
    body: `<div class="docs ${section.toLowerCase()}">
      <button class="menu" popovertarget="sidebar">Contents</button>
      <nav id="sidebar" aria-label="${section}" popover>${sidebar}</nav>
      <main>
        ${eyebrow ? `<p class="eyebrow">${eyebrow}</p>` : ''}
        <article${isSearched ? ' data-pagefind-body' : ''}>${text}</article>
        ${after}
      </main>
      ${outlineOf(text)}
    </div>`,
  });
}
