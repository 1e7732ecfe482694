import { checkFinite, checkNonNegative, checkObject, checkPositive, isObject, refuse } from '../core/checks';
import { hasOnly, isList, isMarked, keysOf, type Components } from '../plugins/components';
import type { Row } from '../runtime/row';
import type { GenericProps, Props } from '../tween/prop-types';
import type { Tween, TweenOptions } from '../tween/tween';
import { aim, Course, steer } from './course';
import { motionTween, nest, type Leaves, type Planner } from './motion-tween';
import { Oscillator } from './oscillator';

/** Give `stiffness`, `damping` and `mass`, or else `duration` and `bounce`. */
export interface SpringOptions<T extends object = object> extends TweenOptions<T> {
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
  /** Units a second at the start, for all properties or for each. Default: the velocity that the property has. */
  velocity?: number | Leaves<Props<T>, number> | GenericProps<T>;
}

const WHERE = 'spring()';
const AXES = 'xyzw';
const MAX_DAMPING_RATIO = 1e6;
const MAX_SHARED = 256;

/** Springs of one damping ratio have one shape, so their lanes are evaluated together. */
const oscillators = /* @__PURE__ */ new Map<number, Oscillator>();

/** Pulls properties to these values on a spring. A property that is moving already keeps its velocity. */
export function spring<T extends object>(target: T, props: Props<T>, options: SpringOptions<T> = {}): Tween<T> {
  const [oscillator, ms] = readPhysics(checkObject(options, WHERE, 'the options'));
  return motionTween(WHERE, target, ms, options, (plan) =>
    planSprings(plan, [], target, props, options.velocity, oscillator, ms),
  );
}

function readPhysics(options: Omit<SpringOptions, keyof TweenOptions | 'velocity'>): [Oscillator, ms: number] {
  const { stiffness = 170, damping = 26, mass = 1, duration = 800, bounce = 0 } = options;
  if (options.duration !== undefined || options.bounce !== undefined) {
    if ((options.stiffness ?? options.damping ?? options.mass) !== undefined) {
      throw new TypeError(`${WHERE}: give "stiffness", "damping" and "mass", or "duration" and "bounce", but not both`);
    }
    if (Math.abs(checkFinite(bounce, WHERE, '"bounce"')) >= 1) {
      refuse(WHERE, '"bounce"', bounce, 'a number above -1 and below 1');
    }
    const ms = checkNonNegative(duration, WHERE, '"duration"');
    return [oscillatorOf(bounce < 0 ? 1 / (1 + bounce) : 1 - bounce), ms];
  }
  const frequency = Math.sqrt(checkPositive(stiffness, WHERE, '"stiffness"') / checkPositive(mass, WHERE, '"mass"'));
  const oscillator = oscillatorOf(checkPositive(damping, WHERE, '"damping"') / (2 * mass * frequency));
  return [oscillator, (1000 * oscillator.frequency) / frequency];
}

function oscillatorOf(dampingRatio: number): Oscillator {
  let oscillator = oscillators.get(dampingRatio);
  if (oscillator) return oscillator;
  if (!(dampingRatio >= 1 / MAX_DAMPING_RATIO && dampingRatio <= MAX_DAMPING_RATIO)) {
    refuse(WHERE, 'the damping ratio', dampingRatio, 'one from 1e-6 to 1e6, so that the spring comes to rest');
  }
  if (oscillators.size >= MAX_SHARED) oscillators.clear();
  oscillators.set(dampingRatio, (oscillator = Oscillator.settling(dampingRatio)));
  return oscillator;
}

function isVector(value: unknown): boolean {
  return keysOf(value, AXES).length > 1 && hasOnly(value, AXES) && !isMarked(value, 'isQuaternion');
}

/** One number, a list or a vector of any class, under the keys that `vector` has for its axes. */
function byAxis(value: unknown, vector: unknown): unknown {
  const keys = keysOf(vector, AXES);
  if (typeof value === 'number') return Object.fromEntries(keys.map((key) => [key, value]));
  if (!isVector(value)) return value;
  const entries = keysOf(value, AXES).map((key) => {
    const axis = typeof key === 'number' ? key : AXES.indexOf(key);
    return [isList(vector) ? axis : AXES[axis], (value as Components)[key]];
  });
  return Object.fromEntries(entries.filter(([key]) => keys.includes(key)));
}

/** Splits the props as far as `velocity` tells them apart. */
function planSprings(
  plan: Planner,
  keys: string[],
  current: unknown,
  goal: unknown,
  velocity: unknown,
  oscillator: Oscillator,
  ms: number,
): Row[] {
  if (isObject(velocity) && keys.length && isVector(current)) {
    [goal, velocity] = [byAxis(goal, current), byAxis(velocity, current)];
  }
  if (isObject(velocity) && isObject(goal)) {
    // Planning them whole refuses props that are nested too deep to be split.
    if (!keys.length) plan(goal, 0);
    const stray = Object.keys(velocity).find((key) => !Object.hasOwn(goal, key));
    if (stray) throw new TypeError(`${WHERE}: "velocity" has "${[...keys, stray].join('.')}", but the props don't`);
    return Object.keys(goal).flatMap((key) =>
      planSprings(plan, [...keys, key], Object(current)[key], goal[key], velocity[key], oscillator, ms),
    );
  }
  const given =
    velocity === undefined ? null : (checkFinite(velocity, WHERE, `"${['velocity', ...keys].join('.')}"`) * ms) / 1000;
  const course = new SpringCourse(oscillator, given);
  return plan(nest(keys, goal), 0).map((row) => steer(row, course));
}

class SpringCourse extends Course {
  constructor(
    private readonly oscillator: Oscillator,
    /** In units per duration. */
    private readonly velocity: number | null,
  ) {
    super();
  }

  protected plot(row: Row, inherited: number[] | null): void {
    const { values } = row;
    const width = values.length / 2;
    if (width === 1) {
      const velocity = this.velocity ?? inherited?.[0] ?? 0;
      const [unit, end] = velocity ? aim(row, values[1]) : [1, 1];
      row.ease = this.oscillator.ease(end, velocity / unit);
      return;
    }
    // The numbers of a colour or a rotation share one ease, so they keep the velocity that is along their way.
    let along = 0;
    let squared = 0;
    for (let i = 0; i < width; i++) {
      const distance = values[width + i] - values[i];
      along += distance * (this.velocity ?? inherited?.[i] ?? 0);
      squared += distance * distance;
    }
    row.ease = this.oscillator.ease(1, squared && along / squared);
  }
}
