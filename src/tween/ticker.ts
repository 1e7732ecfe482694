import type { Birth } from './clock';
import type { Engine } from './engine';

const TIMER_MS = 16;

/** Drives an engine from the wall clock while it has something to play, and leaves no timer when it hasn't. */
export class Ticker {
  private isScheduled = false;
  private isTicking = false;
  private lastTick = 0;
  private births: (Birth & { at: number })[] = [];
  private current: Birth | null = null;

  constructor(private readonly engine: Engine) {}

  /**
   * Called when an animation starts. Animations that one run of script starts are born together when that run
   * ends, so they stay in step with each other and count no time from before they existed.
   */
  wake(): Birth | null {
    if (this.isTicking) return null;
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

  private readonly tick = (): void => {
    const now = performance.now();
    const delta = Math.min(Math.max(0, now - this.lastTick), this.engine.maxDelta);
    for (const birth of this.births) birth.uncounted = Math.max(0, delta - (now - birth.at));
    this.births.length = 0;
    this.current = null;
    this.lastTick = now;
    this.isTicking = true;
    try {
      this.engine.update(delta);
    } finally {
      this.isTicking = this.isScheduled = false;
      if (this.engine.activeCount) this.schedule();
    }
  };
}
