import { checkFinite, checkNonNegative, checkPositive, refuse } from '../core/checks';
import { Oscillator } from './oscillator';

/** Give `stiffness`, `damping` and `mass`, or else `duration` and `bounce`. */
export interface SpringPhysics {
  /** The pull for each unit of distance, with time in seconds. Default: 170. */
  stiffness?: number;
  /** The drag for each unit a second. Default: 26. */
  damping?: number;
  /** Default: 1. */
  mass?: number;
  /** Milliseconds until it is at rest. Default, beside `bounce`: 800. */
  duration?: number;
  /** Between -1 and 1. Above 0 it overshoots, and below 0 it creeps. Default: 0. */
  bounce?: number;
}

const MAX_DAMPING_RATIO = 1e6;
const MAX_SHARED = 256;

/** Springs of one damping ratio have one shape, so their lanes are evaluated together. */
const oscillators = /* @__PURE__ */ new Map<number, Oscillator>();

export function readPhysics(options: SpringPhysics, where: string): [Oscillator, ms: number] {
  const { stiffness = 170, damping = 26, mass = 1, duration = 800, bounce = 0 } = options;
  if (options.duration !== undefined || options.bounce !== undefined) {
    if ((options.stiffness ?? options.damping ?? options.mass) !== undefined) {
      throw new TypeError(`${where}: give "stiffness", "damping" and "mass", or "duration" and "bounce", but not both`);
    }
    if (Math.abs(checkFinite(bounce, where, '"bounce"')) >= 1) {
      refuse(where, '"bounce"', bounce, 'a number above -1 and below 1');
    }
    const ms = checkNonNegative(duration, where, '"duration"');
    return [oscillatorOf(bounce < 0 ? 1 / (1 + bounce) : 1 - bounce, where), ms];
  }
  const frequency = Math.sqrt(checkPositive(stiffness, where, '"stiffness"') / checkPositive(mass, where, '"mass"'));
  const oscillator = oscillatorOf(checkPositive(damping, where, '"damping"') / (2 * mass * frequency), where);
  return [oscillator, (1000 * oscillator.frequency) / frequency];
}

function oscillatorOf(dampingRatio: number, where: string): Oscillator {
  let oscillator = oscillators.get(dampingRatio);
  if (oscillator) return oscillator;
  if (!(dampingRatio >= 1 / MAX_DAMPING_RATIO && dampingRatio <= MAX_DAMPING_RATIO)) {
    refuse(where, 'the damping ratio', dampingRatio, 'one from 1e-6 to 1e6, so that the spring comes to rest');
  }
  if (oscillators.size >= MAX_SHARED) oscillators.clear();
  oscillators.set(dampingRatio, (oscillator = Oscillator.settling(dampingRatio)));
  return oscillator;
}
