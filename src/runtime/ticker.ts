import { handoff } from './handoff';

const TIMER_MS = 16;
/** What browsers call a long task. */
export const LONG_TICK_MS = 50;

/** Shared by the animations that were started together between two ticks. */
export interface StartTime {
  at: number;
  /** Milliseconds of the coming update that passed before they started. */
  uncounted: number;
}

interface Ticked {
  readonly maxDelta: number;
  readonly needsUpdate: boolean;
  update(delta: number): void;
}

/** Drives an engine from the wall clock while it has something to play, and leaves no timer when it hasn't. */
export class Ticker {
  /** The wall time that the engine's clocks have been brought to. */
  lastTick = 0;
  /** The engine has something to play, but needs no frames for now. */
  isAsleep = false;
  private isScheduled = false;
  private starts: StartTime[] = [];
  private current: StartTime | null = null;

  constructor(private readonly engine: Ticked) {}

  /** Whether an animation is waiting for its first tick. */
  get hasStarts(): boolean {
    return this.starts.length > 0;
  }

  resume(): void {
    if (this.isAsleep) this.schedule();
  }

  /**
   * Called when an animation starts. Animations that one run of script starts count their time from the end of that
   * run, so they stay in step with each other and count no time from before they existed.
   */
  wake(): StartTime {
    return this.current ?? this.beginRun();
  }

  private beginRun(): StartTime {
    const start = { at: performance.now(), uncounted: 0 };
    if (!this.isScheduled) {
      if (!this.isAsleep) this.lastTick = start.at;
      this.schedule();
    }
    this.starts.push((this.current = start));
    queueMicrotask(() => {
      if (this.current !== start) return;
      start.at = performance.now();
      this.current = null;
    });
    return start;
  }

  private schedule(): void {
    this.isScheduled = true;
    this.isAsleep = false;
    if (typeof requestAnimationFrame === 'function') requestAnimationFrame(this.tick);
    else setTimeout(this.tick, TIMER_MS);
  }

  /** What listeners start counts from the tick, so that a chain of them loses no time, unless the tick was long. */
  private endTick(): void {
    if (!this.current || performance.now() - this.lastTick > LONG_TICK_MS) return;
    this.current.at = this.lastTick;
    this.current = null;
  }

  private readonly tick = (): void => {
    handoff.compositor?.beforeTick();
    const now = performance.now();
    const delta = Math.min(Math.max(0, now - this.lastTick), this.engine.maxDelta);
    for (const start of this.starts) start.uncounted = Math.max(0, delta - (now - start.at));
    this.starts.length = 0;
    this.current = null;
    this.lastTick = now;
    try {
      this.engine.update(delta);
    } finally {
      this.endTick();
      this.isAsleep = handoff.compositor?.afterTick() ?? false;
      this.isScheduled = false;
      if (this.engine.needsUpdate && !this.isAsleep) this.schedule();
    }
  };
}
