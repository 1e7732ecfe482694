import { checkFinite, checkFunction, checkNonNegative, describe, refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { startCore } from '../core/heap';
import { jump, kill, pause, play, runToEnd } from '../runtime/controls';
import { edit, listen } from '../runtime/edit';
import { DUE, FINISHED, FINISHED_REVERSED, INTERRUPTED, KILLED, PLAYING, REVERSED, STARTED } from '../runtime/flags';
import { handoff } from '../runtime/handoff';
import { withListener, withoutListener } from '../runtime/listeners';
import { clockOf, ownExtras, Playable, rootOf } from '../runtime/playable';
import { childPosition, isPassed, positionOf } from '../runtime/position';
import { noteRest, traceIfObserved } from '../runtime/registers';
import { scopes } from '../runtime/scoping';
import { regain } from '../runtime/takeover';
import { start } from '../runtime/transitions';
import { Playhead } from '../time/playhead';
import { BEFORE, EPSILON, passStart, tidy, totalOf } from '../time/timing';
import { Engine } from './engine';
import { checkEvent, listenersOf, readOptions, setListeners, setTiming } from './options';
import type { AnimationEvent, AnimationOptions, AnimationState, Listener } from './options';
import { followSignal, isKilled } from './removal';

/** What every animation can do. All times are milliseconds. */
export abstract class AbstractTween extends Playable {
  /** A subclass calls `launch` once its own fields are set. */
  protected constructor(options: AnimationOptions<never> | undefined, where: string) {
    super();
    startCore();
    if (options !== undefined) readOptions(this, options, where);
    const engine = options?.engine ?? scopes.current?.engine ?? Engine.default;
    if (!(engine instanceof Engine)) refuse(where, '"engine"', engine, 'an Engine');
    this.scheduler = engine.scheduler;
    handoff.compositor?.catchUp(this.scheduler);
  }

  /** The length of one pass. */
  get duration(): number {
    this.refresh();
    return this.length;
  }

  /** The length of all passes and delays; `Infinity` if it loops for ever. */
  get totalDuration(): number {
    this.refresh();
    return totalOf(this);
  }

  /** The engine that advances it. A child has its parent's. */
  get engine(): Engine {
    return this.scheduler.engine as Engine;
  }

  /** The timeline or group that holds it. */
  get parent(): AbstractTween | null {
    this.refresh();
    return (this.placement?.parent as AbstractTween | undefined) ?? null;
  }

  /** From 0 to `totalDuration`. Setting it seeks. */
  get position(): number {
    const total = this.totalDuration;
    return clamp(this.placement ? childPosition(this) : positionOf(this), total);
  }

  set position(ms: number) {
    this.seek(ms);
  }

  /** From 0 to 1 over `totalDuration`, or over the current pass if it loops for ever. Setting it seeks. */
  get progress(): number {
    const { position, totalDuration: total, length } = this;
    if (!total) return (this.placement ? childPosition(this) : this.at) === BEFORE ? 0 : 1;
    if (total < Infinity) return position / total;
    if (this.extras.lastPass >= 0 && this.flags & FINISHED) return 1;
    const elapsed = tidy(position - passStart(this, new Playhead().within(this, position).pass));
    return elapsed >= length ? 1 : Math.max(elapsed, 0) / length;
  }

  set progress(progress: number) {
    const { totalDuration: total, length } = this;
    if (length === Infinity) throw new Error('progress: a pass of this animation never ends; use seek(ms)');
    checkFinite(progress, 'progress', 'the value');
    this.seek(total < Infinity ? progress * total : this.timing.delay + progress * length);
  }

  /** Its speed, where 1 is normal and 0 holds it still. */
  get timeScale(): number {
    return (this.extras.membership ?? this.timing).timeScale;
  }

  set timeScale(scale: number) {
    checkNonNegative(scale, 'timeScale', 'the value');
    this.placement?.check(scale, this.reversed, 'timeScale');
    this.betweenWrites(() => {
      const speed = this.extras.membership?.scale(scale) ?? scale;
      if (speed !== this.timing.timeScale) edit(this, false, () => setTiming(this, 'timeScale', speed));
    });
  }

  /** Whether it runs backward. Setting it turns the animation round without starting or stopping it. */
  get reversed(): boolean {
    return (this.flags & REVERSED) !== 0;
  }

  set reversed(reversed: boolean) {
    if (isKilled(this)) return;
    this.placement?.check(this.timeScale, reversed, 'reversed');
    this.betweenWrites(() => !reversed === !this.reversed || edit(this, false, () => (this.flags ^= REVERSED)));
  }

  /** Whether it is playing, paused, finished or killed. One that has been interrupted is paused. */
  get state(): AnimationState {
    if (isKilled(this)) return 'killed';
    if (this.placement) return isPassed(this) ? 'finished' : (this.placement.parent as AbstractTween).state;
    return this.flags & PLAYING ? 'playing' : this.flags & FINISHED ? 'finished' : 'paused';
  }

  /** Resolves to `true` when the current run ends, or to `false` if it is interrupted or killed first. It never rejects. */
  get finished(): Promise<boolean> {
    const { state } = this;
    if (this.extras.waiting) return this.extras.waiting.promise;
    if (state === 'finished' || state === 'killed' || this.flags & INTERRUPTED) {
      return Promise.resolve(state === 'finished' || (this.flags & FINISHED) !== 0);
    }
    let resolve!: (ended: boolean) => void;
    const promise = new Promise<boolean>((settle) => (resolve = settle));
    this.observe(() => (ownExtras(this).waiting = { promise, resolve }));
    return promise;
  }

  /** Lets `await animation` stand for `await animation.finished`. */
  then<Result = boolean, Failure = never>(
    onSettled?: ((ended: boolean) => Result | PromiseLike<Result>) | null,
    onFailed?: ((reason: unknown) => Failure | PromiseLike<Failure>) | null,
  ): Promise<Result | Failure> {
    return this.finished.then(onSettled, onFailed);
  }

  /** Plays forward from the current position, and takes back the properties that it has lost. */
  play(): this {
    return this.playToward(false, 'play()');
  }

  /** Plays backward from the current position, and takes back the properties that it has lost. */
  playReverse(): this {
    return this.playToward(true, 'playReverse()');
  }

  /** Stops it where it is, until `play` or `playReverse`. */
  pause(): this {
    return this.control('pause()', () => pause(this));
  }

  /** Goes back to the start values and plays forward, with all its properties. */
  restart(): this {
    return this.control('restart()', () => {
      this.at = positionOf(this);
      this.flags &= ~(REVERSED | STARTED);
      jump(
        this,
        BEFORE,
        () => regain(this),
        () => play(this),
      );
    });
  }

  /** Writes the values at a time or a label at once, and fires only `change`. A finished animation becomes paused. */
  seek(to: number | string): this {
    return this.control('seek()', () => {
      const total = this.totalDuration;
      const time = typeof to === 'string' ? this.timing.delay + this.timeOfLabel(to, 'seek()') : to;
      if (time !== Infinity || total === Infinity) checkFinite(time, 'seek()', 'the position');
      const position = clamp(tidy(time), total);
      if (this.flags & FINISHED && Math.abs(position - this.position) > EPSILON) {
        this.flags &= ~FINISHED;
        noteRest(this);
      }
      jump(this, position);
    });
  }

  /** Steps to the end that it is heading for: pending calls fire, then `complete`. */
  complete(): this {
    return this.control('complete()', () => {
      const isCutShort = this.totalDuration === Infinity && !this.reversed && this.finishedThisWay();
      if (!isCutShort && !this.isSpent()) runToEnd(this);
    });
  }

  /** Stops it for good, leaving its targets as they are. A child leaves its parent. */
  kill(): this {
    if (!(this.flags & KILLED)) this.scheduler.guard(() => kill(this, false));
    return this;
  }

  /** Kills it, and puts back what its properties held before it first wrote to them. */
  revert(): this {
    this.scheduler.guard(() => kill(this, true));
    return this;
  }

  /** Adds a listener, which is called with the animation. */
  on(event: AnimationEvent, listener: Listener<this>): this {
    checkEvent(event, 'on()');
    checkFunction(listener, 'on()', 'the listener');
    this.refresh();
    this.observe(() => setListeners(this, event, withListener(listenersOf(this, event), listener)));
    return this.noteListeners(event);
  }

  /** Removes a listener that was given to `on` or in the options. */
  off(event: AnimationEvent, listener: Listener<this>): this {
    checkEvent(event, 'off()');
    checkFunction(listener, 'off()', 'the listener');
    setListeners(this, event, withoutListener(listenersOf(this, event), listener));
    return this.noteListeners(event);
  }

  /** @internal */
  launch(options: AnimationOptions<never> | undefined): void {
    scopes.current?.adoptAnimation(this as never);
    const { signal } = this.extras;
    if (signal?.aborted) return void this.kill();
    if (signal) followSignal(this, signal);
    if (options?.paused) noteRest(this);
    else start(this);
    this.extras.membership?.controlled(false);
  }

  /** @internal Brings its length and its children up to date. */
  refresh(): void {
    isKilled(this);
  }

  /** @internal */
  protected setLabel(name: string, time: number, where: string): void {
    if (typeof name !== 'string' || !name) refuse(where, 'the name', name, 'some text');
    (ownExtras(this).labels ??= new Map()).set(name, time);
  }

  /** @internal */
  protected timeOfLabel(name: string, where: string): number {
    const time = this.extras.labels?.get(name);
    if (time === undefined) throw new RangeError(`${where}: there is no label ${describe(name)}`);
    return time;
  }

  /** A change of speed or direction from a getter or a setter would move the position that is being written. */
  private betweenWrites(change: () => void): void {
    const root = rootOf(this);
    if (root.flags & DUE) this.scheduler.control(root, '', change);
    else change();
  }

  private observe(add: () => void): void {
    listen(this, add);
    if (!(rootOf(this).flags & PLAYING)) traceIfObserved(this);
  }

  private noteListeners(event: AnimationEvent): this {
    if (event !== 'change' || this.extras.watchSlot < 0) return this;
    const { watchers } = clockOf(rootOf(this));
    if (this.extras.change) watchers.watch(this);
    else watchers.unwatch(this);
    return this;
  }

  private finishedThisWay(): boolean {
    return (this.flags & FINISHED) !== 0 && this.reversed === ((this.flags & FINISHED_REVERSED) !== 0);
  }

  /** Whether it has finished, and has nowhere left to go in its direction. */
  private isSpent(): boolean {
    return this.finishedThisWay() && this.position === (this.reversed ? 0 : this.totalDuration);
  }

  private playToward(reversed: boolean, where: string): this {
    this.reversed = reversed;
    if (this.placement) return this;
    return this.control(where, () => this.isSpent() || play(this));
  }

  private control(where: string, work: () => void): this {
    if (isKilled(this)) return this;
    if (this.placement) {
      throw new Error(`${where}: this animation follows its parent; control the parent, or remove it from there first`);
    }
    this.scheduler.control(this, where, () => {
      if (this.flags & KILLED || this.placement) return;
      work();
      this.extras.membership?.controlled(where === 'pause()');
    });
    return this;
  }
}
