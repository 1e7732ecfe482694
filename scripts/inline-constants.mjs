// V8 checks at each use that a module's constant has been set, and loads it. A literal needs neither.
import ts from 'typescript';
import { resolveAlias } from './syntax-tree.mjs';

const { factory, SyntaxKind } = ts;

const OPERATORS = {
  [SyntaxKind.PlusToken]: (a, b) => a + b,
  [SyntaxKind.MinusToken]: (a, b) => a - b,
  [SyntaxKind.AsteriskToken]: (a, b) => a * b,
  [SyntaxKind.BarToken]: (a, b) => a | b,
  [SyntaxKind.LessThanLessThanToken]: (a, b) => a << b,
};

/** A TypeScript transformer that writes constants which are whole numbers, such as flags and offsets, as literals. */
export function inlineConstants(checker) {
  /** NaN for anything that isn't a known number. */
  function valueOf(node) {
    if (ts.isNumericLiteral(node)) return Number(node.text);
    if (ts.isParenthesizedExpression(node)) return valueOf(node.expression);
    if (ts.isBinaryExpression(node)) {
      const operate = OPERATORS[node.operatorToken.kind];
      const operands = operate ? [valueOf(node.left), valueOf(node.right)] : [NaN];
      return operands.includes(NaN) ? NaN : operate(...operands);
    }
    if (!ts.isIdentifier(node) || !/^[A-Z][A-Z\d_]*$/.test(node.text)) return NaN;
    const declaration = resolveAlias(checker, checker.getSymbolAtLocation(node))?.valueDeclaration;
    const isConstant =
      declaration && ts.isVariableDeclaration(declaration) && declaration.parent.flags & ts.NodeFlags.Const;
    return isConstant && declaration.initializer ? valueOf(declaration.initializer) : NaN;
  }

  return (context) =>
    function visit(node) {
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isTypeNode(node)) return node;
      const value = ts.isIdentifier(node) && node.parent.name !== node ? valueOf(node) : NaN;
      if (Number.isInteger(value) && value >= 0) return factory.createNumericLiteral(value);
      return ts.visitEachChild(node, visit, context);
    };
}
