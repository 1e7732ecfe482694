import type { BaseTween } from './base-tween';
import { byId, MemberList } from './member-list';
import type { Membership } from './membership';
import { updateMember } from './page';

/** What the groups of all versions of tween.js have in common. Tweens are updated in the order they were made. */
export abstract class BaseGroup<T extends BaseTween = BaseTween> {
  private readonly _members: MemberList = new MemberList(this);
  /** How many of its updates are under way. */
  private _depth = 0;
  /** The members that were added during the current round of an update. They get a round of their own after it. */
  private _addedInRound: Set<Membership> | null = null;

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** A new array of its tweens. */
  getAll(): T[] {
    return this._members.all().map((member) => member.playback!.tween as T);
  }

  /** Takes all tweens out, without stopping them. */
  removeAll(): void {
    for (const member of this._members.all()) this._members.remove(member);
    if (!this._depth) this._members.applyChanges();
  }

  abstract add(tween: T): void;

  abstract remove(tween: T): void;

  /** @internal Called for a tween that an update without `preserve` has found to be over. */
  abstract _discard(tween: T): void;

  /** @internal */
  protected _join(tween: T): void {
    const { _playback: playback } = tween;
    const member = playback.membershipIn(this) ?? this._members.add(tween.getId(), playback);
    if (this._depth) (this._addedInRound ??= new Set()).add(member);
  }

  /** @internal With `keepsTurn`, a tween that was added in this round and comes back in the next is updated in both. */
  protected _leave(tween: T, keepsTurn: boolean): void {
    const member = tween._playback.membershipIn(this);
    if (!member) return;
    this._members.remove(member);
    if (!keepsTurn) this._addedInRound?.delete(member);
    if (!this._depth && this._members.isSparse) this._members.applyChanges();
  }

  /** @internal Returns whether it had any tweens. */
  protected _updateAll(time: number, preserve: boolean): boolean {
    const members = this._members;
    // An update from inside a callback leaves the pages and their results to the outer one.
    let round = this._depth ? members.all() : null;
    if (!round) members.applyChanges();
    if (!members.size) return false;
    this._depth++;
    try {
      if (!round) {
        const { pages } = members;
        for (let i = 0; i < pages.length; i++) pages[i].update(+time, preserve);
        round = this._nextRound();
      }
      while (round?.length) {
        this._addedInRound = null;
        for (const member of round) updateMember(member, time, preserve);
        round = this._nextRound();
      }
    } finally {
      if (!--this._depth) this._addedInRound = null;
    }
    return true;
  }

  private _nextRound(): Membership[] | null {
    return this._addedInRound && [...this._addedInRound].sort(byId);
  }
}
