import type { ClipRecord } from './clip-record';
import { clipsPart } from './generated/wasm';
import { allocate, f64, kernelsOf, release, u32 } from './heap';

let scratch = 0;
let scratchBytes = 0;

/** One area serves all: no code of the user's runs while it is in use. */
function reserve(numbers: number): void {
  const bytes = numbers * 8 + 32;
  if (bytes <= scratchBytes) return;
  const larger = allocate(2 * bytes);
  if (scratch) release(scratch, scratchBytes);
  scratch = larger;
  views.clear();
  scratchBytes = 2 * bytes;
}

/** Views of the area's start by length, because `set` is many times as fast as a loop and `subarray` allocates. */
const views = /* @__PURE__ */ new Map<number, Float64Array>();

function copyOut(numbers: Float64Array): void {
  const { length } = numbers;
  let view = views.get(length);
  // Growing the memory empties a view.
  if (!view?.length) {
    if (views.size > 255) views.clear();
    views.set(length, (view = f64.subarray(scratch >> 3, (scratch >> 3) + length)));
  }
  numbers.set(view);
}

/** Fills `sample` with a clip's values at `time`. */
export function sampleClip(record: ClipRecord, time: number, sample: Float64Array): void {
  reserve(sample.length);
  record.sampleTo(time, scratch);
  copyOut(sample);
}

/** Says which numbers of a sample go where in a pose. */
export class Blends {
  /** Laid out as `BLEND_BYTES` says. */
  private readonly entries: number[] = [];

  /** Adds `width` numbers, or one quaternion, at `from` in the sample and at `to` in the pose. */
  add(from: number, to: number, width: number, isRotation: boolean): void {
    const { entries } = this;
    const last = entries.length - 3;
    const run = entries[last + 2];
    const goesOn = !isRotation && run && entries[last] + run === from * 8 && entries[last + 1] + run === to * 8;
    if (goesOn) entries[last + 2] += width * 8;
    else entries.push(from * 8, to * 8, isRotation ? 0 : width * 8);
  }

  /** Moves `pose` toward `sample`; a `weight` of 1 gives exactly the sample. */
  apply(pose: Float64Array, sample: Float64Array, weight: number): void {
    const { entries } = this;
    if (weight === 1) {
      for (let i = 0; i < entries.length; i += 3) {
        const end = (entries[i] + (entries[i + 2] || 32)) >> 3;
        for (let from = entries[i] >> 3, to = entries[i + 1] >> 3; from < end;) pose[to++] = sample[from++];
      }
    } else if (weight > 0 && entries.length) {
      reserve(pose.length + sample.length + entries.length);
      const sampleAt = scratch + pose.byteLength;
      const entriesAt = sampleAt + sample.byteLength;
      f64.set(pose, scratch >> 3);
      f64.set(sample, sampleAt >> 3);
      u32.set(entries, entriesAt >> 2);
      kernelsOf(clipsPart).blendPose(entriesAt, entriesAt + entries.length * 4, sampleAt, scratch, weight);
      copyOut(pose);
    }
  }
}
