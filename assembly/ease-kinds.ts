// The kinds of ease record, with their parameters in order. The facade imports this file too.
// Every kind holds its input between 0 and 1, and takes NaN as 0.

export const EASE_LINEAR = 0;

// Families. Each is given as its In shape of u, with w = 1 - u, and is exactly 0 at 0 and 1 at 1.

/** [b]: u² (1 - b w). Quad has b = 0, cubic b = 1, and back b = 1 + its amount. */
export const EASE_CUBIC = 1;
/** [b]: u⁴ (1 - b w). Quart has b = 0 and quint b = 1. */
export const EASE_QUINTIC = 2;
export const EASE_SINE = 3;
export const EASE_EXPO = 4;
export const EASE_CIRC = 5;
/**
 * [amplitude, frequency, phase, reflected phase]: amplitude · 2^(-10 w) · cos(2π (frequency · w + phase)).
 * Out, and the second half of InOut, use the reflected phase.
 */
export const EASE_ELASTIC = 6;
export const EASE_BOUNCE = 7;
/** [exponent]: u to any power above 0. From this kind on, f32 numbers are eased as f64. */
export const EASE_POW = 8;

/** [x1, y1, x2, y2]: CSS's `cubic-bezier()`, with x1 and x2 from 0 to 1. */
export const EASE_BEZIER = 9;
/** [steps, lead, jumps]: min(floor(t · steps) + lead, jumps) / jumps. */
export const EASE_STEPS = 10;
/** [count, inputs…, outputs…]: CSS's `linear()`, with two points or more, whose inputs never fall. */
export const EASE_POINTS = 11;
/** [count, times…, keys…]: one key or more, laid out as `KEY_NUMBERS` says. Progress spans first to last time. */
export const EASE_CURVE = 12;
/**
 * [end, k, w, m, c, a, b]: c + a P + b Q, but exactly 0 at 0 and exactly `end` at 1. The rates k and m (0 or more) and
 * w (radians) are per whole duration, and at most one of w and m isn't 0.
 *
 * with w (underdamped)   P = e^(-k t) cos w t   Q = e^(-k t) sin w t
 * with m (overdamped)    P = e^(-k t)           Q = e^(-m t)
 * with neither           P = e^(-k t)           Q = t e^(-k t)
 *
 * Another c, a and b follow, for the impulse: what a start velocity of 1 adds. It is exactly 0 at both ends.
 */
export const EASE_SPRING = 13;
/** [first, second]: the second ease of the first one's result. Each is where a record is. */
export const EASE_CHAIN = 14;

/** The bits of a kind that hold one of the numbers above. The flags below are added to a family. */
export const EASE_SHAPE = 15;
/** 1 - shape(1 - t) */
export const EASE_OUT = 16;
/** In at double speed, then Out. */
export const EASE_IN_OUT = 32;
/** Expo and elastic keep their formula's value at u = 0, which is not quite 0. */
export const EASE_OPEN_END = 64;

/** A curve's key is its value, in tangent, out tangent, in weight and out weight. Unweighted sides hold 1/3. */
export const KEY_NUMBERS = 5;
