import { checkFunction, checkNonNegative, checkObject, refuse } from '../core/checks';
import type { TweenPlugin } from '../plugins/plugin';
import type { AbstractTween } from './abstract-tween';
import type { Engine } from './engine';
import type { PropertyMap } from './property-map';

/** `'yoyo'` plays every other pass backward; `'incremental'` starts each pass where the last ended. */
export type LoopMode = 'restart' | 'yoyo' | 'incremental';
/** Only a `'killed'` animation can't be played again. */
export type AnimationState = 'playing' | 'paused' | 'finished' | 'killed';
/** What `on` and `off` take. Each also has an option, such as `onComplete`. */
export type AnimationEvent = 'start' | 'change' | 'loop' | 'pause' | 'complete' | 'kill';
/** Gets the animation that it listens to. */
export type Listener<A = AbstractTween> = (animation: A) => void;

/** The options that every animation takes. */
export interface AnimationOptions<A = AbstractTween> {
  /** The engine that advances it. Default: `Engine.default`. */
  engine?: Engine;
  /** Wait for `play()`. Default: false. */
  paused?: boolean;
  /** `true` loops for ever; a number is how many extra passes to play. Default: none. */
  loop?: boolean | number;
  /** How one pass leads to the next. Default: `'restart'`. */
  loopMode?: LoopMode;
  /** Milliseconds to rest between passes. Default: 0. */
  loopDelay?: number;
  /** Speed, where 1 is normal. */
  timeScale?: number;
  /** Keep its own speed whatever the engine's `timeScale` is. Default: false. */
  ignoreTimeScale?: boolean;
  /** Kill it once it has completed. Default: false. */
  autoKill?: boolean;
  /** Aborting this signal kills it. */
  signal?: AbortSignal;
  /** A run has begun. */
  onStart?: Listener<A>;
  /** It has written new values. */
  onChange?: Listener<A>;
  /** It has entered another pass. */
  onLoop?: Listener<A>;
  /** It has been paused. */
  onPause?: Listener<A>;
  /** It has reached its end, in either direction. */
  onComplete?: Listener<A>;
  /** It has been killed. */
  onKill?: Listener<A>;
}

/** What most animations lack. They all share `NO_EXTRAS` until one needs its own. */
export class Extras implements Record<AnimationEvent, Listeners> {
  /** Extra passes. */
  loops = 0;
  loopMode: LoopMode = 'restart';
  loopDelay = 0;
  timeScale = 1;
  start: Listeners = null;
  change: Listeners = null;
  loop: Listeners = null;
  pause: Listeners = null;
  complete: Listeners = null;
  kill: Listeners = null;
  /** The promise that `finished` gave out for this run. */
  waiting: { promise: Promise<boolean>; resolve(ended: boolean): void } | null = null;
  signal: AbortSignal | null = null;
  labels: Map<string, number> | null = null;
  plugins: Readonly<Record<string, TweenPlugin | undefined>> | null = null;
  /** Properties that other animations have taken over. */
  lost: PropertyMap<true> | null = null;
  /** Counts jumps, each of which cancels the events still queued from before it. */
  jumps = 0;
  /** Counts changes to the content, speed or direction of anything in a top-level animation. */
  reshapes = 0;
  /** How many events of this animation and its children are queued. */
  queued = 0;
  /** The last walk that queued a `change`. */
  changedIn = 0;
  /** Its place among the clock's watchers, or -1. */
  watchSlot = -1;
}

/** Arrays are replaced and never changed, so a listener may add or remove others while they are being called. */
export type Listeners = Listener | readonly Listener[] | null;

const LOOP_MODES = ['restart', 'yoyo', 'incremental'];

export const NO_EXTRAS = /* @__PURE__ */ new Extras();

export function ownExtras(animation: AbstractTween): Extras {
  return animation.extras === NO_EXTRAS ? (animation.extras = new Extras()) : animation.extras;
}

/** Turns the `loop` option into a count of extra passes. */
export function readLoop(loop: unknown, where: string): number {
  const loops = loop === true ? Infinity : loop === false || loop === undefined ? 0 : (loop as number);
  if (loops !== Infinity && !(Number.isInteger(loops) && loops >= 0)) {
    refuse(where, '"loop"', loop, 'true, false or a whole number of extra passes');
  }
  return loops;
}

export function readOptions(animation: AbstractTween, options: AnimationOptions<never>, where: string): void {
  checkObject(options, where, 'the options');
  const { loop, loopMode, loopDelay, timeScale, signal } = options;
  if (loop !== undefined && loop !== false) ownExtras(animation).loops = readLoop(loop, where);
  if (loopMode !== undefined) {
    if (!LOOP_MODES.includes(loopMode)) refuse(where, '"loopMode"', loopMode, "'restart', 'yoyo' or 'incremental'");
    ownExtras(animation).loopMode = loopMode;
  }
  if (loopDelay !== undefined) ownExtras(animation).loopDelay = checkNonNegative(loopDelay, where, '"loopDelay"');
  if (timeScale !== undefined) ownExtras(animation).timeScale = checkNonNegative(timeScale, where, '"timeScale"');
  if (signal !== undefined) {
    if (typeof signal?.addEventListener !== 'function') refuse(where, '"signal"', signal, 'an AbortSignal');
    ownExtras(animation).signal = signal;
  }
  const { onStart, onChange, onLoop, onPause, onComplete, onKill } = options as AnimationOptions;
  if (onStart) ownExtras(animation).start = checkFunction(onStart, where, '"onStart"');
  if (onChange) ownExtras(animation).change = checkFunction(onChange, where, '"onChange"');
  if (onLoop) ownExtras(animation).loop = checkFunction(onLoop, where, '"onLoop"');
  if (onPause) ownExtras(animation).pause = checkFunction(onPause, where, '"onPause"');
  if (onComplete) ownExtras(animation).complete = checkFunction(onComplete, where, '"onComplete"');
  if (onKill) ownExtras(animation).kill = checkFunction(onKill, where, '"onKill"');
}
