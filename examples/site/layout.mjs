// The pages that Vite builds. Each function puts the rest of the page around what its index.html holds.
import { sourceViewer } from '../source-viewer/markup.mjs';
import { contents, installLine } from './docs/contents.mjs';
import { addressOf } from './docs/addresses.mjs';
import { frame, pager, script } from './frame.mjs';
import { codeBlock } from './highlight.mjs';
import { pages } from './pages.mjs';
import { previews } from './previews.mjs';

const FEATURED = ['sprites', 'points', 'landing', 'react', 'juice', 'character', 'eases', 'race'];

// Without WebGL, say, a stage would stay blank and not say why.
const SHOW_ERRORS = `<script>
  addEventListener('error', ({ message }) => document.querySelector('.stage').setAttribute('data-error', message));
</script>`;

const numberOf = (page) => String(pages.indexOf(page) + 1).padStart(2, '0');

function cards(shown, home) {
  const card = (page) => `<li><a href="${home}${page.slug}/">
    <svg viewBox="0 0 320 200" aria-hidden="true">${previews[page.slug]()}</svg>
    <p class="eyebrow"><b>${numberOf(page)}</b>${page.uses}</p>
    <h3>${page.title}</h3><p>${page.summary}</p>
  </a></li>`;
  return `<ul class="cards">${shown.map(card).join('')}</ul>`;
}

function topics() {
  const link = ({ source, title }) => `<li><a href="${addressOf(source)}">${title}</a></li>`;
  const topic = ({ title, links }) => `<section><h3>${title}</h3><ul>${links.map(link).join('')}</ul></section>`;
  return `<div class="topics">${contents.map(topic).join('')}</div>`;
}

export function homePage(html) {
  const featured = pages.filter(({ slug }) => FEATURED.includes(slug));
  const main = html
    .replace('<!-- install line -->', () => codeBlock(installLine, 'text'))
    .replace(/<pre>\n([^]*?)<\/pre\s*>/, (_pre, code) => codeBlock(code, 'js'))
    .replace('<!-- cards -->', () => cards(featured, ''))
    .replace('<!-- topics -->', topics);
  return frame({
    title: 'tweenlane',
    summary: 'A tween engine that eases in WebAssembly SIMD.',
    home: './',
    head: script('./home/hero.js') + script('./gallery/cards.js') + SHOW_ERRORS,
    body: `<main>${main}</main>`,
  });
}

export const galleryPage = (html) =>
  frame({
    title: 'Gallery · tweenlane',
    summary: 'Examples of tweenlane, each beside its source.',
    home: '../',
    section: 'Gallery',
    head: script('./cards.js'),
    body: `<main>${html}${cards(pages, '../')}</main>`,
  });

export const searchPage = (html) =>
  frame({
    title: 'Search · tweenlane',
    summary: 'Search the manual and the API reference.',
    home: '../',
    head: script('./search.js'),
    body: `<main>${html}</main>`,
  });

/** `html` is the example. An `<aside>` at its end stands beside the stage, above the source. */
export function examplePage(page, html) {
  const [demo, aside = ''] = html.split(/(?=<aside)/);
  const { title, uses, summary } = page;
  const neighbours = [-1, 1]
    .map((step) => pages.at((pages.indexOf(page) + step) % pages.length))
    .map(({ slug, title }) => ({ href: `../${slug}/`, title }));
  return frame({
    title: `${title} · tweenlane`,
    summary,
    home: '../',
    section: 'Gallery',
    head: script('./demo.js') + SHOW_ERRORS,
    body: `<main><header class="intro">
      <div><p class="eyebrow"><b>${numberOf(page)}</b>${uses}</p><h1>${title}</h1></div><p>${summary}</p>
    </header>
    <div class="example">
      <section class="demo" aria-label="Example">${demo}</section>
      <div class="beside">${aside}${sourceViewer(page)}</div>
    </div>
    ${pager('Examples', ...neighbours)}</main>`,
  });
}
