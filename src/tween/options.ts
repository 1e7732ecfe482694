import { checkFunction, checkNonNegative, checkObject, refuse } from '../core/checks';
import type { Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { ADDITIVE, AUTO_KILL, HEARD, NAMES_ENGINE, OFFERED, OVERWRITES, UNSCALED, WITHHELD } from '../runtime/flags';
import type { Listeners } from '../runtime/listeners';
import { ownExtras, type Playable } from '../runtime/playable';
import type { LoopMode, Timing } from '../time/timing';
import type { AbstractTween } from './abstract-tween';
import type { Engine } from './engine';
import { refuseOtherOption } from './other-libraries';

/** Only a `'killed'` animation can't be played again. */
export type AnimationState = 'playing' | 'paused' | 'finished' | 'killed';
/** What `on` and `off` take. Each also has an option, such as `onComplete`. */
export type AnimationEvent = 'start' | 'change' | 'loop' | 'pause' | 'interrupt' | 'complete' | 'kill';
/** Gets the animation that it listens to. */
export type Listener<A = AbstractTween> = (animation: A) => void;

/** The options that every animation takes. */
export interface AnimationOptions<A = AbstractTween> {
  /** The engine that advances it. Default: `Engine.default`. */
  engine?: Engine;
  /** Wait for `play()`. Default: false. */
  paused?: boolean;
  /** Milliseconds to wait before the first pass. They are part of `totalDuration`. Default: 0. */
  delay?: number;
  /** The ease of its steps, or of its children's, that name none. Default: linear. */
  ease?: Easing;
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
  /** Interrupt at once every other animation of the same properties, those that are waiting too. Default: false. */
  overwrite?: boolean;
  /** Have its `by` steps add up with whatever else moves the property. Default: false. */
  additive?: boolean;
  /** Kill it once it has completed or been interrupted. Default: false. */
  autoKill?: boolean;
  /**
   * Have the browser's compositor draw the transforms and opacity of elements, so that they stay smooth while the main
   * thread is busy. Default: false, but `animate` of `tweenlane/dom` decides by itself.
   */
  compositor?: boolean;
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
  /** Other animations have taken all that it had left to move, and it has stopped. */
  onInterrupt?: Listener<A>;
  /** It has reached its end, in either direction. */
  onComplete?: Listener<A>;
  /** It has been killed. */
  onKill?: Listener<A>;
}

const LOOP_MODES = ['restart', 'yoyo', 'incremental'];
const EVENTS: readonly string[] = ['start', 'change', 'loop', 'pause', 'interrupt', 'complete', 'kill'];

/** Turns the `loop` option into a count of extra passes. */
export function readLoop(loop: unknown, where: string): number {
  const loops = loop === true ? Infinity : loop === false || loop === undefined ? 0 : (loop as number);
  if (loops !== Infinity && !(Number.isInteger(loops) && loops >= 0)) {
    refuse(where, '"loop"', loop, 'true, false or a whole number of extra passes');
  }
  return loops;
}

export function checkEvent(event: AnimationEvent, where: string): void {
  if (!EVENTS.includes(event)) refuse(where, 'the event', event, `one of ${EVENTS.join(', ')}`);
}

export function listenersOf(animation: Playable, event: AnimationEvent): Listeners {
  return event === 'complete' ? animation.completeListeners : animation.extras[event];
}

export function setListeners(animation: Playable, event: AnimationEvent, listeners: Listeners): void {
  if (event === 'complete') animation.completeListeners = listeners;
  else ownExtras(animation)[event] = listeners;
}

/** Only the keys that are there are looked at: asking options of many shapes for all the others would be slow. */
export function readOptions(animation: Playable, options: AnimationOptions<never>, where: string): void {
  checkObject(options, where, 'the options');
  for (const key in options) readOption(animation, key, options[key as keyof typeof options], where);
  if (options.constructor !== Object) readGetters(animation, options, where);
}

/** The getters of a class aren't among the keys of its instances. */
function readGetters(animation: Playable, options: object, where: string): void {
  for (let owner = options; (owner = Object.getPrototypeOf(owner)) && owner !== Object.prototype;) {
    for (const key of Object.getOwnPropertyNames(owner)) readOption(animation, key, Reflect.get(options, key), where);
  }
}

function readOption(animation: Playable, key: string, value: unknown, where: string): void {
  if (value === undefined) return;
  switch (key) {
    case 'engine':
      return setFlag(animation, NAMES_ENGINE, value);
    case 'onComplete':
      return listen(animation, 'complete', value, where, '"onComplete"');
    case 'paused':
      return;
    case 'loop':
      return setTiming(animation, 'loops', readLoop(value, where));
    case 'loopMode':
      if (!LOOP_MODES.includes(value as string))
        refuse(where, '"loopMode"', value, "'restart', 'yoyo' or 'incremental'");
      return setTiming(animation, key, value as LoopMode);
    case 'delay':
    case 'loopDelay':
    case 'timeScale':
      return setTiming(animation, key, checkNonNegative(value, where, `"${key}"`));
    case 'ease':
      return void (ownExtras(animation).ease = resolveEase(value as Easing, where));
    case 'autoKill':
      return setFlag(animation, AUTO_KILL, value);
    case 'ignoreTimeScale':
      return setFlag(animation, UNSCALED, value);
    case 'additive':
      return setFlag(animation, ADDITIVE, value);
    case 'overwrite':
      if (typeof value !== 'boolean') refuse(where, '"overwrite"', value, 'true or false');
      if (value) ownExtras(animation).overwrites = true;
      return setFlag(animation, OVERWRITES, value);
    case 'compositor':
      if (typeof value !== 'boolean') refuse(where, '"compositor"', value, 'true or false');
      return setFlag(animation, value ? OFFERED : WITHHELD, true);
    case 'signal':
      if (typeof (value as AbortSignal)?.addEventListener !== 'function')
        refuse(where, '"signal"', value, 'an AbortSignal');
      return void (ownExtras(animation).signal = value as AbortSignal);
    case 'onStart':
    case 'onChange':
    case 'onLoop':
    case 'onPause':
    case 'onInterrupt':
    case 'onKill':
      return listen(animation, key.slice(2).toLowerCase() as AnimationEvent, value, where, `"${key}"`);
    default:
      refuseOtherOption(key, where);
  }
}

function setFlag(animation: Playable, flag: number, isOn: unknown): void {
  if (isOn) animation.flags |= flag;
}

export function setTiming<K extends keyof Timing>(animation: Playable, key: K, value: Timing[K]): void {
  const { delay, loops, loopMode, loopDelay, timeScale } = animation.timing;
  if (animation.timing[key] === value) return;
  const timing: Timing = { delay, loops, loopMode, loopDelay, timeScale };
  timing[key] = value;
  animation.timing = timing;
}

function listen(animation: Playable, event: AnimationEvent, listener: unknown, where: string, what: string): void {
  if (!listener) return;
  setListeners(animation, event, checkFunction(listener, where, what) as Listeners);
  animation.flags |= HEARD;
}
