// Takes a matrix apart as CSS Transforms does under "Interpolation of Matrices".

type Vector = number[];

/** The matrix is the product of these, in this order. */
export interface Decomposition {
  /** The bottom row of a matrix that is otherwise the identity. */
  readonly perspective: Vector;
  /** In pixels. */
  readonly translate: Vector;
  /** Where the rotation takes the x, y and z axes: the columns of its matrix. */
  readonly axes: Vector[];
  /** How far x moves for each unit of y, x for each of z, and y for each of z. */
  readonly skew: Vector;
  readonly scale: Vector;
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross([a, b, c]: Vector, [x, y, z]: Vector): Vector {
  return [b * z - c * y, c * x - a * z, a * y - b * x];
}

/** Unlike `is2D`, this goes by the numbers and not by how the matrix was written. */
export function isFlat(matrix: DOMMatrixReadOnly): boolean {
  return matrix.toFloat64Array().every((number, i) => [0, 1, 4, 5, 12, 13].includes(i) || number === (i % 5 ? 0 : 1));
}

/** Undefined for a matrix that flattens what it draws, as `scale(0)` does. */
export function decompose(matrix: DOMMatrixReadOnly): Decomposition | undefined {
  const cells = Array.from(matrix.toFloat64Array(), (number) => number / matrix.m44);
  const [x, y, z, translate] = [0, 4, 8, 12].map((at) => cells.slice(at, at + 3));
  const inverse = [cross(y, z), cross(z, x), cross(x, y)];
  const determinant = dot(x, inverse[0]);
  // Written to six digits, a singular matrix is only nearly so.
  const volume = Math.hypot(...x) * Math.hypot(...y) * Math.hypot(...z);
  if (!(Math.abs(determinant) > volume * 1e-5)) return undefined;
  const bottom = [cells[3], cells[7], cells[11]];
  const perspective = [0, 1, 2].map((i) => dot(bottom, [inverse[0][i], inverse[1][i], inverse[2][i]]) / determinant);
  perspective.push(1 - dot(perspective, translate));

  // A mirror image flips one axis in the plane, and all three in space.
  const flipped = isFlat(matrix) ? [x[0] < y[1] ? 0 : 1] : [0, 1, 2];
  const [axes, skew, scale]: [Vector[], Vector, Vector] = [[], [], []];
  [x, y, z].forEach((column, i) => {
    const shears = axes.map((axis) => dot(axis, column));
    const upright = column.map((cell, row) => axes.reduce((rest, axis, j) => rest - shears[j] * axis[row], cell));
    const size = Math.hypot(...upright) * (determinant < 0 && flipped.includes(i) ? -1 : 1);
    axes.push(upright.map((cell) => cell / size));
    skew.push(...shears.map((shear) => shear / size));
    scale.push(size);
  });
  return { perspective, translate, axes, skew, scale };
}

/** The rotation as a unit quaternion (x, y, z, w), with w not negative. */
export function quaternionOf([x, y, z]: Vector[]): Vector {
  // Each row is a multiple of the quaternion, and the one with the largest diagonal cell loses the fewest digits.
  const rows = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const diagonal = rows.map((row, i) => row[i]);
  const best = rows[diagonal.indexOf(Math.max(...diagonal))];
  const length = Math.hypot(...best) * (best[3] < 0 ? -1 : 1);
  return best.map((cell) => cell / length);
}
