import { BLOCK_EASES, BLOCK_RANKS, BLOCK_TIMING, BLOCK_VALUES, EASE_LINEAR, WORK_EASED, WORK_RESULTS } from './abi';
import { checkFinite } from './checks';
import { EaseRecord } from './ease-record';
import { allocate, f64, kernels, release, u16, u32 } from './heap';
import type { Layout, LaneTargets } from './layouts';

/** Whoever opens a lane. The core keeps `block` and `slot` pointing at the lane while it is open. */
export interface LaneOwner {
  block: Block | null;
  slot: number;
  /** A record runs in the core; a user's function is called in JS. */
  readonly ease: EaseRecord | ((progress: number) => number);
  /** Called when the lane's ease or setter has thrown. It must close the lane. */
  fail(error: unknown): void;
}

/** What start velocities add to a spring's numbers: each times `ease`, which is 0 at both ends. */
export interface Impulse {
  readonly ease: EaseRecord;
  /** In units per duration. */
  readonly velocities: number[];
}

/** What a block has taken from the heap. It refers to no target or callback, so a finalizer may hold it. */
export interface Allocation {
  readonly pointer: number;
  readonly bytes: number;
  readonly records: (EaseRecord | null)[];
  /** Where its lanes' start velocities are, and their bytes. Both are 0 until a lane has any. */
  velocities: number;
  velocityBytes: number;
}

/** Stands in for a user's function: the core works out the progress, and JS then eases it. */
const scripted = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);

export function easeValue(ease: LaneOwner['ease'], progress: number): number {
  if (typeof ease !== 'function') return ease.valueAt(progress);
  const eased = ease(progress);
  return Number.isFinite(eased) ? eased : checkFinite(eased, 'ease', `the result at ${progress}`);
}

export function freeAllocation({ pointer, bytes, records, velocities, velocityBytes }: Allocation): void {
  for (const record of records) record?.unpin();
  release(pointer, bytes);
  if (velocities) release(velocities, velocityBytes);
}

/** Stores `values` (all start values, then all end values) at `f64[at]`, for `mixLanes` to read. */
export function storeValues(at: number, { width }: Layout, values: ArrayLike<number>): void {
  const memory = f64;
  for (let i = 0; i < 2 * width; i++) memory[at + i] = values[i];
}

function nulls(length: number): null[] {
  return new Array(length).fill(null);
}

/** Up to 256 lanes of one layout, in the order they were opened. `assembly/abi.ts` shows its columns. */
export class Block implements LaneTargets {
  readonly targets: (object | null)[];
  readonly indices: number[] = [];
  readonly owners: (LaneOwner | null)[];
  readonly allocation: Allocation;
  /** Slots in use, holes included. */
  count = 0;
  private readonly holes: number[] = [];
  private scripts = 0;
  /** 0 when the lanes have changed since they were grouped by ease. */
  private runs = 0;

  constructor(
    private readonly table: { filling: Block | null; report(error: unknown): void },
    readonly layout: Layout,
    private readonly capacity: number,
  ) {
    const bytes = capacity * (BLOCK_VALUES + layout.width * 16);
    this.allocation = { pointer: allocate(bytes), bytes, records: nulls(capacity), velocities: 0, velocityBytes: 0 };
    this.targets = nulls(capacity);
    this.owners = nulls(capacity);
  }

  get hasRoom(): boolean {
    return this.count < this.capacity || this.holes.length > 0;
  }

  open(owner: LaneOwner, target: object | null, index: number): void {
    const record = typeof owner.ease === 'function' ? scripted : owner.ease;
    const pointer = record.pin();
    const isReused = this.holes.length > 0;
    const slot = isReused ? this.holes.pop()! : this.count++;
    const ease = this.easeAt(slot);
    if (!isReused || u32[ease] !== pointer) this.runs = 0;
    u32[ease] = pointer;
    if (record === scripted) this.scripts++;
    if (this.allocation.velocities) for (let i = 0; i < this.layout.width; i++) f64[this.velocitiesAt(slot) + i] = 0;
    this.place(slot, owner, target, index, record);
  }

  /** Leaves a hole, so it is safe at any moment, even from a setter that this block is calling. */
  close(owner: LaneOwner): void {
    const { slot } = owner;
    const { records } = this.allocation;
    if (records[slot] === scripted) this.scripts--;
    records[slot]!.unpin();
    this.targets[slot] = this.owners[slot] = records[slot] = owner.block = null;
    this.holes.push(slot);
    // A tween's next step then takes the place of its last, and targets stay in their order.
    this.table.filling = this;
  }

  /** The lane's progress is `(clock - start) / span`, held between 0 and 1. */
  setTiming(slot: number, start: number, span: number): void {
    const at = this.timingAt(slot);
    f64[at] = start;
    f64[at + 2] = span;
  }

  /** `values` holds all start values, then all end values. */
  setValues(slot: number, values: ArrayLike<number>): void {
    storeValues(this.valuesAt(slot), this.layout, values);
  }

  /** Changes the start and the end value of one of a lane's numbers. */
  setEnds(slot: number, index: number, start: number, end: number): void {
    const memory = f64;
    const { width } = this.layout;
    const at = this.valuesAt(slot) + index;
    memory[at] = start;
    memory[at + width] = end;
  }

  /** For a lane whose ease is a spring: how fast each number sets out, in units per duration. Default: 0. */
  setVelocities(slot: number, velocities: readonly number[]): void {
    const { allocation } = this;
    const { width } = this.layout;
    if (!allocation.velocities) {
      allocation.velocities = allocate((allocation.velocityBytes = this.capacity * width * 8));
      f64.fill(0, this.velocitiesAt(0), this.velocitiesAt(this.capacity));
    }
    const memory = f64;
    for (let i = 0, at = this.velocitiesAt(slot); i < width; i++) memory[at + i] = velocities[i];
  }

  shiftTime(by: number): void {
    for (let slot = 0; slot < this.count; slot++) f64[this.timingAt(slot)] += by;
  }

  /** Fills the holes with the last lanes. */
  compact(): void {
    const { holes, owners, targets, indices } = this;
    if (!holes.length) return;
    const { records } = this.allocation;
    let { count } = this;
    for (const hole of holes) {
      while (count > 0 && !owners[count - 1]) count--;
      if (hole >= count) continue;
      const last = --count;
      this.place(hole, owners[last]!, targets[last], indices.length ? indices[last] : -1, records[last]!);
      targets[last] = owners[last] = records[last] = null;
      u32[this.easeAt(hole)] = u32[this.easeAt(last)];
      this.setTiming(hole, f64[this.timingAt(last)], f64[this.timingAt(last) + 2]);
      const to = this.valuesAt(hole);
      const from = this.valuesAt(last);
      for (let i = 0; i < 2 * this.layout.width; i++) f64[to + i] = f64[from + i];
      if (!this.allocation.velocities) continue;
      for (let i = 0; i < this.layout.width; i++) f64[this.velocitiesAt(hole) + i] = f64[this.velocitiesAt(last) + i];
    }
    this.count = count;
    holes.length = this.runs = 0;
  }

  /** Leaves each lane's results in the work area. Holes are evaluated too, so `compact` comes first. */
  evaluate(work: number): void {
    const { capacity, count, layout } = this;
    const { pointer, velocities } = this.allocation;
    const ranks = pointer + capacity * BLOCK_RANKS;
    this.runs ||= kernels.groupLanes(pointer, capacity, count, work);
    kernels.easeLanes(pointer, capacity, count, this.runs, velocities && 1, work);
    if (this.scripts) this.runScripts(ranks >> 1, (work + WORK_EASED) >> 3);
    kernels.mixLanes(ranks, pointer + capacity * BLOCK_VALUES, count, layout.width, +layout.isRotation, work);
    if (velocities) kernels.addImpulses(ranks, velocities, count, layout.width, work);
  }

  /** Copies the results that `evaluate` left to the targets of the slots from `slot` up to `end`. */
  copyBack(work: number, slot: number, end: number): void {
    const { layout } = this;
    while (slot < end) {
      const stop = layout.write(this, slot, end, ((work + WORK_RESULTS) >> 3) + slot * layout.width);
      if (typeof stop === 'number') {
        slot = stop;
      } else {
        // A setter may close its own lane before it throws.
        const owner = this.owners[stop[0]];
        if (owner) owner.fail(stop[1]);
        else this.table.report(stop[1]);
        slot = stop[0] + 1;
      }
    }
  }

  private runScripts(ranks: number, eased: number): void {
    for (let slot = 0; slot < this.count; slot++) {
      if (this.allocation.records[slot] !== scripted) continue;
      const owner = this.owners[slot]!;
      const at = eased + u16[ranks + slot];
      try {
        const value = easeValue(owner.ease, f64[at]);
        f64[at] = value;
      } catch (error) {
        owner.fail(error);
      }
    }
  }

  private place(slot: number, owner: LaneOwner, target: object | null, index: number, record: EaseRecord): void {
    this.targets[slot] = target;
    if (index >= 0) this.indices[slot] = index;
    this.owners[slot] = owner;
    this.allocation.records[slot] = record;
    owner.block = this;
    owner.slot = slot;
  }

  private easeAt(slot: number): number {
    return ((this.allocation.pointer + this.capacity * BLOCK_EASES) >> 2) + slot;
  }

  private timingAt(slot: number): number {
    return ((this.allocation.pointer + this.capacity * BLOCK_TIMING) >> 3) + 2 * slot - (slot & 1);
  }

  private velocitiesAt(slot: number): number {
    return (this.allocation.velocities >> 3) + slot * this.layout.width;
  }

  private valuesAt(slot: number): number {
    return ((this.allocation.pointer + this.capacity * BLOCK_VALUES) >> 3) + 2 * slot * this.layout.width;
  }
}
