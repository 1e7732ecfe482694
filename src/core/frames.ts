import { easeValue, type LaneOwner } from './block';
import { EASE_LINEAR } from './abi';
import { EaseRecord } from './ease-record';
import { framesPart } from './generated/wasm';
import { allocate, f64, kernels, kernelsOf, release } from './heap';

/** A lane, as `Block` would hold it. */
interface FrameLane {
  readonly ease: LaneOwner['ease'];
  readonly isRotation: boolean;
  /** All start values, then all end values. */
  readonly values: readonly number[];
  /** Its progress is `(time - start) / span`. */
  readonly start: number;
  readonly span: number;
}

const CHUNK = 1024;
// In numbers: a rotation's two ends, a chunk of progress, and a chunk of results that has room for rotations.
const EASED = 8;
const RESULTS = EASED + CHUNK;
const BYTES = (RESULTS + 4 * CHUNK) * 8;

const clamping = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);

/** Writes a lane's numbers at the times from `first` up to `end` into the same rows of its columns, where it has them. */
export function fillFrames(
  { ease, isRotation, values, start, span }: FrameLane,
  times: Float64Array,
  first: number,
  end: number,
  columns: readonly (Float64Array | null)[],
): void {
  const width = values.length / 2;
  const record = typeof ease === 'function' ? clamping : ease;
  // Taken for each call, because a user's ease may bake too.
  const area = allocate(BYTES);
  const eased = area / 8 + EASED;
  const results = area / 8 + RESULTS;
  const pointer = record.pin();
  try {
    if (isRotation) f64.set(values, area / 8);
    for (; first < end; first += CHUNK) {
      const count = Math.min(CHUNK, end - first);
      f64.set(times.subarray(first, first + count), eased);
      kernelsOf(framesPart).mapFrames(eased * 8, count, eased * 8, start, 1 / span, 0);
      kernels.easeF64(pointer, eased * 8, count);
      for (let i = 0; record !== ease && i < count; i++) {
        const value = easeValue(ease, f64[eased + i]);
        f64[eased + i] = value;
      }
      if (isRotation) kernelsOf(framesPart).turnFrames(eased * 8, count, results * 8, area);
      for (let part = 0; part < width; part++) {
        const column = columns[part];
        if (!column) continue;
        if (isRotation) {
          for (let i = 0; i < count; i++) column[first + i] = f64[results + 4 * i + part];
        } else {
          kernelsOf(framesPart).mapFrames(
            eased * 8,
            count,
            results * 8,
            0,
            values[width + part] - values[part],
            values[part],
          );
          column.set(f64.subarray(results, results + count), first);
        }
      }
    }
  } finally {
    record.unpin();
    release(area, BYTES);
  }
}
