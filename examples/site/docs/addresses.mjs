// Where the files of the project are on the site. A `source` is a path from the project's root.
import { posix } from 'node:path';
import { pages } from '../pages.mjs';

/** From the site's root. An example's file leads to that example, with the file open. */
export function addressOf(source) {
  const path = posix.normalize(source).replace(/\.md$/, '.html');
  const [folder, name, file] = path.split('/');
  if (folder === 'docs') return path.replace(/^docs\/(?=api\/)/, '').replace(/^docs/, 'manual');
  if (folder === 'examples' && (!name || name === 'README.html')) return 'gallery/';
  if (folder === 'examples' && pages.some(({ slug }) => slug === name)) return `${name}/${file ? `#${path}` : ''}`;
  // Some servers hide what begins with a dot.
  return `repository/${path.replace(/^\.|\.html$|\/$/g, '')}.html`;
}

/** The relative address of the site's root, on the page of `source`. */
export const homeFrom = (source) => '../'.repeat(addressOf(source).split('/').length - 1);

/** The file that a relative link in `source` names, and its `#anchor`. Other links give nothing. */
export function targetOf(href, source) {
  if (URL.canParse(href) || href.startsWith('#')) return undefined;
  const [path, anchor = ''] = href.split(/(?=#)/);
  return { file: posix.join(source, '..', path), anchor };
}

/** Turns the links between files in the HTML of `source` into links between pages. */
export const withSiteLinks = (html, source) =>
  html.replace(/(?<=<(?:a|img) [^>]*?\b(?:href|src)=")[^"]+/g, (href) => {
    const target = targetOf(href, source);
    if (!target) return href;
    const address = addressOf(target.file);
    return homeFrom(source) + address + (address.endsWith('.html') ? target.anchor : '');
  });
