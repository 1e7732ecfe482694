import { EASE_LINEAR } from './abi';
import { BatchMemory } from './batch-memory';
import { easeChunk, readsNarrow } from './chunk-ease';
import { type ChannelRule, ItemChannel, type ItemEases, ONE } from './item-channel';
import { ItemClock } from './item-clock';
import { inGroups, ItemLayout } from './item-layout';
import { CHUNK, FIRST_FREE, PROGRESS, type Slab, WIDE_PROGRESS } from './slab';

/** The upper half of the bits of the f64 number 1. */
const WIDE_ONE = 0x3ff00000;
/** A WebAssembly memory has at most 4 GiB. */
const MAX_BYTES = 2 ** 32 - 2 ** 20;

/** What a batch consists of. */
interface ItemsPlan {
  count: number;
  loops: number;
  isYoyo: boolean;
  channels: { rule: ChannelRule; ranges: ItemEases }[];
  /** The indices of the channels of position, rotation and scale, or -1, if there are to be matrices. */
  transform: number[] | null;
}

function copy({ u32 }: Slab, source: number, target: number, bytes: number): void {
  if (source !== target) u32.copyWithin(target / 4, source / 4, (source + bytes) / 4);
}

/**
 * The numbers of one batch. A chunk of items goes through every pass while it is in cache: progress, each channel's
 * ease and values, and matrices. A chunk in which nothing moves is only compared with a copy of its inputs.
 */
export class Items {
  readonly clock: ItemClock;
  readonly channels: ItemChannel[];
  readonly matrices: Float32Array<ArrayBuffer> | null;
  private memory: BatchMemory | null;
  private readonly count: number;
  private readonly transform: (ItemChannel | undefined)[];
  private readonly matricesPointer: number;
  // Room for a chunk's progress, which each channel and each range of one ease reads anew.
  private readonly progress: number;
  private readonly wide: number;
  private readonly eased: number;
  /** How many of a chunk's items have been eased. */
  private easedCount = 0;
  /** 1 for each item whose first keys count as 1. */
  private readonly retargeted: Float32Array | null;
  private readonly retargetedPointer: number;
  private hasRetargeted = false;
  /** 1 for each chunk whose results are those of the copies of its inputs. */
  private readonly rested: Uint8Array;
  private readonly progressCopy: number;
  private readonly durationsCopy: number;
  /** One channel that only mixes costs no more to work out than to compare. */
  private readonly isPlain: boolean;

  constructor({ count, loops, isYoyo, channels, transform }: ItemsPlan) {
    const layout = new ItemLayout();
    const hasKeys = channels.some(({ rule }) => rule.keys.length);
    const { isRotation, acceleration } = channels[0].rule;
    const isPlain = channels.length === 1 && !transform && !hasKeys && !isRotation && !acceleration.length;
    const chunk = inGroups(Math.min(count, CHUNK));
    this.count = count;
    this.isPlain = isPlain;
    this.clock = new ItemClock(layout, count, loops, isYoyo);
    this.channels = channels.map(({ rule, ranges }) => new ItemChannel(layout, count, rule, ranges, !isPlain));
    this.transform = transform?.map((index) => this.channels[index]) ?? [];
    this.matricesPointer = transform ? layout.reserve(inGroups(count) * 16) : 0;
    this.retargetedPointer = hasKeys ? layout.reserve(count) : 0;
    this.progressCopy = isPlain ? 0 : layout.reserve(count);
    this.durationsCopy = isPlain ? 0 : layout.reserve(count);
    this.progress = layout.reserve(chunk);
    this.wide = layout.reserve(chunk * 2);
    this.eased = layout.reserve(chunk);
    if (layout.top > MAX_BYTES) throw new RangeError(`new Batch(): ${layout.top} bytes are too many for one batch`);

    const memory = (this.memory = new BatchMemory(layout.top - FIRST_FREE));
    this.clock.attach(memory);
    for (const channel of this.channels) channel.attach(memory);
    this.matrices = transform && memory.view(Float32Array, this.matricesPointer, count * 16);
    if (this.matrices) for (let last = 15; last < count * 16; last += 16) this.matrices[last] = 1;
    this.retargeted = hasKeys ? memory.view(Float32Array, this.retargetedPointer, count) : null;
    this.rested = new Uint8Array(Math.ceil(count / CHUNK));
  }

  /** Writes every result at `time`. Unless it `isFrame`, it leaves `ended` alone, and its results may be replaced. */
  evaluate(time: number, isFrame: boolean): void {
    const memory = this.memory!;
    const slab = memory.open();
    if (isFrame) this.clock.advance(time);
    try {
      // A user's ease may dispose of the batch.
      for (let first = 0; first < this.count && this.memory; first += CHUNK) {
        this.evaluateChunk(slab, time, first, Math.min(CHUNK, this.count - first), isFrame);
      }
    } finally {
      if (memory.isCopied) this.keepInputs(slab);
      memory.close(slab);
    }
  }

  /** Has the clock look for ends from now on. */
  findEnds(): void {
    if (this.clock.findsEnds) return;
    const slab = this.memory!.open();
    this.clock.findEnds(slab, this.progress, this.wide);
    this.memory!.close(slab);
  }

  start(index: number, time: number): void {
    this.findEnds();
    this.clock.start(index, time);
    if (!this.hasRetargeted) return;
    this.retargeted![index] = 0;
    this.wake(index, index + 1);
  }

  retarget(time: number): void {
    this.findEnds();
    this.evaluate(time, false);
    if (!this.memory) return;
    for (const { from, values } of this.channels) from.set(values);
    this.clock.startAll(time);
    this.hasRetargeted = !!this.retargeted?.fill(1);
  }

  /** Has the next evaluation work out the items from `start` up to `end` afresh. */
  wake(start: number, end: number): void {
    for (let chunk = Math.floor(start / CHUNK); chunk * CHUNK < end; chunk++) this.rested[chunk] = 0;
  }

  release(): void {
    this.memory!.release();
    this.memory = null;
  }

  private evaluateChunk(slab: Slab, time: number, first: number, count: number, isFrame: boolean): void {
    const { kernels } = slab;
    const { channels, clock, rested, transform } = this;
    const bytes = inGroups(count) * 4;
    // Progress that is read only once can be eased in place.
    const isInPlace = this.isPlain && channels[0].ranges.ends.length === 1;
    const progress = isInPlace ? PROGRESS : this.progress;
    const wide = !clock.loops && !this.needsWide(first, first + count) ? 0 : isInPlace ? WIDE_PROGRESS : this.wide;
    const durations = clock.durations + first * 4;
    const retargeted = this.hasRetargeted ? this.retargetedPointer + first * 4 : 0;
    clock.time(slab, time, first, first + count, progress, wide, isFrame);

    const rests =
      isFrame &&
      !this.isPlain &&
      (wide ? kernels.holdsOnly(wide, bytes * 2, 0, WIDE_ONE) : kernels.holdsOnly(progress, bytes, 0, ONE));
    const isClockSame =
      rests &&
      !(
        kernels.updateCopy(progress, this.progressCopy + first * 4, bytes) |
        kernels.updateCopy(durations, this.durationsCopy + first * 4, bytes)
      ) &&
      rested[first / CHUNK];
    rested[first / CHUNK] = 0;

    let hasChanged = false;
    for (let i = 0; i < channels.length; i++) {
      const channel = channels[i];
      if (isClockSame && !channel.wasWritten(slab, first, count)) continue;
      let eased: number;
      try {
        eased = this.ease(slab, channel.ranges, first, first + count, progress, wide);
      } catch (error) {
        // The items before the ease that threw are written, and the rest of their last group is kept.
        const done = this.easedCount;
        const at = channel.valuesAt(first + done) / 4;
        const kept = slab.u32.slice(at, at + 12);
        if (done) channel.mix(slab, first, done, this.eased, progress, durations, retargeted);
        slab.u32.set(kept, at);
        throw error;
      }
      if (!this.memory) return;
      channel.mix(slab, first, count, eased, progress, durations, retargeted);
      if (rests) channel.rest(slab, first, count, eased);
      hasChanged = true;
    }
    if (rests) rested[first / CHUNK] = 1;
    if (!hasChanged || !this.matrices) return;
    kernels.composeItems(
      this.matricesPointer + first * 64,
      count,
      transform[0]!.valuesAt(first),
      transform[0]!.size,
      transform[1]?.valuesAt(first) ?? 0,
      transform[2]?.valuesAt(first) ?? 0,
      transform[2]?.size ?? 0,
    );
  }

  /** A batch that is evaluated in a spare slab keeps what an ease has written to its inputs meanwhile. */
  private keepInputs(slab: Slab): void {
    const numbers = new Float32Array(slab.f64.buffer, FIRST_FREE);
    const { delay, duration } = this.clock;
    for (const input of [delay, duration, ...this.channels.flatMap(({ from, to }) => [from, to])]) {
      numbers.set(input, input.byteOffset / 4);
    }
  }

  private needsWide(first: number, end: number): boolean {
    for (let i = 0; i < this.channels.length; i++) {
      const { ranges } = this.channels[i];
      const { ends, eases } = ranges;
      for (let range = ranges.indexOf(first); ; range++) {
        if (!readsNarrow(eases[range])) return true;
        if (ends[range] >= end) break;
      }
    }
    return false;
  }

  /** Returns the pointer to the eased progress of the items from `first` up to `end`. */
  private ease(slab: Slab, ranges: ItemEases, first: number, end: number, progress: number, wide: number): number {
    const { ends, eases } = ranges;
    for (let start = first, range = ranges.indexOf(first); start < end && range < ends.length; range++) {
      const ease = eases[range];
      const count = Math.min(ends[range], end) - start;
      const isWhole = count === end - first;
      const offset = (start - first) * 4;
      this.easedCount = start - first;
      if (isWhole && typeof ease !== 'function' && ease.kind === EASE_LINEAR) return progress;
      if (readsNarrow(ease)) copy(slab, progress + offset, PROGRESS, count * 4);
      else copy(slab, wide + offset * 2, WIDE_PROGRESS, count * 8);
      easeChunk(slab, ease, count);
      if (isWhole || !this.memory) return PROGRESS;
      copy(slab, PROGRESS, this.eased + offset, count * 4);
      start += count;
    }
    return this.eased;
  }
}
