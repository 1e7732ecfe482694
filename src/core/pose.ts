import type { ClipRecord } from './clip-record';
import { allocate, f64, release } from './heap';

let scratch = 0;
let scratchBytes = 0;

/** One area serves all: no code of the user's runs while it is in use. */
function reserve(numbers: number): void {
  const bytes = numbers * 8 + 32;
  if (bytes <= scratchBytes) return;
  const larger = allocate(2 * bytes);
  if (scratch) release(scratch, scratchBytes);
  scratch = larger;
  scratchBytes = 2 * bytes;
}

/** Fills `sample` with a clip's values at `time`. */
export function sampleClip(record: ClipRecord, time: number, sample: Float64Array): void {
  const { length } = sample;
  record.pin();
  reserve(length);
  record.sampleTo(time, scratch);
  const memory = f64;
  for (let i = 0, at = scratch >> 3; i < length; i++) sample[i] = memory[at + i];
  record.unpin();
}
