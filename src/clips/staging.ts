import { HAS_BEGUN } from '../tween/move';
import { timeIn } from '../tween/playhead';
import { scaleOf } from './carrier';
import type { ClipMove } from './clip-move';
import { Rig } from './rig';
import type { Vector } from './rotations';
import { Layers, type Part } from './score';
import type { Shares } from './shares';
import type { Stake } from './stake';
import { between, type Travel } from './travel';

/** Where the actor stood when a clip took it over from a tween, and how far the clips had carried it by then. */
interface Departure {
  readonly move: ClipMove;
  readonly base: Float64Array;
  readonly travel: Travel;
}

/** The pose and place of one actor as a function of the time of one animation. */
export class Staging {
  readonly rig: Rig;
  /** The actor's, from when it set out. */
  scale: Vector | undefined;
  /** False in a bake, where other animations play no part. */
  heedsLosses = true;
  private readonly layers = new Layers();
  private readonly up: number = -1;
  /** In order of time; null when a move may have found something new. */
  private departures: Departure[] | null = null;

  constructor(
    private readonly actor: object,
    readonly score: Part,
    readonly shares: Shares | null,
    previous: Staging | null,
  ) {
    const { clips } = score;
    const motion = clips.find(({ tween }) => tween.motion)?.tween.motion;
    this.rig = new Rig(
      clips.map(({ tween }) => tween.binding),
      motion?.place,
      previous?.rig,
    );
    for (const part of clips) {
      part.fit = this.rig.fitOf(part.tween.binding);
      part.isShared = shares !== null;
    }
    if (shares) this.rig.shared = new Set(shares.stakes.flatMap(({ channels }) => channels));
    if (motion) this.up = motion.course.up;
    this.scale = previous?.scale;
  }

  /** Takes note that a move has just found its start values. */
  forget(): void {
    this.departures = null;
  }

  /** Finds the clips that show `elapsed` into a pass, and returns whether any has begun. */
  locate(pass: number, elapsed: number): boolean {
    const { layers } = this;
    layers.count = 0;
    layers.search++;
    layers.hasBegun = false;
    this.score.addLayers(pass, elapsed, layers);
    return layers.hasBegun;
  }

  /** Works out the rig's pose at the moment that was just located. */
  compose(pass: number, elapsed: number): void {
    const { rig, shares, score } = this;
    const { parts, count } = this.layers;
    if (shares && !this.departures) this.gatherFinds(shares);
    if (!count || parts[count - 1].weight < 1 || !parts[count - 1].fit.isWhole) rig.pose.set(rig.base);
    for (let i = count - 1; i >= 0; i--) {
      const { tween, fit, clipTime, weight } = parts[i];
      if (shares) this.putFinds(shares.byClip.get(tween)!, rig.pose);
      if (weight) rig.blend(fit, clipTime, weight);
      if (i && tween.lost && this.heedsLosses) rig.uncover(tween.lost);
    }
    if (this.up >= 0) this.carry(score.travelIn(pass, elapsed), timeIn(score.animation, pass, elapsed));
  }

  /** A stake's numbers at a time of the first pass. */
  numbersAt(stake: Stake, time: number): number[] {
    this.locate(0, time);
    this.compose(0, time);
    return stake.takeFrom(this.rig.pose, this.rig);
  }

  private carry(travel: Travel, time: number): void {
    const from = this.departures?.findLast(({ move }) => move.isReachedAt(time));
    const scale = (this.scale ??= scaleOf(this.actor));
    this.rig.carry(from ? between(from.travel, travel) : travel, this.up, scale, from?.base);
  }

  private putFinds(moves: readonly ClipMove[], pose: Float64Array): void {
    for (const move of moves) if (move.startsAfresh) move.stake.putIn(pose, this.rig, move.found);
  }

  private gatherFinds(shares: Shares): void {
    const { rig } = this;
    for (const moves of shares.contests) {
      const first = moves.find(({ flags }) => flags & HAS_BEGUN);
      first?.stake.putIn(rig.base, rig, first.found);
    }
    const place = rig.place?.channels;
    const takeovers = [...shares.byClip]
      .map(([{ motion }, moves]) =>
        moves.filter((move) => motion && move.startsAfresh && place!.has(move.stake.channels[0])),
      )
      .filter((moves) => moves.length)
      .sort(([a], [b]) => a.lineage.compare(b.lineage));
    this.departures = [];
    for (const moves of takeovers) {
      const time = moves[0].lineage.begins[0];
      const travel = this.score.travelIn(0, time);
      this.carry(travel, time);
      const base = rig.pose.slice();
      this.putFinds(moves, base);
      this.departures.push({ move: moves[0], base, travel });
    }
  }
}
