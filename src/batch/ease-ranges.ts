import type { LaneEase } from '../ease/easing';

/** Which ease each item of a batch has, as ranges that cover all items. Neighbours never have the same ease. */
export class EaseRanges {
  /** Where each range ends; it starts where the one before it ends. */
  readonly ends: number[];
  readonly eases: LaneEase[];

  constructor(count: number, ease: LaneEase) {
    this.ends = [count];
    this.eases = [ease];
  }

  set(ease: LaneEase, start: number, end: number): void {
    if (start === end) return;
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
}
