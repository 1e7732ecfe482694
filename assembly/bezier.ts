import { mulAdd } from './vector-math';

/** The cubic Bézier polynomial with the control values 0, `p1`, `p2` and `p3`, at `s`. */
export function bezierAt(p1: f64, p2: f64, p3: f64, s: v128): v128 {
  const a = f64x2.splat(p3 + 3 * (p1 - p2));
  const b = f64x2.splat(3 * (p2 - 2 * p1));
  return f64x2.mul(s, inline.always(mulAdd<f64>(mulAdd<f64>(a, s, b), s, f64x2.splat(3 * p1))));
}

/**
 * Where the Bézier polynomial with the control values 0, `x1`, `x2` and 1 reaches `x`; all are from 0 to 1.
 * Newton's method, which halves a bracket instead whenever a flat stretch would throw it out.
 */
export function solveBezier(x1: f64, x2: f64, x: v128): v128 {
  const a = f64x2.splat(1 + 3 * (x1 - x2));
  const b = f64x2.splat(3 * (x2 - 2 * x1));
  const c = f64x2.splat(3 * x1);
  let low = f64x2.splat(0);
  let high = f64x2.splat(1);
  let s = x;
  // A number that has converged stays as it is, so that its result doesn't depend on its neighbour.
  let moving = f64x2.eq(x, x);
  for (let tries = 64; tries && v128.any_true(moving); tries--) {
    const cubic = f64x2.mul(a, s);
    const square = f64x2.add(cubic, b);
    const line = inline.always(mulAdd<f64>(square, s, c));
    const reached = f64x2.mul(line, s);
    const slope = inline.always(mulAdd<f64>(f64x2.add(cubic, square), s, line));
    low = v128.bitselect(s, low, f64x2.le(reached, x));
    high = v128.bitselect(s, high, f64x2.ge(reached, x));
    const newton = f64x2.sub(s, f64x2.div(f64x2.sub(reached, x), slope));
    const inside = v128.and(f64x2.ge(newton, low), f64x2.le(newton, high));
    const next = v128.bitselect(newton, f64x2.mul(f64x2.add(low, high), f64x2.splat(0.5)), inside);
    const step = f64x2.abs(f64x2.sub(next, s));
    s = v128.bitselect(next, s, moving);
    moving = v128.and(moving, f64x2.gt(step, f64x2.splat(1e-11)));
  }
  return s;
}
