import type { Birth } from './clock';
import type { Engine } from './engine';

const TIMER_MS = 16;
/** What browsers call a long task. */
const LONG_TICK_MS = 50;

/** Drives an engine from the wall clock while it has something to play, and leaves no timer when it hasn't. */
export class Ticker {
  private isScheduled = false;
  private lastTick = 0;
  private births: (Birth & { at: number })[] = [];
  private current: (Birth & { at: number }) | null = null;

  constructor(private readonly engine: Engine) {}

  /**
   * Called when an animation starts. Animations that one run of script starts are born together when that run
   * ends, so they stay in step with each other and count no time from before they existed.
   */
  wake(): Birth {
    if (this.current) return this.current;
    const birth = { at: performance.now(), uncounted: 0 };
    if (!this.isScheduled) {
      this.lastTick = birth.at;
      this.schedule();
    }
    this.births.push((this.current = birth));
    queueMicrotask(() => {
      if (this.current !== birth) return;
      birth.at = performance.now();
      this.current = null;
    });
    return birth;
  }

  private schedule(): void {
    this.isScheduled = true;
    if (typeof requestAnimationFrame === 'function') requestAnimationFrame(this.tick);
    else setTimeout(this.tick, TIMER_MS);
  }

  /** What listeners start is born with the tick, so that a chain of them loses no time, unless the tick was long. */
  private endTick(): void {
    if (!this.current || performance.now() - this.lastTick > LONG_TICK_MS) return;
    this.current.at = this.lastTick;
    this.current = null;
  }

  private readonly tick = (): void => {
    const now = performance.now();
    const delta = Math.min(Math.max(0, now - this.lastTick), this.engine.maxDelta);
    for (const birth of this.births) birth.uncounted = Math.max(0, delta - (now - birth.at));
    this.births.length = 0;
    this.current = null;
    this.lastTick = now;
    try {
      this.engine.update(delta);
    } finally {
      this.endTick();
      this.isScheduled = false;
      if (this.engine.activeCount) this.schedule();
    }
  };
}
