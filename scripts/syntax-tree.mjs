import ts from 'typescript';

/** Calls `visit` for a node and all that is inside it. */
export function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** What a name stands for, through any imports and exports. */
export const resolveAlias = (checker, symbol) =>
  symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
