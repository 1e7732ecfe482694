import type { Arbiter, Guest } from '../timeline/arbiter';
import type { Container } from '../timeline/container';
import type { AbstractTween } from '../tween/abstract-tween';
import { HAS_BEGUN, ALL_NAMES } from '../tween/move';
import { ownExtras } from '../tween/options';
import { clockPosition } from '../tween/playback';
import { BEFORE, elapsedAt, passAt } from '../tween/playhead';
import type { Binding } from './binding';
import type { Channel } from './channel';
import { ClipMove, type Board } from './clip-move';
import type { ClipTween } from './clip-tween';
import { Director } from './director';
import type { Rig } from './rig';
import { scoresOf, type Part } from './score';
import { Shares, tweenedIn } from './shares';
import type { Stake } from './stake';
import { Staging } from './staging';

/** Poses one actor as the position of one top-level animation says. */
class Performance extends Director implements Board {
  /** As it was last used; it may be behind the score. */
  lastStaging: Staging | null = null;
  shares: Shares | null = null;
  protected clips: readonly ClipTween[] = [];
  private score!: Part;
  private hasShown = false;
  /** For a binding whose clip carries the actor: its channels and those of the actor's place. */
  private readonly carried = new WeakMap<Binding, ReadonlySet<Channel>>();

  constructor(
    private readonly actor: object,
    private readonly cast: Cast,
  ) {
    super();
  }

  isFor(root: AbstractTween): boolean {
    return root === this.cast.root && this.cast.isCurrent && this.cast.performances.get(this.actor) === this;
  }

  /** Takes the actor's clips as they are now, and has `arbiter` decide on what they share with tweens. */
  recast(score: Part, shares: Shares | null, arbiter: Arbiter | null): void {
    const previous = this.shares;
    this.score = score;
    this.shares = shares;
    this.clips = score.clips.map(({ tween }) => tween);
    for (const tween of this.clips) {
      if (shares || tween.moves.length) tween.moves = shares?.enter(tween, tween, this, previous) ?? [];
      for (const move of tween.moves) {
        const rig = this.hasShown && tween.elapsed !== BEFORE ? this.lastStaging!.rig : null;
        // A tween that is added after the clip has played changes nothing that the clip has found.
        if (!(move.flags & HAS_BEGUN) && rig && move.stake.channels.every((channel) => rig.offsets.has(channel))) {
          move.resume({ found: move.stake.takeFrom(rig.base, rig), followed: ALL_NAMES >> (4 - move.nameCount) });
        }
        arbiter!.addMove(move);
      }
    }
  }

  read(stake: Stake): number[] {
    this.staging().forget();
    return stake.read();
  }

  write(stake: Stake, numbers: readonly number[], mask: number): void {
    const { rig } = this.staging();
    if (stake.channels.every((channel) => rig.owns(channel))) stake.write(numbers, mask);
  }

  numbersAt(stake: Stake, time: number): number[] {
    const staging = this.staging();
    staging.rig.readBase();
    return staging.numbersAt(stake, time);
  }

  handOver({ clip }: ClipMove): void {
    this.request(clip);
  }

  protected channelsOf({ binding, motion }: ClipTween): ReadonlySet<Channel> {
    if (!motion) return binding.channels;
    if (!this.carried.has(binding)) this.carried.set(binding, new Set([...binding.channels, ...motion.place.channels]));
    return this.carried.get(binding)!;
  }

  protected prepare(): Rig {
    const { rig } = this.staging();
    rig.readBase();
    return rig;
  }

  protected poseAt(moment: number): void {
    const { root } = this.cast;
    const position = clockPosition(root, moment);
    const pass = passAt(root, position);
    const elapsed = elapsedAt(root, pass, position);
    const staging = this.staging();
    staging.locate(pass, elapsed);
    staging.compose(pass, elapsed);
  }

  protected show(): void {
    const { cast, actor } = this;
    cast.prepare();
    if (!cast.performances.has(actor)) return;
    const staging = this.staging();
    const { rig } = staging;
    const { pass, elapsed } = cast.root;
    if (!staging.locate(pass, elapsed) && !this.hasShown) return;
    this.hasShown = true;
    rig.readBase();
    this.settle(rig);
    staging.compose(pass, elapsed);
    rig.write();
    if (!this.shares) return;
    for (const [move] of this.shares.contests) {
      const holders = cast.arbiter!.holdersOf(move);
      const mask = holders.reduce(
        (bits, each, i) => (each instanceof ClipMove && !each.isWaiting ? bits | (1 << i) : bits),
        0,
      );
      if (mask) this.write(move.stake, move.stake.takeFrom(rig.pose, rig), mask);
    }
  }

  private staging(): Staging {
    const { lastStaging, score, shares } = this;
    if (lastStaging?.score === score) return lastStaging;
    shares?.refuseIncremental();
    return (this.lastStaging = new Staging(this.actor, score, shares, lastStaging));
  }
}

/** The actors of one top-level animation. */
export class Cast implements Guest {
  private static readonly all = /* @__PURE__ */ new WeakMap<AbstractTween, Cast>();
  readonly performances = new Map<object, Performance>();
  arbiter: Arbiter | null = null;
  private reshapes = -1;

  private constructor(readonly root: AbstractTween) {}

  static of(root: AbstractTween): Cast {
    if (!Cast.all.has(root)) Cast.all.set(root, new Cast(root));
    return Cast.all.get(root)!;
  }

  get isCurrent(): boolean {
    return this.reshapes === this.root.extras.reshapes;
  }

  /** Catches up with changes to the tree. */
  prepare(): void {
    const { root, performances } = this;
    const arbiter = (root as Container).arbiter ?? null;
    if (this.isCurrent && arbiter === this.arbiter) return;
    this.reshapes = ownExtras(root).reshapes;
    const scores = scoresOf(root);
    const tweened = tweenedIn(root);
    for (const [actor, { shares }] of performances) {
      for (const moves of shares?.contests ?? []) for (const move of moves) this.arbiter!.removeMove(move);
      if (!scores.has(actor)) performances.delete(actor);
    }
    this.arbiter = arbiter;
    for (const [actor, score] of scores) {
      if (!performances.has(actor)) performances.set(actor, new Performance(actor, this));
      performances.get(actor)!.recast(score, arbiter && Shares.of(score, tweened), arbiter);
    }
  }
}

/** Who poses the actor of a clip that is inside `root`, a top-level animation. */
export function performanceOf({ target }: ClipTween, root: AbstractTween): Director {
  const cast = Cast.of(root);
  cast.prepare();
  return cast.performances.get(target)!;
}
