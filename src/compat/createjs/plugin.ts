import { mixNumber } from '../../core/mix-number';
import type { Loose, Props } from './classes';
import { isGradual } from './plan';
import type { TweenStep } from './steps';
import type { Tween } from './tween';

/** TweenJS's plugin protocol. `Tween._installPlugin` installs one. */
export interface TweenPlugin {
  ID: string;
  /** Higher ones are asked first by `init` and `step`, and last by `change`. 0 by default. */
  priority?: number;
  /** A tween meets a new property. May call `tween._addPlugin`, and return a start value or `Tween.IGNORE`. */
  init(tween: Tween, prop: string, value: Loose): Loose;
  /** A tween that has the plugin gains a step. May change `step.props`, and call `tween._injectProp`. */
  step(tween: Tween, step: TweenStep, props: Props): void;
  /** A value is about to be written. May return another, or `Tween.IGNORE`. */
  change(tween: Tween, step: TweenStep, prop: string, value: Loose, ratio: number, end: boolean): Loose;
}

/** What a plugin returns to keep a property from being tweened or written. */
export const IGNORE = {};

/** Keeps `plugins` in rising priority, the newest last among equals. */
export function insertPlugin(plugins: TweenPlugin[], plugin: TweenPlugin): void {
  const higher = plugins.findIndex((other) => (other.priority ?? 0) > (plugin.priority || 0));
  plugins.splice(higher < 0 ? plugins.length : higher, 0, plugin);
}

/** The value that a tween's new property starts from, or `IGNORE`. */
export function startValue(tween: Tween, plugins: TweenPlugin[] | null, prop: string): unknown {
  let value: unknown;
  for (let i = (plugins?.length ?? 0) - 1; i >= 0 && value !== IGNORE; i--) {
    const answer = plugins![i].init(tween, prop, value);
    if (answer !== undefined) value = answer;
  }
  return value === undefined ? (tween._target[prop] ?? null) : value;
}

/** Writes a step a property at a time, each after the tween's plugins have seen it. */
export function writeEach(tween: Tween, step: TweenStep, eased: number, isEnd: boolean): void {
  const plugins = tween._plugins ?? [];
  const before = step.prev.props;
  for (const prop in before) {
    const start = before[prop];
    const end = step.props[prop];
    let value = eased >= 1 ? end : start;
    if (start !== end && isGradual(start, end)) value = mixNumber(start, +end, eased);
    for (let i = 0; i < plugins.length && value !== IGNORE; i++) {
      const answer = plugins[i].change(tween, step, prop, value, eased, isEnd);
      if (answer !== undefined) value = answer;
    }
    if (value !== IGNORE) tween._target[prop] = value;
  }
}
