/** Fails the case unless `actual` is within `tolerance` of `expected`. `NaN` never is. */
export function expectNear(what, actual, expected, tolerance = 0) {
  if (!(Math.abs(actual - expected) <= tolerance)) throw new Error(`${what} is ${actual}; expected ${expected}`);
}
