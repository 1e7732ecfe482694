import { BLOCK_MAX_LANES, EASE_LINEAR, WORK_CLOCK, WORK_RESULTS } from './abi';
import { Block, endLease, type LaneOwner } from './block';
import { EaseRecord } from './ease-record';
import { f64 } from './heap';
import { callbackLayout, type Layout, type Rows } from './layouts';
import { enterWorkArea, leaveWorkArea, MAX_RESULTS } from './work-area';
import type { WriteResult } from './writers';

export const STRIP_LANES = BLOCK_MAX_LANES;
export const MAX_STRIP_WIDTH = MAX_RESULTS / STRIP_LANES;

const unused = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);
const ignore = (): void => {};
/** Scratch space for one lane's values, spread to the width of its strip. */
const spread = /* @__PURE__ */ new Float64Array(2 * MAX_STRIP_WIDTH);

/**
 * A block whose lanes keep their slots and may each have another layout, for a caller that
 * writes them in order, with its own code in between.
 */
export class LaneStrip {
  private readonly block: Block;
  /** Holds every slot in turn. Only records run here, so no lane can fail. */
  private readonly owner = { block: null, slot: 0, ease: unused, fail: ignore } satisfies LaneOwner;

  /** `width` is that of the widest lane. */
  constructor(readonly width: number) {
    this.block = new Block({ filling: null, report: ignore }, callbackLayout(width, false, ignore), STRIP_LANES);
  }

  /** `values` holds all start values, then all end values. */
  set(slot: number, ease: EaseRecord, values: readonly number[]): void {
    const { block, owner, width } = this;
    while (block.count <= slot) {
      owner.ease = block.count === slot ? ease : unused;
      block.setTiming(block.count, 0, 1);
      block.open(owner, null, -1);
    }
    if (block.lease.records[slot] !== ease) {
      // A block reuses the slot that was closed last.
      owner.slot = slot;
      block.close(owner);
      owner.ease = ease;
      block.open(owner, null, -1);
    }
    const used = values.length / 2;
    for (let i = 0; i < width; i++) {
      spread[i] = i < used ? values[i] : 0;
      spread[width + i] = i < used ? values[used + i] : 0;
    }
    block.setValues(slot, spread);
  }

  /** The lane's progress is `(clock - start) / span`. */
  setTiming(slot: number, start: number, span: number): void {
    this.block.setTiming(slot, start, span);
  }

  /** Evaluates every lane, and returns where the results are. They last until `leave`. */
  evaluate(clock: number): number {
    const { block } = this;
    const work = enterWorkArea();
    f64[(work + WORK_CLOCK) >> 3] = clock;
    block.evaluate(work);
    return (work + WORK_RESULTS) >> 3;
  }

  /** Copies results to the targets from `slot` up to `end`. Several at once need a layout as wide as the strip. */
  write(results: number, layout: Layout, rows: Rows, slot: number, end: number): WriteResult {
    return layout.write(rows, slot, end, results + slot * this.width);
  }

  leave(): void {
    leaveWorkArea();
  }

  dispose(): void {
    endLease(this.block.lease);
  }
}
