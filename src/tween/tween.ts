import type { Block } from '../core/block';
import { checkFinite, checkFunction, checkNonNegative, isObject, refuse } from '../core/checks';
import { linearRecord, resolveEase, type EaseFunction, type Easing, type LaneEase } from '../ease/easing';
import { flushWrites } from '../plugins/after-writes';
import type { TweenPlugin } from '../plugins/plugin';
import { AbstractTween } from './abstract-tween';
import { EPSILON } from './clock';
import { cycle } from './cycles';
import { allEngines } from './engine';
import type { Fields } from './field-move';
import { HAS_MOVE, HAS_SET, KILLED } from './flags';
import { killEach } from './kill-each';
import { ALL_NAMES, BY, FROM, LEADS, nameOfStep, NOT_BEGUN, SET, type Move } from './move';
import { ownExtras, type AnimationOptions, type Listener } from './options';
import { advancePacked, pack, unpack } from './packed';
import { BEFORE, tidy } from './playhead';
import type { Props, SetProps } from './prop-types';
import { planMoves } from './props';
import { reshape } from './reshape';
import { keepSpecimens } from './specimens';
import { Call, type Step } from './step';
import { TargetIndex } from './target-index';
import { nextSerial, type Walk } from './walk';

/** The options of `Tween.get`. */
export interface TweenOptions<T extends object = object> extends AnimationOptions<Tween<T>> {
  /** Picks the plugin for a key, or for a nested one such as `'bone.rotation'`. */
  plugins?: Record<string, TweenPlugin>;
}

/** The options of `Tween.value`. */
export interface ValueOptions extends TweenOptions<{ value: number }> {
  /** Default: linear. */
  ease?: Easing;
}

let hasSpecimens = false;

/** A chain of steps that moves the properties of one target. */
export class Tween<T extends object = object> extends AbstractTween {
  /** The object that it moves. */
  readonly target: T;
  /** @internal */ length = 0;
  /** @internal */ first: Step | null = null;
  /** @internal */ last: Step | null = null;
  /** @internal The last step whose start has been reached. */ cursor: Step | null = null;
  // While it is packed: its lane, and its one step's ease and start.
  /** @internal */ block: Block | null = null;
  /** @internal */ slot = 0;
  /** @internal */ ease: LaneEase = linearRecord;
  /** @internal */ lead = 0;

  /** The same as `Tween.get`. */
  constructor(target: T, options?: TweenOptions<T>) {
    super(options, 'Tween.get()');
    if (!isObject(target) && typeof target !== 'function') refuse('Tween.get()', 'the target', target, 'an object');
    this.target = target;
    if (options?.plugins) ownExtras(this).plugins = { ...options.plugins };
    this.launch(options);
  }

  /** Starts a tween on any object, array, typed array or `Proxy`. It plays from the next update unless `paused`. */
  static get<T extends object>(target: T, options?: TweenOptions<T>): Tween<T> {
    if (!hasSpecimens) {
      hasSpecimens = true;
      keepSpecimens(new Tween({}, { paused: true }));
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
    return new Tween<{ value: number }>(target, options).to({ value: to }, ms, options?.ease);
  }

  /** Kills the playing tweens of `target` in all engines, and those inside playing timelines. */
  static removeTweens(target: object): void {
    killEach(TargetIndex.find(target));
  }

  /** Kills every playing animation of every engine. */
  static removeAllTweens(): void {
    killEach(allEngines().flatMap((engine) => engine.roots()));
  }

  /** Whether a tween of `target` is playing, or waiting for its turn, in any engine. */
  static hasActiveTweens(target: object): boolean {
    return TargetIndex.find(target).some((tween) => tween.state === 'playing');
  }

  get duration(): number {
    return this.length;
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
    return this.addStep(this.flags & HAS_MOVE ? FROM : FROM | LEADS, props, ms, ease);
  }

  /** Assigns values of any type when it is reached, and puts the old ones back when it is played back over. */
  set(props: SetProps<T>): this {
    this.addStep(SET, props, 0);
    this.flags |= HAS_SET;
    return this;
  }

  /** Does nothing for `ms` milliseconds. */
  wait(ms: number): this {
    return this.append([], tidy(this.length + checkNonNegative(ms, 'wait()', 'the duration')));
  }

  /** Calls `fn` whenever playing crosses this point, in either direction. Seeking doesn't call it. */
  call(fn: Listener<this>): this {
    return this.append([new Call(this.length, checkFunction(fn, 'call()', 'the callback') as Listener)], this.length);
  }

  /** Names this point, for `seek`. */
  label(name: string): this {
    this.setLabel(name, this.length, 'label()');
    return this;
  }

  /** @internal */
  override shortCut(position: number): boolean {
    return this.block !== null && advancePacked(this, position);
  }

  /** @internal */
  override cycle(): void {
    cycle(this);
  }

  /** @internal */
  override unpack(): void {
    if (this.block) unpack(this);
  }

  /** @internal A setter of a packed tween has thrown. */
  fail(error: unknown): void {
    this.unpack();
    (this.first as Move).fail(error);
  }

  /** @internal */
  forEachMove(visitor: (move: Move) => void): void {
    this.unpack();
    for (let step = this.first; step; step = step.next) if (!step.action) visitor(step as Move);
  }

  /** @internal */
  override release(): void {
    this.forEachMove((move) => move.close());
  }

  /** @internal */
  renderPass(from: number, to: number, walk: Walk): number {
    let { cursor } = this;
    // Sums of lengths such as 1000 / 60 ms miss each other by rounding, so all from `low` to `high` counts as `to`.
    const low = to - EPSILON;
    const high = to + EPSILON;
    if (high >= from) {
      const redoneAfter = walk.rewrites ? from - EPSILON : from + EPSILON;
      let step = cursor ? cursor.next : this.first;
      for (let back = cursor; back && back.end > redoneAfter; back = back.previous) step = back;
      for (; step && step.start <= high; cursor = step, step = step.next) {
        if (!step.action) walk.reach(step as Move, to);
        else if (walk.isPlaying) walk.queue(step.start, this, step.action);
      }
    } else {
      for (let step = cursor; step && (step.start >= low || step.end > high); step = step.previous) {
        if (step.start > high) cursor = step.previous;
        if (step.action && walk.isPlaying && step.start < from - EPSILON) walk.queue(step.start, this, step.action);
        else if (!step.action && step.start > high) walk.reach(step as Move, to);
      }
      // What has begun is shown in the order of the chain, so that the last step on a property has the last word.
      let step = cursor;
      while (step?.previous && step.previous.end >= low) step = step.previous;
      for (; step && step.start <= high; step = step.next) {
        if (!step.action && step.end >= low) walk.reach(step as Move, to);
      }
    }
    this.cursor = cursor;
    if (cursor && cursor.end > high) return walk.speed > 0 ? cursor.end : cursor.start;
    return walk.speed > 0 ? ((cursor ? cursor.next : this.first)?.start ?? this.length) : (cursor?.end ?? 0);
  }

  /** @internal Adds steps that start at the tween's end, and makes `end` its new length. */
  append(steps: readonly Step[], end: number): this {
    this.unpack();
    if (this.elapsed === BEFORE && !this.placement) this.link(steps, end);
    else reshape(this, () => this.link(steps, end));
    return this;
  }

  private addStep(flags: number, props: unknown, ms: number, easing?: Easing): this {
    const where = nameOfStep(flags);
    const end = tidy(this.length + checkNonNegative(ms, where, 'the duration'));
    const ease = resolveEase(easing, where);
    if (!flags && pack(this, props as Fields, end, ease)) return this;
    const moves = planMoves({ tween: this, start: this.length, end, ease, flags }, props);
    if (moves.length > 1 && typeof ease === 'function') shareEase(moves, ease);
    if (flags & LEADS && !(this.flags & KILLED)) this.showAtOnce(moves);
    this.flags |= HAS_MOVE;
    return this.append(moves, end);
  }

  private showAtOnce(moves: Move[]): void {
    for (const move of moves) {
      move.begin();
      move.stamp = nextSerial();
    }
    for (const move of moves) move.show(NOT_BEGUN, ALL_NAMES, move.values);
    this.engine.guard(() => flushWrites(this.engine));
  }

  private link(steps: readonly Step[], end: number): void {
    for (let i = 0; i < steps.length; i++) {
      const step = steps[i];
      step.previous = this.last;
      if (this.last) this.last.next = step;
      else this.first = step;
      this.last = step;
      if (!step.action) this.placement?.noteMove(step as Move);
    }
    this.length = end;
  }
}

/** A user's ease is called once for each step, however many lanes the step takes. */
function shareEase(moves: Move[], ease: EaseFunction): void {
  let lastProgress = NaN;
  let eased = NaN;
  const shared: LaneEase = (progress) => {
    if (progress !== lastProgress) eased = ease(progress);
    lastProgress = progress;
    return eased;
  };
  for (const move of moves) move.ease = shared;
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
