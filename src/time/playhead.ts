import { firstReached, sharedAncestor } from './order';
import { EPSILON, ONCE, periodOf, tidy, toleranceAt, type Placement, type Timed } from './timing';

/** Where a playhead is, beside a stretch of time. */
export const WAITING = 0;
export const MOVING = 1;
export const ENDED = 2;

/**
 * Turns a position into the time of an animation at any depth, and changes nothing. Every edge that it tests narrows
 * `low` and `high`, so whatever is decided with it is known to hold for all the positions between those two.
 */
export class Playhead {
  /** What is asked about: a position, or with `top` a time of that animation's. */
  position = 0.5;
  low = 0.5;
  high = 0.5;
  /** The animation is at `time` when the position is `origin + time * scale`. While it rests, `scale` is 0. */
  origin = 0.5;
  scale = 0.5;
  /** The pass of the animation, and a number that is 0 in the first of all levels and changes when any of them does. */
  pass = 0;
  passes = 0;
  /** The innermost level that has been past all its steps before, by looping or by being entered at its end. */
  returning: Timed | null = null;
  /** The levels that have incremental passes behind them. */
  increments: [Timed, passes: number][] | null = null;
  /** The last edge that was tested is at the position itself. */
  isOnEdge = false;
  /** Asks about just after the position (1) or just before it (-1), which differ from it on an edge. */
  private side = 0;
  private tolerance = 0.5;
  private restingTime = 0.5;
  private top: Timed | null = null;
  private entered: Timed | null = null;
  /** In place of a position: the moment at which `time` of `timed` is first reached. */
  private moment: { readonly timed: Timed; readonly time: number } | null = null;

  /** The time of the animation that was entered. It runs on past both of that animation's ends. */
  get time(): number {
    return this.scale ? tidy((this.position - this.origin) / this.scale) : this.restingTime;
  }

  /** Asks about a position of the top-level animation. */
  at(position: number, side = 0): this {
    this.position = position;
    this.side = side;
    this.tolerance = toleranceAt(position);
    this.low = -Infinity;
    this.high = Infinity;
    this.top = this.moment = this.entered = null;
    return this;
  }

  /** Asks about a time in the first pass of `top`. */
  atTimeOf(top: Timed, time: number): this {
    this.at(time).top = top;
    return this;
  }

  /** Asks about the moment at which a time of `timed` is first reached. */
  atFirst(timed: Timed, time: number): this {
    this.moment = { timed, time };
    this.entered = null;
    return this;
  }

  /** Asks about the same moment as `other`. */
  like(other: Playhead): this {
    this.at(other.position, other.side);
    this.top = other.top;
    this.moment = other.moment;
    return this;
  }

  /** Another playhead, which asks about a moment `time` later. It is for one that has entered an animation. */
  movedBy(time: number): Playhead {
    const moved = new Playhead().at(this.position + time);
    moved.top = this.top;
    return moved;
  }

  isLike({ position, side, top, moment }: Playhead): boolean {
    if (moment || this.moment) return moment?.timed === this.moment?.timed && moment?.time === this.moment?.time;
    return position === this.position && side === this.side && top === this.top;
  }

  /** The position of the top-level animation at the moment that is asked about. */
  get topPosition(): number {
    const { moment, top, position } = this;
    return moment ? firstReached(moment.timed, moment.time) : top ? firstReached(top, position) : position;
  }

  /** Lets go of the animations that it has looked at. */
  clear(): void {
    this.top = this.moment = this.entered = this.returning = this.increments = null;
  }

  /** Finds the time of `timed`. */
  enter(timed: Timed): this {
    if (timed === this.entered) return this;
    if (this.moment) this.findMoment(timed);
    this.descend(timed);
    this.entered = timed;
    return this;
  }

  /** Finds the time of `timed` at a position of its own. */
  within(timed: Timed, position: number, side = 0): this {
    this.at(position, side).reset();
    this.enterPass(timed);
    return this;
  }

  /** Whether the time has come to `edge`, or without `isInclusive` passed it. */
  reaches(edge: number, isInclusive = true): boolean {
    const { scale } = this;
    if (!scale) {
      this.isOnEdge = Math.abs(this.restingTime - edge) <= EPSILON;
      return this.isOnEdge ? isInclusive : this.restingTime > edge;
    }
    const at = this.origin + edge * scale;
    const gap = this.position - at;
    const isOnEdge = (this.isOnEdge = Math.abs(gap) <= this.tolerance);
    const isPast = !isOnEdge ? gap > 0 : this.side ? this.side > 0 : scale > 0 === isInclusive;
    if (!isPast) {
      if (at < this.high) this.high = at;
    } else if (at > this.low) {
      this.low = at;
    }
    return isPast === scale > 0;
  }

  /** `WAITING`, `MOVING` or `ENDED`. */
  phaseIn(start: number, end: number): number {
    return this.reaches(end) ? ENDED : this.reaches(start) ? MOVING : WAITING;
  }

  /** From 0 to 1, just after `phaseIn` has given `MOVING`. */
  progressIn(start: number, end: number): number {
    return this.isOnEdge ? 0 : Math.min((this.time - start) / (end - start), 1);
  }

  /** Turns the moment into a time of the innermost animation that `timed` shares with it. */
  private findMoment(timed: Timed): void {
    const moment = this.moment!;
    const top = sharedAncestor(timed, moment.timed);
    this.atTimeOf(top, firstReached(moment.timed, moment.time, top)).moment = moment;
  }

  private reset(): void {
    this.origin = this.pass = this.passes = 0;
    this.scale = 1;
    this.returning = this.increments = null;
  }

  private descend(timed: Timed): void {
    if (timed === this.top) return this.reset();
    if (timed.placement) this.enterSlot(timed, timed.placement);
    else this.reset();
    this.pass = 0;
    if (timed.timing !== ONCE) this.enterPass(timed);
  }

  private enterSlot(timed: Timed, placement: Placement): void {
    this.descend(placement.parent);
    const { start, rate } = placement;
    if (rate > 0) return this.rebase(start, rate);
    if (!this.reaches(start)) return this.rest(-Infinity);
    // Once it has played back, nothing of a reversed child has begun.
    this.returning = timed;
    if (this.reaches(placement.end, false)) this.rest(-Infinity);
    else this.rebase(placement.end, rate);
  }

  private enterPass(timed: Timed): void {
    const { delay, loops, loopMode } = timed.timing;
    if (delay) this.rebase(delay, 1);
    const period = loops && periodOf(timed);
    if (!period || period === Infinity) return;

    let pass = Math.min(Math.max(Math.round(this.time / period), 0), loops);
    if (pass && !this.reaches(pass * period) && --pass) this.reaches(pass * period);
    if (pass < loops) this.reaches((pass + 1) * period);
    this.rebase(pass * period, 1);
    this.passes = this.passes * Math.PI + (this.pass = pass);
    if (pass && timed.placement) this.returning = timed;
    if (pass && loopMode === 'incremental') (this.increments ??= []).push([timed, pass]);
    if (loopMode !== 'yoyo') return;
    // A yoyo spends its loop delay on the turning point.
    if (pass < loops && period > timed.length && this.reaches(timed.length)) this.rest(timed.length);
    if (pass % 2) this.rebase(timed.length, -1);
  }

  /** Goes over to a time that is 0 at `zero` of the present one, and runs `rate` times as fast. */
  private rebase(zero: number, rate: number): void {
    if (!this.scale) return void (this.restingTime = (this.restingTime - zero) * rate);
    this.origin += zero * this.scale;
    this.scale /= rate;
  }

  private rest(time: number): void {
    this.scale = 0;
    this.restingTime = time;
  }
}
