import { Alarms } from './alarms';
import { toleranceAt } from './timing';

/** Knows its place in the one roster that it is in, or -1. */
export interface Listed {
  listedAt: number;
}

/** Items in the order they were added, each with two alarms. */
export class Roster<Item extends Listed> {
  readonly items: (Item | null)[] = [];
  readonly alarms = [new Alarms(), new Alarms()] as const;
  private holes = 0;

  get size(): number {
    return this.items.length - this.holes;
  }

  add(item: Item): void {
    item.listedAt = this.items.push(item) - 1;
  }

  remove(item: Item): void {
    const slot = item.listedAt;
    this.items[slot] = null;
    this.alarms[0].clear(slot);
    this.alarms[1].clear(slot);
    item.listedAt = -1;
    this.holes++;
  }

  /** Closes the gaps that removed items have left, once they are half of all. It changes the items' places. */
  compact(): void {
    const { items } = this;
    if (this.holes <= 32 + items.length / 2) return;
    for (const alarms of this.alarms) alarms.compact(items);
    let kept = 0;
    for (let slot = 0; slot < items.length; slot++) {
      const item = items[slot];
      if (item) items[(item.listedAt = kept++)] = item;
    }
    items.length = kept;
    this.holes = 0;
  }
}

/** Items that each stay as they are between two times, so that a step in time meets only those that it concerns. */
export class Intervals<Item extends Listed> extends Roster<Item> {
  /** No item changes between these two. */
  get low(): number {
    return -this.alarms[1].next;
  }

  get high(): number {
    return this.alarms[0].next;
  }

  override add(item: Item): void {
    this.compact();
    super.add(item);
    this.expire(item);
  }

  set({ listedAt }: Item, low: number, high: number): void {
    if (listedAt < 0) return;
    this.alarms[0].set(listedAt, high);
    this.alarms[1].set(listedAt, -low);
  }

  expire(item: Item): void {
    this.set(item, -Infinity, -Infinity);
  }

  expireAll(): void {
    for (const item of this.items) if (item) this.expire(item);
  }

  /** Adds to `expired` the items that may be different at `time`. Each then needs `set`; one may be added twice. */
  collect(time: number, expired: Item[]): void {
    const tolerance = toleranceAt(time);
    this.alarms[0].ring(time + tolerance, this.items, expired);
    this.alarms[1].ring(tolerance - time, this.items, expired);
  }
}
