import { checkFunction, checkNonNegative, combineErrors, refuse } from '../core/checks';
import { flushWrites } from '../plugins/after-writes';
import type { AbstractTween } from './abstract-tween';
import { AT_ONCE } from './agenda';
import { Clock } from './clock';
import { EventQueue } from './events';
import { crossBoundaries } from './playback';
import { Owners } from './takeover';
import type { TargetIndex } from './target-index';
import { Ticker } from './ticker';

/** The options of `new Engine`. */
export interface EngineOptions {
  /** Gets each error that a listener, setter or ease throws. Without it, `update` throws once the frame is whole. */
  onError?: (error: unknown, animation?: AbstractTween) => void;
}

const engines = /* @__PURE__ */ new Set<WeakRef<Engine>>();
let collected: FinalizationRegistry<WeakRef<Engine>> | undefined;
// Made inside the constructor, this function would share its scope, and keep the first engine alive.
const forget = (engine: WeakRef<Engine>): boolean => engines.delete(engine);
let defaultEngine: Engine | undefined;

export function allEngines(): Engine[] {
  return [...engines].flatMap((engine) => engine.deref() ?? []);
}

/** Advances animations. `Engine.default` ticks itself; one that you make moves only when you call `update`. */
export class Engine {
  /** Gets each error that a listener, setter or ease throws. Without it, `update` throws once the frame is whole. */
  onError: EngineOptions['onError'];

  /** @internal */ readonly scaled: Clock;
  /** @internal */ readonly unscaled: Clock;
  /** @internal */ readonly events = new EventQueue();
  /** @internal */ readonly owners = new Owners();
  /** @internal Built when it is first asked for. */ index: TargetIndex | null = null;
  /** @internal */ ticker: Ticker | null = null;
  /** @internal */ playing = 0;
  /** @internal */ phase: 'idle' | 'boundaries' | 'lanes' | 'events' = 'idle';
  private errors: unknown[] = [];
  private depth = 0;
  private scale = 1;
  private cap = Infinity;

  constructor({ onError }: EngineOptions = {}) {
    this.onError = onError && checkFunction(onError, 'new Engine()', '"onError"');
    const report = (error: unknown): void => this.report(error);
    this.scaled = new Clock(report);
    this.unscaled = new Clock(report);
    const self = new WeakRef(this);
    engines.add(self);
    (collected ??= new FinalizationRegistry(forget)).register(this, self);
  }

  /** The engine of animations that name none. It ticks on animation frames, or on timers where there are none. */
  static get default(): Engine {
    if (!defaultEngine) {
      defaultEngine = new Engine();
      defaultEngine.ticker = new Ticker(defaultEngine);
    }
    return defaultEngine;
  }

  /** The speed of all its animations except those made with `ignoreTimeScale`. 0 freezes them. Default: 1. */
  get timeScale(): number {
    return this.scale;
  }

  set timeScale(scale: number) {
    this.scale = checkNonNegative(scale, 'Engine', '"timeScale"');
  }

  /** The most milliseconds that one update may count, before `timeScale`. Default: `Infinity`. */
  get maxDelta(): number {
    return this.cap;
  }

  set maxDelta(ms: number) {
    if (typeof ms !== 'number' || !(ms > 0)) refuse('Engine', '"maxDelta"', ms, 'a number above 0');
    this.cap = ms;
  }

  /** How many top-level animations are playing. */
  get activeCount(): number {
    return this.playing;
  }

  /** Advances every playing animation by `deltaMs` milliseconds, writes their values, then fires their events. */
  update(deltaMs: number): void {
    if (this.phase !== 'idle') throw new Error('update(): called from inside an update of the same engine');
    if (!Number.isFinite(deltaMs) || deltaMs < 0) checkNonNegative(deltaMs, 'update()', 'the time step');
    const delta = Math.min(deltaMs, this.cap);
    const firstEvent = this.depth && this.events.length;
    this.depth++;
    try {
      const scaledMoves = this.tick(this.scaled, delta, this.scale);
      const unscaledMoves = this.tick(this.unscaled, delta, 1);

      this.phase = 'boundaries';
      while (!this.scaled.agenda.isEmpty || !this.unscaled.agenda.isEmpty) {
        crossBoundaries(this.scaled);
        crossBoundaries(this.unscaled);
      }

      this.phase = 'lanes';
      if (scaledMoves) this.scaled.lanes.run(this.scaled);
      if (unscaledMoves) this.unscaled.lanes.run(this.unscaled);
      flushWrites(this);

      this.phase = 'events';
      this.events.fire(firstEvent);
      this.scaled.watchers.notify();
      this.unscaled.watchers.notify();
      this.events.fire(firstEvent);
    } finally {
      this.phase = 'idle';
      this.leave();
    }
  }

  /** Kills every playing animation of this engine. It holds nothing of paused or finished ones, so they stay. */
  killAll(): void {
    this.guard(() => this.roots().forEach((animation) => animation.kill()));
  }

  /** @internal The playing top-level animations. */
  roots(): AbstractTween[] {
    const all = [...this.scaled.animations, ...this.unscaled.animations];
    return all.filter((animation) => animation && !animation.placement) as AbstractTween[];
  }

  /** @internal Has a live animation set up its lanes again, before they next run. */
  revisit(animation: AbstractTween): void {
    if (this.phase === 'boundaries') animation.markDue(animation.clock.agenda);
    else if (animation.alarm >= 0) animation.clock.setAlarm(animation, AT_ONCE);
  }

  /** @internal */
  report(error: unknown, animation?: AbstractTween): void {
    try {
      if (!this.onError) throw error;
      this.onError(error, animation);
    } catch (unhandled) {
      this.errors.push(unhandled);
    }
  }

  /** @internal Runs `work`; the outermost such call then throws the errors that nobody has handled. */
  guard(work: () => void): void {
    this.depth++;
    try {
      work();
    } finally {
      this.leave();
    }
  }

  private leave(): void {
    if (--this.depth || !this.errors.length) return;
    const { errors } = this;
    this.errors = [];
    throw combineErrors(errors);
  }

  /** Returns whether anything on the clock may have a new value. */
  private tick(clock: Clock, delta: number, scale: number): boolean {
    clock.advance(delta * scale);
    clock.ring(scale);
    const moves = delta * scale > 0 || !clock.agenda.isEmpty;
    if (moves) clock.watchers.beginFrame();
    return moves;
  }
}
