import { callable, deprecate, type Loose, type Props } from './classes';
import { DispatcherMembers, type Listener } from './event-dispatcher';
import type { Page } from './page';
import { positionAt, rawEnd, sweepPasses } from './passes';
import { scope } from './scope';

/** Options for a tween or a timeline. Each sets the property of its name. */
export interface AbstractTweenProps {
  useTicks?: boolean;
  ignoreGlobalPause?: boolean;
  /** `true` is for ever. */
  loop?: number | boolean;
  reversed?: boolean;
  bounce?: boolean;
  timeScale?: number;
  paused?: boolean;
  position?: number;
  onChange?: Listener;
  onComplete?: Listener;
}

/** A named position. */
export interface Label {
  label: string;
  position: number;
}

/** Defines properties that end a tween's steady state when they are assigned. Each is kept under `_name`. */
function defineSettings(prototype: object, names: string[]): void {
  for (const name of names) {
    const field = `_${name}`;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Props) {
        return this[field];
      },
      set(this: Props, value: unknown) {
        if (this[field] !== value) this._invalidate();
        this[field] = value;
      },
    });
  }
}

export class AbstractTweenMembers extends DispatcherMembers {
  /** Keeps playing while the ticker is paused. */
  declare ignoreGlobalPause: boolean;
  /** How many more times it plays; -1 is for ever. */
  declare loop: number;
  /** Its times are ticks, not milliseconds. */
  declare useTicks: boolean;
  declare reversed: boolean;
  /** Every other pass runs backward. */
  declare bounce: boolean;
  declare timeScale: number;
  /** The length of one pass. */
  declare duration: number;
  /** @deprecated Use `paused`. */
  declare setPaused: (paused: boolean) => this;
  /** @deprecated Use `paused`. */
  declare getPaused: () => boolean;
  /** @deprecated Use `currentLabel`. */
  declare getCurrentLabel: (position?: number) => string | null;

  declare _paused: boolean;
  declare _next: AbstractTween | null;
  declare _prev: AbstractTween | null;
  declare _parent: Loose;
  declare _labels: Record<string, number> | null | undefined;
  declare _labelList: Label[] | null;
  /** @internal */ declare _ignoreGlobalPause: boolean;
  /** @internal */ declare _loop: number;
  /** @internal */ declare _useTicks: boolean;
  /** @internal */ declare _reversed: boolean;
  /** @internal */ declare _bounce: boolean;
  /** @internal */ declare _timeScale: number;
  /** @internal */ declare _duration: number;
  /** @internal Out of date while it is steady, as is `_raw`. */ declare _position: number;
  /** @internal */ declare _raw: number;
  /** @internal Null while it is paused. */ declare _page: Page | null;
  /** @internal */ declare _row: number;
  /** @internal */ declare _isSteady: boolean;

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** Where it is within its pass, from 0 to `duration`. */
  get position(): number {
    return this._isSteady ? positionAt(this, this.rawPosition, false) : this._position;
  }

  set position(position: number) {
    this._invalidate();
    this._position = position;
  }

  /** Where it is, counted through all passes; -1 until it starts. */
  get rawPosition(): number {
    return this._isSteady ? this._page!.rawPosition(this._row) : this._raw;
  }

  set rawPosition(raw: number) {
    this._invalidate();
    this._raw = raw;
  }

  get paused(): boolean {
    return this._paused;
  }

  set paused(paused: boolean) {
    scope.Tween._register(this, paused);
  }

  /** The last label at or before the position. */
  get currentLabel(): string | null {
    return this._getCurrentLabel();
  }

  override addEventListener<L extends Listener>(type: string, listener: L, useCapture?: boolean): L {
    this._invalidate();
    return super.addEventListener(type, listener, useCapture);
  }

  /** Moves on by `delta`, times `timeScale`. */
  advance(delta: number, ignoreActions?: boolean): void {
    this.setPosition(this.rawPosition + delta * this._timeScale, ignoreActions);
  }

  /**
   * Moves to a raw position. With `jump`, only the actions at that position run. `callback` is called after the
   * values are set and before the actions. If there was nothing to do, returns whether it is at its end.
   */
  setPosition(raw: number, ignoreActions?: boolean, jump?: boolean, callback?: (tween: this) => void): boolean | void {
    this._invalidate();
    const previous = this._raw;
    const isEmpty = this._duration === 0;
    const limit = rawEnd(this);
    const isEnd = isEmpty || (this._loop !== -1 && Math.max(raw, 0) >= limit);
    if (isEnd && !isEmpty) raw = limit;
    else if (raw < 0) raw = 0;
    if (isEmpty ? previous !== -1 : raw === previous) return isEnd;

    this._raw = raw;
    this._position = isEmpty ? 0 : positionAt(this, raw, isEnd);
    this._updatePosition(jump, isEnd);
    if (isEnd) this.paused = true;
    if (callback) callback(this);
    if (!ignoreActions) this._runActions(previous, raw, jump, !jump && previous === -1);
    this.dispatchEvent('change');
    if (isEnd) this.dispatchEvent('complete');
  }

  /** The `position` that a raw position would give. */
  calculatePosition(raw: number): number {
    return this._duration === 0 ? 0 : positionAt(this, Math.max(raw, 0), raw >= rawEnd(this));
  }

  /** The labels, in order of position. */
  getLabels(): Label[] {
    return (this._labelList ??= Object.entries(this._labels ?? {})
      .map(([label, position]) => ({ label, position }))
      .sort((a, b) => a.position - b.position));
  }

  setLabels(labels: Record<string, number> | null | undefined): void {
    this._labels = labels;
    this._labelList = null;
  }

  addLabel(label: string, position: number): void {
    (this._labels ||= {})[label] = position;
    const list = this._labelList;
    list?.splice(list.findLastIndex((other) => other.position <= position) + 1, 0, { label, position });
  }

  gotoAndPlay(positionOrLabel: number | string): void {
    this.paused = false;
    this._goto(positionOrLabel);
  }

  gotoAndStop(positionOrLabel: number | string): void {
    this.paused = true;
    this._goto(positionOrLabel);
  }

  /** A number as it is, or the position of a label. */
  resolve(positionOrLabel: number | string): number | null | undefined {
    const position = Number(positionOrLabel);
    return Number.isNaN(position) ? this._labels && this._labels[positionOrLabel] : position;
  }

  override toString(): string {
    return '[AbstractTween]';
  }

  clone(): never {
    throw new Error('clone(): an AbstractTween has no copy; make a new one');
  }

  _setPaused(paused: boolean): this {
    scope.Tween._register(this, paused);
    return this;
  }

  _getPaused(): boolean {
    return this._paused;
  }

  _getCurrentLabel(position?: number): string | null {
    const at = position ?? this.position;
    return this.getLabels().findLast((label) => label.position <= at)?.label ?? null;
  }

  /** The last thing that a subclass's constructor does. */
  _init(props?: AbstractTweenProps | null): void {
    if (!props?.paused) this.paused = false;
    if (props?.position != null) this.setPosition(props.position);
  }

  _goto(positionOrLabel: number | string): void {
    const raw = this.resolve(positionOrLabel);
    if (raw != null) this.setPosition(raw, false, true);
  }

  /** A subclass shows its `position` here. */
  _updatePosition(_jump: boolean | undefined, _isEnd: boolean): void {}

  _runActions(from: number, to: number, jump: boolean | undefined, includeStart: boolean): boolean | void {
    if ((this as Props)._actionHead || (this as Props).tweens) return sweepPasses(this, from, to, jump, includeStart);
  }

  /** A subclass runs the actions between two positions here, and returns true if one of them moved it. */
  _runActionsRange(_from: number, _to: number, _jump: boolean | undefined, _includeStart: boolean): boolean | void {}

  /** @internal Hands its time to its page until the next boundary, if it can. */
  _trySteady(): void {}

  /** @internal Must come before any change to what its page has been told. */
  _invalidate(): void {
    if (this._isSteady) this._page!.endSteady(this);
  }

  static {
    const members = this.prototype;
    defineSettings(members, ['ignoreGlobalPause', 'loop', 'useTicks', 'reversed', 'bounce', 'timeScale', 'duration']);
    members.setPaused = deprecate(members._setPaused, 'AbstractTween.setPaused');
    members.getPaused = deprecate(members._getPaused, 'AbstractTween.getPaused');
    members.getCurrentLabel = deprecate(members._getCurrentLabel, 'AbstractTween.getCurrentLabel');
  }
}

export type AbstractTween = AbstractTweenMembers;
/** What `Tween` and `Timeline` share: time, loops, labels, and the `change` and `complete` events. */
export const AbstractTween = /* @__PURE__ */ callable(
  function AbstractTween(props?: AbstractTweenProps | null) {
    (this as Props).EventDispatcher_constructor();
    this._isSteady = false;
    this._ignoreGlobalPause = !!props?.ignoreGlobalPause;
    this._loop = props?.loop === true ? -1 : props?.loop || 0;
    this._useTicks = !!props?.useTicks;
    this._reversed = !!props?.reversed;
    this._bounce = !!props?.bounce;
    this._timeScale = props?.timeScale || 1;
    this._duration = this._position = this._row = 0;
    this._raw = -1;
    this._paused = true;
    this._page = this._next = this._prev = this._parent = this._labels = this._labelList = null;
    if (props?.onChange) this.addEventListener('change', props.onChange);
    if (props?.onComplete) this.addEventListener('complete', props.onComplete);
  },
  AbstractTweenMembers,
  'EventDispatcher',
);
