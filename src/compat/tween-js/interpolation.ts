export type InterpolationFunction = (v: number[], k: number) => number;

const Utils = {
  /** The point `t` of the way from `p0` to `p1`. */
  Linear: (p0: number, p1: number, t: number): number => p0 + t * (p1 - p0),

  /** The binomial coefficient: `n` choose `i`. */
  Bernstein(n: number, i: number): number {
    let ways = 1;
    for (let chosen = 1; chosen <= i; chosen++) ways = (ways * (n - i + chosen)) / chosen;
    return ways;
  },

  Factorial(n: number): number {
    let product = 1;
    for (; n > 1 && product < Infinity; n--) product *= n;
    return product;
  },

  /** The Catmull-Rom segment from `p1` to `p2`, at `t`. */
  CatmullRom(p0: number, p1: number, p2: number, p3: number, t: number): number {
    const cubic = 3 * (p1 - p2) + p3 - p0;
    const square = 2 * p0 - 5 * p1 + 4 * p2 - p3;
    return p1 + 0.5 * t * (p2 - p0 + t * (square + t * cubic));
  },
};

/** Ways through a list of values `v`, at eased progress `k`, which may overshoot 0 and 1. */
export const Interpolation = {
  /** Straight lines from value to value. */
  Linear: (v: number[], k: number): number => {
    const last = v.length - 1;
    if (k === 1 || last === 0) return v[last];
    const index = Math.max(0, Math.min(Math.floor(k * last), last - 1));
    return Utils.Linear(v[index], v[index + 1], k * last - index);
  },

  /** One Bézier curve, with the values as its control points. */
  Bezier: (v: number[], k: number): number => {
    const degree = v.length - 1;
    // Horner's rule in (1 - k), with `weight` as (degree choose i) · k^i.
    let sum = 0;
    for (let i = 0, weight = 1; i <= degree; i++) {
      sum = sum * (1 - k) + weight * v[i];
      weight *= (k * (degree - i)) / (i + 1);
    }
    return sum;
  },

  /** A smooth curve through the values, which is a loop if the last equals the first. */
  CatmullRom: (v: number[], k: number): number => {
    const last = v.length - 1;
    const isLoop = v[0] === v[last];
    const place = k * last;
    if (!isLoop && (k < 0 || k > 1)) {
      // Beyond an end, the way out mirrors a way in.
      const end = k < 0 ? v[0] : v[last];
      const inner = k < 0 ? v[1] : v[last - 1];
      return 2 * end - Utils.CatmullRom(end, end, inner, inner, k < 0 ? -place : place - last);
    }
    const index = Math.floor(place);
    const at = (i: number): number => v[isLoop ? ((i % last) + last) % last || 0 : Math.max(0, Math.min(i, last))];
    return Utils.CatmullRom(at(index - 1), at(index), at(index + 1), at(index + 2), place - index);
  },

  Utils,
};
