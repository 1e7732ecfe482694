import { EASE_SPRING } from '../core/abi';
import { EaseRecord } from '../core/ease-record';

/** A motion ends when this share of it is left. */
export const REST = 1e-3;

/** Nearer than this to a damping ratio of 1, the other two forms would divide by almost 0. */
const CRITICAL = 1e-6;

/** A damped mass on a spring, as eases. Its time runs from 0 to 1 over the animation. */
export class Oscillator {
  // The rates of `EASE_SPRING`: decay, turning, and an overdamped spring's faster decay.
  private readonly k: number;
  private readonly w: number = 0;
  private readonly m: number = 0;
  private fromRest: EaseRecord | undefined = undefined;

  /** `frequency` is the undamped one, in radians. */
  constructor(
    dampingRatio: number,
    readonly frequency: number,
  ) {
    const root = Math.sqrt(Math.abs(1 - dampingRatio)) * Math.sqrt(1 + dampingRatio);
    if (Math.abs(dampingRatio - 1) < CRITICAL) {
      this.k = frequency;
    } else if (dampingRatio < 1) {
      this.k = frequency * dampingRatio;
      this.w = frequency * root;
    } else {
      this.k = frequency / (dampingRatio + root);
      this.m = frequency * (dampingRatio + root);
    }
  }

  /** The oscillator of this damping ratio that comes to rest at time 1. */
  static settling(dampingRatio: number): Oscillator {
    // Energy only ever falls, so the search can't stop at a mere crossing of the goal.
    const isAtRest = (frequency: number): boolean => {
      const oscillator = new Oscillator(dampingRatio, frequency);
      return !(Math.hypot(oscillator.offsetAtEnd(1, 0), oscillator.offsetAtEnd(0, frequency)) > REST);
    };
    let high = 8;
    while (!isAtRest(high)) high *= 2;
    for (let step = high / 4; step > high * 1e-6; step /= 2) if (isAtRest(high - step)) high -= step;
    return new Oscillator(dampingRatio, high);
  }

  /** The ease that leaves 0 at `velocity` and arrives at `end`. */
  ease(end: number, velocity: number): EaseRecord {
    return end === 1 && !velocity ? (this.fromRest ??= this.solve(1, 0)) : this.solve(end, velocity);
  }

  private solve(end: number, velocity: number): EaseRecord {
    // A real spring never arrives. This one is anchored a hair from `end`, so that it is exactly there at time 1.
    const anchor = (end - this.offsetAtEnd(0, velocity)) / (1 - this.offsetAtEnd(1, 0));
    const [a, b, d, g] = this.amplitudes(-anchor, velocity);
    return new EaseRecord(EASE_SPRING, [end, anchor, 0, this.k, this.w, a, b, d, this.m, g]);
  }

  private amplitudes(offset: number, velocity: number): [a: number, b: number, d: number, g: number] {
    const { k, w, m } = this;
    const drive = velocity + k * offset;
    if (w) return [offset, drive / w, 0, 0];
    return m ? [offset + drive / (m - k), 0, 0, drive / (k - m)] : [offset, 0, drive, 0];
  }

  /** How far from its anchor it is at time 1, after starting at this offset and velocity. */
  private offsetAtEnd(offset: number, velocity: number): number {
    const [a, b, d, g] = this.amplitudes(offset, velocity);
    return Math.exp(-this.k) * (a * Math.cos(this.w) + b * Math.sin(this.w) + d) + g * Math.exp(-this.m);
  }
}
