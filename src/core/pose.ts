// Poses are worked on in a few areas of the core that all actors share. So these stay in the cache, and an actor has
// no memory there that would have to be freed.
import type { ClipRecord } from './clip-record';
import { clipsPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release, u32 } from './heap';

/** A piece of the core's memory that grows to the largest size that is asked of it. */
class Area {
  pointer = 0;
  /** The pose that is in it, and when that was last used. */
  pose: Pose | null = null;
  usedAt = 0;
  private bytes = 0;
  /** Views by length, because `set` is many times as fast as a loop and `subarray` allocates. */
  private readonly views = new Map<number, Float64Array>();

  /** Makes room for some numbers, and for what `sampleClip` spills. It may lose what it held. */
  reserve(numbers: number): number {
    const bytes = numbers * 8 + 32;
    if (bytes <= this.bytes) return this.pointer;
    const larger = allocate(2 * bytes);
    if (this.pointer) release(this.pointer, this.bytes);
    this.views.clear();
    this.bytes = 2 * bytes;
    return (this.pointer = larger);
  }

  copyTo(numbers: Float64Array, length = numbers.length): void {
    const { views, pointer } = this;
    let view = views.get(length);
    // Growing the memory empties a view.
    if (!view?.length) {
      if (views.size > 255) views.clear();
      views.set(length, (view = f64.subarray(pointer >> 3, (pointer >> 3) + length)));
    }
    numbers.set(view);
  }
}

const sampleArea = /* @__PURE__ */ new Area();
const tableArea = /* @__PURE__ */ new Area();
const poseAreas = /* @__PURE__ */ Array.from({ length: 4 }, () => new Area());
let uses = 0;
/** What `Pose.take` hands out, when nobody has it. */
let spare: Float64Array | null = null;
/** The table that is in its area. */
let lastTable: Uint32Array | null = null;
/** Actors that are built alike share their tables, which then stay in the cache. */
const tables = /* @__PURE__ */ new Map<string, Uint32Array>();

function tableOf(entries: number[]): Uint32Array {
  const key = entries.join();
  if (tables.size > 63) tables.clear();
  if (!tables.has(key)) tables.set(key, Uint32Array.from(entries));
  return tables.get(key)!;
}

/** A clip as poses see it. */
export interface PoseSource {
  readonly record: ClipRecord;
  /** How many numbers a sample has. */
  readonly width: number;
  /** Completes a sample that starts at `numbers[at]`. It must not allocate in the core or call users' code. */
  finish(numbers: Float64Array, at: number): void;
}

function sampleTo(source: PoseSource, time: number, pointer: number): number {
  source.record.sampleTo(time, pointer);
  source.finish(f64, pointer >> 3);
  return pointer;
}

/** Fills `sample` with a clip's values at `time`. */
export function sampleClip(source: PoseSource, time: number, sample: Float64Array): void {
  sampleTo(source, time, sampleArea.reserve(sample.length));
  sampleArea.copyTo(sample);
}

/** Says which numbers of a sample, or of another pose, go where in a pose. */
export class Blends {
  /** Laid out as `BLEND_BYTES` says. */
  private readonly entries: number[] = [];
  private table: Uint32Array | null = null;
  /** Where each discrete value is in the sample and in the pose. */
  private readonly discrete: number[] = [];

  /** Adds `width` numbers, or one quaternion, at `from` in the sample and at `to` in the pose. */
  add(from: number, to: number, width: number, isRotation: boolean): void {
    const { entries } = this;
    const last = entries.length - 3;
    const run = last < 0 ? 0 : entries[last + 2];
    const goesOn = !isRotation && run && entries[last] + run === from * 8 && entries[last + 1] + run === to * 8;
    if (goesOn) entries[last + 2] += width * 8;
    else entries.push(from * 8, to * 8, isRotation ? 0 : width * 8);
    this.table = null;
  }

  /** Adds a number that is never mixed: it replaces the pose's from half weight on. */
  addDiscrete(from: number, to: number): void {
    this.discrete.push(from, to);
  }

  /** For `src/core`: blends the numbers at `from` into those at `to`, or adds their difference from those at `base`. */
  run(from: number, to: number, weight: number, base = 0): void {
    const table = (this.table ??= tableOf(this.entries));
    const { length } = table;
    const start = tableArea.reserve(length);
    if (table !== lastTable) u32.set((lastTable = table), start >> 2);
    if (base) kernelsOf(clipsPart).addPose(start, start + 4 * length, from, base, to, weight);
    else kernelsOf(clipsPart).blendPose(start, start + 4 * length, from, to, weight);
    const { discrete } = this;
    for (let i = 0; i < discrete.length && weight >= 0.5; i += 2) {
      f64[(to >> 3) + discrete[i + 1]] = f64[(from >> 3) + discrete[i]];
    }
  }
}

/** A flat list of numbers, which stays in the core from one operation to the next until `numbers` is asked for. */
export class Pose {
  /** Null until its numbers have to be kept outside the core. */
  private own: Float64Array | null = null;
  private area: Area | null = null;
  /** Whether the core has newer numbers than `own`. */
  private hasChanged = false;

  constructor(readonly width: number) {}

  /** To read or to change. Ask again after any operation that takes the pose, on either side. */
  get numbers(): Float64Array {
    if (this.area) this.leaveCore();
    return (this.own ??= new Float64Array(this.width));
  }

  /** Says that its numbers are not needed any more, which saves copying them. It holds any numbers after that. */
  discard(): void {
    this.hasChanged = false;
    if (this.area) this.leaveCore();
  }

  /** Discards it, and returns a list that starts with its numbers. That is the caller's until `Pose.giveBack`. */
  take(): Float64Array {
    const numbers = spare && spare.length >= this.width ? spare : new Float64Array(this.width);
    spare = null;
    if (this.area) this.area.copyTo(numbers, this.width);
    else numbers.set(this.numbers);
    this.discard();
    return numbers;
  }

  static giveBack(numbers: Float64Array): void {
    spare = numbers;
  }

  /** Takes all the numbers of a pose of the same width. */
  copy(source: Pose): void {
    const from = source.enterCore(true) >> 3;
    const to = this.enterCore(false) >> 3;
    f64.copyWithin(to, from, from + this.width);
    this.hasChanged = true;
  }

  /** Moves the numbers in `blends` toward another pose's. A `weight` of 1 gives exactly those. */
  blend(source: Pose, blends: Blends, weight: number): void {
    if (weight > 0) blends.run(source.enterCore(true), this.edit(), weight);
  }

  /** Takes all the numbers of a clip of the same width. */
  sample(source: PoseSource, time: number): void {
    sampleTo(source, time, this.enterCore(false));
    this.hasChanged = true;
  }

  /** As `blend`, toward a clip's values at `time`. */
  blendSample(source: PoseSource, time: number, blends: Blends, weight: number): void {
    if (weight > 0) blends.run(sampleTo(source, time, sampleArea.reserve(source.width)), this.edit(), weight);
  }

  /** Adds `weight` times the difference of a clip's values at `time` from `base`, which is laid out as they are. */
  addSample(source: PoseSource, time: number, base: Pose, blends: Blends, weight: number): void {
    if (!weight) return;
    const sample = sampleTo(source, time, sampleArea.reserve(source.width));
    blends.run(sample, this.edit(), weight, base.enterCore(true));
  }

  private edit(): number {
    const pointer = this.enterCore(true);
    this.hasChanged = true;
    return pointer;
  }

  /** Returns where it is. Without `keepsNumbers`, the caller writes them all. */
  private enterCore(keepsNumbers: boolean): number {
    let { area } = this;
    if (!area) {
      area = poseAreas[0];
      for (let i = 1; i < poseAreas.length; i++) if (poseAreas[i].usedAt < area.usedAt) area = poseAreas[i];
      area.pose?.leaveCore();
      const pointer = area.reserve(this.width);
      if (keepsNumbers) f64.set(this.numbers, pointer >> 3);
      area.pose = this;
      this.area = area;
    }
    area.usedAt = ++uses;
    return area.pointer;
  }

  private leaveCore(): void {
    const area = this.area!;
    if (this.hasChanged) area.copyTo((this.own ??= new Float64Array(this.width)));
    this.hasChanged = false;
    this.area = area.pose = null;
    area.usedAt = 0;
  }
}
