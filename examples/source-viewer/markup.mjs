// Runs when the site is built.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { highlight } from '../site/highlight.mjs';

const PROJECT = new URL('../../', import.meta.url);
const RELATIVE_IMPORT = /(?<=(?:from |import[ (])')\.\.?\/[^']+/g;

/** `path` starts at the project's root. Each relative import becomes a link to its file. */
function highlightFile(path) {
  const code = readFileSync(new URL(path, PROJECT), 'utf8').trimEnd();
  const links = [...code.matchAll(RELATIVE_IMPORT)].map(({ 0: specifier, index }) => ({
    start: index,
    end: index + specifier.length,
    path: posix.join(path, '..', specifier),
  }));
  const html = highlight(code, posix.extname(path).slice(1), {
    decorations: links.map(({ start, end, path }) => ({ start, end, tagName: 'a', properties: { href: `#${path}` } })),
  });
  return { html, imports: links.map((link) => link.path) };
}

/** The markup that shows an example's files and all that they import, with its own script and styles. */
export function sourceViewer({ slug, source = 'demo.js' }) {
  const folder = `examples/${slug}/`;
  const paths = new Set([source, ...readdirSync(new URL(folder, PROJECT))].map((name) => folder + name));
  const [options, files] = [[], []];
  for (const path of paths) {
    const { html, imports } = highlightFile(path);
    for (const imported of imports) paths.add(imported);
    options.push(`<option value="${path}">${posix.relative(folder, path)}</option>`);
    files.push(`<div id="${path}" class="file"${files.length ? ' hidden' : ''}>${html}</div>`);
  }
  return `<section class="source" aria-label="Source">
    <link rel="stylesheet" href="/source-viewer/viewer.css">
    <script type="module" src="/source-viewer/viewer.js"></script>
    <header>
      <select aria-label="File" autocomplete="off">${options.join('')}</select>
      <span role="status"></span><button>Copy</button>
    </header>
    ${files.join('')}
  </section>`;
}
