// Fails if more than three files import each other in a circle. Type imports count.
// Usage: node scripts/check-import-circles.mjs [FOLDER], where FOLDER holds src/ and tsconfig.json.
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { walk } from './syntax-tree.mjs';

const MAX_FILES = 3;
const EXEMPT = /^src\/(compat|editor)\//;

const root = realpathSync(process.argv[2] ?? fileURLToPath(new URL('..', import.meta.url)));
const nameOf = (path) => relative(root, path).replaceAll(sep, '/');

/** For each file that is checked, those of them that it imports. */
function readImports() {
  const { config, error } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  if (error) throw new Error(ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const files = readdirSync(join(root, 'src'), { recursive: true })
    .map((path) => nameOf(join(root, 'src', path)))
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file) && !EXEMPT.test(file));

  const importsOf = (path) =>
    specifiersIn(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest))
      .map((specifier) => ts.resolveModuleName(specifier, path, options, ts.sys).resolvedModule)
      .map((module) => module && nameOf(module.resolvedFileName))
      .filter((file) => files.includes(file));
  return new Map(files.sort().map((file) => [file, importsOf(join(root, file))]));
}

function specifierOf(node) {
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) return node.arguments[0];
  return ts.isImportTypeNode(node) ? node.argument.literal : node.moduleSpecifier;
}

/** `ts.preProcessFile` is shorter, but it only scans, and misses `export * as name from`. */
function specifiersIn(file) {
  const found = [];
  walk(file, (node) => found.push(specifierOf(node)));
  return found.filter((specifier) => specifier && ts.isStringLiteralLike(specifier)).map(({ text }) => text);
}

/** The strongly connected groups: in each, every file leads to every other. */
function findGroups(imports) {
  const reach = new Map();
  for (const file of imports.keys()) {
    const reached = new Set([file]);
    for (const each of reached) for (const imported of imports.get(each)) reached.add(imported);
    reach.set(file, reached);
  }
  return [...reach].flatMap(([file, reached]) => {
    const group = [...reached].filter((other) => reach.get(other).has(file)).sort();
    return group[0] === file ? [group] : [];
  });
}

for (const group of findGroups(readImports()).filter(({ length }) => length > MAX_FILES)) {
  console.error(`${group.length} files import each other in a circle; expected at most ${MAX_FILES}:`);
  for (const file of group) console.error(`  ${file}`);
  process.exitCode = 1;
}
