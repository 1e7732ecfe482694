interface Slot {
  readonly end: number;
  readonly isRemoved: boolean;
}

type Entry = readonly [end: number, slot: Slot];

/** Finds the latest end among slots that shrink and leave, without sorting them all for each change. */
export class LatestEnd {
  /** A binary heap, latest first. An entry whose slot has changed is dropped when it comes to the top. */
  private readonly heap: Entry[] = [];

  constructor(slots: readonly Slot[]) {
    for (const slot of slots) this.note(slot);
  }

  get size(): number {
    return this.heap.length;
  }

  /** Takes note of a new slot, or of a new end. */
  note(slot: Slot): void {
    const { heap } = this;
    let at = heap.length;
    for (; at && heap[(at - 1) >> 1][0] < slot.end; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = [slot.end, slot];
  }

  find(): number {
    for (const { heap } = this; heap.length; this.dropTop()) {
      const [end, slot] = heap[0];
      if (end === slot.end && !slot.isRemoved) return end;
    }
    return 0;
  }

  private dropTop(): void {
    const { heap } = this;
    const last = heap.pop()!;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1][0] > heap[child][0]) child++;
      if (last[0] >= heap[child][0]) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
  }
}
