import { BaseTween, changing } from '../base-tween';
import { now } from '../now';
import type { Playback } from '../playback';
import type { UnknownProps } from '../tween-values';
import { mainGroup, type Group } from './group';
import { Playback23 } from './playback';

/** Moves the numbers of one object to new values. Times are in milliseconds. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js
export class Tween<T extends UnknownProps = any> extends BaseTween<T> {
  /** @internal */
  readonly _playback: Playback;

  /** It joins `group` when it starts or resumes, and leaves when it stops or pauses. That is the global group by default, and none for `false`. */
  constructor(object: T, group: Group | false = mainGroup) {
    super(object);
    this._playback = new Playback23(this, object, plainUpdate);
    this._playback.group = group || null;
  }

  /**
   * Sets the end values: numbers, relative text such as `'+10'`, lists to pass through, or objects of these. A playing
   * tween keeps its start values and start time, and its duration unless one is given, as in tween.js 18.
   */
  override to(target: UnknownProps, duration?: number): this {
    if (!this._playback.isPlaying) return super.to(target, duration);
    this._valuesEnd = Object.create(target);
    return duration === undefined ? this : this.duration(duration);
  }

  /** Starts at `time`, `now()` by default. A restart keeps the first start values, unless told to override them. */
  override start(time?: number, overrideStartingValues?: boolean): this {
    // In tween.js 18, text such as '+500' counts from now.
    return super.start(typeof time === 'string' ? now() + parseFloat(time) : time, overrideStartingValues);
  }

  /** Jumps to the end values. */
  end(): this {
    this._playback.end(Infinity);
    return this;
  }

  /** Sets the group that it joins at its next start, the global one by default. */
  group(group: Group = mainGroup): this {
    this._playback.group = group || null;
    return this;
  }

  /**
   * Updates this tween alone to `time`, `now()` by default. Returns false once it is over. A stopped tween whose end
   * is not yet past starts again, or with `autoStart` false only shows that moment.
   */
  update(time: number = now(), autoStart = true): boolean {
    return this._playback.update(time, autoStart);
  }

  // The private fields of tween.js that apps most often use.

  /** @internal */
  get _isPlaying(): boolean {
    return this._playback.isPlaying;
  }

  /** @internal */
  get _isPaused(): boolean {
    return this._playback.isPaused;
  }

  /** @internal */
  get _duration(): number {
    return this._playback.duration;
  }

  /** @internal */
  set _duration(duration: number) {
    this.duration(duration);
  }

  /** @internal */
  get _startTime(): number {
    return this._playback.passStart;
  }

  /** @internal */
  set _startTime(time: number) {
    changing(this).passStart = +time;
  }

  /** @internal */
  get _valuesEnd(): UnknownProps {
    return changing(this).values.shareGoal();
  }

  /** @internal */
  set _valuesEnd(goal: UnknownProps) {
    changing(this).values.setGoal(goal);
  }
}

const plainUpdate = /* @__PURE__ */ (() => Tween.prototype.update)();
