// Where a top-level animation is, and where playing will take it.
import { clamp } from '../core/clamp';
import { MOVING, Playhead } from '../time/playhead';
import { BEFORE, EPSILON, positionIn, tidy, toleranceAt, totalOf } from '../time/timing';
import { ARRIVED, REVERSED, RUNNING } from './flags';
import { clockOf, rootOf, type Playable } from './playable';
import type { Row } from './row';

export function speedOf({ flags, timing }: Playable): number {
  return flags & REVERSED ? -timing.timeScale : timing.timeScale;
}

/** Where its clock has a playing animation, `offset` milliseconds of the update from the present. */
export function clockPosition(root: Playable, offset = 0): number {
  const speed = speedOf(root);
  const total = totalOf(root);
  const clock = clockOf(root);
  const position = speed ? tidy((clock.now + offset * clock.scale - root.origin) * speed) : root.at;
  return Math.abs(total - position) < EPSILON * Math.max(1, speed) ? total : clamp(position, total);
}

/** When, counted from the end of an update that began at `since`, a playing animation is at `position`. */
export function timeAt(root: Playable, position: number, since: number): number {
  const clock = clockOf(root);
  const speed = speedOf(root);
  if (!speed || !clock.scale) return since;
  return Math.min(Math.max((root.origin + position / speed - clock.now) / clock.scale, since), 0);
}

/** From 0 to its total length, or `BEFORE`. */
export function positionOf(root: Playable, offset = 0): number {
  return (root.flags & (RUNNING | ARRIVED)) === RUNNING && root.at !== BEFORE ? clockPosition(root, offset) : root.at;
}

/** The time of a child's parent now. */
function parentTime(child: Playable): number {
  const position = positionOf(rootOf(child));
  return position === BEFORE ? -Infinity : new Playhead().at(position).enter(child.placement!.parent).time;
}

/** A child's position now, which may be outside it. A reversed child waits at its end. */
export function childPosition(child: Playable): number {
  const { start, rate } = child.placement!;
  const time = parentTime(child);
  return rate < 0 && time < start - EPSILON ? totalOf(child) : positionIn(child, time);
}

/** Whether the playhead has been through a child for the last time. */
export function isPassed(child: Playable): boolean {
  const { start, end } = child.placement!;
  let isForward = true;
  for (let { placement } = child; placement; { placement } = placement.parent) {
    if (placement.parent.timing.loops) return false;
    if (placement.parent.flags & REVERSED) isForward = !isForward;
  }
  const time = parentTime(child);
  if (isForward) return time >= end - EPSILON;
  const { parent } = child.placement!;
  return time <= start + EPSILON && (time > -Infinity || (parent.placement !== null && isPassed(parent)));
}

/** The end that it is heading for. */
export function goalOf(root: Playable): number {
  return root.flags & REVERSED ? 0 : totalOf(root);
}

/**
 * The first position from `from` to `to` at which playing reaches a row, or `NaN`: the row is under way there, or has
 * changed its phase or its pass. With `isAhead`, what happens at `from` itself is behind.
 */
export function nextReach(row: Row, root: Playable, from: number, to: number, head: Playhead, isAhead = false): number {
  const { tween, start, end } = row;
  const direction = root.flags & REVERSED ? -1 : 1;
  const goal = goalOf(root);
  if (isAhead && from === goal) return NaN;
  const phase = head
    .at(from, isAhead ? direction : 0)
    .enter(tween)
    .phaseIn(start, end);
  const { passes } = head;
  if (isAhead && phase === MOVING) return from;
  for (let position = Math.max(from, 0); ;) {
    // There is nothing beyond the goal to look at.
    const side = direction * (goal - position) > toleranceAt(position) ? direction : 0;
    // A reversed child of no length is there only at its very moment.
    const isFleeting = side && tween !== root && start === end && position !== from;
    if (isFleeting && head.at(position).enter(tween).phaseIn(start, end) !== phase) return position;
    const found = head.at(position, side).enter(tween).phaseIn(start, end);
    if (found !== phase || head.passes !== passes || (side ? found === MOVING : direction < 0 && head.isOnEdge))
      return position;
    position = direction > 0 ? head.high : head.low;
    if (!side || !(direction * (position - to) <= toleranceAt(position)) || !Number.isFinite(position)) return NaN;
  }
}

/** Whether playing on from `position` has anything left for a row to do. */
export function hasFuture(row: Row, root: Playable, position: number, head: Playhead): boolean {
  return nextReach(row, root, position, goalOf(root), head, true) >= -EPSILON;
}
