import { SVGPathData, SVGPathDataTransformer } from 'svg-pathdata';
import { describe } from '../core/checks';
import { Contour, distance } from './contour';

function addLine(points: number[], x: number, y: number): void {
  const lastX = points[points.length - 2];
  const lastY = points[points.length - 1];
  points.push((2 * lastX + x) / 3, (2 * lastY + y) / 3, (lastX + 2 * x) / 3, (lastY + 2 * y) / 3, x, y);
}

function contoursOf(text: string): Contour[] {
  const { TO_ABS, NORMALIZE_ST, QT_TO_C, A_TO_C } = SVGPathDataTransformer;
  const path = new SVGPathData(text);
  if (path.commands.length && path.commands[0].type !== SVGPathData.MOVE_TO) throw new Error('It must start with M');
  if (path.commands.some((command) => 'relative' in command && command.relative)) path.transform(TO_ABS());
  const shorthands = SVGPathData.SMOOTH_CURVE_TO | SVGPathData.QUAD_TO | SVGPathData.SMOOTH_QUAD_TO;
  if (path.commands.some(({ type }) => type & shorthands)) path.transform(NORMALIZE_ST()).transform(QT_TO_C());

  const contours: Contour[] = [];
  let points = [0, 0];
  const finish = (isClosed: boolean): unknown => points.length > 2 && contours.push(new Contour(points, isClosed));
  for (const command of path.commands) {
    const x = points[points.length - 2];
    const y = points[points.length - 1];
    if (command.type === SVGPathData.CURVE_TO) {
      points.push(command.x1, command.y1, command.x2, command.y2, command.x, command.y);
    } else if (command.type === SVGPathData.MOVE_TO) {
      finish(false);
      points = [command.x, command.y];
    } else if (command.type === SVGPathData.CLOSE_PATH) {
      if (points.length === 2 || distance(points, 0, points.length - 2) > 1e-9) addLine(points, points[0], points[1]);
      finish(true);
      points = points.slice(0, 2);
    } else if (command.type === SVGPathData.ARC && command.rX && command.rY) {
      // An arc that ends where it starts is left out, as SVG has it.
      if (command.x === x && command.y === y) continue;
      const toCurves = A_TO_C();
      toCurves({ type: SVGPathData.MOVE_TO, relative: false, x, y });
      for (const curve of [toCurves(command)].flat()) {
        if (curve.type === SVGPathData.CURVE_TO) points.push(curve.x1, curve.y1, curve.x2, curve.y2, curve.x, curve.y);
      }
    } else addLine(points, 'x' in command ? command.x : x, 'y' in command ? command.y : y);
  }
  finish(false);
  if (contours.some(({ length }) => !Number.isFinite(length))) throw new Error('Its numbers must be finite');
  return contours;
}

/** The subpaths that draw something. */
export function parsePath(text: string, where: string): Contour[] {
  try {
    return contoursOf(text);
  } catch (cause) {
    throw new TypeError(`${where}: ${describe(text)} is not valid path data. ${(cause as Error).message}`, { cause });
  }
}
