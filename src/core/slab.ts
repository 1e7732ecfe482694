// A slab is a memory with the batches' kernels on it. It holds one batch at a time and never grows, so that views on
// it never go empty.
import { batchesPart, HEAP_START } from './generated/wasm';
import { instantiate, startPart, type Core } from './module';

const PAGE = 65536;
/** Up to this many pages, sizes are powers of two, so that spares fit often. Untouched pages cost nothing. */
const MAX_ROUNDED_PAGES = 1024;
const MAX_SPARES = 16;

/** How many items are evaluated at a time. */
export const CHUNK = 512;
// Every slab starts with an ease record, then a chunk's progress as f32 and as f64, each with room for a spill.
export const RECORD = HEAP_START;
export const PROGRESS = RECORD + 64;
export const WIDE_PROGRESS = PROGRESS + CHUNK * 4 + 16;
/** Where the batch's own numbers start. */
export const FIRST_FREE = WIDE_PROGRESS + CHUNK * 8 + 16;

let heldSpares: Slab[] | undefined;
let weakSpares: WeakRef<Slab[]> | undefined;

/**
 * The slabs that nothing uses, oldest first. The collector may take them once the running code has returned. A
 * `WeakRef` pins its target until then, so one for each slab of a long loop would pin all.
 */
function spares(): Slab[] {
  if (heldSpares) return heldSpares;
  void Promise.resolve().then(() => {
    weakSpares = new WeakRef(heldSpares!);
    heldSpares = undefined;
  });
  return (heldSpares = weakSpares?.deref() ?? []);
}

/** The size of the slab for a batch of `bytes`. */
export function pagesFor(bytes: number): number {
  const pages = Math.ceil((FIRST_FREE + bytes) / PAGE);
  return pages > MAX_ROUNDED_PAGES ? pages : 1 << (32 - Math.clz32(pages - 1));
}

export class Slab {
  readonly kernels: Core['kernels'] & NonNullable<typeof batchesPart.shared>;
  /** The ease whose record stands at `RECORD`. */
  loaded: object | null = null;
  // The whole memory. `cutOffViews` replaces them.
  f64: Float64Array<ArrayBuffer>;
  u32: Uint32Array;
  private readonly memory: WebAssembly.Memory;
  /** How many bytes from `FIRST_FREE` on may not be zeros. */
  private used = 0;

  private constructor(private readonly pages: number) {
    const core = instantiate(pages);
    this.memory = core.memory;
    this.kernels = { ...core.kernels, ...startPart(batchesPart, core) };
    this.f64 = new Float64Array(this.memory.buffer);
    this.u32 = new Uint32Array(this.memory.buffer);
  }

  /** A slab that nothing else uses or has a view of, with room for `bytes`. Those are zeros if `clears` is set. */
  static take(bytes: number, clears: boolean): Slab {
    const pages = pagesFor(bytes);
    const list = spares();
    let index = list.length - 1;
    while (index >= 0 && list[index].pages !== pages) index--;
    const slab = index < 0 ? new Slab(pages) : list[index];
    if (index >= 0) {
      while (++index < list.length) list[index - 1] = list[index];
      list.pop();
    }
    if (clears) slab.f64.fill(0, FIRST_FREE / 8, (FIRST_FREE + Math.min(bytes, slab.used)) / 8);
    slab.used = Math.max(slab.used, bytes);
    return slab;
  }

  giveBack(): void {
    const list = spares();
    if (list.push(this) > MAX_SPARES) list.shift();
  }

  /** Growing by nothing empties every view there is on the memory, subarrays included. */
  cutOffViews(): void {
    this.memory.grow(0);
    this.f64 = new Float64Array(this.memory.buffer);
    this.u32 = new Uint32Array(this.memory.buffer);
  }
}
