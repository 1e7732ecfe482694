import { refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { ElementStyle, type StyledElement } from '../dom/element-style';
import { restoreAttribute } from '../dom/style-attribute';
import { select } from '../dom/targets';
import { X } from '../dom/transform';
import { isElement } from '../plugins/components';
import { checkOptionNames } from '../tween/other-libraries';
import { isLine } from './contour';
import { parsePath } from './parse-path';
import { dataOf, findShape, type Shape } from './shapes';

/** The options of `pathPoints`. */
export interface PathPointsOptions {
  /** An element, or a selector for one. The points are then the `x` and `y` that put its middle on the shape as it is seen. */
  align?: string | Element;
}

const WHERE = 'pathPoints()';
/** Fewer than `followPath` takes. */
const MAX_POINTS = 90_000;
/** A point this near to each end of a curve keeps `followPath` from rounding the corner. */
const NEAR = 1e-3;
const PROBE = 1000;

/** From an element's `x` and `y` to where its middle then is in the window. Trying it out covers any kind of parent. */
function placementOf(element: StyledElement): DOMMatrix {
  const style = ElementStyle.of(element);
  const transform = style.getTransform().copy();
  const [text, saved] = [element.getAttribute('style'), element.style.cssText];
  const declare = (css: string): unknown => (element.style.cssText = `${saved};transition:none!important;${css}`);
  const [origin, right, down] = [-1, 0, 1].map((moved) => {
    for (const axis of [0, 1]) transform.set(X + axis, axis === moved ? PROBE : 0);
    declare(`transform:${transform.print()}!important`);
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  // The browser has to see the old transform again first, or it would run a transition back to it.
  declare('');
  element.getBoundingClientRect();
  element.style.cssText = saved;
  restoreAttribute(element, text);
  return new DOMMatrix([...[...right, ...down].map((end, i) => (end - origin[i % 2]) / PROBE), ...origin]);
}

function alignment(shape: SVGGeometryElement | string, align: string | Element): DOMMatrix {
  if (typeof shape === 'string') refuse(WHERE, 'the shape', shape, 'an element, since "align" needs to see it');
  const element = typeof align === 'string' ? select(align, WHERE)[0] : align;
  if (!isElement(element)) refuse(WHERE, '"align"', align, 'an element, or a selector that finds one');
  const matrix = placementOf(element as StyledElement)
    .inverse()
    .multiply(shape.getScreenCTM() ?? undefined);
  if (shape.isConnected && Number.isFinite(matrix.a)) return matrix;
  throw new TypeError(
    `${WHERE}: "align" needs the shape and the element to be rendered, and the element not to be inline`,
  );
}

/** Points along a shape, for `followPath`. They are in the shape's own coordinates, unless `align` is given. */
export function pathPoints(shape: Shape, options: PathPointsOptions = {}): { x: number; y: number }[] {
  const { align } = checkOptionNames(options, ['align'], WHERE);
  const found = findShape(shape, WHERE);
  const contours = parsePath(dataOf(found), WHERE);
  if (!contours.length) refuse(WHERE, 'the path data', dataOf(found), 'at least one line or curve');
  const curves = contours.reduce((sum, { count }) => sum + count + 1, 0);
  const steps = clamp(Math.floor(MAX_POINTS / curves) - 3, 31) + 1;
  const onLine = [NEAR, 1 - NEAR, 1];
  const onCurve = [NEAR, ...Array.from({ length: steps - 1 }, (_, i) => (i + 1) / steps), 1 - NEAR, 1];
  const points = contours.flatMap((contour) => {
    const positions = [0];
    for (let i = 0; i < contour.count; i++) {
      for (const t of isLine(contour.points, 6 * i, 1e-9 * contour.length) ? onLine : onCurve) positions.push(i + t);
    }
    return positions.map((at) => ({ x: contour.coordinateAt(at, 0), y: contour.coordinateAt(at, 1) }));
  });
  if (align === undefined) return points;
  const { a, b, c, d, e, f } = alignment(found, align);
  return points.map(({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f }));
}
