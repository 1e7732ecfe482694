import { ChainRecord } from '../core/chain-record';
import { checkFinite, isObject, refuse } from '../core/checks';
import { easeValue } from '../core/block';
import { curveRecord } from '../core/curve-record';
import type { EaseRecord } from '../core/ease-record';
import { linearRecord, type LaneEase } from '../ease/easing';
import { isList } from '../plugins/components';
import { shortestAngle } from './shortest-angle';
import { stationsThrough, type Station, type Vector } from './spline';

/** `{ x, y }`, `{ x, y, z }`, `[x, y]` or `[x, y, z]`. */
export type PathPoint = { readonly x: number; readonly y: number; readonly z?: number } | ArrayLike<number>;

export const AXES = ['x', 'y', 'z'];
const MAX_POINTS = 100_000;

/** Followers of one list of points share its curves. */
const openRoutes = /* @__PURE__ */ new WeakMap<object, Route>();
const closedRoutes = /* @__PURE__ */ new WeakMap<object, Route>();
const chains = /* @__PURE__ */ new WeakMap<EaseRecord, ChainRecord>();

/** A path as curves in the core, each of which maps the share of the way that is done onto a value. */
export class Route {
  /** A curve for each coordinate. */
  readonly axes: EaseRecord[];
  private readonly stations: Station[];
  private readonly distances: number[];
  private angles: EaseRecord | undefined = undefined;
  /** The points that it was made from, one after another. */
  private readonly coordinates: Float64Array;
  /** Its list of points can never change, so it needn't be compared again. */
  private isFinal = false;

  private constructor(points: Vector[], closed: boolean) {
    this.coordinates = new Float64Array(points.flat());
    const stations = (this.stations = stationsThrough(points, closed));
    this.distances = stations.map(({ distance }) => distance);
    this.axes = points[0].map((_, axis) =>
      curveRecord(this.distances, (i) => {
        const { position, direction } = stations[i];
        return [position[axis], direction[axis], direction[axis], 1 / 3, 1 / 3];
      }),
    );
  }

  static through(given: readonly PathPoint[], closed: boolean, where: string): Route {
    const routes = closed ? closedRoutes : openRoutes;
    let route = routes.get(given);
    if (route?.isFinal) return route;
    if (!route || !hasCoordinates(given, route.coordinates, route.axes.length)) {
      routes.set(given, (route = new Route(readPoints(given, where), closed)));
    }
    route.isFinal = isFrozen(given);
    return route;
  }

  get length(): number {
    return this.distances[this.distances.length - 1];
  }

  /** The direction of travel in radians, from the x axis toward the y axis. It never jumps by a turn. */
  get heading(): EaseRecord {
    if (this.angles) return this.angles;
    const { distances } = this;
    let angle = 0;
    const angles = this.stations.map(({ direction: [x, y] }) => (angle = shortestAngle(angle, Math.atan2(y, x))));
    const slopeAfter = (i: number): number =>
      distances[i + 1] > distances[i] ? (angles[i + 1] - angles[i]) / (distances[i + 1] - distances[i]) : 0;
    return (this.angles = curveRecord(distances, (i) => [angles[i], slopeAfter(i - 1), slopeAfter(i), 1 / 3, 1 / 3]));
  }

  /** A vector, of any length, that points along the path. */
  directionAt(share: number): number[] {
    return this.axes.map((curve) => curve.valueAt(share + 1e-7) - curve.valueAt(share - 1e-7));
  }
}

/** The ease of a lane that runs along `curve` at the pace of `ease`. */
export function paced(curve: EaseRecord, ease: LaneEase): LaneEase {
  if (ease === linearRecord) return curve;
  if (typeof ease === 'function') return (progress) => curve.valueAt(easeValue(ease, progress));
  let chain = chains.get(curve);
  if (chain?.first !== ease) chains.set(curve, (chain = new ChainRecord(ease, curve)));
  return chain;
}

/** Any point may have been changed in place, so each follower must look at all. It allocates nothing. */
function hasCoordinates(points: readonly unknown[], coordinates: Float64Array, size: number): boolean {
  if (points.length * size !== coordinates.length) return false;
  for (let i = 0, at = 0; i < points.length; i++, at += size) {
    const point = points[i];
    if (!isObject(point)) return false;
    // Asking for the length first spares most objects the slower `isList`.
    if (point.length !== undefined && isList(point)) {
      if (point.length !== size) return false;
      for (let axis = 0; axis < size; axis++) if (point[axis] !== coordinates[at + axis]) return false;
    } else {
      if (point.x !== coordinates[at] || point.y !== coordinates[at + 1]) return false;
      if (size === 3 ? point.z !== coordinates[at + 2] : point.z !== undefined) return false;
    }
  }
  return true;
}

function isFrozen(points: readonly PathPoint[]): boolean {
  const isFrozenPoint = (point: PathPoint): boolean =>
    Object.isFrozen(point) && (isList(point) ? Object.keys(point) : AXES).every((key) => !isIndirect(point, key));
  return Object.isFrozen(points) && points.every((point, i) => isFrozenPoint(point) && !isIndirect(points, i));
}

/** Freezing doesn't hold what a getter or a prototype gives. */
function isIndirect(holder: object, key: PropertyKey): boolean {
  return key in holder && Object.getOwnPropertyDescriptor(holder, key)?.writable === undefined;
}

function readPoints(given: readonly PathPoint[], where: string): Vector[] {
  if (!Array.isArray(given)) refuse(where, 'the path', given, 'an array of points');
  if (!given.length || given.length > MAX_POINTS) {
    refuse(where, 'the number of points', given.length, `from 1 to ${MAX_POINTS}`);
  }
  let size = 0;
  return Array.from(given, (point: unknown, i) => {
    if (!isObject(point)) refuse(where, `point ${i}`, point, 'an object with x and y, or an array');
    const parts = isList(point) ? Array.from(point) : [point.x, point.y, ...(point.z === undefined ? [] : [point.z])];
    if (i ? parts.length !== size : parts.length !== 2 && parts.length !== 3) {
      refuse(where, `the number of coordinates in point ${i}`, parts.length, i ? `${size}, as in point 0` : '2 or 3');
    }
    size = parts.length;
    return parts.map((part, axis) => checkFinite(part, where, `"${AXES[axis]}" of point ${i}`));
  });
}
