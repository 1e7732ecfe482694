import { sourceViewer } from '../source-viewer/markup.mjs';
import { pages } from './pages.mjs';
import { previews } from './previews.mjs';

const numberOf = (page) => String(pages.indexOf(page) + 1).padStart(2, '0');

const frame = ({ title, summary, home, script, main }) => `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <meta name="description" content="${summary}">
  <link rel="icon" href="/site/logo.svg">
  <link rel="stylesheet" href="/site/site.css">
  <script type="module" src="${script}"></script>
  <script>
    // Without WebGL, say, a stage would stay blank and not say why.
    addEventListener('error', ({ message }) => document.querySelector('.stage').setAttribute('data-error', message));
  </script>
</head>
<body>
  <header class="masthead">
    <a class="brand" href="${home}"><img src="/site/logo.svg" alt="" width="30" height="30">tweenlane</a>
    <nav aria-label="Site">
      <a href="${home}eases/">Eases</a><a href="${home}race/">Race</a><a href="${home}editor/">Editor</a>
    </nav>
  </header>
  <main>${main}</main>
  <footer><code>npm install tweenlane</code><span>MIT licence. Every model and picture here is drawn by code.</span></footer>
</body>
</html>`;

const card = (page) => `<li><a href="${page.slug}/">
  <svg viewBox="0 0 320 200" aria-hidden="true">${previews[page.slug]()}</svg>
  <p class="eyebrow"><b>${numberOf(page)}</b>${page.uses}</p>
  <h3>${page.title}</h3><p>${page.summary}</p>
</a></li>`;

export const homePage = (hero) =>
  frame({
    title: 'tweenlane examples',
    summary: 'A tween engine that eases in WebAssembly SIMD.',
    home: './',
    script: './home/hero.js',
    main: `${hero}<h2 id="examples">Examples</h2><ul class="cards">${pages.map(card).join('')}</ul>`,
  });

/** `html` is the example. An `<aside>` at its end stands beside the stage, above the source. */
export async function examplePage(page, html) {
  const [demo, aside = ''] = html.split(/(?=<aside)/);
  const { title, uses, summary } = page;
  const [previous, next] = [-1, 1].map((step) => pages.at((pages.indexOf(page) + step) % pages.length));
  return frame({
    title: `${title} · tweenlane`,
    summary,
    home: '../',
    script: './demo.js',
    main: `<header class="intro">
      <div><p class="eyebrow"><b>${numberOf(page)}</b>${uses}</p><h1>${title}</h1></div><p>${summary}</p>
    </header>
    <div class="example">
      <section class="demo" aria-label="Example">${demo}</section>
      <div class="beside">${aside}${await sourceViewer(page)}</div>
    </div>
    <nav class="pager" aria-label="Examples">
      <a href="../${previous.slug}/"><small>Previous</small>${previous.title}</a>
      <a href="../${next.slug}/"><small>Next</small>${next.title}</a>
    </nav>`,
  });
}
