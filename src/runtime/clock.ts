import { Lanes } from '../core/lanes';
import type { Alarms } from '../time/alarms';
import { Watchers } from './watchers';

/** The clock is wound back when it passes this, so that it is as exact after a month as at the start. */
const REWIND_AT = 65536;

/** An alarm for the next update, however short. */
export const AT_ONCE = -Infinity;

/** A stream of time, and what runs on it. An engine has one that follows its `timeScale` and one that doesn't. */
export class Clock {
  now = 0;
  /** Its milliseconds for each of the update's. */
  scale = 1;
  /** Whether anything on it may get a new value in this frame. */
  moves = false;
  readonly lanes: Lanes;
  readonly watchers = new Watchers();
  /** What the last additions rounded away (Kahan summation). */
  private lostTime = 0;

  constructor(
    /** When each of its top-level animations has its next boundary. */
    readonly alarms: Alarms,
    report: (error: unknown) => void,
  ) {
    this.lanes = new Lanes(report);
  }

  /** Returns how far it was wound back, which is mostly 0. */
  advance(delta: number): number {
    if (!delta) return 0;
    const step = Math.max(0, delta - this.lostTime);
    const now = this.now + step;
    this.lostTime = now - this.now - step;
    this.now = now;
    if (now < REWIND_AT) return 0;
    const by = Math.floor(now);
    this.now -= by;
    this.alarms.shift(-by);
    this.lanes.shiftTime(-by);
    return by;
  }
}
