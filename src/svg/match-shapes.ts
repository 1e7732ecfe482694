// Decides which subpath of one shape becomes which of the other.
import { decimalsFor, PathBlend } from '../core/path-blend';
import { isLine, reverse, type Contour } from './contour';
import { matchContours, type Match } from './match-contours';
import { regionsOf, type Fill, type Region } from './regions';

function least<T>(items: T[], costOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}

function squaredDistance(a: number[], b: number[]): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2] || 0) ** 2;
}

/** The middle and the size of each region, in terms of the whole shape's. */
function placesOf(regions: Region[]): number[][] {
  const [low, high] = [-1, 1].map((side) =>
    [0, 1].map(
      (axis) =>
        side * regions.reduce((far, { middle, reach }) => Math.max(far, side * middle[axis] + reach[axis]), -Infinity),
    ),
  );
  const whole = Math.sqrt(squaredDistance(low, high)) || 1;
  return regions.map(({ middle, size }) => [
    ...middle.map((coordinate, axis) => (coordinate - (low[axis] + high[axis]) / 2) / whole),
    (2 * size) / whole,
  ]);
}

/** Each region of the shape that has fewer takes the most alike. A hole goes only to a hole of its outline's partner. */
function pairUp(few: Region[], many: Region[]): void {
  if (few.length > many.length) return pairUp(many, few);
  const [places, others] = [few, many].map(placesOf);
  const indexes = [...many.keys()];
  few.forEach((region, i) => {
    const { parent, isHole } = region;
    if (parent && !parent.partner) return;
    const found = least(indexes, (j) => {
      const other = many[j];
      const fits = !other.partner && other.parent === parent?.partner && other.isHole === isHole;
      return fits ? squaredDistance(places[i], others[j]) : Infinity;
    });
    if (found !== undefined) [region.partner, many[found].partner] = [many[found], region];
  });
}

/** Where a region with no partner shrinks to: its place in its outline's partner, or else the other shape's edge. */
function vanishingPoint({ parent, middle }: Region, others: Region[]): number[] {
  if (parent) {
    const { partner } = parent;
    if (!partner) return vanishingPoint(parent, others);
    const scale = (axis: number): number => partner.reach[axis] / parent.reach[axis];
    return middle.map((coordinate, axis) => partner.middle[axis] + (coordinate - parent.middle[axis]) * scale(axis));
  }
  const samples =
    least(others, (other) => Math.sqrt(squaredDistance(middle, other.middle)) - other.size)?.samples ?? [];
  const points = samples.flatMap((x, i) => (i % 2 ? [] : [[x, samples[i + 1]]]));
  return least(points, (point) => squaredDistance(middle, point)) ?? middle;
}

function mayReverse({ contour: a, area }: Region, { contour: b, area: otherArea }: Region): boolean {
  // Two rings that ran against each other would turn inside out.
  if (a.isRing && b.isRing) return !area || !otherArea;
  // Two lines that lead the same way would flip over, however well their bends then matched.
  const span = ({ points }: Contour, axis: number): number => points.at(axis - 2)! - points[axis];
  return a.isRing || b.isRing || span(a, 0) * span(b, 0) + span(a, 1) * span(b, 1) < 0;
}

function matchRegion(region: Region, others: Region[]): Match {
  const { contour, partner } = region;
  if (!partner) {
    const point = vanishingPoint(region, others);
    return [contour.points, contour.points.map((_, i) => point[i % 2])];
  }
  const options = [[contour, partner.contour]];
  if (mayReverse(region, partner)) {
    if (partner.isFree) options.push([contour, partner.contour.reversed()]);
    else if (region.isFree) options.push([contour.reversed(), partner.contour]);
  }
  return matchContours(options);
}

/** A blend that is filled and stroked as `from` at 0, and as `to` at 1. */
export function matchShapes(from: Contour[], to: Contour[], fill: Fill): PathBlend {
  const [starts, ends] = [from, to].map((contours) => regionsOf(contours, fill));
  pairUp(starts, ends);
  const isClosed = ({ contour, partner }: Region): boolean => contour.isClosed && (partner?.contour.isClosed ?? true);
  const matches = [
    ...starts.map((region) => [matchRegion(region, ends), isClosed(region)] as const),
    ...ends.flatMap((region) =>
      region.partner ? [] : [[matchRegion(region, starts).reverse(), isClosed(region)] as const],
    ),
  ];
  const decimals = decimalsFor(matches.flatMap(([match]) => match));
  const capacity = matches.reduce((count, [[points]]) => count + points.length / 2, 0);
  const blend = new PathBlend(capacity, decimals);
  // A curve that bends by less than the last printed digit is written as a line, which has a third of the numbers.
  const lastDigit = 10 ** -decimals;
  for (const [match, closes] of matches) {
    // Dashes and markers keep the direction that they had.
    const [first, last] = starts[0]?.isReversed ? match.map(reverse) : match;
    blend.add('M', first, last, 0);
    for (let at = 0; at < first.length - 2; at += 6) {
      const isStraight = isLine(first, at, lastDigit) && isLine(last, at, lastDigit);
      for (let i = isStraight ? 6 : 2; i <= 6; i += 2)
        blend.add(isStraight ? 'L' : i === 2 ? 'C' : ' ', first, last, at + i);
    }
    if (closes) blend.close();
  }
  return blend;
}
