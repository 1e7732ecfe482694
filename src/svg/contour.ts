import { clamp } from '../core/clamp';

/** Ends that are nearer than this share of the length meet. Rounded relative coordinates leave such gaps. */
const GAP = 1e-4;
/** How many points stand for an outline when shapes are compared. */
export const SAMPLES = 32;

/** One coordinate of the curve that starts at `at`. With one `t` it is a point, and with two, a control of the part between. */
function blossom(points: readonly number[], at: number, a: number, b: number, c: number): number {
  const p = points[at] + (points[at + 2] - points[at]) * a;
  const q = points[at + 2] + (points[at + 4] - points[at + 2]) * a;
  const r = points[at + 4] + (points[at + 6] - points[at + 4]) * a;
  const first = p + (q - p) * b;
  return first + (q + (r - q) * b - first) * c;
}

export function distance(points: readonly number[], from: number, to: number): number {
  const x = points[to] - points[from];
  const y = points[to + 1] - points[from + 1];
  return Math.sqrt(x * x + y * y);
}

/** Whether the curve that starts at `at` is a line: its controls are within `tolerance` of the thirds. */
export function isLine(points: readonly number[], at: number, tolerance: number): boolean {
  for (let i = at; i < at + 2; i++) {
    const third = (points[i + 6] - points[i]) / 3;
    if (Math.abs(points[i] + third - points[i + 2]) > tolerance) return false;
    if (Math.abs(points[i + 4] + third - points[i + 6]) > tolerance) return false;
  }
  return true;
}

/**
 * A subpath as cubic Bézier curves. A position on it is the index of a curve plus that curve's `t`, and a share is a
 * fraction of its length.
 */
export class Contour {
  readonly count: number;
  /** The share at which each curve starts, and then 1. */
  readonly shares: number[] = [0];
  /** An estimate, which is good enough to spread points by. */
  readonly length: number;
  /** It ends where it starts, with a `Z` or without. */
  readonly isRing: boolean;
  private sampled: number[] | null = null;

  /** `points` has x and y of the start, and then of each curve's two controls and end. */
  constructor(
    readonly points: readonly number[],
    readonly isClosed: boolean,
  ) {
    const { shares } = this;
    const count = (this.count = (points.length - 2) / 6);
    let length = 0;
    for (let at = 0; at < 6 * count; at += 6) {
      const legs = distance(points, at, at + 2) + distance(points, at + 2, at + 4) + distance(points, at + 4, at + 6);
      shares.push((length += (legs + distance(points, at, at + 6)) / 2));
    }
    for (let i = 1; i <= count; i++) shares[i] = length ? shares[i] / length : i / count;
    this.length = length;
    this.isRing = distance(points, 0, 6 * count) <= GAP * length;
  }

  positionAt(share: number): number {
    const { shares } = this;
    let low = 0;
    for (let high = this.count; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (shares[middle] <= share) low = middle;
      else high = middle;
    }
    return low + clamp((share - shares[low]) / (shares[low + 1] - shares[low]) || 0);
  }

  /** x for axis 0, and y for axis 1. */
  coordinateAt(position: number, axis: number): number {
    const curve = Math.min(Math.floor(position), this.count - 1);
    const t = position - curve;
    return blossom(this.points, 6 * curve + axis, t, t, t);
  }

  get samples(): number[] {
    return (this.sampled ??= this.sample(0));
  }

  /** x and y of evenly spread points. On a ring they may start at any share. */
  sample(start: number): number[] {
    const samples: number[] = [];
    for (let i = 0; i < SAMPLES; i++) {
      const position = this.positionAt((1 + start + (i + 0.5) / SAMPLES) % 1);
      samples.push(this.coordinateAt(position, 0), this.coordinateAt(position, 1));
    }
    return samples;
  }

  /** Its points with a curve between each two positions, which skip no curve's end. */
  cutAt(positions: readonly number[]): number[] {
    const { points } = this;
    const cut = new Array<number>(6 * positions.length - 4);
    cut[0] = this.coordinateAt(positions[0], 0);
    cut[1] = this.coordinateAt(positions[0], 1);
    for (let i = 1; i < positions.length; i++) {
      const curve = Math.max(0, Math.ceil(positions[i]) - 1);
      const a = positions[i - 1] - curve;
      const b = positions[i] - curve;
      for (let axis = 0; axis < 2; axis++) {
        const at = 6 * curve + axis;
        cut[6 * i - 4 + axis] = blossom(points, at, a, a, b);
        cut[6 * i - 2 + axis] = blossom(points, at, a, b, b);
        cut[6 * i + axis] = blossom(points, at, b, b, b);
      }
    }
    return cut;
  }

  /** The same ring from another start. */
  startingAt(position: number): Contour {
    if (!(position % this.count)) return this;
    const { points, isClosed } = this;
    const [before, after] = [Math.floor(position), Math.ceil(position)];
    const head = this.cutAt(before < after ? [position, after] : [position]);
    const tail = before < after ? this.cutAt([before, position]).slice(2) : [];
    return new Contour(head.concat(points.slice(6 * after + 2), points.slice(2, 6 * before + 2), tail), isClosed);
  }

  reversed(): Contour {
    return new Contour(reverse(this.points), this.isClosed);
  }

  /** Its length to about one part in 10,000, after `matrix` has moved it. */
  measure({ a, b, c, d }: Pick<DOMMatrix, 'a' | 'b' | 'c' | 'd'>): number {
    const steps = this.count * Math.max(8, Math.ceil(128 / this.count));
    let length = 0;
    for (let i = 1, [lastX, lastY] = this.points; i <= steps; i++) {
      const x = this.coordinateAt((i * this.count) / steps, 0) - lastX;
      const y = this.coordinateAt((i * this.count) / steps, 1) - lastY;
      length += Math.sqrt((a * x + c * y) ** 2 + (b * x + d * y) ** 2);
      lastX += x;
      lastY += y;
    }
    return length;
  }
}

export function reverse(points: readonly number[]): number[] {
  return points.map((_, i) => points[(points.length - 1 - i) ^ 1]);
}
