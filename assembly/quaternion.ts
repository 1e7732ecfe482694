import { cosine, mulAdd, nearArctangent } from './vector-math';

/** Too small to change a rotation, and large enough to square. */
const TINY = 1e-150;

/** The dot product of two quaternions, each given as (x, y) and (z, w), in both lanes. */
function dot(aLow: v128, aHigh: v128, bLow: v128, bHigh: v128): v128 {
  const pairs = f64x2.add(f64x2.mul(aLow, bLow), f64x2.mul(aHigh, bHigh));
  return f64x2.add(pairs, v128.shuffle<f64>(pairs, pairs, 1, 0));
}

/** The lengths of two quaternions, one in each lane. */
function lengths(aLow: v128, aHigh: v128, bLow: v128, bHigh: v128): v128 {
  const a = inline.always(dot(aLow, aHigh, aLow, aHigh));
  return f64x2.sqrt(v128.shuffle<f64>(a, inline.always(dot(bLow, bHigh, bLow, bHigh)), 0, 2));
}

/**
 * Writes the rotation `t` of the way from the quaternion at `from` to the one at `to` (four f64 each, w last), the
 * short way round and of unit length. They may have any length; all zeros counts as no rotation.
 */
export function slerp(from: usize, to: usize, t: f64, result: usize): void {
  const aLow = v128.load(from);
  const aHigh = f64x2.add(v128.load(from, 16), f64x2(0, TINY));
  const bLow = v128.load(to);
  const bHigh = f64x2.add(v128.load(to, 16), f64x2(0, TINY));
  const scales = f64x2.div(f64x2.splat(1), inline.always(lengths(aLow, aHigh, bLow, bHigh)));
  const flip = v128.and(inline.always(dot(aLow, aHigh, bLow, bHigh)), i64x2.splat(i64.MIN_VALUE));
  const aScale = v128.shuffle<f64>(scales, scales, 0, 0);
  const bScale = v128.xor(v128.shuffle<f64>(scales, scales, 1, 1), flip);
  inline.always(
    writeArc(
      f64x2.mul(aLow, aScale),
      f64x2.mul(aHigh, aScale),
      f64x2.mul(bLow, bScale),
      f64x2.mul(bHigh, bScale),
      t,
      result,
    ),
  );
}

/** `slerp` for quaternions of unit length whose dot product isn't negative. */
function writeArc(aLow: v128, aHigh: v128, bLow: v128, bHigh: v128, t: f64, result: usize): void {
  // The sum and the difference are at right angles, and span the plane of the arc. Measuring the angle by their
  // lengths stays exact for nearly equal rotations, where the arccosine of the dot product does not.
  const sumLow = f64x2.add(bLow, aLow);
  const sumHigh = f64x2.add(bHigh, aHigh);
  const gapLow = f64x2.sub(bLow, aLow);
  const gapHigh = f64x2.sub(bHigh, aHigh);
  const sizes = inline.always(lengths(sumLow, sumHigh, gapLow, gapHigh));
  const quarterArc = nearArctangent(f64x2.splat(f64x2.extract_lane(sizes, 1) / (2 + f64x2.extract_lane(sizes, 0))));
  // The cosine and the sine of the angle from the arc's middle.
  const turns = inline.always(mulAdd<f64>(quarterArc, f64x2.splat(4 * t - 2), f64x2(0, -0.25)));
  const weights = f64x2.div(inline.always(cosine<f64>(turns)), f64x2.add(sizes, f64x2.splat(TINY)));
  const sumWeight = v128.shuffle<f64>(weights, weights, 0, 0);
  const gapWeight = v128.shuffle<f64>(weights, weights, 1, 1);
  v128.store(result, f64x2.add(f64x2.mul(sumLow, sumWeight), f64x2.mul(gapLow, gapWeight)));
  v128.store(result, f64x2.add(f64x2.mul(sumHigh, sumWeight), f64x2.mul(gapHigh, gapWeight)), 16);
}

/** The `t` that `SERIES` is for. All the bones of a pose mostly have the same. */
const SERIES_AT = memory.data<f64>([NaN]);
const SERIES = memory.data(6 * 16, 16);

/** Slerp's two weights, sin(s θ) / sin θ for s = 1 - t and s = t, as a series in cos θ - 1. */
function prepareSeries(t: f64): void {
  let term = f64x2(1 - t, t);
  const squares = f64x2.mul(term, term);
  store<f64>(SERIES_AT, t);
  for (let i = 1; i <= 6; i++) {
    v128.store(SERIES + ((i - 1) << 4), term);
    term = f64x2.mul(term, f64x2.div(f64x2.sub(squares, f64x2.splat(i * i)), f64x2.splat(i * (i + i + 1))));
  }
}

/** `slerp` for quaternions of unit length, several times as fast when they are within some 28° of each other. */
export function unitSlerp(from: usize, to: usize, t: f64, result: usize): void {
  const aLow = v128.load(from);
  const aHigh = v128.load(from, 16);
  const bLow = v128.load(to);
  const bHigh = v128.load(to, 16);
  const cosine = f64x2.extract_lane(inline.always(dot(aLow, aHigh, bLow, bHigh)), 0);
  const gap = abs(cosine) - 1;
  if (gap < -0.03) {
    const flip = f64x2.splat(copysign(0, cosine));
    return inline.always(writeArc(aLow, aHigh, v128.xor(bLow, flip), v128.xor(bHigh, flip), t, result));
  }

  // Here the series is within 1e-11.
  if (t != load<f64>(SERIES_AT)) prepareSeries(t);
  const gaps = f64x2.splat(gap);
  let weights = inline.always(mulAdd<f64>(v128.load(SERIES, 80), gaps, v128.load(SERIES, 64)));
  weights = inline.always(mulAdd<f64>(weights, gaps, v128.load(SERIES, 48)));
  weights = inline.always(mulAdd<f64>(weights, gaps, v128.load(SERIES, 32)));
  weights = inline.always(mulAdd<f64>(weights, gaps, v128.load(SERIES, 16)));
  weights = inline.always(mulAdd<f64>(weights, gaps, v128.load(SERIES)));
  const aWeight = f64x2.splat(f64x2.extract_lane(weights, 0));
  const bWeight = f64x2.splat(f64x2.extract_lane(weights, 1) * copysign(1.0, cosine));
  v128.store(result, f64x2.add(f64x2.mul(aLow, aWeight), f64x2.mul(bLow, bWeight)));
  v128.store(result, f64x2.add(f64x2.mul(aHigh, aWeight), f64x2.mul(bHigh, bWeight)), 16);
}

/** Writes the product of two quaternions. With a `sign` of -1 the first is inverted. */
function multiply(a: usize, sign: f64, b: usize, result: usize): void {
  const ax = load<f64>(a) * sign;
  const ay = load<f64>(a, 8) * sign;
  const az = load<f64>(a, 16) * sign;
  const aw = load<f64>(a, 24);
  const bx = load<f64>(b);
  const by = load<f64>(b, 8);
  const bz = load<f64>(b, 16);
  const bw = load<f64>(b, 24);
  store<f64>(result, ax * bw + aw * bx + ay * bz - az * by);
  store<f64>(result, ay * bw + aw * by + az * bx - ax * bz, 8);
  store<f64>(result, az * bw + aw * bz + ax * by - ay * bx, 16);
  store<f64>(result, aw * bw - ax * bx - ay * by - az * bz, 24);
}

/** Turns the quaternion at `at`, in its own frame, by `t` of the turn from `from` to `to`. All are of unit length. */
export function turnBy(at: usize, from: usize, to: usize, t: f64): void {
  // `to` serves as room to work in, and is put back.
  const low = v128.load(to);
  const high = v128.load(to, 16);
  multiply(from, -1, to, to);
  multiply(at, 1, to, to);
  unitSlerp(at, to, t, at);
  v128.store(to, low);
  v128.store(to, high, 16);
}

/** Scales a quaternion to unit length in place. All zeros counts as no rotation. */
export function normalize(at: usize): void {
  const low = v128.load(at);
  const high = v128.load(at, 16);
  const length = f64x2.sqrt(inline.always(dot(low, high, low, high)));
  if (f64x2.extract_lane(length, 0) < TINY) return store<f64>(at, 1, 24);
  v128.store(at, f64x2.div(low, length));
  v128.store(at, f64x2.div(high, length), 16);
}
