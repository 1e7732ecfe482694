import { HEAP_START } from './generated/wasm';
import { instantiate, startPart, type Core, type Kernels, type Part } from './module';

const PAGE = 65536;
/** Pointers stay positive as 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE;
/** Vector loads and writers read a little past the last number they use. */
const SLACK = 32;

// The one growable memory that all engines share. These exist from the first `allocate`. Growing replaces the
// views, so never keep one across `allocate` or a call into users' code.
export let kernels: Core['kernels'];
export let f64: Float64Array;
export let f32: Float32Array;
export let u32: Uint32Array;
export let u16: Uint16Array;

let memory: WebAssembly.Memory | undefined;
let top = HEAP_START;
const freeLists = new Map<number, number[]>();

/** Rounds up to one of eight sizes per power of two, so that freed pieces fit later requests. */
function sizeClass(bytes: number): number {
  const grain = Math.max(16, 2 ** (28 - Math.clz32(bytes)));
  return Math.ceil(bytes / grain) * grain;
}

function reserve(bytes: number): void {
  const size = memory ? f64.byteLength : 0;
  if (bytes <= size) return;
  if (bytes > MAX_BYTES) throw new RangeError('tweenlane is out of memory: its lanes, eases and keys fill 2 GiB');
  const roomy = Math.min(size + Math.min(size, Math.max(size / 8, 16 * PAGE)), MAX_BYTES);
  const pages = Math.ceil((Math.max(bytes, roomy) - size) / PAGE);
  if (memory) memory.grow(pages);
  else ({ memory, kernels } = instantiate(pages));
  f64 = new Float64Array(memory.buffer);
  f32 = new Float32Array(memory.buffer);
  u32 = new Uint32Array(memory.buffer);
  u16 = new Uint16Array(memory.buffer);
}

/** Starts the core if it hasn't started, so that a host that can't run it says so at once. */
export function startCore(): void {
  if (!memory) reserve(top);
}

/** The kernels of a part, which starts when it is first asked for. Call it only after an `allocate`. */
export function kernelsOf<Name extends keyof Kernels>(part: Part<Name>): Pick<Kernels, Name> {
  return (part.shared ??= startPart(part, { memory, kernels }));
}

/** Returns a 16-aligned pointer to `bytes` of memory, which is not cleared. */
export function allocate(bytes: number): number {
  const size = sizeClass(bytes);
  const reused = freeLists.get(size)?.pop();
  if (reused) return reused;
  reserve(top + size + SLACK);
  top += size;
  return top - size;
}

export function release(pointer: number, bytes: number): void {
  const size = sizeClass(bytes);
  const list = freeLists.get(size);
  if (list) list.push(pointer);
  else freeLists.set(size, [pointer]);
}

/** How many bytes of WebAssembly memory hold lanes, eases and keys. It grows to the peak need and stays there. */
export function coreMemoryBytes(): number {
  return memory ? f64.byteLength : 0;
}
