import { checkFinite, checkObject, isObject } from '../core/checks';
import { MAX_KEYS } from '../core/layouts';
import { hasOnly, isList, isMarked, keysOf, type Components } from '../plugins/components';
import type { Row } from '../runtime/row';
import { FieldSink } from '../sinks/field-sink';
import type { GenericProps, Props } from '../tween/prop-types';
import type { Tween, TweenOptions } from '../tween/tween';
import { withSource } from './motion-source';
import { motionTween, nest, type Leaves, type Planner } from './motion-tween';
import type { Oscillator } from './oscillator';
import { readPhysics, type SpringPhysics } from './spring-physics';
import { SpringSource } from './spring-source';

/** The options of `spring`. */
export interface SpringOptions<T extends object = object> extends TweenOptions<T>, SpringPhysics {
  /** Units a second at the start, for all properties or for each. Default: the velocity that the property has. */
  velocity?: number | Leaves<Props<T>, number> | GenericProps<T>;
}

const WHERE = 'spring()';
const AXES = 'xyzw';

/** Pulls properties to these values on a spring. A property that is moving already keeps its velocity. */
export function spring<T extends object>(target: T, props: Props<T>, options: SpringOptions<T> = {}): Tween<T> {
  const [oscillator, ms] = readPhysics(checkObject(options, WHERE, 'the options'), WHERE);
  return motionTween(WHERE, target, ms, options, (plan) =>
    planSprings(plan, [], target, props, options.velocity, oscillator, ms),
  );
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
    const given = (key: string): number | null => readVelocity(velocity[key], [...keys, key], ms);
    const isNumber = (key: string): boolean =>
      typeof goal[key] === 'number' && typeof Object(current)[key] === 'number' && !isObject(velocity[key]);
    const numbers = Object.keys(goal).filter(isNumber);
    const props = nest(keys, Object.fromEntries(numbers.map((key) => [key, goal[key]])));
    const rows = numbers.length ? plan(props, 0, MAX_KEYS) : [];
    // Plain numbers share rows whatever their velocities. A plugin's rows don't tell which key they are for.
    const rowKeys = rows.map(({ sink }) => (sink instanceof FieldSink ? sink.keys.map(String) : ['']));
    const shared = rowKeys.flat().every((key) => Object.hasOwn(goal, key) && isNumber(key)) ? rows : [];
    shared.forEach((row, i) => withSource(row, new SpringSource(oscillator, rowKeys[i].map(given))));
    const rest = Object.keys(goal).filter((key) => !shared.length || !isNumber(key));
    return shared.concat(
      rest.flatMap((key) =>
        planSprings(plan, [...keys, key], Object(current)[key], goal[key], velocity[key], oscillator, ms),
      ),
    );
  }
  const given = readVelocity(velocity, keys, ms);
  return plan(nest(keys, goal), 0, MAX_KEYS).map((row) => withSource(row, new SpringSource(oscillator, given)));
}

/** In units per duration. */
function readVelocity(velocity: unknown, keys: string[], ms: number): number | null {
  if (velocity === undefined) return null;
  return (checkFinite(velocity, WHERE, `"${['velocity', ...keys].join('.')}"`) * ms) / 1000;
}
