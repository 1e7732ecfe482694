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
const routes = /* @__PURE__ */ new WeakMap<object, Route>();
const chains = /* @__PURE__ */ new WeakMap<EaseRecord, ChainRecord>();

/** A path as curves in the core, each of which maps the share of the way that is done onto a value. */
export class Route {
  /** A curve for each coordinate. */
  readonly axes: EaseRecord[];
  private readonly stations: Station[];
  private readonly distances: number[];
  private angles: EaseRecord | undefined = undefined;

  private constructor(
    private readonly points: Vector[],
    private readonly closed: boolean,
  ) {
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
    const points = readPoints(given, where);
    let route = routes.get(given);
    if (route?.closed !== closed || !areSame(route.points, points))
      routes.set(given, (route = new Route(points, closed)));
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

function areSame(these: Vector[], those: Vector[]): boolean {
  if (these.length !== those.length || these[0].length !== those[0].length) return false;
  return these.every((point, i) => point.every((part, axis) => part === those[i][axis]));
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
