// Gives two subpaths as many curves each, so that their points travel as little as they can.
import { clamp } from '../core/clamp';
import { distance, SAMPLES, type Contour } from './contour';

/** The points of both, one for one. */
export type Match = [from: readonly number[], to: readonly number[]];

/** Up to this many curves, each corner is tried as the start. */
const FEW = 64;
/** Sums that are equal but for rounding keep the order that the paths were written in. */
const BETTER = 1 - 1e-9;

/** The sum of the squared ways between samples, when those of `to` start at sample `offset`. */
function travel(from: number[], to: number[], offset = 0): number {
  let sum = 0;
  for (let i = 0, j = 2 * offset; i < 2 * SAMPLES; i += 2, j += 2) {
    if (j === 2 * SAMPLES) j = 0;
    const x = from[i] - to[j];
    const y = from[i + 1] - to[j + 1];
    sum += x * x + y * y;
  }
  return sum;
}

/** Where the parabola through three costs, at -1, 0 and 1, is lowest between them. */
function lowestPoint(before: number, here: number, after: number): number {
  const bend = before - 2 * here + after;
  return bend > 0 ? clamp(1 + (before - after) / (2 * bend), 2) - 1 : 0;
}

/** The share of `to` that best goes with the start of `from`. Only a ring has a choice. */
function findStart(from: Contour, to: Contour): { share: number; cost: number } {
  const { samples } = from;
  const costs = [travel(samples, to.samples)];
  if (!to.isRing) return { share: 0, cost: costs[0] };
  let best = 0;
  for (let i = 1; i < SAMPLES; i++) {
    costs.push(travel(samples, to.samples, i));
    if (costs[i] < costs[best] * BETTER) best = i;
  }
  let share = (best + lowestPoint(costs.at(best - 1)!, costs[best], costs[(best + 1) % SAMPLES])) / SAMPLES;
  const costAt = (start: number): number => travel(samples, to.sample(start));
  for (let step = 0.25 / SAMPLES; step * Math.max(from.count, to.count) > 0.25; step /= 4) {
    share += step * lowestPoint(costAt(share - step), costAt(share), costAt(share + step));
  }
  return { share: (share + 1) % 1, cost: costs[best] };
}

/** How much the outline deforms: the variance of its points' ways, when `to` starts at curve `offset`. */
function strain([from, to]: Match, offset = 0): number {
  const end = from.length - 2;
  let [weights, squares, sumX, sumY] = [1e-300, 0, 0, 0];
  for (let at = 0; at < end; at += 6) {
    const other = (at + 6 * offset) % end;
    const weight = (distance(from, at, at + 6) + distance(to, other, other + 6)) / 4;
    for (let i = 0; i < 8; i += 2) {
      const x = to[other + i] - from[at + i];
      const y = to[other + i + 1] - from[at + i + 1];
      weights += weight;
      squares += weight * (x * x + y * y);
      sumX += weight * x;
      sumY += weight * y;
    }
  }
  return Math.max(0, squares / weights - (sumX / weights) ** 2 - (sumY / weights) ** 2);
}

/** Pairs corners that are at most `slack` apart along the outlines. Each of the others cuts the opposite outline. */
function matchByLength(dense: Contour, sparse: Contour, slack: number): Match {
  if (dense.count < sparse.count) return matchByLength(sparse, dense, slack).reverse() as Match;
  const [a, b] = [dense.shares, sparse.shares];
  const [denseCuts, sparseCuts] = [[0], [0]];
  for (let lastI = 0, lastJ = 0, nextJ = 1; nextJ <= sparse.count; nextJ++) {
    let nextI = dense.count;
    if (nextJ < sparse.count) {
      const nearest = Math.max(lastI + 1, Math.round(dense.positionAt(b[nextJ])));
      // Leaving a corner for each that is still to come keeps the number of curves from growing.
      nextI = Math.max(lastI + 1, Math.min(nearest, dense.count - sparse.count + nextJ));
      if (Math.abs(a[nextI] - b[nextJ]) > slack) nextI = nearest;
      if (nextI >= dense.count || Math.abs(a[nextI] - b[nextJ]) > slack) continue;
    }
    // Between two pairs, both outlines are walked at the same pace.
    const pace = (b[nextJ] - b[lastJ]) / (a[nextI] - a[lastI]);
    for (let i = lastI + 1, j = lastJ + 1; i < nextI || j < nextJ;) {
      const share = b[lastJ] + ((a[i] - a[lastI]) * pace || 0);
      if (j === nextJ || (i < nextI && share < b[j])) {
        sparseCuts.push(j - 1 + clamp((share - b[j - 1]) / (b[j] - b[j - 1]) || 0));
        denseCuts.push(i++);
      } else {
        denseCuts.push(i - 1 + clamp((a[lastI] + (b[j] - b[lastJ]) / pace - a[i - 1]) / (a[i] - a[i - 1]) || 0));
        sparseCuts.push(j++);
      }
    }
    denseCuts.push((lastI = nextI));
    sparseCuts.push((lastJ = nextJ));
  }
  const cut = (contour: Contour, cuts: number[]): readonly number[] =>
    cuts.length > contour.count + 1 ? contour.cutAt(cuts) : contour.points;
  return [cut(dense, denseCuts), cut(sparse, sparseCuts)];
}

/** `options` are the directions in which the two may be drawn. */
export function matchContours(options: Contour[][]): Match {
  if (options[0][0].isRing && !options[0][1].isRing) {
    return matchContours(options.map(([from, to]) => [to, from])).reverse() as Match;
  }
  const { from, to, share } = options
    .map(([from, to]) => ({ from, to, ...findStart(from, to) }))
    .reduce((best, other) => (other.cost < best.cost * BETTER ? other : best));
  const slack = 0.25 / Math.max(from.count, to.count);
  const position = to.positionAt(share);
  const corner = Math.round(position);
  const start = Math.abs(to.shares[corner] - share) <= slack ? corner : position;
  const byLength = matchByLength(from, to.startingAt(start), Math.max(slack, 0.02));
  if (from.count !== to.count) return byLength;

  // Shapes with as many curves were most likely drawn to go corner to corner, as the points of a chart are.
  const offsets = !to.isRing ? [0] : to.count > FEW ? [0, corner] : [...to.shares.keys()];
  const costs = offsets.map((offset) => strain([from.points, to.points], offset));
  const lowest = Math.min(...costs);
  if (lowest > 2 * strain(byLength)) return byLength;
  // So were their starts, unless another is clearly better.
  return [from.points, to.startingAt(costs[0] <= 1.5 * lowest ? 0 : offsets[costs.indexOf(lowest)]).points];
}
