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
  let aLow = v128.load(from);
  let aHigh = f64x2.add(v128.load(from, 16), f64x2(0, TINY));
  let bLow = v128.load(to);
  let bHigh = f64x2.add(v128.load(to, 16), f64x2(0, TINY));
  const scales = f64x2.div(f64x2.splat(1), inline.always(lengths(aLow, aHigh, bLow, bHigh)));
  const flip = v128.and(inline.always(dot(aLow, aHigh, bLow, bHigh)), i64x2.splat(i64.MIN_VALUE));
  const aScale = v128.shuffle<f64>(scales, scales, 0, 0);
  const bScale = v128.xor(v128.shuffle<f64>(scales, scales, 1, 1), flip);
  aLow = f64x2.mul(aLow, aScale);
  aHigh = f64x2.mul(aHigh, aScale);
  bLow = f64x2.mul(bLow, bScale);
  bHigh = f64x2.mul(bHigh, bScale);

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

/** Each holds a `t`, and after that the terms of its series. All the bones of a pose mostly have the same `t`. */
const SHORT_SERIES = memory.data(7 * 16, 16);
const LONG_SERIES = memory.data(13 * 16, 16);

/** Slerp's two weights, sin(s θ) / sin θ for s = 1 - t and s = t, as a series in cos θ - 1. */
function prepareSeries(series: usize, count: i32, t: f64): void {
  let term = f64x2(1 - t, t);
  const squares = f64x2.mul(term, term);
  // Inverted, so that the zeros of new memory match no number.
  store<u64>(series, ~reinterpret<u64>(t));
  for (let i = 1; i <= count; i++) {
    v128.store(series + (i << 4), term);
    term = f64x2.mul(term, f64x2.div(f64x2.sub(squares, f64x2.splat(i * i)), f64x2.splat(i * (i + i + 1))));
  }
}

function sixTerms(terms: usize, x: v128): v128 {
  const square = f64x2.mul(x, x);
  const low = inline.always(mulAdd<f64>(v128.load(terms, 16), x, v128.load(terms)));
  const middle = inline.always(mulAdd<f64>(v128.load(terms, 48), x, v128.load(terms, 32)));
  const high = inline.always(mulAdd<f64>(v128.load(terms, 80), x, v128.load(terms, 64)));
  return inline.always(mulAdd<f64>(inline.always(mulAdd<f64>(high, square, middle)), square, low));
}

/** Both weights for the angle whose cosine is `1 + gap`. They are within 1e-11 up to 14° with 6 terms, and 45° with 12. */
function weightsOf(series: usize, count: i32, t: f64, gap: f64): v128 {
  if (load<u64>(series) != ~reinterpret<u64>(t)) prepareSeries(series, count, t);
  const x = f64x2.splat(gap);
  const first = inline.always(sixTerms(series + 16, x));
  if (count == 6) return first;
  const cube = f64x2.mul(f64x2.mul(x, x), x);
  return inline.always(mulAdd<f64>(inline.always(sixTerms(series + 112, x)), f64x2.mul(cube, cube), first));
}

/** `slerp` for quaternions of unit length, which is several times as fast. */
export function unitSlerp(from: usize, to: usize, t: f64, result: usize): void {
  const aLow = v128.load(from);
  const aHigh = v128.load(from, 16);
  const bLow = v128.load(to);
  const bHigh = v128.load(to, 16);
  const cosine = f64x2.extract_lane(inline.always(dot(aLow, aHigh, bLow, bHigh)), 0);
  let a: f64;
  let b: f64;
  if (abs(cosine) >= 0.97) {
    const weights = inline.always(weightsOf(SHORT_SERIES, 6, t, abs(cosine) - 1));
    a = f64x2.extract_lane(weights, 0);
    b = f64x2.extract_lane(weights, 1);
  } else {
    if (t < 0 || t > 1) return slerp(from, to, t, result);
    // It goes from the nearer end toward the arc's middle, which is their sum divided by twice `half`.
    const half = sqrt(0.5 + 0.5 * abs(cosine));
    const weights = inline.always(weightsOf(LONG_SERIES, 12, t < 0.5 ? 2 * t : 2 - 2 * t, half - 1));
    const farther = f64x2.extract_lane(weights, 1) * (0.5 / half);
    const nearer = f64x2.extract_lane(weights, 0) + farther;
    a = t < 0.5 ? nearer : farther;
    b = t < 0.5 ? farther : nearer;
  }
  const aWeight = f64x2.splat(a);
  const bWeight = f64x2.splat(cosine < 0 ? -b : b);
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
export function rotateBy(at: usize, from: usize, to: usize, t: f64): void {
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
