import { checkFinite, checkNonNegative, checkObject, checkPositive, isObject, refuse } from '../core/checks';
import type { EaseRecord } from '../core/ease-record';
import { linearRecord, type Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import { isElement, isList } from '../plugins/components';
import { Path } from '../properties/path';
import { FROM_TO, PRELUDE, type Row } from '../runtime/row';
import { PluginSink } from '../sinks/plugin-sink';
import { planRows, type StepPlan } from '../tween/props';
import { lead } from '../tween/steps';
import type { Tween, TweenOptions } from '../tween/tween';
import { makeAbsolute } from './absolute';
import { facing, isObject3D } from './facing';
import { motionTween, nest } from './motion-tween';
import { AXES, paced, Route, type PathPoint } from './route';

/** How a number is turned to follow a path's direction in the x-y plane. */
export interface Orientation {
  /** The property, with dots if it is nested. Default: `rotation`; three.js's `rotation.z`; an element's `rotate`. */
  key?: string;
  /** A whole turn in the property's unit. Default: 360 for `rotate` and `angle`, otherwise 2π. */
  fullTurn?: number;
  /** Added to the angle, in the same unit, for artwork that doesn't face along x. Default: 0. */
  offset?: number;
}

/** The options of `followPath`. */
export interface PathOptions<T extends object = object> extends TweenOptions<T> {
  /** Go on from the last point to the first, with no corner. Default: false. */
  closed?: boolean;
  /** Turn the target to face the way it goes. Default: false. */
  orient?: boolean | Orientation;
  /** Eases the distance along the path. Default: linear, which is even speed. */
  ease?: Easing;
}

const WHERE = 'followPath()';

/** A property that shows `offset + scale × curve(the share of the way that is done)`. */
interface Coordinate {
  readonly keys: readonly string[];
  readonly curve: EaseRecord;
  readonly offset: number;
  readonly scale: number;
}

/**
 * Moves the target's `x`, `y` and `z`, or its `position`, along a smooth curve through the points. Like `fromTo`, it
 * shows its start at once.
 */
export function followPath<T extends object>(
  target: T,
  points: readonly PathPoint[],
  ms: number,
  options: PathOptions<T> = {},
): Tween<T> {
  const { closed, orient = false } = checkObject(options, WHERE, 'the options');
  if (typeof orient !== 'boolean' && !isObject(orient)) refuse(WHERE, '"orient"', orient, 'true, false or an object');
  checkNonNegative(ms, WHERE, 'the duration');
  const ease = resolveEase(options.ease, WHERE);
  const route = Route.through(points, Boolean(closed), WHERE);
  checkFinite(route.length, WHERE, "the path's length");
  return motionTween(WHERE, target, ms, options, (plan, step) => {
    const turns = orient !== false && route.length > 0;
    const looksAhead = turns && orient === true && route.axes.length === 3 && isObject3D(target);
    const coordinates = route.axes.map((curve, axis): Coordinate => {
      return { keys: keysOfAxis(target, axis), curve, offset: 0, scale: 1 };
    });
    if (turns && !looksAhead) coordinates.push(headingOf(target, route, orient === true ? {} : orient));

    const start: StepPlan = { ...step, end: 0, flags: FROM_TO | PRELUDE };
    const preludes: Row[] = [];
    const rows: Row[] = [];
    for (const { keys, curve, offset, scale } of coordinates) {
      for (const row of plan(nest(keys, 1), 0)) rows.push(makeAbsolute(row, paced(curve, ease), offset, scale));
      preludes.push(...planRows(start, target, nest(keys, offset + scale * curve.valueAt(0))));
    }
    if (looksAhead) {
      // It moves the quaternion in place, as `TwQuatPlugin` does, so that each takes over from the other.
      const way = Path.into(null, target, 'quaternion', target.quaternion, WHERE);
      const turn = (part: StepPlan, share: number): Row =>
        PluginSink.rowFor(part, target.quaternion, way, 'quaternion', facing(target, route, share));
      preludes.push(turn(start, 0));
      // The linear ease holds one that overshoots between 0 and 1.
      rows.push(makeAbsolute(turn(step, 1), paced(linearRecord, ease)));
    }
    lead(step.tween, preludes);
    return [...preludes, ...rows];
  });
}

function keysOfAxis(target: object, axis: number): string[] {
  const keyIn = (holder: object): string => (isList(holder) ? String(axis) : AXES[axis]);
  const { position } = target as { position?: unknown };
  return isObject(position) && !(AXES[axis] in target) ? ['position', keyIn(position)] : [keyIn(target)];
}

function headingOf(target: object, route: Route, orient: Orientation): Coordinate {
  const usualKey = isElement(target) ? 'rotate' : isObject3D(target) ? 'rotation.z' : 'rotation';
  const { key = usualKey, fullTurn = key === 'rotate' || key === 'angle' ? 360 : 2 * Math.PI, offset = 0 } = orient;
  if (typeof key !== 'string') refuse(WHERE, '"orient.key"', key, 'the name of a property');
  checkFinite(offset, WHERE, '"orient.offset"');
  const scale = checkPositive(fullTurn, WHERE, '"orient.fullTurn"') / (2 * Math.PI);
  return { keys: key.split('.'), curve: route.heading, offset, scale };
}
