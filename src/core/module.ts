import { coreBytes } from './generated/wasm';

/** The functions of `assembly/index.ts`. Pointers are byte offsets into the instance's memory. */
export interface Kernels {
  easeF64(record: number, values: number, count: number): void;
  easeF32(record: number, values: number, count: number): void;
  curveAt(record: number, time: number): number;
  sampleClip(curves: number, end: number, time: number, results: number): void;
  blendPose(blends: number, end: number, sample: number, pose: number, weight: number): void;
  groupLanes(block: number, capacity: number, count: number, work: number): number;
  easeLanes(block: number, capacity: number, count: number, runs: number, work: number): void;
  mixLanes(ranks: number, values: number, count: number, width: number, rotation: number, work: number): void;
  timeItems(delays: number, durations: number, count: number, time: number, progress: number): void;
  timeLoops(...parameters: [...Parameters<Kernels['timeItems']>, wide: number, loops: number, turn: number]): void;
  narrowItems(wide: number, count: number, narrowed: number): void;
  mixItems(from: number, stride: number, count: number, size: number, eased: number): void;
  mapFrames(input: number, count: number, output: number, origin: number, scale: number, offset: number): void;
  turnFrames(eased: number, count: number, output: number, ends: number): void;
}

let compiled: WebAssembly.Module | undefined;

/**
 * Hands over `tweenlane/core.wasm`, already compiled, on hosts that forbid compiling at run time.
 * Call it before the first animation.
 */
export function useCore(module: WebAssembly.Module): void {
  if (!(module instanceof WebAssembly.Module)) {
    throw new TypeError('useCore(): expected tweenlane/core.wasm as a WebAssembly.Module');
  }
  compiled = module;
}

function compile(): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') {
    throw new Error('tweenlane needs WebAssembly, which this host lacks or has turned off; turn it on or update');
  }
  const bytes = coreBytes();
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

/** Starts the core on a new memory of `pages` × 64 KiB. */
export function instantiate(pages: number): { memory: WebAssembly.Memory; kernels: Kernels } {
  compiled ??= compile();
  const memory = new WebAssembly.Memory({ initial: pages });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { memory, kernels: exports as unknown as Kernels };
}
