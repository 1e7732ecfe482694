/** Each curve is measured as this many straight chords. Movies are drawn to match, so it is TweenJS's number. */
const CHORDS = 10;
const DEGREES = 57.2957795;

export interface Pose {
  x: number;
  y: number;
  /** The direction of travel, in degrees. */
  heading: number;
}

/** Quadratic curves end to end, to be travelled at about even speed. */
export class GuidePath {
  /** The distance to the start of each chord, and last the whole length. */
  private readonly distances = [0];

  /** `points` holds a start, then a control point and an end for each curve: x, y, x, y, … */
  constructor(private readonly points: readonly number[]) {
    for (let curve = 0; curve < (points.length - 2) / 4; curve++) {
      for (let chord = 0; chord < CHORDS; chord++) {
        const from = this.onCurve(curve, chord / CHORDS);
        const to = this.onCurve(curve, (chord + 1) / CHORDS);
        this.distances.push(this.distances.at(-1)! + Math.hypot(to.x - from.x, to.y - from.y));
      }
    }
  }

  /** The pose at a share of the length. Outside 0..1 the first or last curve goes on. */
  poseAt(share: number): Pose {
    const { distances } = this;
    const distance = share * distances.at(-1)!;
    let chord = 0;
    for (let last = distances.length - 2; chord < last;) {
      const middle = (chord + last) >> 1;
      if (distances[middle + 1] < distance) chord = middle + 1;
      else last = middle;
    }
    const length = distances[chord + 1] - distances[chord];
    const along = length && (distance - distances[chord]) / length;
    return this.onCurve(Math.floor(chord / CHORDS), ((chord % CHORDS) + along) / CHORDS);
  }

  private onCurve(curve: number, t: number): Pose {
    const [x0, y0, x1, y1, x2, y2] = this.points.slice(4 * curve, 4 * curve + 6).map(Number);
    const dx = (x1 - x0) * (1 - t) + (x2 - x1) * t;
    const dy = (y1 - y0) * (1 - t) + (y2 - y1) * t;
    return { x: x0 + t * (x1 - x0 + dx), y: y0 + t * (y1 - y0 + dy), heading: DEGREES * Math.atan2(dy, dx) };
  }
}
