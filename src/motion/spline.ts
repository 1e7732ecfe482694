// A centripetal Catmull-Rom curve, which makes no loop or cusp between unevenly spaced points, measured by length.

export type Vector = readonly number[];
/** A path has hundreds of stations, so their sums are written out. In a plane, the third number is 0. */
type Triple = readonly [number, number, number];

/** A place on a curve. */
export interface Station {
  /** Along the curve, from its start. */
  readonly distance: number;
  readonly position: Vector;
  /** Of length 1. */
  readonly direction: Triple;
}

/** Between two stations the curve turns by at most this many radians, and less finely on very long paths. */
const FINE_TURN = 0.08;
const COARSE_TURN = 0.4;
const MAX_FINE_POINTS = 2000;
const MAX_HALVINGS = 12;
/** A curve that doubles back stops dead at that point, and has a direction only just beside it. */
const BESIDE = 1e-7;

function hypot(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function distanceOf(a: Vector, b: Vector): number {
  return hypot(a[0] - b[0], a[1] - b[1], a.length > 2 ? a[2] - b[2] : 0);
}

function difference(to: Vector, from: Vector): Triple {
  return [to[0] - from[0], to[1] - from[1], to.length > 2 ? to[2] - from[2] : 0];
}

/** The cubic between two points, for `u` from 0 to 1. */
class Segment {
  /** For each of three axes, the factors of u, u² and u³. */
  private readonly factors: number[] = [];

  constructor(
    before: Vector | undefined,
    private readonly from: Vector,
    private readonly to: Vector,
    after: Vector | undefined,
  ) {
    const chord = difference(to, from);
    const span = Math.sqrt(hypot(...chord));
    const tangentBeside = (other: Triple): Vector => {
      const otherSpan = Math.sqrt(hypot(...other));
      return chord.map(
        (part, axis) => (part * otherSpan + (other[axis] * span * span) / otherSpan) / (span + otherSpan),
      );
    };
    const leaving = before ? tangentBeside(difference(from, before)) : chord;
    const arriving = after ? tangentBeside(difference(after, to)) : chord;
    chord.forEach((part, axis) => {
      const [out, into] = [leaving[axis], arriving[axis]];
      this.factors.push(out, 3 * part - 2 * out - into, out + into - 2 * part);
    });
  }

  stationAt(u: number, distance: number, direction: Triple): Station {
    const position = u === 1 ? this.to : [this.valueAt(0, u), this.valueAt(1, u), this.valueAt(2, u)];
    return { distance, position, direction };
  }

  /** Adds the stations after `start`, up to `end`, where the curve has the direction `arriving`. */
  measure(stations: Station[], start: number, end: number, arriving: Triple, maxTurn: number, halvings: number): void {
    const last = stations[stations.length - 1];
    const middle = (start + end) / 2;
    const halfway = this.directionAt(middle);
    const firstTurn = distanceOf(halfway, last.direction);
    const secondTurn = distanceOf(arriving, halfway);
    // A bend that is mostly at one end is harder to fit than an even one.
    const bend = Math.max(firstTurn + secondTurn, 16 * Math.abs(firstTurn - secondTurn));
    if (halvings < MAX_HALVINGS && (bend > maxTurn || !halvings)) {
      this.measure(stations, start, middle, halfway, maxTurn, halvings + 1);
      this.measure(stations, middle, end, arriving, maxTurn, halvings + 1);
    } else {
      // Gauss-Legendre quadrature with three points.
      const aside = ((end - start) / 2) * Math.sqrt(0.6);
      const speeds = 5 * this.speedAt(middle - aside) + 8 * this.speedAt(middle) + 5 * this.speedAt(middle + aside);
      stations.push(this.stationAt(end, last.distance + ((end - start) * speeds) / 18, arriving));
    }
  }

  directionAt(u: number): Triple {
    u = Math.min(Math.max(u, BESIDE), 1 - BESIDE);
    const speed = this.speedAt(u) || 1;
    return [this.slopeAt(0, u) / speed, this.slopeAt(1, u) / speed, this.slopeAt(2, u) / speed];
  }

  private valueAt(axis: number, u: number): number {
    const { factors, from } = this;
    const at = 3 * axis;
    return (axis < from.length ? from[axis] : 0) + u * (factors[at] + u * (factors[at + 1] + u * factors[at + 2]));
  }

  private slopeAt(axis: number, u: number): number {
    const { factors } = this;
    const at = 3 * axis;
    return factors[at] + u * (2 * factors[at + 1] + 3 * u * factors[at + 2]);
  }

  private speedAt(u: number): number {
    return hypot(this.slopeAt(0, u), this.slopeAt(1, u), this.slopeAt(2, u));
  }
}

/** Stations close enough that a cubic between each two follows the curve at even speed. One if it goes nowhere. */
export function stationsThrough(given: readonly Vector[], closed: boolean): Station[] {
  // Points that differ by rounding alone, as the ends of a computed circle do, would put a kink in the curve.
  const extent = given.reduce((most, point) => Math.max(most, distanceOf(point, given[0])), 0);
  const points = [given[0]];
  for (const point of closed ? [...given, given[0]] : given) {
    if (distanceOf(point, points[points.length - 1]) > extent * 1e-12) points.push(point);
  }
  const last = points.length - 1;
  if (!last) return [{ distance: 0, position: points[0], direction: [0, 0, 0] }];
  points[last] = given[closed ? 0 : given.length - 1];

  const stations: Station[] = [];
  for (let i = 0; i < last; i++) {
    const before = points[closed && !i ? last - 1 : i - 1];
    const after = points[closed && i === last - 1 ? 1 : i + 2];
    const segment = new Segment(before, points[i], points[i + 1], after);
    stations.push(segment.stationAt(0, i && stations[stations.length - 1].distance, segment.directionAt(0)));
    segment.measure(stations, 0, 1, segment.directionAt(1), last > MAX_FINE_POINTS ? COARSE_TURN : FINE_TURN, 0);
  }
  return stations;
}
