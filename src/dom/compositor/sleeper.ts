import { runFrame } from '../../runtime/frame';
import type { Scheduler } from '../../runtime/scheduler';
import { LONG_TICK_MS, type Ticker } from '../../runtime/ticker';

/** The timer goes off this early, so that the first frame after an alarm isn't missed. */
const LEAD_MS = 8;
/** A shorter sleep would save no frame. */
const MIN_SLEEP_MS = 24;
/** Timers overflow not far above this. */
const MAX_SLEEP_MS = 2 ** 30;

/** Stops an engine's ticker until its next alarm, and brings its clock up to the wall clock when a program needs that. */
export class Sleeper {
  isTicking = false;
  private readonly ticker: Ticker;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Time stands still for one run of script, as it does between two frames. */
  private isCaughtUp = false;

  constructor(readonly scheduler: Scheduler) {
    this.ticker = scheduler.ticker!;
  }

  /** Sleeps until the next alarm, or the wall time `latest`. Returns false if that is too near. */
  sleep(latest: number): boolean {
    const { scheduler, ticker } = this;
    for (const { alarms, now, scale, watchers } of [scheduler.scaled, scheduler.unscaled]) {
      if (!watchers.isEmpty) return false;
      if (scale) latest = Math.min(latest, ticker.lastTick + (alarms.next - now) / scale);
    }
    const ms = latest - performance.now();
    if (ms < MIN_SLEEP_MS || ticker.hasStarts) return false;
    // Events wait for a frame, and so for a hidden page to be shown again.
    this.timer = setTimeout(() => ticker.resume(), Math.min(ms - LEAD_MS, MAX_SLEEP_MS));
    return true;
  }

  /** Writes the values that the compositor has come to, after a sleep or a long task. Events wait for the next tick. */
  catchUp(): void {
    const { scheduler, ticker } = this;
    if (this.isCaughtUp || this.isTicking || !scheduler.isIdle) return;
    this.isCaughtUp = true;
    queueMicrotask(() => (this.isCaughtUp = false));
    const now = performance.now();
    const delta = now - ticker.lastTick;
    // A tween that has just been started may not have all its steps yet.
    const isBehind = ticker.isAsleep || (delta > LONG_TICK_MS && !ticker.hasStarts && !scheduler.events.length);
    clearTimeout(this.timer);
    ticker.resume();
    if (!isBehind) return;
    ticker.lastTick = now;
    reportFrom(() => runFrame(scheduler, delta, true));
  }

  fireHeldEvents(): void {
    const { scheduler } = this;
    if (scheduler.isIdle && scheduler.events.length) reportFrom(() => scheduler.guard(() => scheduler.events.fire(0)));
  }
}

/** Errors go where those of a frame do, and not to the call that happened to wake the engine. */
function reportFrom(work: () => void): void {
  try {
    work();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
