import { now } from './now';
import { updateSeated } from './page';
import { byId, Roster } from './roster';
import type { Seat } from './seat';
import type { Tween } from './tween';

/** Tweens that are updated together, in the order they were made. A tween is in one group at most. */
export class Group {
  private readonly _roster = new Roster(this);
  /** How many of its updates are under way. */
  private _depth = 0;
  /** The seats that were taken during the current round of an update. They get a round of their own after it. */
  private _latecomers: Set<Seat> | null = null;

  constructor(...tweens: Tween[]) {
    for (const tween of tweens) this.add(tween);
  }

  /** A new array of its tweens, playing or not. */
  getAll(): Tween[] {
    return this._roster.taken().map((seat) => seat.playback!.tween);
  }

  /** Takes all tweens out, without stopping them. */
  removeAll(): void {
    for (const seat of this._roster.taken()) this._roster.vacate(seat);
    if (!this._depth) this._roster.tidy();
  }

  /** Takes the tweens out of their groups and into this one. */
  add(...tweens: Tween[]): void {
    for (const tween of tweens) {
      tween._playback.seat?.group.remove(tween);
      const seat = this._roster.seat(tween.getId(), tween._playback);
      if (this._depth) (this._latecomers ??= new Set()).add(seat);
    }
  }

  /** Takes the tweens out, without stopping them. */
  remove(...tweens: Tween[]): void {
    for (const tween of tweens) {
      const { seat } = tween._playback;
      if (seat?.group !== this) continue;
      this._roster.vacate(seat);
      this._latecomers?.delete(seat);
    }
    if (!this._depth && this._roster.isSparse) this._roster.tidy();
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
    const roster = this._roster;
    // An update from inside a callback leaves the pages and their results to the outer one.
    let round = this._depth ? roster.taken() : null;
    if (!round) roster.tidy();
    this._depth++;
    try {
      if (!round) {
        const { pages } = roster;
        for (let i = 0; i < pages.length; i++) pages[i].update(+time, preserve);
        round = this._latecomers && [...this._latecomers].sort(byId);
      }
      while (round?.length) {
        this._latecomers = null;
        for (const seat of round) updateSeated(seat, time, preserve);
        round = [...(this._latecomers ?? [])].sort(byId);
      }
    } finally {
      if (!--this._depth) this._latecomers = null;
    }
  }
}

/** The group of `new Tween(object, true)` and of the module's own `add`, `update` and the rest. */
export const mainGroup = /* @__PURE__ */ new Group();
