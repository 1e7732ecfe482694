import type { AbstractTween } from './abstract-tween';

/** An alarm for the next update, however short. */
export const AT_ONCE = -Infinity;

/** The top-level animations that have a boundary in this frame, earliest first, and in the order of adding on a tie. */
export class Agenda {
  /** The time of the entry that `take` last gave. */
  time = AT_ONCE;
  private readonly animations: AbstractTween[] = [];
  private readonly times: number[] = [];
  /** A binary heap of indices into those two. */
  private readonly heap: number[] = [];
  /** Those due at once, such as all new ones, need no sorting. */
  private readonly first: AbstractTween[] = [];
  private taken = 0;

  get isEmpty(): boolean {
    return !this.first.length && !this.heap.length;
  }

  add(animation: AbstractTween, time: number): void {
    if (time === AT_ONCE) return void this.first.push(animation);
    const { heap } = this;
    const entry = this.animations.push(animation) - 1;
    this.times.push(time);
    let at = heap.length;
    for (; at && this.precedes(entry, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
  }

  take(): AbstractTween | null {
    if (this.taken < this.first.length) {
      this.time = AT_ONCE;
      return this.first[this.taken++];
    }
    if (!this.heap.length) {
      this.clear();
      return null;
    }
    const entry = this.popHeap();
    this.time = this.times[entry];
    return this.animations[entry];
  }

  clear(): void {
    this.animations.length = this.times.length = this.heap.length = this.first.length = this.taken = 0;
  }

  private popHeap(): number {
    const { heap } = this;
    const first = heap[0];
    const last = heap.pop()!;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.precedes(heap[child + 1], heap[child])) child++;
      if (this.precedes(last, heap[child])) break;
      heap[at] = heap[child];
    }
    if (heap.length) heap[at] = last;
    return first;
  }

  private precedes(a: number, b: number): boolean {
    const { times } = this;
    return times[a] < times[b] || (times[a] === times[b] && a < b);
  }
}
