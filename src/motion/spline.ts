// A centripetal Catmull-Rom curve, which makes no loop or cusp between unevenly spaced points, measured by length.

export type Vector = readonly number[];

/** A place on a curve. */
export interface Station {
  /** Along the curve, from its start. */
  readonly distance: number;
  readonly position: Vector;
  /** Of length 1. */
  readonly direction: Vector;
}

/** Between two stations the curve turns by at most this many radians, and less finely on very long paths. */
const FINE_TURN = 0.08;
const COARSE_TURN = 0.4;
const MAX_FINE_POINTS = 2000;
const MAX_HALVINGS = 12;
/** A curve that doubles back stops dead at that point, and has a direction only just beside it. */
const BESIDE = 1e-7;

function lengthOf(vector: Vector): number {
  return Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0));
}

function difference(to: Vector, from: Vector): Vector {
  return to.map((part, axis) => part - from[axis]);
}

/** The cubic between two points, for `u` from 0 to 1. */
class Segment {
  /** For each axis, the factors of u, u² and u³. */
  private readonly factors: Vector[];

  constructor(
    before: Vector | undefined,
    private readonly from: Vector,
    private readonly to: Vector,
    after: Vector | undefined,
  ) {
    const chord = difference(to, from);
    const span = Math.sqrt(lengthOf(chord));
    const tangentBeside = (other: Vector): Vector => {
      const otherSpan = Math.sqrt(lengthOf(other));
      return chord.map(
        (part, axis) => (part * otherSpan + (other[axis] * span * span) / otherSpan) / (span + otherSpan),
      );
    };
    const leaving = before ? tangentBeside(difference(from, before)) : chord;
    const arriving = after ? tangentBeside(difference(after, to)) : chord;
    this.factors = chord.map((part, axis) => [
      leaving[axis],
      3 * part - 2 * leaving[axis] - arriving[axis],
      leaving[axis] + arriving[axis] - 2 * part,
    ]);
  }

  stationAt(u: number, distance: number): Station {
    const position =
      u === 1 ? this.to : this.factors.map(([a, b, c], axis) => this.from[axis] + u * (a + u * (b + u * c)));
    return { distance, position, direction: this.directionAt(u) };
  }

  /** Adds the stations after `start`, up to `end`. */
  measure(stations: Station[], start: number, end: number, maxTurn: number, halvings: number): void {
    const last = stations[stations.length - 1];
    const middle = (start + end) / 2;
    const halfway = this.directionAt(middle);
    const firstTurn = lengthOf(difference(halfway, last.direction));
    const secondTurn = lengthOf(difference(this.directionAt(end), halfway));
    // A bend that is mostly at one end is harder to fit than an even one.
    const bend = Math.max(firstTurn + secondTurn, 16 * Math.abs(firstTurn - secondTurn));
    if (halvings < MAX_HALVINGS && (bend > maxTurn || !halvings)) {
      this.measure(stations, start, middle, maxTurn, halvings + 1);
      this.measure(stations, middle, end, maxTurn, halvings + 1);
    } else {
      // Gauss-Legendre quadrature with three points.
      const aside = ((end - start) / 2) * Math.sqrt(0.6);
      const [early, central, late] = [middle - aside, middle, middle + aside].map((u) => lengthOf(this.velocityAt(u)));
      stations.push(this.stationAt(end, last.distance + ((end - start) * (5 * early + 8 * central + 5 * late)) / 18));
    }
  }

  private velocityAt(u: number): Vector {
    return this.factors.map(([a, b, c]) => a + u * (2 * b + 3 * u * c));
  }

  private directionAt(u: number): Vector {
    const velocity = this.velocityAt(Math.min(Math.max(u, BESIDE), 1 - BESIDE));
    const speed = lengthOf(velocity) || 1;
    return velocity.map((part) => part / speed);
  }
}

/** Stations close enough that a cubic between each two follows the curve at even speed. One if it goes nowhere. */
export function stationsThrough(given: readonly Vector[], closed: boolean): Station[] {
  // Points that differ by rounding alone, as the ends of a computed circle do, would put a kink in the curve.
  const extent = given.reduce((most, point) => Math.max(most, lengthOf(difference(point, given[0]))), 0);
  const points = [given[0]];
  for (const point of closed ? [...given, given[0]] : given) {
    if (lengthOf(difference(point, points[points.length - 1])) > extent * 1e-12) points.push(point);
  }
  const last = points.length - 1;
  if (!last) return [{ distance: 0, position: points[0], direction: points[0].map(() => 0) }];
  points[last] = given[closed ? 0 : given.length - 1];

  const stations: Station[] = [];
  for (let i = 0; i < last; i++) {
    const before = points[closed && !i ? last - 1 : i - 1];
    const after = points[closed && i === last - 1 ? 1 : i + 2];
    const segment = new Segment(before, points[i], points[i + 1], after);
    stations.push(segment.stationAt(0, i && stations[stations.length - 1].distance));
    segment.measure(stations, 0, 1, last > MAX_FINE_POINTS ? COARSE_TURN : FINE_TURN, 0);
  }
  return stations;
}
