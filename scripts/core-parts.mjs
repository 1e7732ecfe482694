// Cuts the compiled core into modules that share a memory, so that a bundle holds only the kernels that it calls.
import { readFileSync } from 'node:fs';
import binaryen from 'assemblyscript/binaryen';

/** The files of assembly/ whose kernels are a part of their own. All others are in the base, which every user needs. */
const PARTS = ['batches', 'clips', 'frames', 'paths'];

/** Files whose kernels join the part of another. */
const JOINED = { batches: ['ease-tables'] };

const { Features } = binaryen;
const FEATURES =
  Features.SIMD128 | Features.BulkMemory | Features.BulkMemoryOpt | Features.NontrappingFPToInt | Features.SignExt;

/** The names that assembly/index.ts exports from `file`. */
function kernelsOf(file) {
  const line = new RegExp(`export \\{([^}]*)\\} from './${file}'`).exec(readFileSync('assembly/index.ts', 'utf8'));
  if (!line) throw new Error(`assembly/index.ts exports nothing from the part ${file}`);
  return line[1].match(/\w+/g);
}

const listOf = (count, at) => Array.from({ length: count }, (_, index) => at(index));

/** The core with only the exports that `keeps` accepts and what they call. It imports those that `borrows` accepts. */
function cut(wasm, keeps, borrows) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  const globals = listOf(module.getNumGlobals(), (i) => binaryen.getGlobalInfo(module.getGlobalByIndex(i)));
  if (globals.some(({ mutable }) => mutable)) throw new Error('Parts of the core cannot share a variable; use memory');

  const exports = listOf(module.getNumExports(), (i) => binaryen.getExportInfo(module.getExportByIndex(i)));
  for (const { name, value } of exports.filter(({ name }) => !keeps(name))) {
    module.removeExport(name);
    if (!borrows(name)) continue;
    const { params, results } = binaryen.getFunctionInfo(module.getFunction(value));
    module.removeFunction(value);
    module.addFunctionImport(value, 'base', name, params, results);
  }
  module.runPasses(['remove-unused-module-elements']);
  if (!module.validate()) throw new Error('A part of the core is not valid');
  return module.emitBinary();
}

export function splitCore(wasm) {
  const parts = PARTS.map((name) => ({ name, kernels: [name, ...(JOINED[name] ?? [])].flatMap(kernelsOf) }));
  const isInBase = (kernel) => kernel !== 'heapBase' && !parts.some(({ kernels }) => kernels.includes(kernel));
  return {
    base: cut(wasm, isInBase, () => false),
    parts: parts.map((part) => ({ ...part, wasm: cut(wasm, (kernel) => part.kernels.includes(kernel), isInBase) })),
  };
}
