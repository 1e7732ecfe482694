import { BaseGroup } from './base-group';
import { now } from './now';
import type { Tween } from './tween';

/** Tweens that are updated together, in the order they were made. A tween is in one group at most. */
export class Group extends BaseGroup<Tween> {
  constructor(...tweens: Tween[]) {
    super();
    for (const tween of tweens) this.add(tween);
  }

  /** Takes the tweens out of their groups and into this one. */
  add(...tweens: Tween[]): void {
    for (const tween of tweens) {
      tween._playback.group?.remove(tween);
      tween._playback.group = this;
      this._join(tween);
    }
  }

  /** Takes the tweens out, without stopping them. */
  remove(...tweens: Tween[]): void {
    for (const tween of tweens) {
      if (tween._playback.group === this) tween._playback.group = null;
      this._leave(tween, false);
    }
  }

  /** Whether none of its tweens is playing. */
  allStopped(): boolean {
    return !this.getAll().some((tween) => tween.isPlaying());
  }

  /**
   * Updates every tween to `time`, in milliseconds, `now()` by default. With `preserve` false, as in older versions
   * of tween.js, stopped tweens start and completed ones leave the group.
   */
  update(time: number = now(), preserve = true): void {
    this._updateAll(time, preserve);
  }

  /** @internal */
  _discard(tween: Tween): void {
    this.remove(tween);
  }
}

/** The group of `new Tween(object, true)` and of the module's own `add`, `update` and the rest. */
export const mainGroup = /* @__PURE__ */ new Group();
