import type { BatchMemory } from './batch-memory';
import { inGroups, type ItemLayout } from './item-layout';
import { CHUNK, type Slab } from './slab';

/** Stands for endless loops. It is even, so that a yoyo of no duration rests on its end values. */
const MAX_LOOPS = 2 ** 52;
/** Views of `ended` are kept for this many lengths. */
const KEPT_VIEWS = 256;

/** When a batch's items start and how long they last, and which of them have just ended. */
export class ItemClock {
  delay!: Float32Array<ArrayBuffer>;
  duration!: Float32Array<ArrayBuffer>;
  readonly durations: number;
  /** Whether ends are looked for. Until someone may want to know, evaluations save that work. */
  findsEnds = false;
  private readonly delays: number;
  private readonly startsPointer: number;
  private readonly marksPointer: number;
  private readonly endedPointer: number;
  /** The delays that `start` was given. Each counts while `delay` holds its rounding. */
  private starts!: Float64Array;
  private hasStarts = false;
  /** A byte for four items, with a bit for each that was over at the last evaluation. */
  private marks!: Uint8Array;
  private indices!: Uint32Array<ArrayBuffer>;
  private readonly views: Uint32Array<ArrayBuffer>[] = [];
  private endedCount = 0;
  // The times of the last two evaluations.
  private previous = NaN;
  private latest = NaN;

  constructor(
    layout: ItemLayout,
    private readonly count: number,
    readonly loops: number,
    private readonly isYoyo: boolean,
  ) {
    this.delays = layout.reserve(count);
    this.durations = layout.reserve(count);
    this.startsPointer = layout.reserve(inGroups(count) * 2);
    this.marksPointer = layout.reserve(count / 16);
    this.endedPointer = layout.reserve(count);
  }

  attach(memory: BatchMemory): void {
    const { count } = this;
    // The items that fill up the last group never start.
    memory.view(Float32Array, this.delays, inGroups(count)).fill(Infinity, count);
    this.delay = memory.view(Float32Array, this.delays, count);
    this.duration = memory.view(Float32Array, this.durations, count);
    this.starts = memory.view(Float64Array, this.startsPointer, count);
    this.marks = memory.view(Uint8Array, this.marksPointer, inGroups(count) / 4);
    this.indices = memory.view(Uint32Array, this.endedPointer, count);
  }

  get ended(): Uint32Array<ArrayBuffer> {
    const { views, endedCount } = this;
    const slot = endedCount % KEPT_VIEWS;
    if (views[slot]?.length !== endedCount) views[slot] = this.indices.subarray(0, endedCount);
    return views[slot];
  }

  /** Begins an evaluation that counts for `ended`. */
  advance(time: number): void {
    this.previous = this.latest;
    this.latest = time;
    this.endedCount = 0;
  }

  /** Writes the progress of the items from `first` up to `end`: as f32, and as f64 too unless `wide` is 0. */
  time(slab: Slab, time: number, first: number, end: number, progress: number, wide: number, isFrame: boolean): void {
    this.endedCount += slab.kernels.timeItems(
      this.delays,
      this.durations,
      this.hasStarts ? this.startsPointer : 0,
      first,
      end,
      time,
      progress,
      wide,
      Math.min(this.loops, MAX_LOOPS),
      this.isYoyo ? 0.5 : 0,
      isFrame && this.findsEnds && this.loops < Infinity ? this.marksPointer : 0,
      time - this.previous,
      this.endedPointer + this.endedCount * 4,
    );
  }

  /** Starts to look for ends, and catches up on the last two evaluations. The pointers are to room for a chunk. */
  findEnds(slab: Slab, progress: number, wide: number): void {
    this.findsEnds = true;
    for (const time of [this.previous, this.latest].filter(Number.isFinite)) {
      this.endedCount = 0;
      for (let first = 0; first < this.count; first += CHUNK) {
        this.time(slab, time, first, Math.min(first + CHUNK, this.count), progress, this.loops && wide, true);
      }
    }
  }

  start(index: number, time: number): void {
    this.delay[index] = this.starts[index] = time;
    this.marks[index >> 2] &= ~(1 << (index & 3));
    this.hasStarts = true;
  }

  startAll(time: number): void {
    this.delay.fill(time);
    this.marks.fill(0);
    this.hasStarts ||= Math.fround(time) !== time;
    if (this.hasStarts) this.starts.fill(time);
  }

  endOf(index: number): number {
    const { delay, duration, starts } = this;
    const start = this.hasStarts && Math.fround(starts[index]) === delay[index] ? starts[index] : delay[index];
    return start + (duration[index] > 0 ? duration[index] * (this.loops + 1) : 0);
  }

  /** When the last item ends. One whose delay or duration is `Infinity` is parked, and doesn't count. */
  measure(): number {
    if (this.loops === Infinity) return Infinity;
    let latest = 0;
    for (let i = 0; i < this.count; i++) {
      const end = this.endOf(i);
      if (end > latest && end < Infinity) latest = end;
    }
    return latest;
  }
}
