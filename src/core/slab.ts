// Batches live in slabs: memories that never grow, so that views on them never go empty. Nothing can tell whether a
// view of some part of a memory is still held, so no part is handed out twice. A slab is used again as a whole, once
// all its batches are disposed and their views cut off, or else is collected with its last batch and view.
import { batchesPart, HEAP_START } from './generated/wasm';
import { instantiate, startPart, type Core } from './module';

const PAGE = 65536;
const MIN_BYTES = 2 ** 20;
const MAX_ROOMY_BYTES = 2 ** 28;

/** How many items are evaluated at a time. */
export const CHUNK = 512;
// Every slab starts with an ease record, then a chunk's progress as f32 and as f64, each with room for a spill.
export const RECORD = HEAP_START;
export const PROGRESS = RECORD + 64;
export const WIDE_PROGRESS = PROGRESS + CHUNK * 4 + 16;
const FIRST_FREE = WIDE_PROGRESS + CHUNK * 8 + 16;

/** Holds a slab without keeping it from the collector for long. */
class Shelf {
  private held: Slab | undefined;
  private weak: WeakRef<Slab> | undefined;

  get slab(): Slab | undefined {
    return this.held ?? this.weak?.deref();
  }

  /** A `WeakRef` pins its target until the running code returns, so one for each slab of a long loop would pin all. */
  set slab(slab: Slab | undefined) {
    if (slab && !this.held) void Promise.resolve().then(() => this.loosen());
    this.held = slab;
    this.weak = undefined;
  }

  private loosen(): void {
    if (this.held) this.weak = new WeakRef(this.held);
    this.held = undefined;
  }
}

const filling = /* @__PURE__ */ new Shelf();
const emptied = /* @__PURE__ */ new Shelf();
let bytesInUse = 0;
let collected: FinalizationRegistry<number> | undefined;

export class Slab {
  readonly kernels: Core['kernels'] & NonNullable<typeof batchesPart.shared>;
  /** The ease whose record stands at `RECORD`. */
  loaded: object | null = null;
  // The whole memory. These are replaced when the slab empties.
  f64: Float64Array<ArrayBuffer>;
  u32: Uint32Array;
  private readonly memory: WebAssembly.Memory;
  private top = FIRST_FREE;
  private tenants = 0;

  private constructor(bytes: number) {
    const core = instantiate(Math.ceil(bytes / PAGE));
    this.memory = core.memory;
    this.kernels = { ...core.kernels, ...startPart(batchesPart, core) };
    this.f64 = new Float64Array(this.memory.buffer);
    this.u32 = new Uint32Array(this.memory.buffer);
  }

  /** Finds `bytes` of zeros, a multiple of 16, that no view has ever reached. */
  static claim(bytes: number): [slab: Slab, pointer: number] {
    const open = filling.slab;
    const slab = [open, emptied.slab].find((each) => each && each.room >= bytes) ?? Slab.create(bytes);
    if (slab === emptied.slab) emptied.slab = undefined;
    if (!slab.tenants++) {
      collected ??= new FinalizationRegistry((size) => (bytesInUse -= size));
      collected.register(slab.memory, slab.f64.byteLength, slab);
      bytesInUse += slab.f64.byteLength;
    }
    slab.top += bytes;
    if (!open || slab.room > open.room) filling.slab = slab;
    return [slab, slab.top - bytes];
  }

  /** Chromium allows a page 124 memories, so slabs get larger as more is in use. Untouched pages cost nothing. */
  private static create(bytes: number): Slab {
    const needed = FIRST_FREE + bytes;
    let cause: unknown;
    for (const size of new Set([Math.max(needed, MIN_BYTES, Math.min(bytesInUse / 4, MAX_ROOMY_BYTES)), needed])) {
      try {
        return new Slab(size);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        cause = error;
      }
    }
    throw new RangeError(`new Batch(): out of memory for ${bytes} bytes; dispose of other batches first`, { cause });
  }

  private get room(): number {
    return this.f64.byteLength - this.top;
  }

  /** Ends one claim. */
  release(): void {
    if (--this.tenants) return;
    collected!.unregister(this);
    bytesInUse -= this.f64.byteLength;
    // Growing by nothing empties every view there is on the memory.
    this.memory.grow(0);
    this.f64 = new Float64Array(this.memory.buffer).fill(0, FIRST_FREE / 8, this.top / 8);
    this.u32 = new Uint32Array(this.memory.buffer);
    this.top = FIRST_FREE;
    if (filling.slab === this) filling.slab = undefined;
    emptied.slab = this;
  }
}
