import { recordOf } from '../../ease/easing';
import type { UnknownProps } from './tween-values';
import { Easing, type EasingFunction } from './easing';
import { Interpolation, type InterpolationFunction } from './interpolation';
import { now } from './now';
import type { Playback } from './playback';
import { Sequence } from './sequence';

/** The playback of a tween that is about to be changed. */
export function changing({ _playback }: BaseTween): Playback {
  _playback.invalidate();
  return _playback;
}

/** What the tweens of all versions of tween.js have in common. Times are in milliseconds. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js
export abstract class BaseTween<T extends UnknownProps = any> {
  // All state is in here, clear of the fields that apps and subclasses put on their tweens.
  /** @internal */
  abstract readonly _playback: Playback;
  private readonly _id = Sequence.nextId();
  /** @internal Private in tween.js, but apps read it, above all as `this._object` in a callback. */
  readonly _object: T;

  constructor(object: T) {
    this._object = object;
  }

  getId(): number {
    return this._id;
  }

  /** True from `start` until it stops or completes, also while it waits or is paused. */
  isPlaying(): boolean {
    return this._playback.isPlaying;
  }

  isPaused(): boolean {
    return this._playback.isPaused;
  }

  getDuration(): number {
    return this._playback.duration;
  }

  /** Sets the end values: numbers, relative text such as `'+10'`, lists to pass through, or objects of these. */
  to(target: UnknownProps, duration = 1000): this {
    if (this._playback.isPlaying) {
      throw new Error('to(): the tween is playing or paused; call stop() before giving it a new goal');
    }
    const playback = changing(this);
    playback.values.setGoal(target);
    playback.duration = Math.max(duration, 0);
    return this;
  }

  /** The length of one pass, 1000 by default. */
  duration(duration = 1000): this {
    changing(this).duration = Math.max(duration, 0);
    return this;
  }

  /** With `true`, the object given to `to` is read at every update rather than copied at the start. */
  dynamic(dynamic = false): this {
    this._playback.isDynamic = dynamic;
    return this;
  }

  /** Starts at `time`, `now()` by default. A restart keeps the first start values, unless told to override them. */
  start(time: number = now(), overrideStartingValues = false): this {
    this._playback.start(+time, overrideStartingValues);
    return this;
  }

  /** Starts from the values that the object has now. */
  startFromCurrentValues(time?: number): this {
    return this.start(time, true);
  }

  /** Stops where it is, and stops its chained tweens. */
  stop(): this {
    this._playback.stop();
    return this;
  }

  pause(time: number = now()): this {
    this._playback.pause(time);
    return this;
  }

  resume(time: number = now()): this {
    this._playback.resume(time);
    return this;
  }

  stopChainedTweens(): this {
    if (this._playback.chained) this._playback.eachChained((next) => next.stop());
    return this;
  }

  /** The wait before the first pass, and before later ones unless `repeatDelay` is set. */
  delay(amount = 0): this {
    changing(this).delay = +amount;
    return this;
  }

  /** How many passes follow the first; may be `Infinity`. */
  repeat(times = 0): this {
    const playback = changing(this);
    playback.repeats = playback.repeatsLeft = +times;
    return this;
  }

  /** The wait between passes. */
  repeatDelay(amount?: number): this {
    changing(this).repeatDelay = amount === undefined || amount === null ? undefined : +amount;
    return this;
  }

  /** With `true`, every other pass goes back. */
  yoyo(yoyo = false): this {
    this._playback.isYoyo = !!yoyo;
    return this;
  }

  /** One of `Easing`, or any function of progress; linear by default. */
  easing(easingFunction: EasingFunction = Easing.Linear.None): this {
    const playback = changing(this);
    playback.easing = easingFunction;
    playback.record = recordOf(easingFunction);
    return this;
  }

  /** The way through lists of values; linear by default. */
  interpolation(interpolationFunction: InterpolationFunction = Interpolation.Linear): this {
    this._playback.interpolation = interpolationFunction;
    return this;
  }

  /** Sets the tweens that start when this one completes. */
  chain(...tweens: BaseTween[]): this {
    this._playback.chained = tweens;
    return this;
  }

  /** Called before the first write. */
  onStart(callback?: (object: T) => void): this {
    this._playback.onStart = callback;
    return this;
  }

  /** Called at the start of every pass. */
  onEveryStart(callback?: (object: T) => void): this {
    this._playback.onEveryStart = callback;
    return this;
  }

  /** Called after every write, with the pass's progress from 0 to 1 before easing. */
  onUpdate(callback?: (object: T, elapsed: number) => void): this {
    changing(this).onUpdate = callback;
    return this;
  }

  /** Called when a pass ends and another follows. */
  onRepeat(callback?: (object: T) => void): this {
    this._playback.onRepeat = callback;
    return this;
  }

  /** Called when the last pass ends. */
  onComplete(callback?: (object: T) => void): this {
    this._playback.onComplete = callback;
    return this;
  }

  /** Called when `stop` stops it. */
  onStop(callback?: (object: T) => void): this {
    this._playback.onStop = callback;
    return this;
  }

  abstract update(time?: number, autoStart?: boolean): boolean;
}
