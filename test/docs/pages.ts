import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { PROJECT } from '../package/installed-package';

const markdownIn = (folder, recursive) =>
  readdirSync(join(PROJECT, folder), { recursive })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

/** Every page of the manual, by its path in the project. */
export const PAGES = [
  ...markdownIn('.'),
  ...markdownIn('docs', true),
  ...markdownIn('bench'),
  ...markdownIn('examples'),
];

export const MAIN_SCRIPT = '<script type="module" src="main.js"></script>';

/** A page's Markdown tokens of the given types, however deep they are nested. */
export function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(PROJECT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}
