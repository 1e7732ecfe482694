// Finds the few progresses between which straight lines follow an ease.
import { easeValue } from '../../core/block';
import type { LaneEase } from '../../ease/easing';

/** How far the lines may stray, as a share of the ease's range. */
const TOLERANCE = 1 / 1000;
/** An ease is looked at this often at first. */
const PROBE_MS = 4;
const MIN_PROBES = 64;
const MAX_PROBES = 8192;
/** A jump takes no longer than this. */
export const INSTANT_MS = 1 / 8;

type Point = [progress: number, eased: number];

/** Remembers the knots of eases, for the steps that share one. */
export class Knots {
  private readonly known = new Map<LaneEase, { ms: number; knots: number[] }>();

  /** In rising order, for a step that takes `ms` milliseconds of the wall clock. */
  of(ease: LaneEase, ms: number): number[] {
    let found = this.known.get(ease);
    if (!found || ms > 1.01 * found.ms) this.known.set(ease, (found = { ms, knots: findKnots(ease, ms) }));
    return found.knots;
  }
}

function findKnots(ease: LaneEase, ms: number): number[] {
  const count = Math.min(Math.max(Math.ceil(ms / PROBE_MS), MIN_PROBES), MAX_PROBES);
  const pointAt = (progress: number): Point => [progress, easeValue(ease, progress)];
  const probes = Array.from({ length: count + 1 }, (_, i) => pointAt(i / count));
  const values = probes.map((probe) => probe[1]);
  const tolerance = TOLERANCE * (Math.max(...values) - Math.min(...values));
  const points = [probes[0]];
  const refine = (a: Point, b: Point): void => {
    const middle = pointAt((a[0] + b[0]) / 2);
    const isStraight = Math.abs(middle[1] - (a[1] + b[1]) / 2) <= tolerance / 8;
    if (isStraight || (b[0] - a[0]) * ms <= INSTANT_MS) return void points.push(b);
    refine(a, middle);
    refine(middle, b);
  };
  for (let i = 0; i < count; i++) refine(probes[i], probes[i + 1]);
  return simplify(points, (3 * tolerance) / 4);
}

/** Goes on from each knot for as long as one line passes near all the points on the way. */
function simplify(points: Point[], tolerance: number): number[] {
  const knots: number[] = [];
  let [from, low, high] = [points[0], -Infinity, Infinity];
  for (let i = 1; i < points.length; i++) {
    const [progress, eased] = points[i];
    const slope = (eased - from[1]) / (progress - from[0]);
    if (slope < low || slope > high) {
      [from, low, high] = [points[i - 1], -Infinity, Infinity];
      knots.push(from[0]);
    }
    low = Math.max(low, (eased - tolerance - from[1]) / (progress - from[0]));
    high = Math.min(high, (eased + tolerance - from[1]) / (progress - from[0]));
  }
  return knots;
}
