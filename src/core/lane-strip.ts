import { BLOCK_MAX_LANES, BLOCK_TIMING, EASE_LINEAR, WORK_CLOCK, WORK_RESULTS } from './abi';
import { Block, freeAllocation, type LaneOwner, type Allocation } from './block';
import { EaseRecord } from './ease-record';
import { f64 } from './heap';
import { callbackLayout, type Layout, type LaneTargets } from './layouts';
import { enterWorkArea, leaveWorkArea, MAX_RESULTS } from './work-area';

export const STRIP_ROWS = BLOCK_MAX_LANES;
export const MAX_STRIP_WIDTH = MAX_RESULTS / STRIP_ROWS;

/** The lanes of each layout are counted once in this many frames. */
const FRAMES_PER_COUNT = 32;

/** Moving a lane to another row costs about as much as passing this many empty rows. */
const MOVE_COST = 64;

/** Whether the `waste` of empty rows that have been passed would have paid for moving up the `live` ones. */
export function isWorthPacking(waste: number, live: number): boolean {
  return waste >= MOVE_COST * live;
}

const unused = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);
const ignore = (): void => {};
/** Holds every slot in turn. Only records run in a strip, so no lane can fail. */
const owner = { block: null, slot: 0, ease: unused, fail: ignore } satisfies LaneOwner;
/** Scratch space for one lane's values, spread to the width of its strip. */
const spread: number[] = [];

/** Gives back the memory of a strip that was dropped while it still had lanes. */
let finalizer: FinalizationRegistry<Allocation[]> | undefined;

/**
 * Lanes in numbered rows, each with any layout, that are evaluated together and then written in order, with the
 * caller's own code in between. `Lanes` writes by layout, which is faster but shows in the order.
 */
export class LaneStrip implements LaneTargets {
  readonly targets: (object | null)[] = [];
  readonly indices: number[] = [];
  /** Null for a row with no lane. */
  readonly layouts: (Layout | null)[] = [];
  /** The row whose setter threw last. */
  failedRow = 0;
  private readonly values: (readonly number[] | null)[] = [];
  private lanes = 0;
  private block: Block | null = null;
  private allocations: Allocation[] | undefined = undefined;
  private frames = 0;
  /** Where the first row's results are in `f64`, and how far apart the rows' are. */
  private results = 0;
  private stride = 0;

  /** Gives a row a lane, which has results from the next `evaluate` on. `values` holds all starts, then all ends. */
  set(row: number, target: object, layout: Layout, values: readonly number[], ease: EaseRecord): void {
    const { block } = this;
    if (!block || row >= block.targets.length || layout.width > block.layout.width) this.grow(layout.width);
    if (!this.layouts[row]) this.lanes++;
    this.targets[row] = target;
    this.layouts[row] = layout;
    this.values[row] = values;
    this.store(row, values, ease);
  }

  /** The lane's progress is `(clock - start) / span`. */
  setTiming(row: number, start: number, span: number): void {
    this.block!.setTiming(row, start, span);
  }

  /** Leaves a row with no lane, even in the middle of its write. A new row begins with this too. */
  clear(row: number): void {
    if (this.layouts[row]) this.lanes--;
    this.targets[row] = this.layouts[row] = this.values[row] = null;
  }

  /** Drops the rows from `count` on. */
  truncate(count: number): void {
    for (let row = count; row < this.layouts.length; row++) this.clear(row);
    this.targets.length = this.layouts.length = this.values.length = count;
    if (!this.lanes) this.replaceBlock(null);
  }

  /** Evaluates every lane. The results last until `leave`, which must follow. */
  evaluate(clock: number): void {
    const { block } = this;
    if (block && !this.lanes) this.replaceBlock(null);
    // Taken even with no lanes, so that `leave` always has one to give back.
    const work = enterWorkArea();
    if (!this.lanes) return;
    if (this.frames++ % FRAMES_PER_COUNT === 0) this.warmLayouts();
    f64[(work + WORK_CLOCK) >> 3] = clock;
    block!.evaluate(work);
    this.results = (work + WORK_RESULTS) >> 3;
    this.stride = block!.layout.width;
  }

  /** Writes the rows from `row` up to `end`, which have the first one's layout or no lane, and throws what a setter throws. */
  write(row: number, end: number): void {
    const { results, stride } = this;
    const layout = this.layouts[row];
    if (layout === null) return;
    const isDense = layout.width === stride;
    while (row < end) {
      const stop = layout.write(this, row, isDense ? end : row + 1, results + row * stride);
      if (typeof stop !== 'number') {
        this.failedRow = stop[0];
        throw stop[1];
      }
      row = stop;
    }
  }

  leave(): void {
    leaveWorkArea();
  }

  private store(row: number, values: readonly number[], ease: EaseRecord): void {
    const block = this.block!;
    while (block.count <= row) {
      owner.ease = block.count === row ? ease : unused;
      block.open(owner, null, -1);
    }
    if (block.allocation.records[row] !== ease) {
      // A block reuses the slot that was closed last.
      owner.slot = row;
      block.close(owner);
      owner.ease = ease;
      block.open(owner, null, -1);
    }
    owner.block = null;
    const { width } = block.layout;
    block.setValues(row, values.length === 2 * width ? values : spreadTo(width, values));
  }

  /** Moves to a block with room for every row, and for lanes `width` wide. */
  private grow(width: number): void {
    const old = this.block;
    const oldCapacity = old?.targets.length ?? 0;
    const rows = this.layouts.length;
    const capacity =
      rows <= oldCapacity ? oldCapacity : Math.min(Math.max(rows + (rows & 1), 2 * oldCapacity), STRIP_ROWS);
    const layout = callbackLayout(Math.max(width, old?.layout.width ?? 0), false, ignore);
    const block = new Block({ filling: null, report: ignore }, layout, capacity);
    const { pointer, bytes } = block.allocation;
    // Rows with no lane are evaluated too, and what was left here might be slow to compute with.
    f64.fill(0, pointer >> 3, (pointer + bytes) >> 3);
    if (old) {
      const timing = (old.allocation.pointer + oldCapacity * BLOCK_TIMING) >> 3;
      f64.copyWithin((pointer + capacity * BLOCK_TIMING) >> 3, timing, timing + 2 * oldCapacity);
      this.block = block;
      this.values.forEach((values, row) => values && this.store(row, values, old.allocation.records[row]!));
    }
    this.replaceBlock(block);
  }

  private replaceBlock(block: Block | null): void {
    this.block = block;
    this.allocations?.splice(0).forEach(freeAllocation);
    if (!block) return;
    if (!this.allocations) {
      finalizer ??= new FinalizationRegistry((allocations) => allocations.forEach(freeAllocation));
      finalizer.register(this, (this.allocations = []));
    }
    this.allocations.push(block.allocation);
  }

  private warmLayouts(): void {
    const counts = new Map<Layout, number>();
    const { layouts } = this;
    for (let row = 0, end = 0; row < layouts.length; row = end) {
      const layout = layouts[row];
      while (end < layouts.length && layouts[end] === layout) end++;
      if (layout) counts.set(layout, (counts.get(layout) ?? 0) + end - row);
    }
    for (const [layout, count] of counts) layout.warm?.(count);
  }
}

function spreadTo(width: number, values: readonly number[]): number[] {
  const used = values.length / 2;
  for (let i = 0; i < width; i++) spread[i] = i < used ? values[i] : 0;
  for (let i = 0; i < width; i++) spread[width + i] = i < used ? values[used + i] : 0;
  return spread;
}
