import type { EaseRecord } from './ease-record';
import { allocate, f64, kernels } from './heap';

/** Fits the processor's first-level cache. */
const CHUNK_BYTES = 16384;

let scratch = 0;

/** Eases `input` into `output`, chunk by chunk from the front. It works in f32 only when both are f32. */
export function easeArray(
  record: EaseRecord,
  input: Float32Array | Float64Array,
  output: Float32Array | Float64Array,
): void {
  scratch ||= allocate(CHUNK_BYTES + 16);
  const pointer = record.pin();
  const narrow = input.BYTES_PER_ELEMENT + output.BYTES_PER_ELEMENT === 8;
  const size = CHUNK_BYTES / (narrow ? 4 : 8);
  const chunk = new (narrow ? Float32Array : Float64Array)(f64.buffer as ArrayBuffer, scratch, size);
  for (let start = 0; start < input.length; start += size) {
    const part = input.subarray(start, start + size);
    chunk.set(part);
    (narrow ? kernels.easeF32 : kernels.easeF64)(pointer, scratch, part.length);
    output.set(chunk.subarray(0, part.length), start);
  }
  record.unpin();
}
