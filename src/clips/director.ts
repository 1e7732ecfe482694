import type { Key } from '../core/layouts';
import { afterWrites } from '../plugins/after-writes';
import type { AbstractTween } from '../tween/abstract-tween';
import { EPSILON } from '../tween/clock';
import { DUE, KILLED, RUNNING } from '../tween/flags';
import type { Move } from '../tween/move';
import { crossBoundary } from '../tween/playback';
import { showName } from '../tween/takeover';
import type { Touch } from '../tween/walk';
import { Holder, type Channel } from './channel';
import type { ClipTween } from './clip-tween';
import type { Rig } from './rig';

/** Lets a step that begins take its properties from the clips that are moving them. */
const CLIPS_AS_OWNERS = {
  has: (object: object): boolean => Holder.has(object),
  takeName(move: Move, name: PropertyKey, touch: Touch): void {
    for (const channel of Holder.channelsAt(move.object, name)) channel.director?.deref()?.cede(channel, move, touch);
  },
};

/** Has a move show one name as it was earlier in this frame, so that a blend starts alike at any frame size. */
function windBack(move: Move, name: Key, moment: number): void {
  const { block, slot } = move;
  if (!block) return;
  block.endCycle(slot, moment);
  const progress = block.progressAt(slot, moment);
  if (progress >= 0 && progress <= 1) showName(move, name, progress);
}

/** Poses one actor from its clips: once, when the frame or the control call under way has rendered them all. */
export abstract class Director {
  /** Channels point here weakly, so that an actor doesn't keep its timelines alive. */
  private readonly self = new WeakRef<Director>(this);
  private askers: ClipTween | ClipTween[] | null = null;
  /** The askers that take their properties over, with the clock time at which each began to play; NaN for a seek. */
  private claimers: Map<ClipTween, number> | null = null;
  /** The channels that it leaves to the tweens of other trees. */
  private readonly ceded = new Set<Channel>();
  /** What tweens have begun on in this frame, of clips that ended in it. Those have it again when they next play. */
  private outlasted: Map<ClipTween, Set<Channel>> | null = null;
  private claimedRig: Rig | null = null;
  /** The clock time that the rig's pose was worked out for, since the last show. */
  private posedMoment = NaN;

  /** Whether it directs the clips that are inside this top-level animation. */
  abstract isFor(root: AbstractTween): boolean;

  request(tween: ClipTween): void {
    const { askers } = this;
    if (!askers) {
      this.askers = tween;
      afterWrites(this.flush);
    } else if (Array.isArray(askers)) {
      askers.push(tween);
    } else if (askers !== tween) {
      this.askers = [askers, tween];
    }
  }

  /** Has the next show take the clip's properties from other clips, and from tweens too unless `since` is NaN. */
  claim(tween: ClipTween, since: number): void {
    tween.engine.owners.guests = CLIPS_AS_OWNERS;
    (this.claimers ??= new Map()).set(tween, since);
    for (const channel of this.channelsOf(tween)) channel.director = this.self;
  }

  /** Leaves a channel to `move`, which is beginning as `touch` says, with the value that the clips give it then. */
  cede(channel: Channel, move: Move, touch: Touch): void {
    const { root, engine, clock } = move.tween;
    const clips = this.clips.filter((clip) => clip.root.flags & RUNNING && clip.engine === engine);
    if (!clips.length || clips[0].root === root || this.isSteered(channel)) return;
    const isTimed = engine.phase === 'boundaries' && clips.every((clip) => clip.clock === clock);
    const moment = isTimed ? Math.min(touch.start, touch.start + touch.span) : Infinity;
    // A timeline may be on the agenda for a boundary later than the one that its clips have in every frame.
    const late = isTimed && !this.askers && clips.find(({ side, root }) => !side && root.flags & DUE);
    if (late) crossBoundary(late.root, clock.now);
    const askers = new Set([this.askers].flat());
    const movers = clips.filter((clip) => {
      const isAhead = (this.claimers?.get(clip) ?? NaN) > moment + EPSILON;
      return !isAhead && (!clip.side || askers.has(clip)) && this.keeps(clip, channel);
    });
    const rig = movers.length && isTimed && this.askers ? this.prepare() : null;
    if (rig && moment !== this.posedMoment) this.poseAt((this.posedMoment = moment));
    for (const clip of movers) {
      if (!clip.side || clip.leftAt > moment + EPSILON) (clip.lost ??= new Set()).add(channel);
      else (this.outlasted ??= new Map()).set(clip, (this.outlasted.get(clip) ?? new Set()).add(channel));
    }
    this.ceded.add(channel);
    this.claimedRig?.leaveOut(this.ceded);
    if (rig?.offsets.has(channel)) channel.holder.write([channel], [rig.offsets.get(channel)!], rig.pose);
  }

  /** All the clips that it directs. */
  protected abstract get clips(): readonly ClipTween[];

  /** The channels that a clip takes over, and can lose. */
  protected abstract channelsOf(tween: ClipTween): ReadonlySet<Channel>;

  /** Brings the rig up to date with the clips, and has it read its base. */
  protected abstract prepare(): Rig;

  /** Works out the rig's pose at a time of the clock's in the present frame, and writes nothing. */
  protected abstract poseAt(moment: number): void;

  protected abstract show(): void;

  /** Whether the clips go on from whatever others leave in a channel, so that it needs no owner. */
  protected isSteered(_channel: Channel): boolean {
    return false;
  }

  /** Settles which of the rig's channels it writes. Each show calls this first. */
  protected settle(rig: Rig): void {
    const { claimers, ceded } = this;
    if (!claimers && rig === this.claimedRig) return;
    this.claimers = null;
    this.claimedRig = rig;
    if (claimers) rig.reclaim();
    const claims = [...(claimers ?? [])];
    const wonAt = (channel: Channel): number | undefined => claims.find(([clip]) => this.keeps(clip, channel))?.[1];
    for (const channel of ceded) {
      if (wonAt(channel) === undefined) continue;
      ceded.delete(channel);
      rig.regain(channel);
    }
    if (!claimers || claims.some(([, since]) => !Number.isNaN(since))) this.meetTweens(rig, wonAt);
    rig.leaveOut(ceded);
    for (const channel of rig.offsets.keys()) if (rig.owns(channel)) channel.director = this.self;
  }

  private keeps(clip: ClipTween, channel: Channel): boolean {
    return this.channelsOf(clip).has(channel) && !clip.lost?.has(channel) && !this.outlasted?.get(clip)?.has(channel);
  }

  /** Takes the channels that it has won from the tweens that are moving them, and leaves those the rig's others. */
  private meetTweens(rig: Rig, wonAt: (channel: Channel) => number | undefined): void {
    const { engine, root, clock } = this.clips.at(-1)!;
    const { owners } = engine;
    const tweened = new Set<object>();
    for (const { holder } of rig.offsets.keys()) {
      if (owners.namesOf(holder.owner)) tweened.add(holder.owner);
      if (holder.twin && owners.namesOf(holder.twin)) tweened.add(holder.twin);
    }
    for (const object of tweened) {
      for (const [name, rival] of owners.namesOf(object) ?? []) {
        if (rival.tween.root === root) continue;
        const channels = Holder.channelsAt(object, name).filter((each) => rig.offsets.has(each));
        const since = channels.map(wonAt).find((time) => time !== undefined);
        if (since === undefined) {
          for (const channel of channels) if (!this.isSteered(channel)) this.ceded.add(channel);
          continue;
        }
        owners.strip(rival, name);
        if (rival.tween.clock === clock && since < clock.now) windBack(rival, name, since);
        for (const channel of channels) rig.regain(channel);
      }
    }
  }

  private readonly flush = (): void => {
    const { askers } = this;
    this.askers = null;
    this.posedMoment = NaN;
    const alive = Array.isArray(askers) ? askers.find(({ flags }) => !(flags & KILLED)) : askers;
    try {
      if (alive && !(alive.flags & KILLED)) this.show();
      else this.claimers = null;
      this.outlasted = null;
    } catch (error) {
      alive!.engine.report(error, alive!);
      for (const tween of [askers!].flat()) tween.kill();
    }
  };
}
