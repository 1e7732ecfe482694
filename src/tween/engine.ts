import { checkFunction, checkNonNegative, refuse } from '../core/checks';
import { runFrame } from '../runtime/frame';
import { handoff } from '../runtime/handoff';
import { addScheduler } from '../runtime/registers';
import { Scheduler } from '../runtime/scheduler';
import { Ticker } from '../runtime/ticker';
import type { AbstractTween } from './abstract-tween';
import { clearSchedulers } from './removal';

/** The options of `new Engine`. */
export interface EngineOptions {
  /** Gets each error that a listener, setter or ease throws. Without it, `update` throws once the frame is whole. */
  onError?: (error: unknown, animation?: AbstractTween) => void;
}

let defaultEngine: Engine | undefined;

/** Advances animations. `Engine.default` ticks itself; one that you make moves only when you call `update`. */
export class Engine {
  /** Gets each error that a listener, setter or ease throws. Without it, `update` throws once the frame is whole. */
  onError: EngineOptions['onError'];

  /** @internal */ readonly scheduler: Scheduler = new Scheduler(this);
  private cap = Infinity;

  constructor({ onError }: EngineOptions = {}) {
    this.onError = onError && checkFunction(onError, 'new Engine()', '"onError"');
    addScheduler(this.scheduler);
  }

  /** The engine of animations that name none. It ticks on animation frames, or on timers where there are none. */
  static get default(): Engine {
    if (!defaultEngine) {
      defaultEngine = new Engine();
      defaultEngine.scheduler.ticker = new Ticker(defaultEngine);
    }
    return defaultEngine;
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** The speed of all its animations except those made with `ignoreTimeScale`. 0 freezes them. Default: 1. */
  get timeScale(): number {
    return this.scheduler.scaled.scale;
  }

  set timeScale(scale: number) {
    handoff.compositor?.catchUp(this.scheduler);
    this.scheduler.scaled.scale = checkNonNegative(scale, 'Engine', '"timeScale"');
  }

  /** The most milliseconds that one update may count, before `timeScale`. Default: `Infinity`. */
  get maxDelta(): number {
    return this.cap;
  }

  set maxDelta(ms: number) {
    if (typeof ms !== 'number' || !(ms > 0)) refuse('Engine', '"maxDelta"', ms, 'a number above 0');
    handoff.compositor?.catchUp(this.scheduler);
    this.cap = ms;
  }

  /** How many top-level animations are playing. */
  get activeCount(): number {
    return this.scheduler.roots.size;
  }

  /** @internal Whether it has anything to play, or an event that is waiting. */
  get needsUpdate(): boolean {
    return this.activeCount > 0 || this.scheduler.overwritten.size > 0;
  }

  /** Advances every playing animation by `deltaMs` milliseconds, writes their values, then fires their events. */
  update(deltaMs: number): void {
    const { scheduler } = this;
    if (scheduler.phase !== 'idle') throw new Error('update(): called from inside an update of the same engine');
    if (!Number.isFinite(deltaMs) || deltaMs < 0) checkNonNegative(deltaMs, 'update()', 'the time step');
    handoff.compositor?.beforeUpdate(scheduler);
    runFrame(scheduler, Math.min(deltaMs, this.cap));
  }

  /** Kills every animation of this engine that is playing, or paused part-way. One that has never played stays. */
  killAll(): void {
    this.scheduler.guard(() => clearSchedulers([this.scheduler]));
  }
}
