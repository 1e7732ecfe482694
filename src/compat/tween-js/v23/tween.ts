import { BaseTween } from '../base-tween';
import { now } from '../now';
import type { Playback } from '../playback';
import type { UnknownProps } from '../tween-values';
import { mainGroup, type Group } from './group';
import { Playback23 } from './playback';

/** Moves the numbers of one object to new values. Times are in milliseconds. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js
export class Tween<T extends UnknownProps = any> extends BaseTween<T> {
  /** @internal */
  readonly _playback: Playback;

  /** It joins `group` when it starts or resumes, and leaves when it stops or pauses. That is the global group by default, and none for `false`. */
  constructor(object: T, group: Group | false = mainGroup) {
    super();
    this._playback = new Playback23(this, object, plainUpdate);
    this._playback.group = group || null;
  }

  /** Starts at `time`, `now()` by default. A restart keeps the first start values, unless told to override them. */
  override start(time?: number, overrideStartingValues?: boolean): this {
    // In tween.js 18, text such as '+500' counts from now.
    return super.start(typeof time === 'string' ? now() + parseFloat(time) : time, overrideStartingValues);
  }

  /** Jumps to the end values. */
  end(): this {
    this._playback.end(Infinity);
    return this;
  }

  /** Sets the group that it joins at its next start, the global one by default. */
  group(group: Group = mainGroup): this {
    this._playback.group = group || null;
    return this;
  }

  /**
   * Updates this tween alone to `time`, `now()` by default. Returns false once it is over. A stopped tween whose end
   * is not yet past starts again, or with `autoStart` false only shows that moment.
   */
  update(time: number = now(), autoStart = true): boolean {
    return this._playback.update(time, autoStart);
  }
}

const plainUpdate = /* @__PURE__ */ (() => Tween.prototype.update)();
