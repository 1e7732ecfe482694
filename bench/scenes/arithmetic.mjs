import { expectNear } from '../harness/expect.mjs';

/** GSAP rounds values to six decimals, and times to a ten-thousandth of a millisecond. */
export const TOLERANCE = 1e-4;

function bounceOut(t) {
  const x = t * 2.75;
  const [centre, floor] = x < 1 ? [0, 0] : x < 2 ? [1.5, 0.75] : x < 2.5 ? [2.25, 0.9375] : [2.625, 0.984375];
  return (x - centre) ** 2 + floor;
}

/** linear, quadOut, cubicInOut, sineInOut, circOut, bounceOut: six that all the libraries define alike. */
const FORMULAS = [
  (t) => t,
  (t) => 1 - (1 - t) ** 2,
  (t) => (t < 0.5 ? 4 * t ** 3 : 1 - 4 * (1 - t) ** 3),
  (t) => (1 - Math.cos(Math.PI * t)) / 2,
  (t) => Math.sqrt(1 - (1 - t) ** 2),
  bounceOut,
];

/** A number from 0 to 1 that looks random and depends on its arguments alone, so that nothing need be stored. */
export function scatter(index, salt) {
  let bits = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}

/** The level, from 0 to 100, of target `i` after its nth move. It starts at that of move 0. */
export const levelOf = (i, nth) => 100 * scatter(i, 100 + nth);

/** Which of the six eases tween `index` has. */
export const easeOf = (index) => Math.floor(scatter(index, 0) * FORMULAS.length);

/** The number between `from` and `to` where the ease of tween `index` is at `progress`, which is held from 0 to 1. */
export const tweened = (index, from, to, progress) =>
  from + (to - from) * FORMULAS[easeOf(index)](Math.min(Math.max(progress, 0), 1));

/**
 * A length from `least` to `most` milliseconds. Its odd sixteenth keeps a tween from ending exactly on a frame, where
 * rounding would decide in which frame a library completes it.
 */
export const lengthOf = (index, salt, least, most) =>
  least + Math.floor(scatter(index, salt) * (most - least)) + 1 / 16;

/** Fails unless each key of `to` is, in the target of tween `index`, where its ease puts it at `progress`. */
export function expectTweened(index, target, from, to, progress, tolerance = TOLERANCE) {
  const eased = FORMULAS[easeOf(index)](progress);
  for (const key in to) {
    expectNear(`${key} of tween ${index}`, target[key], from[key] + (to[key] - from[key]) * eased, tolerance);
  }
}
