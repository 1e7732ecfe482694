import { BaseGroup } from '../base-group';
import { now } from '../now';
import type { Tween } from './tween';

/** Tweens that are updated together, in the order they were made. A tween may be in several groups. */
export class Group extends BaseGroup<Tween> {
  /** Adds a tween, which stays in any other group that it is in. */
  add(tween: Tween): void {
    this._join(tween);
  }

  /** Takes a tween out, without stopping it. */
  remove(tween: Tween): void {
    this._leave(tween, false);
  }

  /**
   * Updates every tween to `time`, in milliseconds, `now()` by default. Completed tweens leave the group, unless
   * `preserve` is true. Returns false if the group was empty.
   */
  update(time: number = now(), preserve = false): boolean {
    return this._updateAll(time, preserve);
  }

  /** @internal */
  _discard(tween: Tween): void {
    this._leave(tween, true);
  }
}

/** The global group: that of every tween that is given no other, and of the module's `add`, `update` and the rest. */
export const mainGroup = /* @__PURE__ */ new Group();
