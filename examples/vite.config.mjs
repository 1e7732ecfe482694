import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, dirname } from 'node:path';
import { renderToString } from 'react-dom/server';
import { defineConfig, runnerImport } from 'vite';
import { builtAssets, MANIFEST } from './site/built-assets.mjs';
import { editorPage } from './site/editor-page.mjs';
import { examplePage, galleryPage, homePage, searchPage } from './site/layout.mjs';
import { pages } from './site/pages.mjs';

const root = import.meta.dirname;
const inProject = (path) => join(root, '..', path);
const FONTS = ['bricolage-grotesque', 'jetbrains-mono'];

/** The layout of each folder's index.html. */
const layouts = {
  '': homePage,
  gallery: galleryPage,
  search: searchPage,
  ...Object.fromEntries(pages.map((page) => [page.slug, (html) => examplePage(page, html)])),
};

/** Each index.html holds only what is its own. This puts the rest of the page around it. */
const layout = {
  name: 'layout',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { filename }) {
      return filename.endsWith('index.html') ? layouts[relative(root, dirname(filename))](html) : html;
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

const editor = {
  name: 'editor',
  writeBundle({ dir }) {
    cpSync(inProject('dist/editor'), join(dir, 'editor'), { recursive: true });
    const [page, assetOf] = [join(dir, 'editor/index.html'), builtAssets(dir)];
    const asset = (path) => `../${assetOf(path)}`;
    writeFileSync(page, editorPage(readFileSync(page, 'utf8'), asset));
  },
};

const fontLicences = {
  name: 'font-licences',
  writeBundle({ dir }) {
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
  plugins: [layout, serverRendering, editor, fontLicences],
  preview: { host: '127.0.0.1' },
  build: {
    outDir: inProject('build/site'),
    emptyOutDir: true,
    manifest: MANIFEST,
    target: 'es2022',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: 'licenses/libraries.md' },
    rolldownOptions: {
      input: [
        ...Object.keys(layouts).map((folder) => join(folder, 'index.html')),
        'race/lane.html',
        'landing/page.html',
        // For the pages that Vite doesn't build.
        'site/editor.css',
        'site/docs/docs.css',
        'site/docs/docs.js',
      ].map((file) => join(root, file)),
    },
  },
});
