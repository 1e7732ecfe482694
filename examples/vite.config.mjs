import { cpSync } from 'node:fs';
import { join, relative, dirname } from 'node:path';
import { renderToString } from 'react-dom/server';
import { defineConfig, runnerImport } from 'vite';
import { homePage, examplePage } from './site/layout.mjs';
import { pages } from './site/pages.mjs';

const root = import.meta.dirname;
const inProject = (path) => join(root, '..', path);
const FONTS = ['bricolage-grotesque', 'jetbrains-mono'];

/** Each index.html holds only what is its own. This puts the rest of the page around it. */
const layout = {
  name: 'layout',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { filename }) {
      if (!filename.endsWith('index.html')) return html;
      const folder = relative(root, dirname(filename));
      const page = pages.find(({ slug }) => slug === folder);
      return page ? examplePage(page, html) : homePage(html);
    },
  },
};

/** Renders the React page's markup ahead of time, as a server would. */
const serverRendering = {
  name: 'server-rendering',
  async transformIndexHtml(html, { filename }) {
    const marker = '<!-- app.jsx -->';
    if (!html.includes(marker)) return html;
    const { module } = await runnerImport(join(dirname(filename), 'app.jsx'));
    return html.replace(marker, () => renderToString(module.app));
  },
};

const copies = {
  name: 'copies',
  writeBundle({ dir }) {
    cpSync(inProject('dist/editor'), join(dir, 'editor'), { recursive: true });
    for (const font of FONTS) {
      cpSync(inProject(`node_modules/@fontsource-variable/${font}/LICENSE`), join(dir, `licenses/${font}.txt`));
    }
  },
};

// The pages import `tweenlane` by name, which resolves to dist/ as it does for users.
export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  plugins: [layout, serverRendering, copies],
  preview: { host: '127.0.0.1' },
  build: {
    outDir: inProject('build/gallery'),
    emptyOutDir: true,
    target: 'es2022',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: 'licenses/libraries.md' },
    rolldownOptions: {
      input: [
        'index.html',
        'race/lane.html',
        'landing/page.html',
        ...pages.map(({ slug }) => `${slug}/index.html`),
      ].map((file) => join(root, file)),
    },
  },
});
