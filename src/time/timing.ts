import { EPSILON } from '../core/abi';

export { EPSILON };

/** The position of an animation of which nothing has begun. */
export const BEFORE = -1;

/** `'yoyo'` plays every other pass backward; `'incremental'` starts each pass where the last ended. */
export type LoopMode = 'restart' | 'yoyo' | 'incremental';

/** How an animation repeats its content. It is replaced and never changed, so that animations can share one. */
export interface Timing {
  readonly delay: number;
  /** Extra passes. */
  readonly loops: number;
  readonly loopMode: LoopMode;
  readonly loopDelay: number;
  readonly timeScale: number;
}

export const ONCE: Timing = { delay: 0, loops: 0, loopMode: 'restart', loopDelay: 0, timeScale: 1 };

/** An animation, as far as time goes. */
export interface Timed {
  /** Of one pass. */
  readonly length: number;
  readonly timing: Timing;
  readonly placement: Placement | null;
}

/** The stretch of its parent's time that a child fills. */
export interface Placement {
  readonly parent: Timed;
  readonly start: number;
  readonly end: number;
  /** The child's speed in the parent's time: negative when it is reversed. */
  readonly rate: number;
  /** Counts up as children are added. */
  readonly order: number;
}

/** Removes rounding noise, so that 0.1 + 0.2 ms meets a boundary at 0.3 ms. */
export function tidy(time: number): number {
  const rounded = Math.floor(time * 1e6 + 0.5) / 1e6;
  return Math.abs(time - rounded) < EPSILON ? rounded : time;
}

/** How near to `time` another must be to differ only by rounding. */
export function toleranceAt(time: number): number {
  return EPSILON + Math.abs(time) * 1e-15;
}

/** From the start of one pass to the start of the next. */
export function periodOf({ length, timing }: Timed): number {
  return length + timing.loopDelay;
}

/** The length of all passes, with their delays. */
export function totalOf(timed: Timed): number {
  return timed.timing === ONCE ? timed.length : sumOfPasses(timed);
}

function sumOfPasses({ length, timing }: Timed): number {
  const period = length + timing.loopDelay;
  return tidy(timing.delay + length + (period && timing.loops && timing.loops * period));
}

/** The position at which a pass starts. */
export function passStart(timed: Timed, pass: number): number {
  return timed.timing.delay + (pass && pass * periodOf(timed));
}

export function isMirrored({ timing }: Timed, pass: number): boolean {
  return pass % 2 === 1 && timing.loopMode === 'yoyo';
}

/** A child's position at a time of its parent's. On both sides of a reversed child, nothing of it has begun. */
export function positionIn(child: Timed, time: number): number {
  const { start, end, rate } = child.placement!;
  const total = totalOf(child);
  // Sums of lengths such as 1000 / 60 ms miss each other by rounding, so edges have a margin.
  if (time < start - EPSILON) return BEFORE;
  if (time > end + EPSILON) return rate < 0 ? BEFORE : beyond(total);
  const played = time >= end - EPSILON ? total : Math.max(0, tidy((time - start) * Math.abs(rate)));
  return rate < 0 ? tidy(total - played) : played;
}

/** A time or a position that is past `end`, by more than rounding. */
export function beyond(end: number): number {
  return 2 * end + 1;
}
