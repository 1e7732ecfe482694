import { EASE_CIRC, EASE_PARAMS, EASE_POW, EASE_SHAPE, EASE_STEPS } from './abi';
import { easeValue, type LaneOwner } from './block';
import { easeArray } from './ease-arrays';
import type { EaseRecord } from './ease-record';
import { EaseTable } from './ease-table';
import { PROGRESS, RECORD, type Slab, WIDE_PROGRESS } from './slab';

/** Whether `easeChunk` reads this ease's progress as f32 from `PROGRESS`, and not as f64 from `WIDE_PROGRESS`. */
export function readsNarrow(ease: LaneOwner['ease']): boolean {
  if (typeof ease === 'function') return false;
  // Circ, and the kinds from `EASE_POW` on, may be so steep that the rounding of an f32 progress would show.
  const shape = ease.kind & EASE_SHAPE;
  return shape < EASE_POW && shape !== EASE_CIRC;
}

/** Eases the progress of `count` items, and leaves f32 results at `PROGRESS`. It may overwrite `WIDE_PROGRESS`. */
export function easeChunk(slab: Slab, ease: LaneOwner['ease'], count: number): void {
  if (readsNarrow(ease)) slab.kernels.easeF32(load(slab, ease as EaseRecord), PROGRESS, count);
  else easeWide(slab, ease, count);
}

function easeWide(slab: Slab, ease: LaneOwner['ease'], count: number): void {
  const table = typeof ease !== 'function' && EaseTable.of(ease);
  if (table) return table.ease(ease, slab, count);
  // The records of the later kinds may be of any size, so they stay in the main memory.
  if (typeof ease !== 'function' && (ease.kind & EASE_SHAPE) <= EASE_STEPS) {
    slab.kernels.easeF64(load(slab, ease), WIDE_PROGRESS, count);
    return slab.kernels.narrowItems(WIDE_PROGRESS, count, PROGRESS);
  }
  const { buffer } = slab.f64;
  const progress = new Float64Array(buffer, WIDE_PROGRESS, count);
  const eased = new Float32Array(buffer, PROGRESS, count);
  if (typeof ease !== 'function') return easeArray(ease, progress, eased);
  for (let i = 0; i < count; i++) {
    const result = easeValue(ease, progress[i]);
    // A user's formula may miss 0 by a rounding error, which unlike one beside 1 would survive narrowing.
    eased[i] = progress[i] === 0 && Math.abs(result) < 1e-12 ? 0 : result;
  }
}

function load(slab: Slab, record: EaseRecord): number {
  if (slab.loaded === record) return RECORD;
  const { f64, u32 } = slab;
  const { kind, params } = (slab.loaded = record);
  u32[RECORD / 4] = kind;
  for (let i = 0; i < params.length; i++) f64[(RECORD + EASE_PARAMS) / 8 + i] = params[i];
  return RECORD;
}
