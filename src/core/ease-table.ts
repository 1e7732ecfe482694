import {
  EASE_BEZIER,
  EASE_CURVE,
  EASE_POINTS,
  EASE_POW,
  EASE_SHAPE,
  EASE_SPRING,
  KEYED_CELL_BYTES,
  PLAIN_CELL_BYTES,
} from './abi';
import type { EaseRecord } from './ease-record';
import { batchesPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release, u32 } from './heap';
import { CHUNK, PROGRESS, type Slab, WIDE_PROGRESS } from './slab';

const MIN_CELLS = 256;
const MAX_CELLS = 8192;
/** All tables together. The oldest make way for new ones. */
const MAX_BYTES = 2 ** 22;
/** Up to this many numbers, a loop copies faster than making a view does. */
const SHORT_COPY = 32;

const tables = /* @__PURE__ */ new WeakMap<EaseRecord, EaseTable>();
/** The tables that have memory, oldest first. */
const stored = /* @__PURE__ */ new Set<EaseTable>();
let storedBytes = 0;
let scratch = 0;

/** How many cells an ease needs, or 0 if a table doesn't suit it. */
function cellsFor({ kind, params }: EaseRecord): number {
  if (kind === EASE_POINTS || kind === EASE_CURVE) {
    const keys = params[0];
    // Between points there are only lines, but a curve's weighted segment takes many cubics.
    const wanted = keys * (kind === EASE_POINTS ? 4 : 64);
    return keys > MAX_CELLS ? 0 : 2 ** Math.ceil(Math.log2(Math.max(MIN_CELLS, Math.min(wanted, MAX_CELLS))));
  }
  // Handles that reach far past each other make the middle nearly vertical.
  if (kind === EASE_BEZIER) return params[0] - params[2] > 0.7 ? 8 * MIN_CELLS : MIN_CELLS;
  return kind === EASE_SPRING || (kind & EASE_SHAPE) === EASE_POW ? 2 * MIN_CELLS : 0;
}

/** Eases the items of batches by cubic pieces, and keeps those pieces while the ease is busy. */
export class EaseTable {
  private pointer = 0;
  /** How many items have been eased while the table had no memory. */
  private demand = 0;
  private readonly bytes: number;
  private readonly first: number;
  private readonly last: number;

  private constructor(
    record: EaseRecord,
    private readonly cells: number,
  ) {
    const isKeyed = record.kind === EASE_POINTS || record.kind === EASE_CURVE;
    this.bytes = (cells + 3) * (isKeyed ? KEYED_CELL_BYTES : PLAIN_CELL_BYTES);
    this.first = record.valueAt(0);
    this.last = record.valueAt(1);
  }

  /** The table of an ease, if one suits it. */
  static of(record: EaseRecord): EaseTable | undefined {
    let table = tables.get(record);
    const cells = table ? 0 : cellsFor(record);
    if (cells) tables.set(record, (table = new EaseTable(record, cells)));
    return table;
  }

  /** Eases a slab's `WIDE_PROGRESS` into its `PROGRESS`. The table doesn't hold its `record`, which may be large. */
  ease(record: EaseRecord, slab: Slab, count: number): void {
    scratch ||= allocate(CHUNK * 20);
    if (!this.pointer && (this.demand += count) >= this.cells / 4) this.store();
    const { pointer, cells, first, last } = this;
    const eased = scratch + CHUNK * 8;
    const work = scratch + CHUNK * 12;
    const pinned = record.pin();
    const progress = slab.f64;
    if (count > SHORT_COPY) f64.set(new Float64Array(progress.buffer, WIDE_PROGRESS, count), scratch >> 3);
    else for (let i = 0; i < count; i++) f64[(scratch >> 3) + i] = progress[WIDE_PROGRESS / 8 + i];
    kernelsOf(batchesPart).easeByTable(pinned, pointer, cells, first, last, scratch, count, eased, work);
    record.unpin();
    const results = slab.u32;
    if (count > SHORT_COPY) results.set(u32.subarray(eased >> 2, (eased >> 2) + count), PROGRESS / 4);
    else for (let i = 0; i < count; i++) results[PROGRESS / 4 + i] = u32[(eased >> 2) + i];
  }

  private store(): void {
    for (const oldest of stored) {
      if (storedBytes + this.bytes <= MAX_BYTES) break;
      oldest.evict();
    }
    this.pointer = allocate(this.bytes);
    u32.fill(0xffffffff, this.pointer >> 2, (this.pointer + this.bytes) >> 2);
    stored.add(this);
    storedBytes += this.bytes;
  }

  private evict(): void {
    release(this.pointer, this.bytes);
    this.pointer = this.demand = 0;
    stored.delete(this);
    storedBytes -= this.bytes;
  }
}
