import { checkFinite, checkPositive, refuse } from '../core/checks';
import { isList } from '../plugins/components';

/** The multiples of a step, a list of values, or a function from where a glide would rest to where it should. */
export type Snap = number | ArrayLike<number> | ((rest: number) => number);

/** In steps: 3 × 0.1 is a little over 0.3, and must still count as within a bound of 0.3. */
const ROUNDING = 1e-9;

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** A function that gives the nearest snap point within the bounds, or a bound if they hold none. */
export function readSnap(
  snap: Snap | undefined,
  min: number,
  max: number,
  where: string,
  what: string,
): (value: number) => number {
  let nearest: (value: number) => number;
  if (snap === undefined) {
    nearest = (value) => value;
  } else if (typeof snap === 'function') {
    nearest = (value) => checkFinite(snap(value), where, `the result of ${what}`);
  } else if (typeof snap === 'number') {
    const step = checkPositive(snap, where, what);
    const [first, last] = [Math.ceil(min / step - ROUNDING), Math.floor(max / step + ROUNDING)];
    // Adding 0 turns -0 into 0.
    nearest = (value) => clamp(Math.round(value / step), first, last) * step + 0;
  } else {
    if (!isList(snap) || !snap.length) refuse(where, what, snap, 'a step, a list of one number or more, or a function');
    const all = Array.from(snap, (point, i) => checkFinite(point, where, `item ${i} of ${what}`));
    const within = all.filter((point) => point >= min && point <= max);
    const points = within.length ? within : all;
    nearest = (value) =>
      points.reduce((best, point) => (Math.abs(point - value) < Math.abs(best - value) ? point : best));
  }
  return (value) => clamp(nearest(clamp(value, min, max)), min, max);
}
