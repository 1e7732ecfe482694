// Works out where a move of a nested tween is at a given time of one of its ancestors, without rendering anything.
import { EPSILON } from '../tween/clock';
import { NOT_BEGUN, type Move } from '../tween/move';
import { elapsedAt, passAt, tidy, timeIn } from '../tween/playhead';
import type { Slot } from './slot';
import { byStart } from './slot-list';

/** A move and its place in the tree. Level 0 is the top-level container; the last level is the move's tween. */
export class Lineage {
  /** `slots[level]` leads from that level's container to the next level. */
  readonly slots: Slot[] = [];
  /** When the move first begins, in each level's own time. */
  readonly begins: number[] = [];

  constructor(
    readonly move: Move,
    /** Orders the moves of one tween. */
    private readonly order: number,
  ) {
    for (let slot = move.tween.placement; slot; slot = slot.parent.placement) this.slots.unshift(slot as Slot);
    this.measure();
  }

  measure(): void {
    const { slots, begins } = this;
    begins[slots.length] = this.move.start;
    for (let level = slots.length - 1; level >= 0; level--) {
      const { start, rate } = slots[level];
      // A reversed child is entered at its end, where all its moves have begun.
      begins[level] = rate < 0 ? start : tidy(start + begins[level + 1] / rate);
    }
  }

  /** The deepest level that both are inside. */
  sharedLevel(other: Lineage): number {
    let level = 0;
    while (level < this.slots.length && this.slots[level] === other.slots[level]) level++;
    return level;
  }

  /** Negative if this one begins first, and so gives way to the other. */
  compare(other: Lineage): number {
    const level = this.sharedLevel(other);
    const [mine, theirs] = [this.slots[level], other.slots[level]];
    const gap = this.begins[level] - other.begins[level];
    if (Math.abs(gap) > EPSILON) return gap;
    return mine ? byStart(mine, theirs) : this.order - other.order;
  }

  /** Where the move is when `level` is at `time` in its first pass. */
  trace(level: number, time: number): Trace {
    const { slots, move } = this;
    const passes: number[] = new Array(slots.length + 1).fill(0);
    let returningLevel = -1;
    for (; level < slots.length; level++) {
      const slot = slots[level];
      const position = slot.positionAt(time);
      const pass = (passes[level + 1] = passAt(slot.child, position));
      if (pass || (slot.rate < 0 && slot.isReached(time))) returningLevel = level + 1;
      time = timeIn(slot.child, pass, elapsedAt(slot.child, pass, position));
    }
    return { progress: move.progressAt(time), passes, returningLevel };
  }
}

export interface Trace {
  /** From 0 to 1, or `NOT_BEGUN`. */
  readonly progress: number;
  /** By level. */
  readonly passes: number[];
  /** The deepest level that has been past all its moves before, by looping or by being entered at its end; or -1. */
  readonly returningLevel: number;
}

export function isUnderWay({ progress }: Trace): boolean {
  return progress !== NOT_BEGUN && progress < 1;
}
