// Works out how the subpaths of a shape lie in each other, and turns them so that holes run against their outlines.
import type { Contour } from './contour';

/** How a shape is filled. */
export type Fill = 'nonzero' | 'evenodd' | 'none';

/** A subpath and its place in its shape. */
export class Region {
  readonly samples: number[];
  /** By axis: the middle of its box, and half of its size. */
  readonly middle: number[] = [];
  readonly reach: number[] = [];
  readonly size: number;
  /** Positive if it runs clockwise, and 0 if it is straight or its loops cancel out. */
  area = 0;
  isStraight = true;
  /** The smallest region around it. */
  parent: Region | undefined = undefined;
  /** Its counterpart in the other shape. */
  partner: Region | undefined = undefined;
  /** Its direction changes nothing in how the shape is filled. */
  isFree = true;
  isReversed = false;

  constructor(public contour: Contour) {
    const samples = (this.samples = contour.samples);
    for (const axis of [0, 1]) {
      const coordinates = samples.filter((_, i) => i % 2 === axis);
      const [low, high] = [Math.min(...coordinates), Math.max(...coordinates)];
      this.middle.push((low + high) / 2);
      this.reach.push((high - low) / 2);
    }
    this.size = Math.hypot(...this.reach);
    // The polygon of the controls keeps a thin outline's sign, which the samples may lose.
    const { points } = contour;
    const [x, y] = points;
    const tiny = 1e-6 * this.size ** 2;
    let area = 0;
    for (let i = 2; i < points.length - 2; i += 2) {
      const slice = (points[i] - x) * (points[i + 3] - y) - (points[i + 2] - x) * (points[i + 1] - y);
      area += slice;
      this.isStraight &&= Math.abs(slice) <= tiny / points.length;
    }
    if (Math.abs(area) > tiny) this.area = area / 2;
  }

  get isHole(): boolean {
    return !this.isFree && this.area < 0;
  }

  reverse(): void {
    this.contour = this.contour.reversed();
    this.area = -this.area;
    this.isReversed = !this.isReversed;
  }

  /** Whether their boxes overlap; or with a `sign` of -1, whether the other's lies in its own, give or take. */
  meets(other: Region, sign = 1): boolean {
    const meetsOn = (axis: number): boolean =>
      Math.abs(this.middle[axis] - other.middle[axis]) < 1.05 * this.reach[axis] + sign * other.reach[axis];
    return meetsOn(0) && meetsOn(1);
  }

  surrounds(other: Region): boolean {
    if (!this.meets(other, -1)) return false;
    if (this.area * other.area < 0) return true;
    const { samples } = this;
    const [x, y] = other.samples;
    let isInside = false;
    for (let i = 0, j = samples.length - 2; i < samples.length; j = i, i += 2) {
      const share = (y - samples[i + 1]) / (samples[j + 1] - samples[i + 1]);
      const crosses = samples[i + 1] > y !== samples[j + 1] > y;
      if (crosses && x < samples[i] + (samples[j] - samples[i]) * share) isInside = !isInside;
    }
    return isInside;
  }
}

/** From the largest to the smallest. Outlines run clockwise and holes against them, and the shape is filled as before. */
export function regionsOf(contours: Contour[], fill: Fill): Region[] {
  const regions = contours.map((contour) => new Region(contour));
  regions.sort((a, b) => Math.abs(b.area) - Math.abs(a.area));
  const left = new Set(regions);
  for (const largest of left) {
    // Regions that overlap can only be reversed together.
    const group = new Set([largest]);
    left.delete(largest);
    for (const member of fill === 'none' || largest.isStraight ? [] : group) {
      for (const other of left) if (!other.isStraight && member.meets(other) && left.delete(other)) group.add(other);
    }
    const members = [...group].sort((a, b) => Math.abs(b.area) - Math.abs(a.area));
    members.forEach((region, i) => {
      region.isFree = group.size === 1;
      region.parent = members.findLast((other, j) => j < i && other.surrounds(region));
    });
    const isBackward = largest.area < 0 && (largest.contour.isRing || !largest.isFree);
    for (const region of members) {
      const isHole = !!region.parent && !region.parent.isHole;
      if (fill === 'evenodd' && !region.isFree ? region.isHole !== isHole : isBackward) region.reverse();
    }
  }
  return regions;
}
