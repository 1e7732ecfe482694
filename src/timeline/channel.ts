import type { Key } from '../core/layouts';
import type { AbstractTween } from '../tween/abstract-tween';
import { HAS_BEGUN, NOT_BEGUN } from '../tween/move';
import type { Lineage, Trace } from './trace';

/** One move's part in a channel. */
export interface Claim {
  readonly lineage: Lineage;
  readonly channel: Channel;
  /** Which of the move's names. */
  readonly index: number;
  /** Its place in the channel. */
  rank: number;
  /** From this level down, it is the first claim inside that level's animation. */
  firstFromLevel: number;
  isRemoved: boolean;
}

export interface Holder {
  readonly claim: Claim;
  readonly trace: Trace;
}

/** All the moves of one property in a tree, in the order they first begin. The last that has begun shows. */
export class Channel {
  /** No claim above this rank holds the property. */
  top = -1;
  /** The claim that was last chosen to show. */
  shown: Claim | undefined = undefined;
  /** For each incremental container: the property's numbers at the start and at the end of its first pass. */
  readonly gains = new Map<AbstractTween, [first: number[], last: number[]]>();
  private list: Claim[] = [];
  private isSorted = true;
  private size = 0;

  constructor(readonly name: Key) {}

  get claims(): Claim[] {
    if (!this.isSorted) this.sort();
    return this.list;
  }

  add(lineage: Lineage, index: number): Claim {
    const claim = { lineage, channel: this, index, rank: 0, firstFromLevel: 0, isRemoved: false };
    this.list.push(claim);
    this.size++;
    this.disturb();
    return claim;
  }

  /** Returns whether any claim is left. */
  remove(claim: Claim): boolean {
    claim.isRemoved = true;
    if (this.shown === claim) this.shown = undefined;
    this.disturb();
    return --this.size > 0;
  }

  disturb(): void {
    this.isSorted = false;
  }

  /** Takes note that `claim` may have begun. */
  raiseTop(claim: Claim): void {
    if (this.isSorted) this.top = Math.max(this.top, claim.rank);
  }

  /**
   * The highest claim, from `rank` down, that holds the property where `traceOf` puts it. A looping or reversed
   * animation goes on holding it, at its start value, while it is back before its first move.
   */
  holder(rank: number, traceOf: (lineage: Lineage) => Trace | undefined): Holder | undefined {
    for (const { claims } = this; rank >= 0; rank--) {
      const claim = claims[rank];
      const trace = claim.lineage.move.flags & HAS_BEGUN ? traceOf(claim.lineage) : undefined;
      if (trace && (trace.progress !== NOT_BEGUN || trace.returningLevel >= claim.firstFromLevel)) {
        return { claim, trace };
      }
    }
    return undefined;
  }

  private sort(): void {
    this.list = this.list.filter((claim) => !claim.isRemoved).sort((a, b) => a.lineage.compare(b.lineage));
    const seen = new Set<AbstractTween>();
    this.list.forEach((claim, rank) => {
      const { slots } = claim.lineage;
      let level = slots.length;
      for (; level > 0 && !seen.has(slots[level - 1].child); level--) seen.add(slots[level - 1].child);
      claim.rank = rank;
      claim.firstFromLevel = level + 1;
    });
    this.top = this.list.length - 1;
    this.gains.clear();
    this.isSorted = true;
  }
}
