import ts from 'typescript';
import { basePart, bytesOf } from '../../src/core/generated/wasm';

/** The names of the kernels in all the WebAssembly modules that a bundle embeds. */
export function kernelsIn(code: string): string[] {
  const magic = basePart.text.slice(0, 7);
  const names: string[] = [];
  (function visit(node: ts.Node) {
    if (ts.isStringLiteralLike(node) && node.text.startsWith(magic)) {
      names.push(...WebAssembly.Module.exports(new WebAssembly.Module(bytesOf(node.text))).map(({ name }) => name));
    }
    ts.forEachChild(node, visit);
  })(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest));
  return names;
}
