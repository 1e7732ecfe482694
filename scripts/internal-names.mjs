// Finds the property names that the build may shorten. A name is shortened everywhere or nowhere, so a single use that
// may meet the outside world keeps it.
import ts from 'typescript';
import { resolveAlias, walk } from './syntax-tree.mjs';

/** The language and its hosts call these on any object. */
const PROTOCOLS = ['then', 'next', 'return', 'throw', 'toJSON', 'toString', 'valueOf', 'handleEvent'];

const membersOf = (type) => (type.isUnion() ? type.types : [type]);

/** The interfaces that a class implements and that no value is cast to. Any other may describe a foreign object. */
function ownInterfaces(checker, files) {
  const implemented = new Set();
  const asserted = new Set();
  const add = (set, type) =>
    walk(type, (node) => {
      const symbol = ts.isIdentifier(node) && resolveAlias(checker, checker.getSymbolAtLocation(node));
      for (const declaration of symbol?.declarations ?? []) set.add(declaration);
    });
  for (const file of files) {
    walk(file, (node) => {
      if (node.token === ts.SyntaxKind.ImplementsKeyword) node.types.forEach((t) => add(implemented, t.expression));
      if ((ts.isAsExpression(node) || ts.isTypePredicateNode(node)) && node.type) add(asserted, node.type);
    });
  }
  return new Set([...implemented].filter((declaration) => !asserted.has(declaration)));
}

/**
 * The members of the classes in `files` that nothing else can see, the most used first. `kept` are the public names.
 * A name with a leading underscore stays too, since the drop-ins have those of their originals.
 */
export function internalNames(checker, files, kept) {
  const reserved = new Set([...kept, ...PROTOCOLS]);
  const uses = new Map();
  const sources = new Set(files);
  const interfaces = ownInterfaces(checker, files);

  function isOwn(declaration) {
    const owner = ts.isParameter(declaration) ? declaration.parent.parent : declaration.parent;
    return sources.has(declaration.getSourceFile()) && (ts.isClassLike(owner) || interfaces.has(owner));
  }

  /** Notes that a name, unless it is computed, is read or written on a value of `type`. */
  function use({ text: name }, type) {
    if (!name) return;
    const types = type ? membersOf(checker.getNonNullableType(type)) : [];
    const declarations = types.flatMap((each) => checker.getApparentType(each).getProperty(name)?.declarations ?? []);
    if (declarations.length && declarations.every(isOwn)) uses.set(name, (uses.get(name) ?? 0) + 1);
    else reserved.add(name);
  }

  function visit(node) {
    const { parent } = node;
    if (ts.isStringLiteralLike(node)) {
      if (!ts.isLiteralTypeNode(parent)) reserved.add(node.text);
    } else if (ts.isPropertyAccessExpression(node)) {
      use(node.name, checker.getTypeAtLocation(node.expression));
    } else if (ts.isElementAccessExpression(node)) {
      for (const key of membersOf(checker.getTypeAtLocation(node.argumentExpression))) reserved.add(key.value);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      use(node.propertyName ?? node.name, checker.getTypeAtLocation(parent));
    } else if (parent && ts.isObjectLiteralExpression(parent) && node.name) {
      use(node.name, checker.getContextualType(parent));
    } else if (ts.isTypeElement(node) && !isOwn(node)) {
      reserved.add(node.name?.text);
    } else if (ts.isExpressionWithTypeArguments(node) && ts.isHeritageClause(parent)) {
      // Whoever declared an inherited member may call the one that overrides it.
      for (const { name, declarations } of checker.getTypeAtLocation(node).getProperties()) {
        if (!declarations?.every(isOwn)) reserved.add(name);
      }
    }
  }

  for (const file of files) walk(file, visit);
  return [...uses.keys()]
    .filter((name) => /^[a-z]\w{2,}$/i.test(name) && !reserved.has(name))
    .sort((a, b) => uses.get(b) - uses.get(a));
}
