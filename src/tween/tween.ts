import { checkFinite, checkFunction, checkNonNegative, isObject, refuse } from '../core/checks';
import { linearRecord, type Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import type { TweenPlugin } from '../plugins/plugin';
import { HAS_MOVE, HAS_SET } from '../runtime/flags';
import { ownExtras } from '../runtime/playable';
import { allSchedulers } from '../runtime/registers';
import { BY, FROM, FROM_TO, nameOfStep, PRELUDE, SET } from '../runtime/row';
import { inScope } from '../runtime/scoping';
import { tidy } from '../time/timing';
import { AbstractTween } from './abstract-tween';
import type { AnimationOptions, Listener } from './options';
import type { Props, SetProps } from './prop-types';
import { clearSchedulers, playingOn, removeTargets } from './removal';
import { keepSpecimen } from './specimens';
import { append, appendCall, lead, planStep } from './steps';

/** The options of `Tween.get`. */
export interface TweenOptions<T extends object = object> extends AnimationOptions<Tween<T>> {
  /** Picks the plugin for a key, or for a nested one such as `'bone.rotation'`. */
  plugins?: Record<string, TweenPlugin>;
}

/** The options of `Tween.value`. */
export type ValueOptions = TweenOptions<{ value: number }>;

let hasSpecimens = false;

/** A chain of steps that moves the properties of one target. */
export class Tween<T extends object = object> extends AbstractTween {
  /** The object that it moves. */
  readonly target: T;

  /** The same as `Tween.get`. */
  constructor(target: T, options?: TweenOptions<T>, /** @internal */ launches = true) {
    super(options, 'Tween.get()');
    if (!isObject(target) && typeof target !== 'function') refuse('Tween.get()', 'the target', target, 'an object');
    this.target = target;
    if (options?.plugins) ownExtras(this).plugins = { ...options.plugins };
    if (launches) this.launch(options);
  }

  /** Starts a tween on any object, array, typed array or `Proxy`. It plays from the next update unless `paused`. */
  static get<T extends object>(target: T, options?: TweenOptions<T>): Tween<T> {
    if (!hasSpecimens) {
      hasSpecimens = true;
      inScope(null, () => keepSpecimen(new Tween({ x: 0 }, { paused: true }).to({ x: 1 }, 1)));
    }
    return new Tween(target, options);
  }

  /** Tweens a bare number over `ms` milliseconds, and hands each new value to `onValue`. */
  static value(
    from: number,
    to: number,
    ms: number,
    onValue: (value: number) => void,
    options?: ValueOptions,
  ): Tween<{ value: number }> {
    const where = 'Tween.value()';
    const target = new ValueTarget(checkFinite(from, where, '"from"'), checkFunction(onValue, where, 'the callback'));
    checkFinite(to, where, '"to"');
    checkNonNegative(ms, where, 'the duration');
    resolveEase(options?.ease, where);
    return new Tween<{ value: number }>(target, options).to({ value: to }, ms);
  }

  /**
   * Kills the playing and the paused tweens of a target in all engines, those inside timelines too. The target may be
   * a batch, or a list of targets.
   */
  static removeTweens(target: object): void {
    if (typeof target === 'string') refuse('Tween.removeTweens()', 'the target', target, 'objects, not a selector');
    removeTargets(target);
  }

  /** Does what `killAll` does, for every engine. */
  static removeAllTweens(): void {
    clearSchedulers(allSchedulers());
  }

  /** Whether a tween of `target` is playing, or waiting for its turn, in any engine. */
  static hasActiveTweens(target: object): boolean {
    for (const tween of playingOn(target)) {
      if ((tween as AbstractTween).state === 'playing' && (tween.hasMoreFor?.(target) ?? true)) return true;
    }
    return false;
  }

  /** Moves the properties to these values over `ms` milliseconds. The default ease is linear. */
  to(props: Props<T>, ms = 0, ease?: Easing): this {
    return this.addStep(0, props, ms, ease);
  }

  /** Moves the properties by these amounts. */
  by(props: Props<T>, ms = 0, ease?: Easing): this {
    return this.addStep(BY, props, ms, ease);
  }

  /** Moves the properties from these values to the ones they have. Before any other move, it shows them at once. */
  from(props: Props<T>, ms = 0, ease?: Easing): this {
    return this.addStep(FROM, props, ms, ease);
  }

  /** Moves the properties from some values to others. Before any other move, it shows the first at once. */
  fromTo(from: Props<T>, to: Props<T>, ms = 0, ease?: Easing): this {
    const where = 'fromTo()';
    const end = tidy(this.length + checkNonNegative(ms, where, 'the duration'));
    const resolved = ease === undefined ? null : resolveEase(ease, where);
    const prelude = planStep(this, this.target, FROM_TO | PRELUDE, from, this.length, linearRecord);
    const rows = planStep(this, this.target, FROM_TO, to, end, resolved);
    lead(this, prelude);
    this.flags |= HAS_MOVE;
    append(this, [...prelude, ...rows], end);
    return this;
  }

  /** Assigns values of any type when it is reached, and puts the old ones back when it is played back over. */
  set(props: SetProps<T>): this {
    this.addStep(SET, props, 0);
    this.flags |= HAS_SET;
    return this;
  }

  /** Does nothing for `ms` milliseconds. */
  wait(ms: number): this {
    append(this, [], tidy(this.length + checkNonNegative(ms, 'wait()', 'the duration')));
    return this;
  }

  /** Calls `fn` whenever playing crosses this point, in either direction. Seeking doesn't call it. */
  call(fn: Listener<this>): this {
    appendCall(this, { time: this.length, action: checkFunction(fn, 'call()', 'the callback'), subject: this });
    return this;
  }

  /** Names this point, for `seek`. */
  label(name: string): this {
    this.setLabel(name, this.length, 'label()');
    return this;
  }

  private addStep(flags: number, props: unknown, ms: number, ease?: Easing): this {
    const where = nameOfStep(flags);
    const end = tidy(this.length + checkNonNegative(ms, where, 'the duration'));
    const rows = planStep(this, this.target, flags, props, end, ease === undefined ? null : resolveEase(ease, where));
    if (flags & FROM) lead(this, rows);
    if (!(flags & SET)) this.flags |= HAS_MOVE;
    append(this, rows, end);
    return this;
  }
}

class ValueTarget {
  constructor(
    private current: number,
    private readonly onValue: (value: number) => void,
  ) {}

  get value(): number {
    return this.current;
  }

  set value(value: number) {
    const { onValue } = this;
    onValue((this.current = value));
  }
}
