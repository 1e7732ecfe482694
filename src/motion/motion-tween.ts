import { linearRecord } from '../ease/easing';
import { HAS_MOVE } from '../runtime/flags';
import type { Row } from '../runtime/row';
import { tidy } from '../time/timing';
import { planRows, type StepPlan } from '../tween/props';
import { append, blame } from '../tween/steps';
import { Tween, type TweenOptions } from '../tween/tween';

/** Makes a row for each property in `props`, or for each `maxKeys` of one object. `flags` is `BY`, or 0 for `to`. */
export type Planner = (props: unknown, flags: number, maxKeys?: number) => Row[];

/** Lets a vector of any class stand for its axes. */
type AxisLeaves<P, Leaf> = P extends { x: number; y: number }
  ? { readonly [K in keyof P & ('x' | 'y' | 'z' | 'w')]?: Leaf }
  : never;

/** The keys of props `P`, at any depth, with a `Leaf` in place of each number. */
export type Leaves<P, Leaf> = unknown extends P
  ? unknown
  : P extends number
    ? Leaf
    : P extends readonly (infer Item)[]
      ? { readonly [index: number]: Leaves<Item, Leaf> }
      : P extends object
        ? { readonly [K in keyof P]?: Leaves<P[K], Leaf> } | AxisLeaves<P, Leaf>
        : never;

/** Props that hold only `value`, at the end of `keys`. */
export function nest(keys: readonly string[], value: unknown): unknown {
  return keys.reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** A tween of one step, whose rows `build` makes. If that throws, nothing is left playing. */
export function motionTween<T extends object>(
  where: string,
  target: T,
  ms: number,
  options: TweenOptions<T>,
  build: (plan: Planner, step: StepPlan) => Row[],
): Tween<T> {
  try {
    const tween = new Tween(target, options, false);
    const step = { tween, start: 0, end: tidy(ms), ease: linearRecord, flags: 0, maxKeys: 1 };
    const rows = build((props, flags, maxKeys = 1) => planRows({ ...step, flags, maxKeys }, target, props), step);
    tween.launch(options);
    append(tween, rows, step.end);
    tween.flags |= HAS_MOVE;
    return tween;
  } catch (error) {
    throw blame(error, where);
  }
}
