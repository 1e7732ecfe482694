import {
  EASE_BEZIER,
  EASE_CURVE,
  EASE_POINTS,
  EASE_POW,
  EASE_SHAPE,
  EASE_SPRING,
  KEY_NUMBERS,
  KEYED_CELL_BYTES,
  PLAIN_CELL_BYTES,
} from './abi';
import type { EaseRecord } from './ease-record';
import { batchesPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release, u32 } from './heap';
import { CHUNK, PROGRESS, type Slab, WIDE_PROGRESS } from './slab';

const MIN_CELLS = 32;
const MAX_CELLS = 8192;
// The bounds of the budget that all tables share.
const MIN_BUDGET = 2 ** 23;
const MAX_BUDGET = 2 ** 26;
/** Up to this many numbers, a loop copies faster than making a view does. */
const SHORT_COPY = 32;

const tables = /* @__PURE__ */ new WeakMap<EaseRecord, EaseTable>();
/** The tables that have memory. */
const stored: EaseTable[] = [];
let storedBytes = 0;
let budget = MIN_BUDGET;
let evictionSeed = 1;
let scratch = 0;

function cellsForKeys({ kind, params }: EaseRecord): number {
  const keys = params[0];
  if (keys > MAX_CELLS) return 0;
  const span = kind === EASE_CURVE ? params[keys] - params[1] : 1;
  // Enough for each key to have its own cell, unless a few lie very close together.
  let wanted = MIN_CELLS;
  for (let i = 1; i < keys; i++) {
    const gap = params[i + 1] - params[i];
    if (gap > 0) wanted = Math.max(wanted, Math.min(span / gap, keys * 32));
  }
  // A weighted segment is no cubic of time, and takes many.
  for (let end = params.length; kind === EASE_CURVE && end > 1 + keys; end -= KEY_NUMBERS) {
    if (params[end - 2] !== 1 / 3 || params[end - 1] !== 1 / 3) wanted = Math.max(wanted, keys * 64);
  }
  return 2 ** Math.ceil(Math.log2(Math.min(wanted, MAX_CELLS)));
}

/** A Bézier bends most sharply where its x advances most slowly: at an end, or about the middle. */
function cellsForBezier(x1: number, x2: number): number {
  if (x1 - x2 > 0.7) return 2048;
  return x1 - x2 > 0.25 || x1 < 0.2 || x2 > 0.8 ? 256 : 64;
}

/** How many cells an ease needs, or 0 if a table doesn't suit it. Too few would cost speed, but never accuracy. */
function cellsFor(record: EaseRecord): number {
  const { kind, params } = record;
  if (kind === EASE_POINTS || kind === EASE_CURVE) return cellsForKeys(record);
  if (kind === EASE_BEZIER) return cellsForBezier(params[0], params[2]);
  return kind === EASE_SPRING || (kind & EASE_SHAPE) === EASE_POW ? 256 : 0;
}

/** Eases the items of batches by cubic pieces, and keeps those pieces while the ease is busy. */
export class EaseTable {
  private pointer = 0;
  /** How many items have been eased while the table had no memory. */
  private demand = 0;
  private wasEvicted = false;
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
    // An ease that comes back shows that the budget is too small. New ones that pass through don't need a larger one.
    budget = Math.min(Math.max(budget + (this.wasEvicted ? this.bytes : -this.bytes / 4), MIN_BUDGET), MAX_BUDGET);
    while (storedBytes + this.bytes > budget) EaseTable.evictAny();
    this.pointer = allocate(this.bytes);
    u32.fill(0xffffffff, this.pointer >> 2, (this.pointer + this.bytes) >> 2);
    stored.push(this);
    storedBytes += this.bytes;
  }

  /** Every frame uses the tables in the same order, so the oldest is the one that is needed next. */
  private static evictAny(): void {
    const index = (evictionSeed = (evictionSeed * 48271) % 2147483647) % stored.length;
    const table = stored[index];
    stored[index] = stored.at(-1)!;
    stored.pop();
    storedBytes -= table.bytes;
    release(table.pointer, table.bytes);
    table.pointer = table.demand = 0;
    table.wasEvicted = true;
  }
}
