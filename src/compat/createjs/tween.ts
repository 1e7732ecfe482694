import { writeChunks } from '../chunks';
import { AbstractTweenMembers, type AbstractTween, type AbstractTweenProps } from './abstract-tween';
import { appendAction, runActions, type TweenAction } from './actions';
import { callable, type Loose, type Props } from './classes';
import { makePlan, type Plan } from './plan';
import { IGNORE, insertPlugin, startValue, writeEach, type TweenPlugin } from './plugin';
import { removePlaying, addPlaying, playing, runRound } from './playing';
import { scope } from './scope';
import { holdBefore, makeStep, stepAt, type TweenEase, type TweenStep } from './steps';
import { Tick } from './tick';

/** The options of a `Tween`. */
export interface TweenProps extends AbstractTweenProps {
  /** Stops the target's other tweens. */
  override?: boolean;
  pluginData?: Props;
}

/** The methods that are not called while a tween is steady, as they were before any subclass or patch. */
let unpatched: Tween;

class TweenMembers extends AbstractTweenMembers {
  static IGNORE = IGNORE;
  static _plugins: TweenPlugin[] | null = null;
  /** Whether it has asked the ticker for ticks. */
  static _inited = false;

  declare target: Loose;
  /** Where plugins keep their settings and notes. */
  declare pluginData: Props;
  /** Whether it is in a passive wait. */
  declare passive: boolean;
  declare w: TweenMembers['wait'];
  declare t: TweenMembers['to'];
  declare c: TweenMembers['call'];
  declare s: TweenMembers['set'];

  declare _stepHead: TweenStep;
  declare _stepTail: TweenStep;
  declare _actionHead: TweenAction | null;
  declare _actionTail: TweenAction | null;
  declare _plugins: TweenPlugin[] | null;
  declare _pluginIds: Record<string, boolean> | null;
  declare _injected: Props | null;
  /** @internal */ declare _target: Loose;
  /** @internal Out of date while it is steady. */ declare _inStep: number;
  /** @internal That of the step last shown. */ declare _plan: Plan | null;

  static get _tweenHead(): AbstractTween | null {
    return playing.first;
  }

  static get _tweenTail(): AbstractTween | null {
    return playing.last;
  }

  static get(target: Loose, props?: TweenProps | null): Tween {
    return new Tween(target, props);
  }

  /** Advances every playing tween by `delta` milliseconds; when `paused`, only those that ignore the global pause. */
  static tick(delta: number, paused?: boolean): void {
    runRound(new Tick(+delta, paused));
  }

  /** The ticker's listener. */
  static handleEvent(event: Props): void {
    if (event.type === 'tick') this.tick(event.delta, event.paused);
  }

  /** Pauses the playing tweens of `target`. */
  static removeTweens(target: Loose): void {
    if (!target.tweenjs_count) return;
    for (let tween = playing.first, next; tween; tween = next) {
      next = tween._next;
      if ((tween as Tween)._target === target) Tween._register(tween, true);
    }
    target.tweenjs_count = 0;
  }

  /** Pauses every playing tween and timeline. */
  static removeAllTweens(): void {
    for (let tween; (tween = playing.first as Tween | null);) {
      removePlaying(tween);
      tween._paused = true;
      if (tween._target) tween._target.tweenjs_count = 0;
    }
  }

  /** Whether a tween of `target` is playing; without one, whether any is. */
  static hasActiveTweens(target?: Loose): boolean {
    return !!(target ? target.tweenjs_count : playing.first);
  }

  static _installPlugin(plugin: TweenPlugin): void {
    plugin.priority ||= 0;
    insertPlugin((Tween._plugins ||= []), plugin);
  }

  static _register(tween: AbstractTween, paused: boolean): void {
    const target = (tween as Tween)._target ?? (tween as Tween).target;
    if (!paused !== !tween._paused) {
      if (target) target.tweenjs_count = paused ? target.tweenjs_count - 1 : (target.tweenjs_count || 0) + 1;
      if (paused) removePlaying(tween);
      else addPlaying(tween);
    }
    tween._paused = paused;
    if (!paused && !Tween._inited && scope.Ticker) {
      Tween._inited = true;
      scope.Ticker.addEventListener('tick', Tween);
    }
  }

  /** How far it is into its step. EaselJS's MovieClip reads this. */
  get _stepPosition(): number {
    return this._isSteady ? this.position - this._plan!.step.t : this._inStep;
  }

  set _stepPosition(position: number) {
    this._invalidate();
    this._inStep = position;
  }

  /** Holds the values for a while. A `passive` wait leaves the target alone instead. */
  wait(duration: number, passive?: boolean): this {
    if (duration > 0) this._addStep(+duration, this._stepTail.props, null, passive);
    return this;
  }

  /** Moves numbers to `props` in `duration` (0 by default), and sets other values at the end. Linear by default. */
  to(props: Props, duration?: number, ease?: TweenEase | null): this {
    this._appendProps(props, this._addStep(Math.max(duration ?? 0, 0), null, ease));
    return this;
  }

  label(name: string): this {
    this.addLabel(name, this._duration);
    return this;
  }

  /** Calls a function at this point, by default on the target and with the tween as its argument. */
  call(callback: (...params: Loose[]) => unknown, params?: Loose[] | null, scope?: Loose): this {
    return this._addAction(scope || this._target, callback, params || [this]);
  }

  /** Assigns `props` at this point, by default to the tween's target. */
  set(props: Props, target?: Loose): this {
    return this._addAction(target || this._target, this._set, [props]);
  }

  /** Plays a tween at this point; by default this one. */
  play(tween?: AbstractTween): this {
    return this._addAction(tween || this, this._set, [{ paused: false }]);
  }

  /** Pauses a tween at this point; by default this one. */
  pause(tween?: AbstractTween): this {
    return this._addAction(tween || this, this._set, [{ paused: true }]);
  }

  override toString(): string {
    return '[Tween]';
  }

  override clone(): never {
    throw new Error('clone(): a Tween has no copy; make a new one');
  }

  _addPlugin(plugin: TweenPlugin): void {
    const ids = (this._pluginIds ||= {});
    if (!plugin.ID || ids[plugin.ID]) return;
    this._invalidate();
    ids[plugin.ID] = true;
    insertPlugin((this._plugins ||= []), plugin);
  }

  /** From a plugin's `step`: adds a property to that step. */
  _injectProp(name: string, value: unknown): void {
    (this._injected ||= {})[name] = value;
  }

  override _updatePosition(_jump: boolean | undefined, isEnd: boolean): void {
    const { position, _duration: duration } = this;
    const step = stepAt(this._stepHead, position, this._plan?.step);
    if (step && this._target) {
      const span = isEnd ? duration : step.d;
      this._updateTargetProps(step, span === 0 ? 1 : (isEnd ? position : position - step.t) / span, isEnd);
    }
    this._inStep = step ? position - step.t : 0;
  }

  _updateTargetProps(step: TweenStep, progress: number, isEnd: boolean): void {
    this.passive = !!step.passive;
    if (this.passive) return;
    const plan = this._planFor(step);
    const { ease } = step;
    let eased = progress;
    if (ease)
      eased = plan?.ease && progress > 0 && progress < 1 ? plan.ease.valueAt(progress) : ease(progress, 0, 1, 1);
    if (plan) writeChunks(plan.chunk, this._target, eased);
    else writeEach(this, step, eased, isEnd);
  }

  override _runActionsRange(from: number, to: number, _jump: unknown, includeStart: boolean): boolean | void {
    return runActions(this, from, to, includeStart);
  }

  _appendProps(props: Props, step: TweenStep, stepPlugins?: boolean): void {
    this._replan();
    const before = step.prev.props;
    const ends = (step.props ||= this._cloneProps(before));
    // Only plugins are shown this, and only they can refuse a property.
    const accepted: Props | null = Tween._plugins || this._plugins ? {} : null;
    for (const prop in props) {
      if (!Object.prototype.hasOwnProperty.call(props, prop)) continue;
      const end = (ends[prop] = props[prop]);
      if (accepted) accepted[prop] = end;
      if (this._stepHead.props[prop] !== undefined) continue;
      const start = startValue(this, Tween._plugins, prop);
      if (start === IGNORE) {
        delete accepted?.[prop];
        delete ends[prop];
      } else {
        before[prop] = start;
      }
    }
    if (step.prev.prev) for (const prop of Object.keys(accepted ?? props ?? {})) holdBefore(step, prop);
    const plugins = stepPlugins === false ? null : this._plugins;
    for (let i = (plugins?.length ?? 0) - 1; i >= 0; i--) plugins![i].step(this, step, accepted ?? props);
    const injected = this._injected;
    this._injected = null;
    if (injected) this._appendProps(injected, step, false);
  }

  _addStep(duration: number, props: Props | null, ease?: TweenEase | null, passive?: boolean): TweenStep {
    this._invalidate();
    const last = this._stepTail;
    this._stepTail = last.next = makeStep(last, this._duration, duration, props, ease, passive || false);
    this._duration += duration;
    return this._stepTail;
  }

  _addAction(scope: Loose, funct: TweenAction['funct'], params: Loose[]): this {
    this._invalidate();
    appendAction(this, scope, funct, params);
    return this;
  }

  /** Runs on the object that is to be changed. */
  _set(this: Props, props: Props): void {
    for (const name in props) this[name] = props[name];
  }

  _cloneProps(props: Props): Props {
    return { ...props };
  }

  /** @internal */
  override _trySteady(): void {
    const isUnpatched =
      this.advance === unpatched.advance &&
      this.setPosition === unpatched.setPosition &&
      this._updatePosition === unpatched._updatePosition &&
      this._updateTargetProps === unpatched._updateTargetProps &&
      this._runActions === unpatched._runActions &&
      this.dispatchEvent === unpatched.dispatchEvent;
    const step = isUnpatched && stepAt(this._stepHead, this._position, this._plan?.step);
    // After a change that no position has shown yet, these belong to another step.
    if (!step || this._inStep !== this._position - step.t || (this._target && this.passive !== !!step.passive)) return;
    const plan = this._planFor(step);
    if (plan) this._page!.beginSteady(this, plan);
  }

  /** @internal Null if plugins have to see each property. */
  _planFor(step: TweenStep): Plan | null {
    if (this._plugins) return null;
    if (this._plan?.step !== step) this._plan = makePlan(this._target, step);
    return this._plan;
  }

  /** @internal */
  _replan(): void {
    this._invalidate();
    this._plan = null;
  }

  static {
    const members = this.prototype;
    Object.assign(members, { w: members.wait, t: members.to, c: members.call, s: members.set });
    Object.defineProperty(members, 'target', {
      configurable: true,
      get(this: Tween) {
        return this._target;
      },
      set(this: Tween, target: unknown) {
        this._replan();
        this._target = target;
      },
    });
    const { advance, setPosition, _updatePosition, _updateTargetProps, _runActions, dispatchEvent } = members;
    unpatched = { advance, setPosition, _updatePosition, _updateTargetProps, _runActions, dispatchEvent } as Tween;
  }
}

export type Tween = TweenMembers;
/** A chain of steps and actions on one target. It plays from its creation unless `paused`. */
export const Tween = /* @__PURE__ */ callable(
  function Tween(target: Loose, props?: TweenProps | null) {
    (this as Props).AbstractTween_constructor(props);
    this.pluginData = props?.pluginData || {};
    this._target = target;
    this.passive = false;
    this._stepHead = this._stepTail = makeStep(null, 0, 0, {}, null, true);
    this._inStep = 0;
    this._plan = this._actionHead = this._actionTail = this._plugins = this._pluginIds = this._injected = null;
    if (props?.override) scope.Tween.removeTweens(target);
    this._init(props);
  },
  TweenMembers,
  'AbstractTween',
);
