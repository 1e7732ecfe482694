// Checks src/ and compiles it to build/js, with constants inlined and internal property names shortened.
import { transform } from 'esbuild';
import ts from 'typescript';
import { inlineConstants } from './inline-constants.mjs';
import { internalNames } from './internal-names.mjs';
import { publicNames } from './public-names.mjs';

const LETTERS = 'etnrisoaldhcufpmgvbywxkjqzETNRISOALDHCUFPMGVBYWXKJQZ0123456789';

/** The `$` keeps these apart from the fields that users add to our objects, or declare in their subclasses. */
function shortName(index) {
  const rest = Math.floor(index / LETTERS.length);
  return (rest ? shortName(rest - 1) : '$') + LETTERS[index % LETTERS.length];
}

const readConfig = (path) => ts.getParsedCommandLineOfConfigFile(path, {}, ts.sys);
const [library, cli] = ['tsconfig.json', 'src/cli/tsconfig.json'].map(readConfig);
// One program, so that names agree. It lacks Node's types, so the command line is left to `npm run typecheck`.
const program = ts.createProgram([...library.fileNames, ...cli.fileNames], library.options);
const checker = program.getTypeChecker();
const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);

const scripts = new Map();
const collect = (path, text) => (path.endsWith('.js') ? scripts.set(path, text) : ts.sys.writeFile(path, text));
const { diagnostics } = program.emit(undefined, collect, undefined, false, { before: [inlineConstants(checker)] });
const errors = [...program.getSyntacticDiagnostics(), ...diagnostics];
for (const file of files)
  if (!cli.fileNames.includes(file.fileName)) errors.push(...program.getSemanticDiagnostics(file));
if (errors.length) {
  console.error(ts.formatDiagnostics(errors, ts.createCompilerHost(library.options)));
  process.exit(1);
}

const names = internalNames(checker, files, publicNames());
const mangleCache = Object.fromEntries(names.map((name, index) => [name, shortName(index)]));
const mangleProps = new RegExp(`^(${names.join('|')})$`);
await Promise.all(
  Array.from(scripts, async ([path, source]) => {
    const { code } = await transform(source, { mangleProps, mangleCache, charset: 'utf8' });
    ts.sys.writeFile(path, code);
  }),
);
// For reading a stack trace or a profile.
ts.sys.writeFile('build/short-names.json', JSON.stringify(mangleCache, null, 2));
