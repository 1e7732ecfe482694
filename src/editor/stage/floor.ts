import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from 'three';

const CELLS = 10;

/** A grid of unit cells that fades out toward its edge. */
export function makeFloor(): LineSegments {
  const points: number[][] = [];
  for (let line = -CELLS; line <= CELLS; line++) {
    for (let at = -CELLS; at < CELLS; at++)
      points.push([line, 0, at], [line, 0, at + 1], [at, 0, line], [at + 1, 0, line]);
  }
  const colors = points.flatMap(([x, , z]) => [0.55, 0.5, 0.8, 0.3 * Math.max(1 - Math.hypot(x, z) / CELLS, 0) ** 1.5]);
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(points.flat(), 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4));
  return new LineSegments(
    geometry,
    new LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
}
