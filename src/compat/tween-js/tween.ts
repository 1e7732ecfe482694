import { BaseTween } from './base-tween';
import { mainGroup, type Group } from './group';
import { now } from './now';
import { Playback } from './playback';
import type { UnknownProps } from './tween-values';

/** Moves the numbers of one object to new values. Times are in milliseconds. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js
export class Tween<T extends UnknownProps = any> extends BaseTween<T> {
  /** Whether `update` starts a stopped tween, unless it is told otherwise. False by default. */
  static autoStartOnUpdate = false;

  /** @internal */
  readonly _playback: Playback;

  /** Joins `group`, if given; `true` stands for the module's own group. */
  constructor(object: T, group?: Group | true) {
    super(object);
    this._playback = new Playback(this, object, plainUpdate);
    if (group === true) mainGroup.add(this);
    else if (typeof group === 'object') group?.add(this);
  }

  /** Jumps to the end of the current pass. */
  end(): this {
    this._playback.end(this._playback.passStart + this._playback.duration);
    return this;
  }

  /** Moves to `group`. */
  group(group?: Group): this {
    if (group) group.add(this);
    else console.warn('group(): no group was given; use group.add(tween)');
    return this;
  }

  /** Leaves its group. */
  remove(): this {
    this._playback.group?.remove(this);
    return this;
  }

  /** Updates this tween alone to `time`, `now()` by default. Returns false once it has stopped or completed. */
  update(time: number = now(), autoStart: boolean = Tween.autoStartOnUpdate): boolean {
    return this._playback.update(time, autoStart);
  }
}

const plainUpdate = /* @__PURE__ */ (() => Tween.prototype.update)();
