import type { EaseRecord } from '../../core/ease-record';
import { linearRecord } from '../../ease/easing';
import type { BaseGroup } from './base-group';
import type { BaseTween } from './base-tween';
import { TweenValues, type UnknownProps } from './tween-values';
import { Easing, type EasingFunction } from './easing';
import { Interpolation, type InterpolationFunction } from './interpolation';
import type { Membership } from './membership';

type Callback = ((object: never) => void) | undefined;

/** How far `time` is into a pass. At its very end, subtracting could miss the duration by a rounding error. */
export function elapsedAt(time: number, start: number, duration: number): number {
  return time === start + duration ? duration : time - start;
}

/** A tween's settings and its place in time, with tween.js's rules for what an update does. */
export class Playback {
  readonly values: TweenValues;
  /** The first of its places in groups, which must hear of every change to what follows. */
  membership: Membership | null = null;

  // What every update reads comes first, so that it takes few cache lines.
  isPlaying = false;
  isPaused = false;
  /** `end()` has asked for an update, which a stopped tween gets too. */
  isEnding = false;
  private isStartDue = true;
  private isEveryStartDue = true;
  /** When the current pass begins, after its delay. */
  passStart = 0;
  duration = 1000;
  delay = 0;
  repeatDelay: number | undefined = undefined;
  repeatsLeft = 0;
  isYoyo = false;
  /** Null for a user's function. */
  record: EaseRecord | null = linearRecord;
  onUpdate: ((object: never, elapsed: number) => void) | undefined = undefined;

  /** The group that the tween counts as its own. */
  group: BaseGroup | null = null;
  onComplete: Callback = undefined;
  chained: BaseTween[] | null = null;
  onStart: Callback = undefined;
  onEveryStart: Callback = undefined;
  onRepeat: Callback = undefined;
  onStop: Callback = undefined;
  repeats = 0;
  isDynamic = false;
  easing: EasingFunction = Easing.Linear.None;
  interpolation: InterpolationFunction = Interpolation.Linear;
  private pausedAt = 0;
  private hasStoppedChain = false;

  constructor(
    readonly tween: BaseTween,
    readonly target: UnknownProps,
    /** The tween's `update` if nobody has replaced it. */
    private readonly plainUpdate: BaseTween['update'],
  ) {
    this.values = new TweenValues(target, this);
  }

  /** Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** From the start of one pass to the start of the next. */
  get period(): number {
    return this.duration + (this.repeatDelay ?? this.delay);
  }

  /** Whether an update inside the current pass would only write what lanes can, and call `onUpdate`. */
  get isSteady(): boolean {
    if (this.isStartDue || this.isEveryStartDue || !this.record || this.values.isLive) return false;
    return this.duration > 0 && !(this.repeatsLeft * this.period < 0);
  }

  /** A subclass or a patch may have its own `update`, which must then be called in every frame. */
  get hasPlainUpdate(): boolean {
    return this.tween.update === this.plainUpdate;
  }

  /** Whether an update at or after the end of this pass would only show that end, and complete. */
  get completesAtEnd(): boolean {
    return this.repeatsLeft === 0 && this.hasPlainUpdate;
  }

  /** Whether an update would do nothing, unless it is asked to start the tween. */
  get isIdle(): boolean {
    return this.isPaused || !(this.isPlaying || this.isEnding);
  }

  membershipIn(group: BaseGroup): Membership | null {
    let member = this.membership;
    while (member && member.group !== group) member = member.next;
    return member;
  }

  /** Tells its groups that it has changed. */
  invalidate(): void {
    for (let member = this.membership; member; member = member.next) member.invalidate();
  }

  start(time: number, afresh: boolean): void {
    if (this.isPlaying) return;
    this.isPlaying = this.isStartDue = this.isEveryStartDue = true;
    this.isPaused = this.hasStoppedChain = false;
    this.repeatsLeft = this.repeats;
    this.passStart = time + this.delay;
    this.run();
    this.values.begin(this.isDynamic, afresh);
  }

  stop(): void {
    // Chains may be rings.
    if (!this.hasStoppedChain) {
      this.hasStoppedChain = true;
      this.tween.stopChainedTweens();
    }
    if (!this.isPlaying) return;
    this.isPlaying = this.isPaused = false;
    this.suspend();
    this.fire(this.onStop);
  }

  pause(time: number): void {
    if (!this.isPlaying || this.isPaused) return;
    this.isPaused = true;
    this.pausedAt = time;
    this.suspend();
  }

  resume(time: number): void {
    if (!this.isPlaying || !this.isPaused) return;
    this.isPaused = false;
    this.passStart += time - this.pausedAt;
    this.run();
  }

  /** Has the tween updated to `time`, even if it has stopped. */
  end(time: number): void {
    this.invalidate();
    this.isEnding = true;
    this.tween.update(time);
  }

  /** Returns false once the tween has stopped or completed. */
  update(time: number, autoStart: boolean): boolean {
    if (this.isPaused) return true;
    if (!this.isPlaying && !this.isEnding) {
      if (!this.updatesWhileStopped(time, autoStart)) return false;
      if (autoStart) this.tween.start(time, true);
    }
    this.isEnding = false;
    if (time < this.passStart) return true;
    if (this.isStartDue || this.isEveryStartDue) this.fireStarts();

    const { duration, period, repeatsLeft } = this;
    const elapsed = elapsedAt(time, this.passStart, duration);
    // The moment may lie some passes ahead of the current one, and is shown with the values of its own.
    let ahead = 0;
    let progress = 1;
    if (duration !== 0) {
      if (elapsed >= duration + repeatsLeft * period) {
        ahead = Math.ceil(repeatsLeft);
      } else if (elapsed >= 0 && elapsed <= duration) {
        progress = elapsed / duration;
      } else {
        ahead = Math.trunc(elapsed / period);
        progress = Math.min((elapsed - ahead * period) / duration, 1);
      }
    }
    this.write(progress, ahead);
    if (this.onUpdate) this.onUpdate.call(this.tween, this.target as never, progress);
    return this.conclude(elapsed, period);
  }

  /** The part of an update that follows `onUpdate`, which may change the duration but not these numbers. */
  conclude(elapsed: number, period: number): boolean {
    if (this.duration !== 0 && !(elapsed >= this.duration)) return true;
    const repeats = this.repeatsLeft > 0;
    if (repeats) this.repeat(elapsed, period);
    else this.complete();
    return repeats;
  }

  interpolate(list: number[], eased: number): number {
    return this.interpolation.call(this.tween, list, eased);
  }

  /** Calls `visit` for each chained tween; a callback that it sets off may change the chain. */
  eachChained(visit: (next: BaseTween) => void): void {
    const count = this.chained?.length ?? 0;
    for (let i = 0; i < count && i < this.chained!.length; i++) visit(this.chained![i]);
  }

  /** Called when it starts or resumes. */
  protected run(): void {
    this.invalidate();
  }

  /** Called when it stops or pauses. */
  protected suspend(): void {
    this.cancel();
  }

  protected updatesWhileStopped(_time: number, autoStart: boolean): boolean {
    return autoStart;
  }

  private cancel(): void {
    for (let member = this.membership; member; member = member.next) member.cancel();
  }

  private fireStarts(): void {
    if (this.isStartDue) {
      this.fire(this.onStart);
      this.isStartDue = false;
    }
    if (this.isEveryStartDue) {
      this.fire(this.onEveryStart);
      this.isEveryStartDue = false;
    }
  }

  private write(progress: number, ahead: number): void {
    const { values, record } = this;
    const eased = record ? record.valueAt(progress) : this.easing.call(this.tween, progress);
    values.write(eased, ahead > 0 && ahead < Infinity ? ahead : 0, this.isYoyo);
  }

  private repeat(elapsed: number, period: number): void {
    const passes = Math.min(Math.trunc((elapsed - this.duration) / period) + 1, this.repeatsLeft);
    if (this.repeatsLeft < Infinity) this.repeatsLeft -= passes;
    // Passes that take no time can't be counted, and go by one to an update.
    this.values.advance(passes > 1 && passes < Infinity ? Math.ceil(passes) : 1, this.isYoyo);
    this.passStart += passes * period;
    this.invalidate();
    this.fire(this.onRepeat);
    this.isEveryStartDue = true;
    this.invalidate();
  }

  private complete(): void {
    this.fire(this.onComplete);
    // Chained tweens start when this tween was due to end, however late the update is.
    if (this.chained) this.eachChained((next) => next.start(this.passStart + this.duration, false));
    this.isPlaying = false;
    this.cancel();
  }

  private fire(callback: Callback): void {
    if (callback) callback.call(this.tween, this.target as never);
  }
}
