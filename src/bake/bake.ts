import { refuse } from '../core/checks';
import { inScope } from '../runtime/scoping';
import { AbstractTween } from '../tween/abstract-tween';
import { checkOptionNames } from '../tween/other-libraries';
import { frameTimes, WHERE } from './frame-times';
import { Replica } from './replica';
import { Sheet } from './sheet';
import { TargetNames } from './target-names';

/** The options of `bake`. */
export interface BakeOptions {
  /** Frames a second. Default: 60. */
  fps?: number;
  /** The objects to bake, by the names that their columns start with. Default: all, as `target0`, `target1`, … */
  targets?: Readonly<Record<string, object>>;
  /** Leave out the frames before this many milliseconds. Default: 0. */
  start?: number;
  /** Leave out the frames after this many milliseconds. An endless animation needs it. Default: the animation's end. */
  end?: number;
}

/** What `bake` returns. */
export interface Baked {
  /** Each frame's position in the animation, in milliseconds. */
  times: Float64Array<ArrayBuffer>;
  /** Each moved number's value in every frame, by names such as `'ball.position.x'`. They share one buffer. */
  columns: Record<string, Float64Array<ArrayBuffer>>;
}

const OPTIONS = ['fps', 'targets', 'start', 'end'];

/**
 * Works out the values that seeking would give at every frame, both ends included. It fires no callback, and leaves
 * the animation and its targets as they are.
 */
export function bake(animation: AbstractTween, options: BakeOptions = {}): Baked {
  if (!(animation instanceof AbstractTween)) refuse(WHERE, 'the animation', animation, 'a tween, group or timeline');
  const { fps = 60, targets, start = 0, end = Infinity } = checkOptionNames(options, OPTIONS, WHERE);
  const times = frameTimes(animation.totalDuration, fps, start, end);
  const names = new TargetNames(targets);
  const sheet = new Sheet(times, names);
  const replica = new Replica(sheet);
  try {
    inScope(null, () => replica.prepare(animation));
    if (!sheet.named.size && sheet.leftOut) throw new Error(names.explainMiss(sheet.leftOut));
    const columns = sheet.allocate();
    replica.play();
    return { times, columns };
  } finally {
    replica.dispose();
  }
}
