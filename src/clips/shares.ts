import type { AbstractTween } from '../tween/abstract-tween';
import { HAS_BEGUN, type StepPlan } from '../tween/move';
import type { Tween } from '../tween/tween';
import type { Link } from './binding';
import type { Channel } from './channel';
import { ClipMove, isIncremental, type Board } from './clip-move';
import type { ClipTween } from './clip-tween';
import type { Part } from './score';
import { Stake, type Tweened } from './stake';

/** What the tweens move in a tree, under its root, and in each of its timelines that has incremental loops. */
export function tweenedIn(root: AbstractTween): Map<AbstractTween, Tweened> {
  const lists = new Map<AbstractTween, Tweened>();
  root.visit((animation) =>
    (animation as Partial<Pick<Tween, 'forEachMove'>>).forEachMove?.((move) => {
      for (let each = animation.parent; each; each = each.parent) {
        if (each !== root && !isIncremental(each)) continue;
        if (!lists.has(each)) lists.set(each, new Map());
        const tweened = lists.get(each)!;
        if (!tweened.has(move.object)) tweened.set(move.object, new Map());
        for (let i = 0; i < move.nameCount; i++) tweened.get(move.object)!.set(`${move.nameAt(i)}`, move.nameAt(i));
      }
    }),
  );
  return lists;
}

/** One link for each channel that some clips write, by their tracks or their root motion. */
export function linksOf(clips: readonly ClipTween[]): Map<Channel, Link> {
  const bindings = new Set(clips.flatMap(({ binding, motion }) => (motion ? [binding, motion.place] : [binding])));
  return new Map([...bindings].flatMap(({ links }) => links.map((link) => [link.channel, link] as const)));
}

/** What one actor's clips share with the tweens of their tree. */
export class Shares {
  readonly byClip = new Map<ClipTween, ClipMove[]>();
  private readonly byStake = new Map<Stake, ClipMove[]>();
  private isSorted = false;

  private constructor(
    readonly stakes: readonly Stake[],
    private readonly tweened: Map<AbstractTween, Tweened>,
  ) {}

  /** Null when they share nothing, as most do. `tweened` is what `tweenedIn` gives. */
  static of(score: Part, tweened: Map<AbstractTween, Tweened>): Shares | null {
    const all = tweened.get(score.animation);
    const stakes = all ? Stake.among(linksOf(score.clips.map(({ tween }) => tween)), all) : [];
    return stakes.length ? new Shares(stakes, tweened) : null;
  }

  /** The moves of each stake, in the order they begin. */
  get contests(): Iterable<ClipMove[]> {
    if (!this.isSorted) for (const moves of this.byStake.values()) moves.sort((a, b) => a.lineage.compare(b.lineage));
    this.isSorted = true;
    return this.byStake.values();
  }

  /** Makes a clip's moves, for `tween`. They keep what those of `previous` have found. */
  enter(clip: ClipTween, tween: StepPlan['tween'], board: Board, previous: Shares | null | undefined): ClipMove[] {
    const links = linksOf([clip]);
    const older = new Map(previous?.byClip.get(clip)?.map((move) => [move.stake.channels[0], move]));
    const moves = this.stakes
      .filter(({ channels }) => channels.some((channel) => links.has(channel)))
      .map((stake) => new ClipMove(tween, clip, stake, board));
    for (const move of moves) {
      const { stake } = move;
      const old = older.get(stake.channels[0]);
      if (old?.stake.object === stake.object && old.flags & HAS_BEGUN) move.resume(old);
      if (!this.byStake.get(stake)?.push(move)) this.byStake.set(stake, [move]);
    }
    this.byClip.set(clip, moves);
    return moves;
  }

  /** Each pass would have to turn the tween's values by the way that the clips have walked, which no step can. */
  refuseIncremental(clips: Iterable<ClipTween> = this.byClip.keys()): void {
    for (const clip of clips) {
      for (let each = clip.parent; each; each = each.parent) {
        if (!isIncremental(each) || !this.tweened.has(each)) continue;
        const links = linksOf([clip]);
        const [stake] = Stake.among(links, this.tweened.get(each)!);
        if (!stake) continue;
        const property = links.get(stake.channels[0])!.path.property.join('.');
        throw new Error(`A timeline with incremental loops has both a clip and a tween that move "${property}"`);
      }
    }
  }
}
