import { basePart, bytesOf, type BaseKernel } from './generated/wasm';

/** The functions of `assembly/index.ts`. Pointers are byte offsets into the instance's memory. */
export interface Kernels {
  easeF64(record: number, values: number, count: number): void;
  easeF32(record: number, values: number, count: number): void;
  curveAt(record: number, time: number): number;
  sampleClip(curves: number, end: number, time: number, results: number): void;
  addPose(blends: number, end: number, sample: number, base: number, pose: number, weight: number): void;
  blendPose(blends: number, end: number, sample: number, pose: number, weight: number): void;
  groupLanes(block: number, capacity: number, count: number, work: number): number;
  easeLanes(block: number, capacity: number, count: number, runs: number, impulses: number, work: number): void;
  addImpulses(ranks: number, velocities: number, count: number, width: number, work: number): void;
  mixLanes(ranks: number, values: number, count: number, width: number, rotation: number, work: number): void;
  packColors(colors: number, count: number, output: number): void;
  splitColors(colors: number, count: number, output: number, width: number, channels: number, bytes: number): void;
  timeItems(...parameters: number[]): number;
  narrowItems(wide: number, count: number, narrowed: number): void;
  mixItems(from: number, stride: number, count: number, size: number, eased: number, ...pointers: number[]): void;
  slerpItems(from: number, stride: number, count: number, eased: number): void;
  composeItems(matrices: number, count: number, ...channels: number[]): void;
  holdsOnly(words: number, bytes: number, a: number, b: number): number;
  holdsNaN(numbers: number, bytes: number): number;
  updateCopy(source: number, copy: number, bytes: number): number;
  slerpFrames(eased: number, count: number, output: number, ends: number): void;
  easeByTable(
    record: number,
    table: number,
    cells: number,
    first: number,
    last: number,
    wide: number,
    count: number,
    eased: number,
    work: number,
  ): void;
  printPath(ends: number, letters: number, count: number, share: number, decimals: number, output: number): number;
}

/** Some of the kernels, embedded as a module of their own by scripts/core-parts.mjs. */
export interface Part<Name extends keyof Kernels> {
  readonly text: string;
  compiled?: WebAssembly.Module;
  /** Its kernels on the memory that the engines share. */
  shared?: Pick<Kernels, Name>;
}

/** A memory, and the kernels of the base on it. */
export interface Core {
  memory: WebAssembly.Memory;
  kernels: Pick<Kernels, BaseKernel>;
}

let whole: WebAssembly.Module | undefined;

/**
 * Hands over `tweenlane/core.wasm`, already compiled, on hosts that forbid compiling at run time.
 * Call it before the first animation.
 */
export function useCore(module: WebAssembly.Module): void {
  if (!(module instanceof WebAssembly.Module)) {
    throw new TypeError('useCore(): expected tweenlane/core.wasm as a WebAssembly.Module');
  }
  whole = module;
}

function compile(text: string): WebAssembly.Module {
  const bytes = bytesOf(text);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(
      WebAssembly.validate(bytes)
        ? "tweenlane may not compile WebAssembly here; add 'wasm-unsafe-eval' to the script-src of the Content " +
            'Security Policy, or pass tweenlane/core.wasm to useCore()'
        : 'tweenlane needs WebAssembly SIMD; update to Chrome 115, Firefox 89, Safari 16.4 or later',
      { cause },
    );
  }
}

/** Starts a part on the memory of `core`. The whole core, if it was handed over, stands in for any part. */
export function startPart<Name extends keyof Kernels>(part: Part<Name>, core: Partial<Core>): Pick<Kernels, Name> {
  const module = whole ?? (part.compiled ??= compile(part.text));
  const imports = { env: { memory: core.memory! }, base: { ...core.kernels } };
  return new WebAssembly.Instance(module, imports).exports as Pick<Kernels, Name>;
}

/** Starts the base of the core on a new memory of `pages` × 64 KiB. */
export function instantiate(pages: number): Core {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('tweenlane needs WebAssembly, which this host lacks or has turned off; turn it on or update');
  }
  const memory = new WebAssembly.Memory({ initial: pages });
  return { memory, kernels: startPart(basePart, { memory }) };
}
