import ts from 'typescript';
import { entries } from './entries.mjs';
import { resolveAlias } from './syntax-tree.mjs';

/** The name of every member that users can reach from an entry point, read from the declarations in build/js. */
export function publicNames() {
  const files = Object.values(entries).map(({ source }) => `build/js/src/${source}.d.ts`);
  const program = ts.createProgram(files, { noLib: true, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  const names = new Set();
  const reached = new Set(files.map((file) => checker.getSymbolAtLocation(program.getSourceFile(file))));

  function visit(node) {
    if (ts.isClassElement(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) return;
    if (ts.isClassElement(node) || ts.isTypeElement(node)) names.add(node.name?.text);
    if (ts.isIdentifier(node)) reached.add(resolveAlias(checker, checker.getSymbolAtLocation(node)));
    ts.forEachChild(node, visit);
  }

  // A set's loop also visits what is added on the way.
  for (const symbol of reached) {
    if (symbol?.flags & ts.SymbolFlags.ValueModule) {
      for (const exported of checker.getExportsOfModule(symbol)) {
        names.add(exported.name);
        reached.add(resolveAlias(checker, exported));
      }
    } else symbol?.declarations?.forEach(visit);
  }
  return names;
}
