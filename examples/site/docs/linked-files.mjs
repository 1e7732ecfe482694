import { readdirSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { marked } from 'marked';
import { addressOf, targetOf } from './addresses.mjs';
import { read } from './contents.mjs';

const IN_FOOTER = ['CHANGELOG.md', 'LICENSE'];
const FENCE = '`'.repeat(8);

/** A page for any file or folder. */
function markdownOf(source) {
  if (source.endsWith('.md')) return read(source);
  if (statSync(source).isDirectory())
    return [`# ${source}`, ...readdirSync(source).map((name) => `- ${name}`)].join('\n');
  return `# ${source}\n\n${FENCE}${posix.extname(source).slice(1)}\n${read(source)}\n${FENCE}`;
}

/** The files outside docs/ that the manual leads to, such as the changelog and source files, as Markdown. */
export function linkedFiles() {
  const manual = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const reached = new Set([...manual.map((name) => `docs/${name}`), ...IN_FOOTER]);
  const isOutside = (source) => addressOf(source).startsWith('repository/');
  for (const source of reached) {
    if (!source.endsWith('.md')) continue;
    marked.walkTokens(marked.lexer(read(source)), ({ type, href }) => {
      const target = type === 'link' && targetOf(href, source);
      if (target && isOutside(target.file)) reached.add(target.file);
    });
  }
  return [...reached].filter(isOutside).map((source) => ({ source, markdown: markdownOf(source) }));
}
