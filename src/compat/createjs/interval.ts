import { isBackward, passAt, passStart, rawEnd } from './passes';
import type { TweenStep } from './steps';
import type { Tween } from './tween';

/** A stretch of raw positions with no boundary in it: no action, and no edge of a step or a pass. */
export interface Interval {
  readonly low: number;
  readonly high: number;
  /** The raw position at which the step's progress is 0. */
  readonly origin: number;
  /** From there to where it is 1; below 0 in a backward pass. */
  readonly span: number;
}

/** The interval of `step` that a tween is in; null if it is in none. */
export function intervalOf(tween: Tween, step: TweenStep): Interval | null {
  const { _raw: raw, _duration: duration, _position: position } = tween;
  // It can be past its end if its own listener has taken loops away.
  if (raw < 0 || raw >= rawEnd(tween)) return null;
  const pass = passAt(raw, duration);
  const start = passStart(pass, duration);
  const backward = isBackward(tween._reversed, tween._bounce, pass);
  // Positions differ when a program has assigned one of them.
  if (position !== (backward ? duration - (raw - start) : raw - start)) return null;

  let earliest = step.t;
  let latest = Math.min(step.t + step.d, duration);
  for (let action = tween._actionHead; action; action = action.next) {
    if (action.t <= position) earliest = Math.max(earliest, action.t);
    else latest = Math.min(latest, action.t);
  }
  if (position < earliest || position > latest) return null;
  return {
    low: start + (backward ? duration - latest : earliest),
    high: Math.min(start + (backward ? duration - earliest : latest), rawEnd(tween)),
    origin: start + (backward ? duration - step.t : step.t),
    span: backward ? -step.d : step.d,
  };
}
