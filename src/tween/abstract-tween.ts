import { checkFinite, checkFunction, checkNonNegative, describe, refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { EPSILON, type Clock } from './clock';
import { startCore } from '../core/heap';
import { AT_ONCE, type Agenda } from './agenda';
import { Engine } from './engine';
import { callListeners } from './events';
import {
  AUTO_KILL,
  CYCLED,
  DUE,
  FINISHED,
  FINISHED_REVERSED,
  KILLED,
  PLAYING,
  REVERSED,
  STARTED,
  UNSCALED,
} from './flags';
import type { Move } from './move';
import { NO_EXTRAS, ownExtras, readOptions } from './options';
import type { AnimationEvent, AnimationOptions, AnimationState, Extras, Listener } from './options';
import { hold, jump, positionOfRoot, runToEnd, start, stop } from './playback';
import { BEFORE, elapsedAt, passAt, periodOf, resolveFinished, tidy } from './playhead';
import { reshape } from './reshape';
import { followSignal, ignoreSignal } from './signals';
import { Walk, type Touch } from './walk';

/** Where a child stands in its parent. */
export interface Placement {
  readonly parent: AbstractTween;
  /** The child's position now; `BEFORE` or `AFTER` outside its slot. */
  position(): number;
  /** Whether the parent has played through the child's slot. */
  isPassed(): boolean;
  /** Has the parent visit the child in its next walk. */
  markDue(): void;
  /** Throws if the child can't take this shape in its parent. */
  check(timeScale: number, reversed: boolean, where: string): void;
  /** Takes note that the child's length, speed or direction may have changed. */
  measure(): void;
  /** Takes note of a new step in the child or in a tween inside it. */
  noteMove(move: Move): void;
  /** The values that a move of the child shows, where they aren't the move's own. */
  valuesOf(move: Move): number[] | undefined;
  remove(): void;
}

const EVENTS = ['start', 'change', 'loop', 'pause', 'complete', 'kill'];

/** What every animation can do. All times are milliseconds. */
export abstract class AbstractTween {
  /** @internal */ flags = 0;
  /** @internal */ owningEngine: Engine;
  /** @internal */ extras: Extras = NO_EXTRAS;
  /** @internal */ placement: Placement | null = null;
  /** @internal Its slot among the clock's alarms, or -1. */ alarm = -1;
  /** @internal The pass in which it was last rendered. */ pass = 0;
  /** @internal How far into that pass. */ elapsed = BEFORE;

  /** A subclass calls `launch` once its own fields are set. */
  protected constructor(options: AnimationOptions<never> | undefined, where: string) {
    startCore();
    if (options !== undefined) {
      readOptions(this, options, where);
      this.flags = (options.autoKill ? AUTO_KILL : 0) | (options.ignoreTimeScale ? UNSCALED : 0);
    }
    const engine = options?.engine ?? Engine.default;
    if (!(engine instanceof Engine)) refuse(where, '"engine"', engine, 'an Engine');
    this.owningEngine = engine;
  }

  /** The length of one pass. */
  abstract get duration(): number;

  /** The length of all passes and the delays between them; `Infinity` if it loops for ever. */
  get totalDuration(): number {
    const { loops } = this.extras;
    if (!loops) return this.duration;
    const period = periodOf(this);
    return period && tidy(this.duration + loops * period);
  }

  /** The engine that advances it. A child has its parent's. */
  get engine(): Engine {
    return this.owningEngine;
  }

  /** The timeline or group that holds it. */
  get parent(): AbstractTween | null {
    return this.placement?.parent ?? null;
  }

  /** From 0 to `totalDuration`. Setting it seeks. */
  get position(): number {
    if (!this.placement) return positionOfRoot(this);
    return clamp(this.placement.position(), this.totalDuration);
  }

  set position(ms: number) {
    this.seek(ms);
  }

  /** From 0 to 1 over `totalDuration`, or over the current pass if it loops for ever. Setting it seeks. */
  get progress(): number {
    const { position, totalDuration: total } = this;
    if (!total) return this.elapsed === BEFORE ? 0 : 1;
    if (total < Infinity) return position / total;
    const elapsed = this.flags & FINISHED ? this.elapsed : elapsedAt(this, passAt(this, position), position);
    return elapsed >= this.duration ? 1 : elapsed / this.duration;
  }

  set progress(progress: number) {
    const length = this.totalDuration < Infinity ? this.totalDuration : this.duration;
    if (length === Infinity) throw new Error('progress: a pass of this animation never ends; use seek(ms)');
    this.seek(checkFinite(progress, 'progress', 'the value') * length);
  }

  /** Its speed, where 1 is normal and 0 holds it still. */
  get timeScale(): number {
    return this.extras.timeScale;
  }

  set timeScale(scale: number) {
    checkNonNegative(scale, 'timeScale', 'the value');
    if (scale === this.timeScale) return;
    this.placement?.check(scale, this.reversed, 'timeScale');
    reshape(this, () => (ownExtras(this).timeScale = scale));
  }

  /** Whether it runs backward. Setting it turns the animation round without starting or stopping it. */
  get reversed(): boolean {
    return (this.flags & REVERSED) !== 0;
  }

  set reversed(reversed: boolean) {
    if (!reversed === !this.reversed || this.isKilled()) return;
    this.placement?.check(this.timeScale, reversed, 'reversed');
    reshape(this, () => (this.flags ^= REVERSED));
  }

  /** Whether it is playing, paused, finished or killed. */
  get state(): AnimationState {
    if (this.isKilled()) return 'killed';
    if (this.placement) return this.placement.isPassed() ? 'finished' : this.placement.parent.state;
    return this.flags & PLAYING ? 'playing' : this.flags & FINISHED ? 'finished' : 'paused';
  }

  /** Resolves to `true` when the current run ends, or to `false` if it is killed first. It never rejects. */
  get finished(): Promise<boolean> {
    const { state } = this;
    if (this.extras.waiting) return this.extras.waiting.promise;
    if (state === 'finished' || state === 'killed') {
      return Promise.resolve(state === 'finished' || (this.flags & FINISHED) !== 0);
    }
    let resolve!: (ended: boolean) => void;
    const promise = new Promise<boolean>((settle) => (resolve = settle));
    ownExtras(this).waiting = { promise, resolve };
    return promise;
  }

  /** Plays forward from the current position. */
  play(): this {
    return this.playToward(false);
  }

  /** Plays backward from the current position. */
  playReverse(): this {
    return this.playToward(true);
  }

  /** Stops it where it is, until `play` or `playReverse`. */
  pause(): this {
    return this.control('pause()', () => {
      hold(this);
      if (!(this.flags & PLAYING)) return;
      stop(this);
      callListeners(this.extras.pause, this, false);
    });
  }

  /** Goes back to the start values and plays forward. It moves all its properties again, even those taken over. */
  restart(): this {
    return this.control('restart()', () => {
      this.flags &= ~(REVERSED | STARTED);
      this.visit((animation) => animation.forgetLosses());
      jump(this, BEFORE, () => start(this));
    });
  }

  /** Writes the values at a time or a label at once, and fires only `change`. A finished animation becomes paused. */
  seek(to: number | string): this {
    return this.control('seek()', () => {
      const time = typeof to === 'string' ? this.timeOfLabel(to, 'seek()') : to;
      if (time !== Infinity || this.totalDuration === Infinity) checkFinite(time, 'seek()', 'the position');
      const position = clamp(tidy(time), this.totalDuration);
      if (this.flags & FINISHED && Math.abs(position - this.position) > EPSILON) {
        this.flags &= ~FINISHED;
        followSignal(this);
      }
      jump(this, position, () => this.flags & PLAYING && start(this));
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
    if (this.flags & KILLED) return this;
    this.engine.guard(() => {
      const killed: AbstractTween[] = [];
      this.visit((animation) => {
        animation.flags |= KILLED;
        killed.push(animation);
      });
      if (this.placement) {
        this.placement.remove();
      } else {
        hold(this);
        stop(this);
      }
      for (const animation of killed) {
        animation.release();
        ignoreSignal(animation);
        resolveFinished(animation, false);
      }
      for (const animation of killed.reverse()) callListeners(animation.extras.kill, animation, true);
    });
    return this;
  }

  /** Adds a listener, which is called with the animation. */
  on(event: AnimationEvent, listener: Listener<this>): this {
    const listeners = this.listenersOf(event, listener, 'on()');
    // The edges that were crossed unheard are left behind first, and the coming ones get alarms again.
    if (event === 'loop' && this.flags & CYCLED) reshape(this, () => (this.flags &= ~CYCLED));
    return this.setListeners(event, [...listeners, listener as Listener]);
  }

  /** Removes a listener that was given to `on` or in the options. */
  off(event: AnimationEvent, listener: Listener<this>): this {
    const others = this.listenersOf(event, listener, 'off()').filter((other) => other !== listener);
    return this.setListeners(event, others);
  }

  /**
   * @internal Moves the content from one time in a pass to another, either of which may be `BEFORE` or `AFTER`, and
   * returns the time of its next boundary in the direction of `walk.speed`. It runs no code of the user's: it
   * leaves writes and events with the walk. Returning `to` asks for a visit in every frame.
   */
  abstract renderPass(from: number, to: number, walk: Walk): number;

  /** @internal Stops any write that is under way, once the animation is killed. */
  release(): void {}

  /** @internal Lets it move the properties that others have taken from it. */
  forgetLosses(): void {
    this.extras.lost &&= null;
  }

  /** @internal Calls `visitor` for this animation and all inside it. */
  visit(visitor: (animation: AbstractTween) => void): void {
    visitor(this);
  }

  /** @internal A top-level timeline decides here between children that move the same property. */
  arbitrate?(touches: Touch[], walk: Walk): void;

  /** @internal Called on a top-level animation before each walk. */
  prepare?(): void;

  /** @internal Advances to `position` without a walk, if it can. */
  shortCut?(position: number): boolean;

  /** @internal Called on a looping top-level animation once it has been advanced. */
  cycle?(): void;

  /** @internal Leaves the compact form that `shortCut` needs. */
  unpack?(): void;

  /** @internal */
  get root(): AbstractTween {
    let { placement } = this;
    if (!placement) return this;
    while (placement.parent.placement) placement = placement.parent.placement;
    return placement.parent;
  }

  /** @internal */
  get clock(): Clock {
    return this.root.flags & UNSCALED ? this.owningEngine.unscaled : this.owningEngine.scaled;
  }

  /** @internal Marks the way to this animation, and puts its top-level ancestor on the agenda, if there is one. */
  markDue(agenda?: Agenda, time = AT_ONCE): void {
    if (this.flags & DUE) return;
    this.flags |= DUE;
    if (!this.placement) return agenda?.add(this, time);
    this.placement.markDue();
    this.placement.parent.markDue(agenda, time);
  }

  /** @internal */
  protected launch(options: AnimationOptions<never> | undefined): void {
    if (this.extras.signal) {
      if (this.isKilled()) return;
      followSignal(this);
    }
    if (!options?.paused) start(this);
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

  private isKilled(): boolean {
    if (this.extras.signal?.aborted) this.kill();
    return (this.flags & KILLED) !== 0;
  }

  private finishedThisWay(): boolean {
    return (this.flags & FINISHED) !== 0 && this.reversed === ((this.flags & FINISHED_REVERSED) !== 0);
  }

  /** Whether it has finished, and has nowhere left to go in its direction. */
  private isSpent(): boolean {
    return this.finishedThisWay() && this.position === (this.reversed ? 0 : this.totalDuration);
  }

  private playToward(reversed: boolean): this {
    this.reversed = reversed;
    if (this.placement || this.flags & PLAYING) return this;
    return this.control('', () => this.isSpent() || start(this));
  }

  private control(where: string, work: () => void): this {
    if (this.isKilled()) return this;
    if (this.placement) {
      throw new Error(`${where}: this animation follows its parent; control the parent, or remove it from there first`);
    }
    this.engine.guard(() => {
      Walk.settle(this);
      if (!(this.flags & KILLED)) work();
    });
    return this;
  }

  private listenersOf(event: AnimationEvent, listener: unknown, where: string): Listener[] {
    if (!EVENTS.includes(event)) refuse(where, 'the event', event, `one of ${EVENTS.join(', ')}`);
    checkFunction(listener, where, 'the listener');
    return [this.extras[event] ?? []].flat();
  }

  private setListeners(event: AnimationEvent, listeners: Listener[]): this {
    const extras = ownExtras(this);
    extras[event] = listeners.length > 1 ? listeners : (listeners[0] ?? null);
    if (event !== 'change') return this;
    if (!extras.change) this.clock.watchers.unwatch(this);
    else if (extras.watchSlot >= 0) this.clock.watchers.watch(this);
    else if (this.alarm >= 0) this.engine.revisit(this);
    return this;
  }
}
