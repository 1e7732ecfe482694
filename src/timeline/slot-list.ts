import { EPSILON } from '../tween/clock';
import { LatestEnd } from './latest-end';
import type { Slot } from './slot';

export function byStart(a: Slot, b: Slot): number {
  return Math.abs(a.start - b.start) > EPSILON ? a.start - b.start : a.order - b.order;
}

/** Slots in the order of one of their edges. Sorting waits until it is needed, so that building stays linear. */
class Edges {
  private slots: Slot[] = [];
  private isSorted = true;

  constructor(private readonly timeOf: (slot: Slot) => number) {}

  add(slot: Slot): void {
    const last = this.slots.at(-1);
    if (last && this.timeOf(last) > this.timeOf(slot)) this.isSorted = false;
    this.slots.push(slot);
  }

  /** Takes note that the edge of `slot` has moved. */
  disturb(slot: Slot): void {
    const { slots, timeOf } = this;
    if (slot !== slots.at(-1) || (slots.length > 1 && timeOf(slots.at(-2)!) > timeOf(slot))) this.isSorted = false;
  }

  purge(): void {
    this.slots = this.slots.filter((slot) => !slot.isRemoved);
  }

  /** Calls `visitor` for the slots whose edge is from `low` to `high`, both included. */
  between(low: number, high: number, visitor: (slot: Slot) => void): void {
    const { slots } = this;
    for (let i = this.countBelow(low, false); i < slots.length && this.timeOf(slots[i]) <= high; i++) visitor(slots[i]);
  }

  after(time: number): number | undefined {
    const slot = this.slots[this.countBelow(time, true)];
    return slot && this.timeOf(slot);
  }

  before(time: number): number | undefined {
    const count = this.countBelow(time, false);
    return count ? this.timeOf(this.slots[count - 1]) : undefined;
  }

  private sort(): void {
    const { timeOf } = this;
    if (!this.isSorted) this.slots.sort((a, b) => timeOf(a) - timeOf(b) || 0);
    this.isSorted = true;
  }

  private countBelow(time: number, orEqual: boolean): number {
    this.sort();
    let low = 0;
    let high = this.slots.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const edge = this.timeOf(this.slots[middle]);
      if (edge < time || (orEqual && edge === time)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The slots of one container, indexed so that a step in time only meets those that it concerns. */
export class SlotList {
  /** The latest end. */
  end = 0;
  readonly starts = new Edges((slot) => slot.start);
  readonly ends = new Edges((slot) => slot.end);
  /** The slots that the container's time is in. */
  readonly active: Slot[] = [];
  /** In the order they were added. */
  private all: Slot[] = [];
  private removed = 0;
  /** Made when the latest end first falls. */
  private latest: LatestEnd | null = null;

  add(slot: Slot): void {
    this.all.push(slot);
    this.starts.add(slot);
    this.ends.add(slot);
    this.latest?.note(slot);
    if (slot.end > this.end) this.end = slot.end;
  }

  remove(slot: Slot): void {
    slot.isRemoved = true;
    this.setActive(slot, false);
    if (slot.end === this.end) this.end = this.findEnd();
    if (++this.removed <= this.all.length / 2) return;
    this.all = this.list();
    this.starts.purge();
    this.ends.purge();
    this.removed = 0;
    this.latest = null;
  }

  moveEnd(slot: Slot, end: number): void {
    const wasLast = slot.end === this.end;
    slot.end = end;
    this.ends.disturb(slot);
    this.latest?.note(slot);
    if (this.latest && this.latest.size > 2 * this.all.length) this.latest = null;
    if (end >= this.end) this.end = end;
    else if (wasLast) this.end = this.findEnd();
  }

  list(): Slot[] {
    return this.all.filter((slot) => !slot.isRemoved);
  }

  setActive(slot: Slot, isActive: boolean): void {
    if (isActive === slot.activeIndex >= 0) return;
    if (isActive) return void (slot.activeIndex = this.active.push(slot) - 1);
    const last = this.active.pop()!;
    if (last !== slot) this.active[(last.activeIndex = slot.activeIndex)] = last;
    slot.activeIndex = -1;
  }

  private findEnd(): number {
    return (this.latest ??= new LatestEnd(this.list())).find();
  }
}
