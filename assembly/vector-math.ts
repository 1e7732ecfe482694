// Elementary functions on vectors. `T` is f64 or f32. Angles are in turns, which makes reducing them exact.

// Least-squares fits on Chebyshev nodes, lowest power first. The f64 ones are within 2e-14, the f32 ones 7e-7.
const SINE_F64 = memory.data<f64>([
  6.28318530717958, -41.34170224039508, 81.60524927502529, -76.70585964739314, 42.05868830240238, -15.094471554054136,
  3.8169967608105932, -0.6909330342703184,
]);
const SINE_F32 = memory.data<f32>([6.28316395, -41.3371304, 81.3403861, -70.989933]);
const EXP2_F64 = memory.data<f64>([
  1.0000000000000135, 0.69314718055995, 0.240226506956403, 0.05550410866444768, 0.009618129193942167,
  0.0013333558230170627, 0.00015403433746224196, 1.5252657257186041e-5, 1.3259646250270451e-6, 1.020869083593037e-7,
]);
const EXP2_F32 = memory.data<f32>([1.00000008, 0.693147207, 0.240221074, 0.0555032721, 0.0096760371, 0.00134004322]);
const LOG2 = memory.data<f64>([
  2.8853900817779308, 0.9617966939212285, 0.5770780180917636, 0.41219830345280434, 0.32062197655037855,
  0.26129222837985305, 0.24450646493772232,
]);
const ARCTANGENT = memory.data<f64>([
  0.15915494309185738, -0.05305164768390981, 0.031830987229632145, -0.02273635474116875, 0.017682190222570348,
  -0.014442810480477368, 0.012001065905745487, -0.009226768749380597, 0.004711952096550465,
]);

export function splat<T>(value: f64): v128 {
  return v128.splat<T>(<T>value);
}

/** The f64 parameter number `index` at `params`, in every lane. */
export function param<T>(params: usize, index: i32): v128 {
  return v128.splat<T>(<T>load<f64>(params + (index << 3)));
}

/** `a * b + c` */
export function mulAdd<T>(a: v128, b: v128, c: v128): v128 {
  return v128.add<T>(v128.mul<T>(a, b), c);
}

/** Holds `value` between 0 and 1. NaN becomes 0. */
export function clamp<T>(value: v128): v128 {
  return v128.pmin<T>(v128.pmax<T>(v128.splat<T>(0), value), v128.splat<T>(1));
}

/** `y`, but exactly 0 where `t` is 0 and exactly `last` where `t` is 1. */
export function pinEnds(t: v128, y: v128, last: v128): v128 {
  return v128.bitselect(last, v128.and(y, f64x2.gt(t, f64x2.splat(0))), f64x2.eq(t, f64x2.splat(1)));
}

function hornerStep<T>(sum: v128, x: v128, terms: usize, index: i32): v128 {
  return v128.add<T>(v128.mul<T>(sum, x), v128.load_splat<T>(terms + index * sizeof<T>()));
}

/** Takes 4 to 10 terms. It is unrolled by hand: inlined with a constant `count`, no branch is left. */
function polynomial<T>(x: v128, terms: usize, count: i32): v128 {
  let sum = v128.load_splat<T>(terms + (count - 1) * sizeof<T>());
  if (count > 9) sum = inline.always(hornerStep<T>(sum, x, terms, 8));
  if (count > 8) sum = inline.always(hornerStep<T>(sum, x, terms, 7));
  if (count > 7) sum = inline.always(hornerStep<T>(sum, x, terms, 6));
  if (count > 6) sum = inline.always(hornerStep<T>(sum, x, terms, 5));
  if (count > 5) sum = inline.always(hornerStep<T>(sum, x, terms, 4));
  if (count > 4) sum = inline.always(hornerStep<T>(sum, x, terms, 3));
  sum = inline.always(hornerStep<T>(sum, x, terms, 2));
  sum = inline.always(hornerStep<T>(sum, x, terms, 1));
  return inline.always(hornerStep<T>(sum, x, terms, 0));
}

export function oddPolynomial<T>(x: v128, terms: usize, count: i32): v128 {
  return v128.mul<T>(x, inline.always(polynomial<T>(v128.mul<T>(x, x), terms, count)));
}

/** The sine of an angle within a quarter turn of 0. */
export function nearSine<T>(turns: v128): v128 {
  return inline.always(oddPolynomial<T>(turns, sizeof<T>() == 8 ? SINE_F64 : SINE_F32, sizeof<T>() == 8 ? 8 : 4));
}

export function cosine<T>(turns: v128): v128 {
  const reduced = v128.abs<T>(v128.sub<T>(turns, v128.nearest<T>(turns)));
  return inline.always(nearSine<T>(v128.sub<T>(splat<T>(0.25), reduced)));
}

/** The angle whose tangent is `x`, for angles within a sixteenth of a turn of 0. */
export function nearArctangent(x: v128): v128 {
  return inline.always(oddPolynomial<f64>(x, ARCTANGENT, 9));
}

/** 2 to the power of `x`, which must be within the exponents of `T`. */
export function exp2<T>(x: v128): v128 {
  // Adding this rounds `x`, and leaves the result's biased exponent in the lowest bits.
  const shifter = sizeof<T>() == 8 ? f64x2.splat(4503599627370496.0 + 1023) : f32x4.splat(8388608 + 127);
  const shifted = v128.add<T>(x, shifter);
  const rest = v128.sub<T>(x, v128.sub<T>(shifted, shifter));
  return sizeof<T>() == 8
    ? f64x2.mul(i64x2.shl(shifted, 52), inline.always(polynomial<T>(rest, EXP2_F64, 10)))
    : f32x4.mul(i32x4.shl(shifted, 23), inline.always(polynomial<T>(rest, EXP2_F32, 6)));
}

/** `exp2` for any `x` up to 1023. It stops at 2^-500, because arithmetic on denormal numbers is slow. */
export function wideExp2(x: v128): v128 {
  return inline.always(exp2<f64>(f64x2.pmax(f64x2.splat(-500), x)));
}

/** The base 2 logarithm of `x`, for 0 < x <= 1. */
export function log2(x: v128): v128 {
  // Scaled by 2^64, so that denormal numbers have an exponent too.
  const scaled = f64x2.mul(x, f64x2.splat(18446744073709551616.0));
  // Splits at √½, which leaves a mantissa between √½ and √2.
  const exponent = i64x2.shr_s(i64x2.sub(scaled, f64x2.splat(0.7071067811865476)), 52);
  const mantissa = i64x2.sub(scaled, i64x2.shl(exponent, 52));
  const shifter = f64x2.splat(6755399441055744.0);
  const whole = f64x2.sub(i64x2.add(exponent, shifter), f64x2.splat(6755399441055744.0 + 64));
  const one = f64x2.splat(1);
  const ratio = f64x2.div(f64x2.sub(mantissa, one), f64x2.add(mantissa, one));
  return f64x2.add(whole, inline.always(oddPolynomial<f64>(ratio, LOG2, 7)));
}
