import { easeValue, type Impulse, type LaneOwner } from './block';
import { EASE_LINEAR, WORK_RESULTS } from './abi';
import { EaseRecord } from './ease-record';
import { framesPart } from './generated/wasm';
import { f64, kernels, kernelsOf } from './heap';
import { enterWorkArea, leaveWorkArea } from './work-area';

/** A lane, as `Block` would hold it. */
interface FrameLane {
  readonly ease: LaneOwner['ease'];
  readonly isRotation: boolean;
  /** All start values, then all end values. */
  readonly values: readonly number[];
  /** Its progress is `(time - start) / span`. */
  readonly start: number;
  readonly span: number;
  readonly impulse?: Impulse | null;
}

const CHUNK = 1024;
// In numbers of a work area's results: a rotation's two ends, a chunk of progress, and a chunk of rotations.
const EASED = 8;
const ROTATIONS = EASED + CHUNK;

const clamping = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);

/** Writes a lane's numbers at the times from `first` up to `end` into the same rows of its columns, where it has them. */
export function fillFrames(
  { ease, isRotation, values, start, span, impulse }: FrameLane,
  times: Float64Array,
  first: number,
  end: number,
  columns: readonly (Float64Array | null)[],
): void {
  const width = values.length / 2;
  const record = typeof ease === 'function' ? clamping : ease;
  const ends = (enterWorkArea() + WORK_RESULTS) >> 3;
  const eased = ends + EASED;
  const pointer = record.pin();
  try {
    if (isRotation) f64.set(values, ends);
    for (; first < end; first += CHUNK) {
      const count = Math.min(CHUNK, end - first);
      storeProgress(eased, times, first, count, start, 1 / span);
      kernels.easeF64(pointer, eased * 8, count);
      for (let i = 0; record !== ease && i < count; i++) {
        const value = easeValue(ease, f64[eased + i]);
        f64[eased + i] = value;
      }
      if (isRotation) kernelsOf(framesPart).slerpFrames(eased * 8, count, (ends + ROTATIONS) * 8, ends * 8);
      for (let part = 0; part < width; part++) {
        const column = columns[part];
        if (!column) continue;
        if (isRotation) for (let i = 0; i < count; i++) column[first + i] = f64[ends + ROTATIONS + 4 * i + part];
        else mixInto(column, first, count, eased, values[part], values[width + part] - values[part]);
      }
      for (let frame = first; impulse && frame < first + count; frame++) {
        const share = impulse.ease.valueAt((times[frame] - start) / span);
        columns.forEach((column, part) => column && (column[frame] += impulse.velocities[part] * share));
      }
    }
  } finally {
    record.unpin();
    leaveWorkArea();
  }
}

// Times and columns lie outside the core's memory. Doing the arithmetic on the way in and out saves a copy of each.

function storeProgress(
  at: number,
  times: Float64Array,
  first: number,
  count: number,
  start: number,
  rate: number,
): void {
  const memory = f64;
  for (let i = 0; i < count; i++) memory[at + i] = (times[first + i] - start) * rate;
  // The spare half of the last vector must hold an ordinary number.
  if (count & 1) memory[at + count] = 0;
}

function mixInto(
  column: Float64Array,
  first: number,
  count: number,
  eased: number,
  from: number,
  change: number,
): void {
  const memory = f64;
  for (let i = 0; i < count; i++) column[first + i] = from + change * memory[eased + i];
}
