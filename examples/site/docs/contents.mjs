// What the site takes from the manual's own pages, so that it is written once.
import { readFileSync } from 'node:fs';
import { marked } from 'marked';

/** Reads a file by its path in the project. */
export const read = (source) => readFileSync(new URL(`../../../${source}`, import.meta.url), 'utf8');

/** The groups of docs/index.md: each `##` heading, with the first link of every item under it. */
export const contents = [];
for (const token of marked.lexer(read('docs/index.md'))) {
  if (token.type === 'heading' && token.depth === 2) contents.push({ title: token.text, links: [] });
  for (const item of token.type === 'list' ? token.items : []) {
    const link = item.tokens[0].tokens.find(({ type }) => type === 'link');
    if (link) contents.at(-1)?.links.push({ title: link.text, source: `docs/${link.href}` });
  }
}

export const installLine = marked.lexer(read('docs/installing.md')).find(({ lang }) => lang === 'sh').text;
