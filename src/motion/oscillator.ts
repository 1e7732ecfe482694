import { EASE_SPRING } from '../core/abi';
import { EaseRecord } from '../core/ease-record';

/** A motion ends when this share of it is left. */
export const REST = 1e-3;

/** Nearer than this to a damping ratio of 1, the other two forms would divide by almost 0. */
const CRITICAL = 1e-6;

/**
 * A damped mass on a spring, as eases. Its time runs from 0 to 1 over the animation. Any motion of it is its distance
 * times `step`, plus its start velocity times `impulse`.
 */
export class Oscillator {
  // The rates of `EASE_SPRING`: decay, turning, and an overdamped spring's faster decay.
  private readonly k: number;
  private readonly w: number = 0;
  private readonly m: number = 0;
  private fromRest: EaseRecord | undefined = undefined;
  private fromGoal: EaseRecord | undefined = undefined;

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

  /** The ease from rest at 0 to rest at 1. */
  get step(): EaseRecord {
    return (this.fromRest ??= this.solve(1, 0));
  }

  /** The ease that leaves 0 at a velocity of 1, and comes back. */
  get impulse(): EaseRecord {
    return (this.fromGoal ??= this.solve(0, 1));
  }

  /** The ease that leaves 0 at `velocity` and arrives at `end`. */
  ease(end: number, velocity: number): EaseRecord {
    return end === 1 && !velocity ? this.step : this.solve(end, velocity);
  }

  /** The slope of one of its eases, which is a motion of the same oscillator with other amplitudes. */
  slopeAt({ params }: EaseRecord, t: number): number {
    const { k, w, m } = this;
    const a = params[5];
    const b = params[6];
    return m ? this.offsetAt(-k * a, -m * b, t) : this.offsetAt((w || 1) * b - k * a, -w * a - k * b, t);
  }

  private solve(end: number, velocity: number): EaseRecord {
    return new EaseRecord(EASE_SPRING, [
      end,
      this.k,
      this.w,
      this.m,
      ...this.terms(end, velocity),
      ...this.terms(0, 1),
    ]);
  }

  private terms(end: number, velocity: number): [c: number, a: number, b: number] {
    // A real spring never arrives. This one is anchored a hair from `end`, so that it is exactly there at time 1.
    const anchor = (end - this.offsetAtEnd(0, velocity)) / (1 - this.offsetAtEnd(1, 0));
    return [anchor, ...this.amplitudes(-anchor, velocity)];
  }

  private amplitudes(offset: number, velocity: number): [a: number, b: number] {
    const { k, w, m } = this;
    const drive = velocity + k * offset;
    return m ? [offset + drive / (m - k), drive / (k - m)] : [offset, w ? drive / w : drive];
  }

  /** How far from its anchor it is at time 1, after starting at this offset and velocity. */
  private offsetAtEnd(offset: number, velocity: number): number {
    const [a, b] = this.amplitudes(offset, velocity);
    return this.offsetAt(a, b, 1);
  }

  private offsetAt(a: number, b: number, t: number): number {
    const { k, w, m } = this;
    if (m) return a * Math.exp(-k * t) + b * Math.exp(-m * t);
    return Math.exp(-k * t) * (w ? a * Math.cos(w * t) + b * Math.sin(w * t) : a + b * t);
  }
}
