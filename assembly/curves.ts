import { EASE_PARAMS } from './abi';
import { bezierAt, solveBezier } from './bezier';
import { KEY_NUMBERS } from './ease-kinds';

const IN_TANGENT = 8;
const OUT_TANGENT = 16;
const IN_WEIGHT = 24;
const OUT_WEIGHT = 32;
const KEY_BYTES = KEY_NUMBERS * 8;

/** The index of the last of `count` sorted f64 `times` that is at or before `time`, or 0. */
export function findKey(times: usize, count: i32, time: f64): i32 {
  let index = 0;
  while (count > 1) {
    const half = count >> 1;
    index = select(index + half, index, load<f64>(times + ((index + half) << 3)) <= time);
    count -= half;
  }
  return index;
}

/** The value `elapsed` after the key at `left`, on the way to the key at `right`, which comes `span` after it. */
export function sampleSegment(left: usize, right: usize, elapsed: f64, span: f64): f64 {
  const start = load<f64>(left);
  const outTangent = load<f64>(left, OUT_TANGENT);
  const inTangent = load<f64>(right, IN_TANGENT);
  if (elapsed <= 0 || !isFinite(outTangent + inTangent)) return start;

  const outWeight = load<f64>(left, OUT_WEIGHT);
  const inWeight = load<f64>(right, IN_WEIGHT);
  let s = f64x2.splat(elapsed / span);
  // With both handles a third of the way along, time is linear in `s`: that is a Hermite segment.
  if (outWeight != 1.0 / 3 || inWeight != 1.0 / 3) s = solveBezier(outWeight, 1 - inWeight, s);
  const change = load<f64>(right) - start;
  const moved = bezierAt(outTangent * outWeight * span, change - inTangent * inWeight * span, change, s);
  return start + f64x2.extract_lane(moved, 0);
}

/** The value of an `EASE_CURVE` record at `time`, in its keys' own unit. It is level outside them. */
export function curveAt(record: usize, time: f64): f64 {
  const count = <i32>load<f64>(record, EASE_PARAMS);
  const times = record + EASE_PARAMS + 8;
  const index = findKey(times, count, time);
  const key = times + (count << 3) + index * KEY_BYTES;
  if (index == count - 1) return load<f64>(key);
  const start = load<f64>(times + (index << 3));
  return sampleSegment(key, key + KEY_BYTES, time - start, load<f64>(times + (index << 3), 8) - start);
}

/** The value of an `EASE_CURVE` record at progress `t`. */
export function curveAtProgress(record: usize, t: f64): f64 {
  const first = load<f64>(record, EASE_PARAMS + 8);
  const last = load<f64>(record + ((<i32>load<f64>(record, EASE_PARAMS)) << 3), EASE_PARAMS);
  return curveAt(record, t == 1 ? last : first + (last - first) * t);
}

/** The value of an `EASE_POINTS` record at progress `t`. The first and last lines go on past their points. */
export function pointsAt(record: usize, t: f64): f64 {
  const count = <i32>load<f64>(record, EASE_PARAMS);
  const inputs = record + EASE_PARAMS + 8;
  const input = inputs + (findKey(inputs, count - 1, t) << 3);
  const output = input + (count << 3);
  const span = load<f64>(input, 8) - load<f64>(input);
  if (span == 0) return load<f64>(output, 8);
  const along = (t - load<f64>(input)) / span;
  return along == 1 ? load<f64>(output, 8) : load<f64>(output) + (load<f64>(output, 8) - load<f64>(output)) * along;
}
