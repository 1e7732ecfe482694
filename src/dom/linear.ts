// Points of the page, and the part of a 2D transform that turns, scales and skews.
export type Point = readonly [x: number, y: number];
/** The first four numbers of a CSS `matrix()`. */
export type Linear = readonly [a: number, b: number, c: number, d: number];

/** Most elements have no transform, so the functions here pass this very value on without arithmetic. */
export const IDENTITY: Linear = [1, 0, 0, 1];
export const ORIGIN: Point = [0, 0];

export function apply(m: Linear, point: Point): Point {
  return m === IDENTITY ? point : [m[0] * point[0] + m[2] * point[1], m[1] * point[0] + m[3] * point[1]];
}

export function multiply(m: Linear, n: Linear): Linear {
  if (m === IDENTITY || n === IDENTITY) return m === IDENTITY ? n : m;
  return [m[0] * n[0] + m[2] * n[1], m[1] * n[0] + m[3] * n[1], m[0] * n[2] + m[2] * n[3], m[1] * n[2] + m[3] * n[3]];
}

export function determinant(m: Linear): number {
  return m[0] * m[3] - m[1] * m[2];
}

/** What has been scaled to nothing can't be seen, so any answer will do for it. */
export function invert(m: Linear): Linear {
  const area = determinant(m);
  return m === IDENTITY || !area ? IDENTITY : [m[3] / area, -m[1] / area, -m[2] / area, m[0] / area];
}

export function scaling(x: number, y = x): Linear {
  return x === 1 && y === 1 ? IDENTITY : [x, 0, 0, y];
}

export function rotation(radians: number): Linear {
  return radians ? [Math.cos(radians), Math.sin(radians), -Math.sin(radians), Math.cos(radians)] : IDENTITY;
}

/** `point + factor * other` */
export function add(point: Point, other: Point, factor = 1): Point {
  return other === ORIGIN ? point : [point[0] + factor * other[0], point[1] + factor * other[1]];
}

export function mix(from: Linear, to: Linear, share: number): Linear {
  if (from === to) return to;
  const rest = 1 - share;
  return [
    from[0] * rest + to[0] * share,
    from[1] * rest + to[1] * share,
    from[2] * rest + to[2] * share,
    from[3] * rest + to[3] * share,
  ];
}

/** What a matrix does to lengths in the plane. */
export function linearOf({ a, b, c, d }: DOMMatrixReadOnly): Linear {
  return b || c ? [a, b, c, d] : scaling(a, d);
}
