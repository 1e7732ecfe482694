// When a time inside a nested animation is first reached, and which of two comes first.
import { EPSILON, type Placement, type Timed } from './timing';

function depthOf(timed: Timed): number {
  let depth = 0;
  for (let { placement } = timed; placement; { placement } = placement.parent) depth++;
  return depth;
}

/** The innermost animation that holds both, or is both. They must be in one tree. */
export function sharedAncestor(a: Timed, b: Timed): Timed {
  if (a === b) return a;
  let gap = depthOf(a) - depthOf(b);
  for (; a !== b; gap -= Math.sign(gap)) {
    if (gap >= 0) a = a.placement!.parent;
    if (gap <= 0) b = b.placement!.parent;
  }
  return a;
}

export function isInside(inner: Timed, outer: Timed): boolean {
  while (inner !== outer && inner.placement) inner = inner.placement.parent;
  return inner === outer;
}

/** The time of `top` at which `time` of `timed` is first reached; with no `top`, the top-level position. */
export function firstReached(timed: Timed, time: number, top?: Timed): number {
  while (timed !== top) {
    const { placement } = timed;
    time += timed.timing.delay;
    if (!placement) break;
    // A reversed child is entered at its end, where all of it has been reached.
    time = placement.rate < 0 ? placement.start : placement.start + time / placement.rate;
    timed = placement.parent;
  }
  return time;
}

/** How many milliseconds of `timed` pass in one of `top`. */
export function speedIn(timed: Timed, top: Timed): number {
  let speed = 1;
  for (; timed !== top; timed = timed.placement!.parent) speed *= Math.abs(timed.placement!.rate);
  return speed;
}

export function byStart(a: Placement, b: Placement): number {
  return Math.abs(a.start - b.start) > EPSILON ? a.start - b.start : a.order - b.order;
}

/** Negative if `aTime` of `a` is first reached before `bTime` of `b`. On a tie, the child that starts later is later. */
export function compareTimes(a: Timed, aTime: number, b: Timed, bTime: number): number {
  const top = sharedAncestor(a, b);
  const gap = firstReached(a, aTime, top) - firstReached(b, bTime, top);
  if (Math.abs(gap) > EPSILON) return gap;
  return a === b ? 0 : byStart(placementIn(a, top), placementIn(b, top));
}

function placementIn(timed: Timed, top: Timed): Placement {
  while (timed.placement!.parent !== top) timed = timed.placement!.parent;
  return timed.placement!;
}
