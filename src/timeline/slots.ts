import { REVERSED } from '../runtime/flags';
import type { Playable, Slot } from '../runtime/playable';
import { tidy, totalOf } from '../time/timing';
import { LatestEnd } from './latest-end';

/** Throws if a parent couldn't say where such a child is at every time. */
export function checkShape(child: Playable, timeScale: number, reversed: boolean, where: string): void {
  if (!timeScale) throw new RangeError(`${where}: a child's timeScale is 0; expected a number above 0`);
  if (reversed && totalOf(child) === Infinity) {
    throw new RangeError(`${where}: a child that never ends has no end to play back from`);
  }
}

type Parent = Playable & { readonly slots: Slots; remove(child: never): unknown };

/** The stretch of its parent's time that a child fills. */
export class ChildSlot implements Slot {
  end = 0;
  rate = 1;
  isRemoved = false;

  constructor(
    readonly parent: Parent,
    readonly child: Playable,
    readonly start: number,
    readonly order: number,
  ) {}

  check(timeScale: number, reversed: boolean, where: string): void {
    checkShape(this.child, timeScale, reversed, where);
  }

  measure(): void {
    const { child, end } = this;
    const { timeScale } = child.timing;
    this.rate = child.flags & REVERSED ? -timeScale : timeScale;
    this.end = tidy(this.start + totalOf(child) / timeScale);
    if (this.end !== end) this.parent.slots.noteEnd(this, end);
  }

  remove(): void {
    this.parent.remove(this.child as never);
  }
}

/** The slots of one container, whose length is their latest end. */
export class Slots {
  /** In the order they were added. Those that were removed are dropped once they are half of all. */
  private all: ChildSlot[] = [];
  private removed = 0;
  private added = 0;
  /** Made when the latest end first falls. */
  private latest: LatestEnd | null = null;

  constructor(private readonly owner: Parent) {}

  list(): readonly ChildSlot[] {
    if (this.removed) this.all = this.all.filter((slot) => !slot.isRemoved);
    this.removed = 0;
    return this.all;
  }

  add(child: Playable, start: number): void {
    const slot = (child.placement = new ChildSlot(this.owner, child, start, this.added++));
    this.all.push(slot);
    slot.measure();
  }

  remove(slot: ChildSlot): void {
    slot.isRemoved = true;
    slot.child.placement = null;
    if (++this.removed > this.all.length / 2) this.list();
    if (slot.end >= this.owner.length) this.findEnd();
  }

  noteEnd(slot: ChildSlot, before: number): void {
    const { owner } = this;
    if (this.latest && this.latest.size > 2 * this.all.length + 16) this.latest = null;
    this.latest?.note(slot);
    if (slot.end >= owner.length) owner.length = slot.end;
    else if (before >= owner.length) this.findEnd();
  }

  private findEnd(): void {
    this.owner.length = (this.latest ??= new LatestEnd(this.list())).find();
  }
}
