// Reads the declarations in dist/ as plain data: each public name's signature, doc comment and own members.
import ts from 'typescript';
import { entries } from './entries.mjs';

const { Alias, Class, Function: Callable, Interface, TypeAlias, Variable } = ts.SymbolFlags;
const LONGEST_TYPE = 160;

const typesOf = ({ file }) => `dist/${file}.d.cts`;
const program = ts.createProgram(Object.values(entries).map(typesOf), { module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const original = (symbol) => (symbol.flags & Alias ? checker.getAliasedSymbol(symbol) : symbol);
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(entry))));
const exported = new Set(Object.values(entries).flatMap(exportsOf).map(original));

/** A type that the package declares at the top of a file, and doesn't export. */
function isHidden(symbol) {
  const file = symbol?.flags & (Class | Interface | TypeAlias) && symbol.declarations[0].parent;
  return file?.fileName?.endsWith('.d.cts') && !exported.has(symbol);
}

function hiddenTypesIn(node, found = []) {
  const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
  if (symbol && isHidden(original(symbol))) found.push(original(symbol));
  if (node.token !== ts.SyntaxKind.ImplementsKeyword)
    ts.forEachChild(node, (child) => void hiddenTypesIn(child, found));
  return found;
}

const commentOf = (node) =>
  ts
    .getJSDocCommentsAndTags(node)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment))
    .join(' ')
    .replace(/\s+/g, ' ');

/** On one line, and without the suffixes that bundling gave to names. */
const tidy = (text) =>
  text
    .replace(/^(export )?(declare )?|\$\d+\b|;$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\[) | (?=])|;(?= })/g, '');

const print = (node) => tidy(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));

function describeMembers(members) {
  const isPublic = (member) =>
    !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    !member.name?.getText().startsWith('_');
  const settable = members.filter(ts.isSetAccessor).map(({ name }) => name.getText());
  const asProperty = (_getter, name) => (settable.includes(name) ? name : `readonly ${name}`);
  return members
    .filter((member) => isPublic(member) && !ts.isSetAccessor(member))
    .map((node) => ({ node, signature: print(node).replace(/\bget (\w+)\(\)/, asProperty), comment: commentOf(node) }));
}

function signatureOf(node, name) {
  if (node.members)
    return tidy(node.getText().slice(0, node.members.pos - node.getStart() - 1)).replace(/( implements .*)? $/, '');
  if (!ts.isVariableDeclaration(node)) return print(node);
  const isPlain = !node.type?.members && print(node).length < LONGEST_TYPE;
  return `const ${isPlain ? print(node) : name}`;
}

/** The class or interface that is known only through this constant, as `Eases` is through `Ease`. */
function bodyOf(symbol) {
  if (!(symbol.flags & Variable)) return undefined;
  const { type } = symbol.valueDeclaration;
  const candidates =
    symbol.flags & TypeAlias
      ? [checker.getDeclaredTypeOfSymbol(symbol).symbol]
      : type && !type.members
        ? hiddenTypesIn(type)
        : [];
  return candidates.find((other) => isHidden(other) && other.flags & (Class | Interface))?.declarations[0];
}

function describe(name, symbol) {
  // What another entry adds to a type stands on that entry's page.
  const nodes = symbol.declarations.filter((node) => !ts.isModuleBlock(node.parent));
  const comment = nodes.map(commentOf).find(Boolean) ?? '';
  const body = bodyOf(symbol);
  const isClass = symbol.flags & Class || (symbol.flags & Variable && symbol.flags & TypeAlias);
  const kind = isClass
    ? 'Classes'
    : symbol.flags & Callable
      ? 'Functions'
      : symbol.flags & Variable
        ? 'Constants'
        : 'Types';
  if (name === 'default') return { name, kind, comment, signatures: [], members: [], mentions: [] };

  const [first] = body ? [body] : nodes;
  const members = describeMembers([...(first.members ?? ((symbol.flags & Variable && first.type?.members) || []))]);
  const bases = body && signatureOf(body).split(' extends ')[1];
  const header = isClass
    ? `class ${name}${bases ? ` extends ${bases}` : ''}`
    : `const ${name}${bases ? `: ${bases} & { … }` : ''}`;
  const signatures = body ? [header] : nodes.map((node) => signatureOf(node, name));
  const shown = members.length
    ? [...(body ? [] : (first.heritageClauses ?? [])), ...members.map(({ node }) => node)]
    : nodes;
  return { name, kind, comment, signatures, members, body, mentions: shown.flatMap((node) => hiddenTypesIn(node)) };
}

/** An entry's exports by name, and then the types that they mention but that no entry exports. */
export function declarationsOf(entry) {
  const items = exportsOf(entry).map((symbol) => describe(symbol.name, original(symbol)));
  const publicNames = new Map(items.filter(({ body }) => body).map(({ body, name }) => [body.name.text, name]));
  const rename = (signature) => signature.replace(/\w+/g, (word) => publicNames.get(word) ?? word);
  const hidden = [...new Set(items.flatMap(({ mentions }) => mentions))]
    .map((symbol) => ({ ...describe(tidy(symbol.name), symbol), kind: 'Not exported' }))
    .filter(({ name }) => !items.some((item) => item.name === rename(name)));
  return [...items, ...hidden]
    .map(({ name, kind, comment, signatures, members }) => ({
      name,
      kind,
      comment,
      signatures: signatures.map(rename),
      members: members.map(({ signature, comment }) => ({ signature: rename(signature), comment })),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
