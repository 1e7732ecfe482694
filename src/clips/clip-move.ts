import type { Block } from '../core/block';
import type { Key, Layout } from '../core/layouts';
import { linearRecord } from '../ease/easing';
import { Lineage } from '../timeline/trace';
import { EPSILON, type Clock } from '../tween/clock';
import { ALL_NAMES, HAS_BEGUN, Move, NOT_BEGUN, relayLayout, type StepPlan } from '../tween/move';
import type { Walk } from '../tween/walk';
import type { ClipTween } from './clip-tween';
import type { Stake } from './stake';

/** Where the numbers of stakes are: in the real actor, or in the cells of a bake. */
export interface Board {
  read(stake: Stake): number[];
  write(stake: Stake, numbers: readonly number[], mask: number): void;
  /** What the actor's clips make of a stake, at a time of the tree's first pass. */
  numbersAt(stake: Stake, time: number): number[];
  /** The masked names of the move's stake are the clips' to write from now on. */
  handOver(move: ClipMove, mask: number): void;
}

/** It has no lane, but a tween that stands in for the clip will give it one's timing. */
const NO_LANE = { setTiming() {} } as unknown as Block;

export function isIncremental({ extras }: StepPlan['tween']['root']): boolean {
  return extras.loops > 0 && extras.loopMode === 'incremental';
}

/** Stands for one clip's part in a stake, so that the timeline's arbiter decides between it and tweens. */
export class ClipMove extends Move {
  /** The stake's numbers when it first began. */
  found: number[] = [];
  /** The names that another clip had then, a bit each. */
  followed = 0;
  /** It holds the stake, but the playhead is back before it. */
  isWaiting = false;
  private knownLineage: Lineage | null = null;

  /** `tween` is the clip, or what stands in for it in a bake. */
  constructor(
    tween: StepPlan['tween'],
    readonly clip: ClipTween,
    readonly stake: Stake,
    private readonly board: Board,
  ) {
    const plan = { tween, start: 0, end: clip.duration, ease: linearRecord, flags: 0 };
    super(plan, stake.object, new Array(2 * stake.names.length).fill(0));
  }

  get nameCount(): number {
    return this.stake.names.length;
  }

  get lineage(): Lineage {
    return (this.knownLineage ??= new Lineage(this, 0));
  }

  /** Whether it goes on from what it found, and not from the clips before it. */
  get startsAfresh(): boolean {
    return (this.flags & HAS_BEGUN) !== 0 && this.followed !== (1 << this.nameCount) - 1;
  }

  nameAt(index: number): Key {
    return this.stake.names[index];
  }

  /** Begins with what another move for the same clip and stake has found. */
  resume({ found, followed }: Pick<ClipMove, 'found' | 'followed'>): void {
    this.found = found;
    this.followed = followed;
    this.flags |= HAS_BEGUN;
    this.begin = () => {};
  }

  /** Notes that its clip is at `time`. The actor is posed after the walk, so it opens no lane and takes nothing over. */
  reach(time: number, walk: Walk): void {
    Object.assign(walk.touch(this), { progress: this.progressAt(time), isLive: false, claims: false, pass: 0 });
  }

  /** Whether the playhead has come to it, at a time of the tree's. */
  isReachedAt(time: number): boolean {
    const { lineage } = this;
    return time >= lineage.begins[0] - EPSILON && (this.staysReached || lineage.trace(0, time).progress !== NOT_BEGUN);
  }

  override showAt(time: number, mask: number, follower: Move): void {
    if (follower instanceof ClipMove && !(follower.flags & HAS_BEGUN)) follower.followed |= mask;
    this.board.write(this.stake, this.board.numbersAt(this.stake, time), mask);
  }

  override show(progress: number, mask: number): void {
    if (progress === NOT_BEGUN) this.board.write(this.stake, this.found, mask);
    this.isWaiting = progress === NOT_BEGUN && !this.staysReached;
    if (!this.isWaiting) this.board.handOver(this, mask);
  }

  override open(_clock: Clock, mask: number): void {
    this.flags = (this.flags & ~ALL_NAMES) | mask;
    this.block = NO_LANE;
    this.show(0, mask);
  }

  override close(): void {
    this.block = null;
  }

  override setValues(): void {}

  override shift(): void {}

  relay(): void {}

  protected read(): void {
    this.found = this.board.read(this.stake);
  }

  protected laneLayout(): Layout {
    return relayLayout(this.nameCount, false);
  }

  /** After its slot, or in a later pass, the clips still say what shows, though no step would have begun. */
  private get staysReached(): boolean {
    return this.lineage.slots.some(({ rate, parent }) => rate < 0 || isIncremental(parent));
  }
}
