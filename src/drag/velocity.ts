import { clamp } from '../core/clamp';
import type { DragPoint } from './options';

/** The velocity is the mean over this many milliseconds, however many events they hold. */
const WINDOW_MS = 80;
/** A pointer that is still keeps its velocity as long as slow events may be apart, and has lost it all at `RESTED_MS`. */
const GAP_MS = 40;
const RESTED_MS = 100;

interface Sample extends DragPoint {
  time: number;
}

/** Measures how fast a pointer is going. */
export class VelocityTracker {
  private readonly samples: Sample[] = [];

  add(x: number, y: number, time: number): void {
    const { samples } = this;
    const last = samples.at(-1);
    if (last?.x === x && last.y === y) return;
    samples.push({ x, y, time });
    while (samples.length > 2 && samples[1].time <= time - WINDOW_MS) samples.shift();
  }

  /** Pixels a second, at `time`. */
  at(time: number): DragPoint {
    const [first, second] = this.samples;
    const last = this.samples.at(-1)!;
    const span = Math.min(last.time - first.time, WINDOW_MS);
    if (span <= 0) return { x: 0, y: 0 };
    // The window begins between the first two samples.
    const share = clamp((last.time - span - first.time) / (second.time - first.time) || 0);
    const rate = (1000 / span) * clamp((RESTED_MS - time + last.time) / (RESTED_MS - GAP_MS));
    const along = (axis: 'x' | 'y'): number => (last[axis] - first[axis] - (second[axis] - first[axis]) * share) * rate;
    return { x: along('x'), y: along('y') };
  }
}
