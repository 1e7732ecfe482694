import type { Props } from './classes';

export type TweenEase = (progress: number, ...rest: number[]) => number;

/** One `to` or `wait`, as plugins see it. */
export interface TweenStep {
  next: TweenStep | null;
  /** Null only for the head of the list, which holds the start values. */
  prev: TweenStep;
  /** When it starts. */
  t: number;
  /** How long it lasts. */
  d: number;
  /** The value of each of the tween's properties at its end. A wait shares this object with the step before. */
  props: Props;
  ease: TweenEase | null | undefined;
  passive: boolean;
  index: number;
}

export function makeStep(
  prev: TweenStep | null,
  t: number,
  d: number,
  props: Props | null,
  ease: TweenStep['ease'],
  passive: boolean,
): TweenStep {
  return { next: null, prev: prev!, t, d, props: props!, ease, passive, index: prev ? prev.index + 1 : 0 };
}

/** The last step that has begun by `position`. Playback mostly moves forward, so `hint` is tried first. */
export function stepAt(head: TweenStep, position: number, hint: TweenStep | undefined): TweenStep | null {
  let step = hint && hint.t <= position ? hint : head.next;
  while (step?.next && step.next.t <= position) step = step.next;
  return step;
}

/** Makes the steps before `step` hold `prop` at the value that `step` takes it from. */
export function holdBefore(step: TweenStep, prop: string): void {
  for (let later = step.prev; later.prev; later = later.prev) {
    const earlier = later.prev.props;
    if (earlier === later.props) continue;
    if (earlier[prop] !== undefined) break;
    earlier[prop] = step.prev.props[prop];
  }
}
