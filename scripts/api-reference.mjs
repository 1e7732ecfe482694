// Writes docs/api/: a page for each entry, from the declarations and doc comments that the package ships.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import Slugger from 'github-slugger';
import { format } from 'prettier';
import { declarationsOf } from './declarations.mjs';
import { entries } from './entries.mjs';

const FOLDER = 'docs/api';
const KINDS = ['Classes', 'Functions', 'Constants', 'Types', 'Not exported'];

const NOTICE = '<!-- `npm run api` writes this page from the doc comments in src/. -->';
const LINKS = Object.entries(entries).map(([name, { file }]) => `[${name}](${file}.md)`);
const INTRODUCTION = `The API reference: ${LINKS.join(' · ')}. A class or interface also has the members of what it extends.`;

// Two backticks, since a type may hold one.
const code = (text) => `\`\` ${text} \`\``;

function section({ name, signatures, comment, members }) {
  const list = members.map((member) => `- ${code(member.signature)}${member.comment && `<br>${member.comment}`}`);
  return [`### ${name}`, ...signatures.map(code), comment, list.join('\n')];
}

function page(title, items) {
  const slugger = new Slugger();
  const contents = [];
  const sections = [];
  for (const kind of KINDS) {
    const ofKind = items.filter((item) => item.kind === kind);
    if (!ofKind.length) continue;
    contents.push(`- **${kind}:** ${ofKind.map(({ name }) => `[${name}](#${slugger.slug(name)})`).join(', ')}`);
    sections.push(`## ${kind}`, ...ofKind.flatMap(section));
  }
  return [NOTICE, `# ${title}`, INTRODUCTION, contents.join('\n'), ...sections].join('\n\n');
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [name, entry] of Object.entries(entries)) {
  const items = declarationsOf(entry);
  writeFileSync(`${FOLDER}/${entry.file}.md`, await format(page(name, items), { parser: 'markdown' }));
  const bare = items.filter(({ kind, comment }) => !comment && kind !== 'Not exported');
  if (bare.length) console.warn(`${name} has no doc comment on ${bare.map((item) => item.name).join(', ')}`);
}
