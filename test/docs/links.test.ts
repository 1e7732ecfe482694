import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { PROJECT } from '../package/installed-package';
import { PAGES, tokensOf } from './pages';

const textOf = (token) => token.tokens?.map(textOf).join('') ?? token.text;

const anchors = new Map();
function anchorsOf(page) {
  const slugger = new Slugger();
  if (!anchors.has(page))
    anchors.set(
      page,
      tokensOf(page, 'heading').map((heading) => slugger.slug(textOf(heading))),
    );
  return anchors.get(page);
}

function linksOf(page) {
  const inHtml = tokensOf(page, 'html').flatMap(({ text }) => text.match(/(?<=\b(?:href|src)=")[^"]+/g) ?? []);
  return [...tokensOf(page, 'link', 'image').map(({ href }) => href), ...inHtml]
    .filter((href) => !URL.canParse(href))
    .map((href) => {
      const [path, anchor] = href.split('#').map(decodeURIComponent);
      return { href, anchor, file: path ? join(dirname(page), path) : page };
    });
}

test.each(PAGES)('every relative link of %s leads to a file, and to a heading that it has', (page) => {
  const isWhole = ({ file, anchor }) =>
    existsSync(join(PROJECT, file)) && (!anchor || !file.endsWith('.md') || anchorsOf(file).includes(anchor));
  expect(
    linksOf(page)
      .filter((link) => !isWhole(link))
      .map(({ href }) => href),
  ).toEqual([]);
});

test('every page under docs/ can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file);
  expect(PAGES.filter((page) => page.startsWith('docs') && !reached.has(page))).toEqual([]);
});
