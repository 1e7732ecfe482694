import type { AbstractTween, Placement } from '../tween/abstract-tween';
import { EPSILON } from '../tween/clock';
import type { Move } from '../tween/move';
import { AFTER, BEFORE, render, tidy, timeAt } from '../tween/playhead';
import type { Walk } from '../tween/walk';
import type { Container } from './container';

/** Throws if a parent couldn't say where such a child is at every time. */
export function checkShape(child: AbstractTween, timeScale: number, reversed: boolean, where: string): void {
  if (!timeScale) throw new RangeError(`${where}: a child's timeScale is 0; expected a number above 0`);
  if (reversed && child.totalDuration === Infinity) {
    throw new RangeError(`${where}: a child that never ends has no end to play back from`);
  }
}

/** The stretch of its parent's time that a child fills. */
export class Slot implements Placement {
  end: number;
  isRemoved = false;
  /** Its place among the parent's active slots, or -1. */
  activeIndex = -1;
  /** The parent's last round of visits that included it. */
  visitedIn = 0;
  /** Whether the parent's time has reached `start`. */
  isEntered = false;
  /** The child's speed in the parent's time: negative when it is reversed. */
  rate: number;

  constructor(
    readonly parent: Container,
    readonly child: AbstractTween,
    readonly start: number,
    /** Counts up as children are added. */
    readonly order: number,
  ) {
    this.rate = this.childRate();
    this.end = this.childEnd();
  }

  // Sums of lengths such as 1000 / 60 ms miss each other by rounding, so edges have a margin.
  isReached(time: number): boolean {
    return time >= this.start - EPSILON;
  }

  holds(time: number): boolean {
    return this.isReached(time) && time <= this.end + EPSILON;
  }

  /** The child's position at a time of the parent's. On both sides of a reversed child, nothing of it has begun. */
  positionAt(time: number): number {
    const { rate } = this;
    if (!this.isReached(time)) return BEFORE;
    if (!this.holds(time)) return rate < 0 ? BEFORE : AFTER;
    const total = this.child.totalDuration;
    const played = time >= this.end - EPSILON ? total : Math.max(0, tidy((time - this.start) * Math.abs(rate)));
    return rate < 0 ? tidy(total - played) : played;
  }

  /** Brings the child to a time of the parent's. `walk` maps the parent's time onto the clock, before and after. */
  render(time: number, walk: Walk): void {
    const { child, rate } = this;
    const { origin, speed } = walk;
    const wasEntered = this.isEntered;
    this.isEntered = this.isReached(time);
    walk.origin = walk.timeOf(rate < 0 ? this.end : this.start);
    walk.speed = speed * rate;
    if (rate < 0 && this.isEntered && !wasEntered) walk.skipTo(child, AFTER);
    if (rate < 0 && wasEntered && !this.isEntered) {
      render(child, AFTER, walk);
      walk.skipTo(child, BEFORE);
    } else {
      render(child, this.positionAt(time), walk);
    }
    walk.origin = origin;
    walk.speed = speed;
  }

  position(): number {
    const time = this.parentTime();
    return this.rate < 0 && !this.isReached(time) ? AFTER : this.positionAt(time);
  }

  isPassed(): boolean {
    const { parent } = this;
    // A parent that loops will come to it again.
    for (let each: AbstractTween | null = parent; each; each = each.parent) if (each.extras.loops) return false;
    let isForward = true;
    for (let each: AbstractTween | null = parent; each; each = each.parent) isForward = isForward !== each.reversed;
    const time = this.parentTime();
    return isForward ? time >= this.end : time <= this.start && parent.elapsed !== BEFORE;
  }

  markDue(): void {
    this.parent.dueSlots.push(this);
  }

  check(timeScale: number, reversed: boolean, where: string): void {
    checkShape(this.child, timeScale, reversed, where);
  }

  measure(): void {
    const [oldRate, end] = [this.rate, this.childEnd()];
    this.rate = this.childRate();
    if (this.rate !== oldRate) (this.parent.root as Container).arbiter?.reorder(this.child);
    if (end !== this.end) this.parent.slots.moveEnd(this, end);
  }

  noteMove(move: Move): void {
    (this.parent.root as Container).arbiter?.addMove(move);
  }

  valuesOf(move: Move): number[] | undefined {
    return (this.parent.root as Container).arbiter?.valuesOf(move);
  }

  remove(): void {
    this.parent.remove(this.child);
  }

  private childRate(): number {
    return this.child.reversed ? -this.child.timeScale : this.child.timeScale;
  }

  private childEnd(): number {
    return tidy(this.start + this.child.totalDuration / this.child.timeScale);
  }

  /** The parent's time now, which between boundaries is ahead of where it was last rendered. */
  private parentTime(): number {
    const { parent } = this;
    if (parent.elapsed === BEFORE) return parent.placement?.position() === AFTER ? AFTER : BEFORE;
    return timeAt(parent, parent.placement?.position() ?? parent.position);
  }
}
