import { checkFinite, checkKeys, checkKey, checkObject, checkPositive, isObject, refuse } from '../core/checks';
import { MAX_DEPTH } from '../properties/path';
import { BEGUN, BY, type Row } from '../runtime/row';
import { tidy } from '../time/timing';
import type { GenericProps, Props } from '../tween/prop-types';
import type { Tween, TweenOptions } from '../tween/tween';
import { endOn, MotionSource, withSource } from './motion-source';
import { motionTween, nest, type Leaves, type Planner } from './motion-tween';
import { Oscillator, REST } from './oscillator';
import { readSnap, type Snap } from './snap';

/** How one property glides. */
export interface Glide {
  /** Units a second at the start. Default: the velocity that the property has. */
  velocity?: number;
  /** Where it may rest. Default: anywhere. */
  snap?: Snap;
  /** It doesn't go below this, and comes back if it starts there. */
  min?: number;
  /** It doesn't go above this, and comes back if it starts there. */
  max?: number;
}

/** A `Glide`, or just a velocity, for each property. */
export type InertiaProps<T> = Leaves<Props<T>, Glide | number> | GenericProps<T, keyof Glide>;

/** The options of `inertia`. */
export interface InertiaOptions<T extends object = object> extends TweenOptions<T> {
  /** Milliseconds in which a free glide loses 63% of its speed. It goes `velocity` × this far. Default: 325. */
  timeConstant?: number;
}

const WHERE = 'inertia()';
const GLIDE_KEYS = ['velocity', 'snap', 'min', 'max'];
/** How many time constants a glide lasts, which is also its rate of decay per duration. */
const FREE_RATE = /* @__PURE__ */ Math.log(1 / REST);
/** The hardest braking, per duration: an instant, but one that a rival can still measure. */
const MAX_RATE = 1e4;

/** Lets properties glide on from a velocity, slow down, and rest on a snap point within their bounds. */
export function inertia<T extends object>(
  target: T,
  props: InertiaProps<T>,
  options: InertiaOptions<T> = {},
): Tween<T> {
  const { timeConstant = 325 } = checkObject(options, WHERE, 'the options');
  const ms = checkPositive(timeConstant, WHERE, '"timeConstant"') * FREE_RATE;
  checkObject(props, WHERE, 'the props');
  return motionTween(WHERE, target, ms, options, (plan) => planGlides(plan, [], target, props as object, ms));
}

function planGlides(plan: Planner, outer: string[], holder: object, props: object, ms: number): Row[] {
  return Object.entries(props).flatMap(([key, given]: [string, unknown]) => {
    checkKey(key, WHERE);
    if (given === undefined) return [];
    const keys = [...outer, key];
    const name = keys.join('.');
    const current: unknown = Reflect.get(holder, key);
    // The target may itself have a `velocity` or a `min` to move.
    const leadsOn = (inner: string): boolean => !GLIDE_KEYS.includes(inner) || inner in (current as object);
    if (isObject(current) && isObject(given) && Object.keys(given).some(leadsOn)) {
      if (keys.length > MAX_DEPTH) throw new RangeError(`${WHERE}: "${name}" is nested more than ${MAX_DEPTH} deep`);
      return planGlides(plan, keys, current, given, ms);
    }
    const source = new GlideSource(isObject(given) ? given : { velocity: given as number }, name, ms);
    return plan(nest(keys, 0), BY).map((row) => withSource(row, source));
  });
}

class GlideSource extends MotionSource {
  /** In units per duration. */
  private readonly velocity: number | null;
  private readonly min: number;
  private readonly max: number;
  private readonly restNear: (value: number) => number;

  constructor(
    glide: Glide,
    private readonly name: string,
    private readonly ms: number,
  ) {
    super();
    checkKeys(glide, GLIDE_KEYS, WHERE, `"${name}"`);
    const { velocity, snap, min = -Infinity, max = Infinity } = glide;
    this.velocity = velocity === undefined ? null : (checkFinite(velocity, WHERE, `"${name}.velocity"`) * ms) / 1000;
    this.min = min === -Infinity ? min : checkFinite(min, WHERE, `"${name}.min"`);
    this.max = max === Infinity ? max : checkFinite(max, WHERE, `"${name}.max"`);
    if (max < min) refuse(WHERE, `"${name}.max"`, max, `at least "min", which is ${min}`);
    this.restNear = readSnap(snap, min, max, WHERE, `"${name}.snap"`);
  }

  protected fit(row: Row, inherited: number[] | null): void {
    const width = row.values.length / 2;
    if (width > 1) throw new TypeError(`${WHERE}: "${this.name}" has ${width} numbers; expected one`);
    const [start] = row.values;
    let velocity = this.velocity ?? inherited?.[0] ?? 0;
    const rest = checkFinite(this.restNear(start + velocity / FREE_RATE), WHERE, `the end of "${this.name}"`);

    // A critically damped spring whose rate is velocity ÷ distance is a plain exponential glide. So a nearer rest is
    // met by braking harder, and a farther one by a pull, which is brisker when there is little speed to go on.
    const distance = rest - start;
    const reach = distance && velocity / FREE_RATE / distance;
    let rate = FREE_RATE * Math.max(reach, 1, Math.min(3 - 4 * reach, 3));
    if (reach <= 0 && velocity) {
      // It has to turn round, which takes it up to velocity ÷ (rate × e) further on.
      const room = velocity > 0 ? this.max - start : start - this.min;
      if (room > 0) rate = Math.max(rate, Math.abs(velocity) / (room * Math.E));
      else velocity = 0;
    }
    velocity *= Math.min(1, MAX_RATE / rate);
    rate = Math.min(rate, MAX_RATE);
    const share = this.canEndEarly(row) ? shareUntilRest(distance, velocity, rate) : 1;
    const [unit, end] = endOn(row, rest);
    row.ease = new Oscillator(1, share ? rate * share : rate).ease(end, (velocity * share) / unit);
    if (share < 1) endEarly(row, tidy(this.ms * share));
  }

  /** A child keeps to its slot, a loop to its beat, and steps that follow to their times. */
  private canEndEarly({ tween, end }: Row): boolean {
    return (
      !tween.placement && !tween.timing.loops && tween.length === end && !tween.extras.calls && !tween.lastRow!.start
    );
  }
}

/** The share of its duration after which all but `REST` of a glide's way is behind it. */
function shareUntilRest(distance: number, velocity: number, rate: number): number {
  const drive = Math.abs(velocity - rate * distance);
  const size = Math.max(Math.abs(distance), drive / (rate * Math.E));
  let share = 0;
  for (let i = 0; i < 20 && size; i++)
    share = Math.log((Math.abs(distance) + drive * (share || 1 / rate)) / (size * REST)) / rate;
  return share < 1 - 1e-9 ? share : 1;
}

/** The tween ends with the last of its glides, once all have begun. */
function endEarly(row: Row, end: number): void {
  row.end = end;
  let length = end;
  for (let other = row.tween.firstRow; other; other = other.next) {
    if (other !== row && !(other.flags & BEGUN)) return;
    length = Math.max(length, other.end);
  }
  row.tween.length = length;
}
