import { checkNonNegative, checkObject, isObject } from '../core/checks';
import type { Easing } from '../ease/easing';
import { inScope } from '../runtime/scoping';
import { staggerTimes, type StaggerOptions } from '../timeline/stagger';
import type { AnimationOptions } from '../tween/options';
import type { GenericProps, Props } from '../tween/prop-types';
import { keepSpecimen } from '../tween/specimens';
import { listTargets, type ListLikeTarget, type TargetList } from '../tween/targets';
import type { TweenOptions } from '../tween/tween';
import { segmentsPerTarget, WHERE } from './keyframes';
import { MultiTween } from './multi-tween';
import { timePerTarget, type PerTarget, type Values, type WithFunctions } from './per-target';

/** What `animate` may move on targets of type `T`. Any value may be a function of the target and its index. */
export type AnimateProps<T> = WithFunctions<Props<T>, T> | GenericProps<T>;

/** Values that are reached on the way. */
export type AnimateKeyframe<T> = (WithFunctions<Props<T>, T> | GenericProps<T, 'at' | 'ease'>) & {
  /** When they are reached, from 0 to 1. Default: evenly between its neighbours, and 1 for the last. */
  at?: number;
  /** The ease on the way to them. Default: the animation's. */
  ease?: Easing;
};

/** The options of `animate`. */
export interface AnimateOptions<T extends object = object>
  extends Omit<AnimationOptions<MultiTween<T>>, 'delay' | 'additive'>, Pick<TweenOptions, 'plugins'> {
  /** Milliseconds that each target takes. Default: 300. */
  duration?: number | PerTarget<T, number>;
  /** Milliseconds to wait before the first pass; or, as a function, that each target waits in every pass. Default: 0. */
  delay?: number | PerTarget<T, number>;
  /** Milliseconds between the starts of neighbours, or how to spread them. Default: 0. */
  stagger?: number | StaggerOptions;
  /** The values to start from, which show at once. A property that is only here moves to the value that it has. */
  from?: AnimateProps<T>;
  /** Take the values as amounts, which add up with whatever else moves the property. Default: false. */
  additive?: boolean;
}

const DEFAULT_MS = 300;
/** Other libraries take these among the props. */
const OPTIONS = ['duration', 'ease', 'stagger'];
/** Enough for the specimen to have an index. */
const SPECIMEN_TARGETS = 20;

let hasSpecimen = false;

/** An array of numbers, or an element, is one target even though it has items. */
export function animate<T extends ListLikeTarget>(
  target: T,
  props: AnimateProps<T> | readonly AnimateKeyframe<T>[],
  options?: AnimateOptions<T>,
): MultiTween<T>;
/** Moves one target, or each of a list, to `props` or through keyframes. It returns one animation for them all. */
export function animate<T extends object>(
  targets: T | TargetList<T>,
  props: AnimateProps<T> | readonly AnimateKeyframe<T>[],
  options?: AnimateOptions<T>,
): MultiTween<T>;
export function animate(given: object, props: object, options: AnimateOptions = {}): MultiTween {
  if (!hasSpecimen) {
    hasSpecimen = true;
    const dots = Array.from({ length: SPECIMEN_TARGETS }, () => ({ x: 0 }));
    inScope(null, () => keepSpecimen(animate(dots, { x: 1 }, { paused: true })));
  }
  const targets = listTargets(given, WHERE);
  const { duration = DEFAULT_MS, delay, stagger, from, additive } = checkObject(options, WHERE, 'the options');
  const segmentsOf = segmentsPerTarget(props, from as Values | undefined, !!additive, targets[0]);
  const misplaced = targets.length && OPTIONS.find((key) => key in props && !(key in targets[0]));
  if (misplaced) throw new TypeError(`${WHERE}: the target has no property "${misplaced}"; give it in the options`);

  const isSpread = typeof delay === 'function';
  const delayOf = timePerTarget(isSpread ? delay : 0, WHERE, '"delay"');
  const starts = stagger === undefined ? null : staggerTimes(targets.length, readStagger(stagger), WHERE);
  const plan = {
    segmentsOf,
    startOf: starts ? (target: object, index: number) => starts[index] + delayOf(target, index) : delayOf,
    durationOf: timePerTarget(duration, WHERE, '"duration"'),
  };
  return new MultiTween(targets, plan, (isSpread ? { ...options, delay: 0 } : options) as TweenOptions, WHERE);
}

function readStagger(stagger: number | StaggerOptions): StaggerOptions {
  return isObject(stagger) ? stagger : { each: checkNonNegative(stagger, WHERE, '"stagger"') };
}
