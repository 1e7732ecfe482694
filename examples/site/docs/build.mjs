// Adds the manual, the API reference and the search index to the site that Vite has built.
// Usage, in the project's root: node examples/site/docs/build.mjs [FOLDER]
import { cpSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { slug } from 'github-slugger';
import anchor from 'markdown-it-anchor';
import * as pagefind from 'pagefind';
import { builtAssets } from '../built-assets.mjs';
import { codeBlock } from '../highlight.mjs';
import { addressOf } from './addresses.mjs';
import { linkedFiles } from './linked-files.mjs';
import { docsPage } from './page.mjs';
import { buildReference } from './reference.mjs';

const folder = process.argv[2] ?? 'build/site';
const assetOf = builtAssets(folder);
const { pages, entries, names } = await buildReference();

function setUpMarkdown(markdown) {
  // Headings get the anchors that they have on GitHub, where the same files are read.
  markdown.use(anchor, { slugify: (text) => slug(text), permalink: anchor.permalink.headerLink() });
  Object.assign(markdown.renderer.rules, {
    fence: (tokens, index) => codeBlock(tokens[index].content, tokens[index].info.split(' ')[0]),
    table_open: () => '<div class="table" tabindex="0"><table>',
    table_close: () => '</table></div>',
  });
}

function config(eleventy) {
  const sourceOf = ({ source, page }) => source ?? posix.normalize(page.inputPath);
  eleventy.setTemplateFormats(['md']);
  eleventy.amendLibrary('md', setUpMarkdown);
  eleventy.addGlobalData('templateEngineOverride', 'md');
  eleventy.addGlobalData('permalink', () => (data) => addressOf(sourceOf(data)));
  eleventy.addGlobalData('layout', 'page.11ty.js');
  eleventy.addTemplate('_includes/page.11ty.js', {
    render: (data) => docsPage({ ...data, source: sourceOf(data) }, { entries, assetOf }),
  });
  [...pages, ...linkedFiles()].forEach(({ markdown, ...data }, index) => {
    eleventy.addTemplate(`generated/${index}.md`, markdown, data);
  });
}

await new Eleventy('docs', folder, { config, configPath: false, quietMode: true }).write();
cpSync('docs/images', join(folder, addressOf('docs/images')), { recursive: true });
writeFileSync(join(folder, 'api/names.json'), JSON.stringify(names));

const { index } = await pagefind.createIndex();
const added = await index.addDirectory({ path: folder, glob: 'manual/*.html' });
const written = await index.writeFiles({ outputPath: join(folder, 'pagefind') });
await pagefind.close();
const errors = [...added.errors, ...written.errors];
if (errors.length) throw new Error(`Pagefind could not index the manual: ${errors.join('; ')}`);
