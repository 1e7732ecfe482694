// An ease as cubic pieces, fitted to its exact values when they are first needed. Progress is rounded to whole units
// and cut into equal cells. A cell has one piece, or for a keyed ease one on each side of its first key. Wherever a
// cubic isn't close enough, the exact value is used. A result depends only on the ease and the progress, so a table is
// only a cache.
//
// A table starts with all bits set. It holds a cell for exactly 0, the equal cells, one for the last unit, and one for
// exactly 1. A piece is four f32 coefficients, lowest power first, of the distance from its cell's origin. A keyed cell
// is the piece before its origin, the piece after it, and then the origin (i32).
import { EASE_PARAMS, KEYED_CELL_BYTES, PLAIN_CELL_BYTES } from './abi';
import { findKey } from './curves';
import { EASE_CURVE, EASE_POINTS } from './ease-kinds';
import { easeF64 } from './eases';
import { mulAdd } from './vector-math';

const UNIT_BITS = 30;
const UNITS = <f64>(1 << UNIT_BITS);
/** Adding this to a progress leaves its units in the lowest 32 bits. */
const SHIFTER = <f64>(1 << (52 - UNIT_BITS));
/** Distances are scaled by this, which keeps coefficients within the exponents of f32. */
const SCALE = 1.0 / <f64>(1 << 20);
const ORIGIN = 32;
const UNFITTED = -1;
/** Far below the 1e-5 that batches promise, because the error is measured only at some places. */
const TOLERANCE = 1.5e-6;

/** Where a piece is sampled: four places that the cubic goes through, and four uneven ones that check it. */
const PLACES = memory.data<f64>([0, 0.25, 0.75, 1, 0.0917, 0.4142, 0.5773, 0.9069]);
const SAMPLES = memory.data(64, 16);
/** The cell of an ease that has no table. */
const SPARE_CELL = memory.data(KEYED_CELL_BYTES, 16);

function exactAt(record: usize, progress: f64): f32 {
  v128.store(SAMPLES, f64x2.splat(progress));
  easeF64(record, SAMPLES, 1);
  return <f32>load<f64>(SAMPLES);
}

function cubic(c0: v128, c1: v128, c2: v128, c3: v128, distance: v128): v128 {
  const x = f32x4.mul(f32x4.convert_i32x4_s(distance), f32x4.splat(<f32>SCALE));
  return inline.always(mulAdd<f32>(mulAdd<f32>(mulAdd<f32>(c3, x, c2), x, c1), x, c0));
}

/** Fits the piece from `near` to `far`, in units. One that doesn't fit gives no finite value. */
function fitPiece(record: usize, piece: usize, near: f64, far: f64): void {
  const span = far - near;
  for (let at = 0; at < 64; at += 8) store<f64>(SAMPLES + at, (near + span * load<f64>(PLACES + at)) / UNITS);
  easeF64(record, SAMPLES, 8);
  const start = load<f64>(SAMPLES);
  const early = load<f64>(SAMPLES, 8) - start;
  const late = load<f64>(SAMPLES, 16) - start;
  const change = load<f64>(SAMPLES, 24) - start;
  const c3 = (16.0 / 3) * (2 * (early - late) + change);
  const c2 = (8.0 / 3) * (change - early - late) - 1.5 * c3;
  const c1 = change - c2 - c3;
  const tolerance = TOLERANCE + 1e-7 * abs(start);
  // Steepness magnifies the rounding of progress to units, and large terms their own rounding to f32.
  const size = abs(c1) + 2 * abs(c2) + 3 * abs(c3);
  let fits = size <= tolerance * min(abs(span), 4e6);
  for (let at = 32; at < 64; at += 8) {
    const x = load<f64>(PLACES + at);
    if (!(abs(start + x * (c1 + x * (c2 + x * c3)) - load<f64>(SAMPLES + at)) <= tolerance)) fits = false;
  }
  const rate = 1 / (span * SCALE);
  store<f32>(piece, fits ? <f32>start : Infinity);
  store<f32>(piece, <f32>(c1 * rate), 4);
  store<f32>(piece, <f32>(c2 * rate * rate), 8);
  store<f32>(piece, <f32>(c3 * rate * rate * rate), 12);
}

/** The first key from `units` on, in units, or Infinity. */
function nextKey(record: usize, units: f64): f64 {
  const count = <i32>load<f64>(record, EASE_PARAMS);
  const times = record + EASE_PARAMS + 8;
  const isCurve = load<i32>(record) == EASE_CURVE;
  const first = isCurve ? load<f64>(times) : 0;
  const span = isCurve ? load<f64>(times + ((count - 1) << 3)) - first : 1;
  const time = first + span * (units / UNITS);
  let index = findKey(times, count, time);
  if (load<f64>(times + (index << 3)) < time) index++;
  return index < count && span > 0 ? ((load<f64>(times + (index << 3)) - first) / span) * UNITS : Infinity;
}

function fitKeyedCell(record: usize, cell: usize, start: f64, end: f64): void {
  const key = nextKey(record, start);
  const origin = key < end ? nearest(key) : start - 0.5;
  store<i32>(cell, <i32>origin, ORIGIN);
  store<f32>(cell, Infinity);
  store<f32>(cell, Infinity, 16);
  if (origin - 0.5 > start) fitPiece(record, cell, origin - 0.5, start);
  // Samples could miss what happens between two more keys.
  if (nextKey(record, origin + 0.5) >= end) fitPiece(record, cell + 16, origin + 0.5, end);
}

/** The result for one progress between 0 and 1. It fits the cell if need be. */
function easeOne(record: usize, table: usize, shift: i32, isKeyed: bool, progress: f64): f32 {
  const units = <i32>reinterpret<i64>(progress + SHIFTER);
  const index = units >> shift;
  const cell = table ? table + index * (isKeyed ? KEYED_CELL_BYTES : PLAIN_CELL_BYTES) : SPARE_CELL;
  if (!table || load<i32>(cell) == UNFITTED) {
    const start = <f64>(index << shift) - 0.5;
    const end = start + <f64>(1 << shift);
    if (isKeyed) fitKeyedCell(record, cell, start, end);
    else fitPiece(record, cell, start, end);
  }
  const distance = units - (isKeyed ? load<i32>(cell, ORIGIN) : index << shift);
  const piece = isKeyed && distance > 0 ? cell + 16 : cell;
  const c0 = v128.load32_splat(piece);
  const c1 = v128.load32_splat(piece, 4);
  const c2 = v128.load32_splat(piece, 8);
  const c3 = v128.load32_splat(piece, 12);
  const result = f32x4.extract_lane(inline.always(cubic(c0, c1, c2, c3, i32x4.splat(distance))), 0);
  return isFinite(result) && (distance != 0 || !isKeyed) ? result : exactAt(record, progress);
}

// Looking up takes three short passes, which the processor overlaps better than one long one. For every four items,
// `work` holds four addresses and then four distances.

/** Finds each item's cell, and its units as far as `mask` keeps them. */
function findCells(table: usize, cellBytes: i32, shift: i32, mask: i32, wide: usize, work: usize, end: usize): void {
  const shifter = f64x2.splat(SHIFTER);
  const tables = i32x4.splat(<i32>table);
  const sizes = i32x4.splat(cellBytes);
  const masks = i32x4.splat(mask);
  do {
    const low = v128.load(wide);
    const high = v128.load(wide, 16);
    const units = v128.shuffle<f32>(f64x2.add(low, shifter), f64x2.add(high, shifter), 0, 2, 4, 6);
    // The upper half of a progress tells whether it is 0 or 1.
    const upper = v128.shuffle<f32>(low, high, 1, 3, 5, 7);
    const outward = i32x4.sub(i32x4.eq(upper, i32x4.splat(0)), i32x4.eq(upper, i32x4.splat(0x3ff00000)));
    v128.store(work, i32x4.add(tables, i32x4.mul(i32x4.add(i32x4.shr_u(units, shift), outward), sizes)));
    v128.store(work, v128.and(units, masks), 16);
    wide += 32;
  } while ((work += 32) < end);
}

/** Turns keyed cells and units into pieces and distances. */
function findPieces(work: usize, end: usize): void {
  do {
    let origins = v128.load32_zero(load<usize>(work), ORIGIN);
    origins = v128.load32_lane(load<usize>(work, 4), origins, 1, ORIGIN);
    origins = v128.load32_lane(load<usize>(work, 8), origins, 2, ORIGIN);
    origins = v128.load32_lane(load<usize>(work, 12), origins, 3, ORIGIN);
    const distance = i32x4.sub(v128.load(work, 16), origins);
    v128.store(work, i32x4.add(v128.load(work), v128.and(i32x4.gt_s(distance, i32x4.splat(0)), i32x4.splat(16))));
    v128.store(work, distance, 16);
  } while ((work += 32) < end);
}

/** Writes each piece's value, or NaN where a distance is `unsure`. Returns whether all results are finite. */
function evaluatePieces(work: usize, end: usize, unsure: i32, eased: usize): bool {
  const unsures = i32x4.splat(unsure);
  let misses = i32x4.splat(0);
  do {
    const a = v128.load(load<usize>(work));
    const b = v128.load(load<usize>(work, 4));
    const c = v128.load(load<usize>(work, 8));
    const d = v128.load(load<usize>(work, 12));
    const distance = v128.load(work, 16);
    const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    const highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    const c0 = v128.shuffle<f64>(lowAB, lowCD, 0, 2);
    const c1 = v128.shuffle<f64>(lowAB, lowCD, 1, 3);
    const c2 = v128.shuffle<f64>(highAB, highCD, 0, 2);
    const c3 = v128.shuffle<f64>(highAB, highCD, 1, 3);
    const result = v128.or(inline.always(cubic(c0, c1, c2, c3, distance)), i32x4.eq(distance, unsures));
    v128.store(eased, result);
    misses = v128.or(misses, f32x4.sub(result, result));
    eased += 16;
  } while ((work += 32) < end);
  return !v128.any_true(misses);
}

/** Makes the cell of an end give `value`. If it is keyed, its origin stays at -1, before every progress. */
function levelCell(cell: usize, isKeyed: bool, value: f32): void {
  v128.store(isKeyed ? cell + 16 : cell, f32x4.replace_lane(f32x4.splat(0), 0, value));
}

/**
 * Eases `count` f64 numbers from 0 to 1 at `wide` into f32 numbers at `eased`. `work` is as large as `wide`, and all
 * three have room for a multiple of four. The ease has `cells` cells, a power of two, and goes from `first` to `last`.
 * Results are the same if `table` is 0.
 */
// prettier-ignore
export function easeByTable(
  record: usize, table: usize, cells: i32, first: f32, last: f32, wide: usize, count: i32, eased: usize, work: usize,
): void {
  const isKeyed = load<i32>(record) == EASE_POINTS || load<i32>(record) == EASE_CURVE;
  const shift = UNIT_BITS - ctz(cells);
  const end = eased + (count << 2);
  if (table) {
    const cellBytes = isKeyed ? KEYED_CELL_BYTES : PLAIN_CELL_BYTES;
    const workEnd = work + (count << 3);
    levelCell(table, isKeyed, first);
    table += cellBytes;
    levelCell(table + (cells + 1) * cellBytes, isKeyed, last);
    for (let i = count; i & 3; i++) store<f64>(wide + (i << 3), 0);
    findCells(table, cellBytes, shift, isKeyed ? -1 : (1 << shift) - 1, wide, work, workEnd);
    if (isKeyed) findPieces(work, workEnd);
    // Within a unit of a key, only the exact progress tells which side of a step an item is on.
    if (evaluatePieces(work, workEnd, isKeyed ? 0 : -1, eased)) return;
  }
  for (; eased < end; eased += 16, wide += 32) {
    const four = v128.load(eased);
    let missed = table ? i32x4.bitmask(f32x4.ne(f32x4.sub(four, four), f32x4.splat(0))) : 15;
    for (; missed; missed &= missed - 1) {
      const at = <usize>(ctz(missed) << 2);
      if (eased + at >= end) return;
      const progress = load<f64>(wide + (at << 1));
      store<f32>(eased + at, progress == 0 ? first : progress == 1 ? last : easeOne(record, table, shift, isKeyed, progress));
    }
  }
}
