import type { LaneEase } from '../ease/easing';

/** A change that would shift more ranges than this along their arrays goes into a new layer. */
const MAX_SHIFTED = 128;

/** Ranges that cover all items. Neighbours never have the same ease, and `null` leaves items to the layers below. */
class Layer {
  constructor(
    /** Where each range ends; it starts where the one before it ends. */
    readonly ends: number[],
    readonly eases: (LaneEase | null)[],
  ) {}

  set(ease: LaneEase, start: number, end: number): void {
    const { ends, eases } = this;
    // The ranges of the items on both sides are replaced too, cut short or joined to the new one.
    const first = this.indexOf(start - 1);
    const last = this.indexOf(end);
    const keepsHead = start > 0 && eases[first] !== ease;
    const hasTail = end < ends[last];
    const newEnds = keepsHead ? [start] : [];
    const newEases = keepsHead ? [eases[first], ease] : [ease];
    if (hasTail && eases[last] !== ease) {
      newEnds.push(end);
      newEases.push(eases[last]);
    }
    ends.splice(first, last - first + 1, ...newEnds, ends[last]);
    eases.splice(first, last - first + 1, ...newEases);
  }

  /** The range that holds `item`, or else the nearest. */
  indexOf(item: number): number {
    let low = 0;
    for (let high = this.ends.length - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.ends[middle] > item) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** One layer that shows what this one does on top of `below`. */
  over(below: Layer): Layer {
    const ends: number[] = [];
    const eases: (LaneEase | null)[] = [];
    for (let upper = 0, lower = 0; upper < this.ends.length;) {
      const ease = this.eases[upper] ?? below.eases[lower];
      const end = Math.min(this.ends[upper], below.ends[lower]);
      if (!eases.length || eases[eases.length - 1] !== ease) eases.push(ease);
      ends[eases.length - 1] = end;
      if (this.ends[upper] === end) upper++;
      if (below.ends[lower] === end) lower++;
    }
    return new Layer(ends, eases);
  }
}

/**
 * Which ease each item of a batch has, as ranges that cover all items. Changes collect in layers, which are merged
 * as in a merge sort, so that n of them cost n log n in any order.
 */
export class EaseRanges {
  /** Oldest first. The first has no `null`. */
  private readonly layers: Layer[];

  constructor(
    private readonly count: number,
    ease: LaneEase,
  ) {
    this.layers = [new Layer([count], [ease])];
  }

  /** Where each range ends; it starts where the one before it ends. */
  get ends(): readonly number[] {
    return this.merge(Infinity).ends;
  }

  get eases(): readonly LaneEase[] {
    return this.merge(Infinity).eases as LaneEase[];
  }

  /** The range that holds `item`. */
  indexOf(item: number): number {
    return this.merge(Infinity).indexOf(item);
  }

  set(ease: LaneEase, start: number, end: number): void {
    if (start === end) return;
    let top = this.layers[this.layers.length - 1];
    if (top.ends.length - top.indexOf(end) > MAX_SHIFTED) {
      this.merge(2);
      this.layers.push((top = new Layer([this.count], [null])));
    }
    top.set(ease, start, end);
  }

  /** Merges the top layer down while the one below has at most `ratio` times its ranges, and returns it. */
  private merge(ratio: number): Layer {
    const { layers } = this;
    let top = layers.length - 1;
    for (; top && layers[top - 1].ends.length <= layers[top].ends.length * ratio; top--) {
      layers[top - 1] = layers.pop()!.over(layers[top - 1]);
    }
    return layers[top];
  }
}
