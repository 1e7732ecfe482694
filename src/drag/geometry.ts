// Where a dragged element and its container are on the screen.
import { add, apply, IDENTITY, linearOf, multiply, ORIGIN, type Linear, type Point } from '../dom/linear';
import { isInsideSvg, offsetSizeOf, screenMatrixOf, svgMatrixAround } from '../dom/screen-matrix';
import type { DragLimits } from './options';

/** A centre on the screen, a size before any transform, and the matrix that draws that size. */
type Box = [centre: Point, size: Point, matrix: Linear];

function boundsOf(element: Element): [centre: Point, size: Point] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [
    [x + width / 2, y + height / 2],
    [width, height],
  ];
}

function measure(element: Element, insideBorders = false): Box {
  if (isInsideSvg(element)) {
    const { x, y, width, height } = element.getBBox();
    const matrix = DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
    const centre = matrix.transformPoint({ x: x + width / 2, y: y + height / 2 });
    return [[centre.x, centre.y], [width, height], linearOf(matrix)];
  }
  const matrix = screenMatrixOf(element);
  const { inner } = matrix;
  const [centre, bounds] = boundsOf(element);
  const size = matrix.sizeWithin(element, bounds);
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  // The client size of the root is that of the viewport.
  if (!insideBorders || !clientWidth || element === element.ownerDocument.scrollingElement)
    return [centre, size, inner];
  const lost = add(offsetSizeOf(element), [clientWidth, clientHeight], -1);
  return [add(centre, apply(inner, add([clientLeft, clientTop], lost, -0.5))), add(size, lost, -1), inner];
}

function measureViewport({ document }: Window): Box {
  const { clientWidth: width, clientHeight: height } = document.scrollingElement ?? document.body;
  return [[width / 2, height / 2], [width, height], IDENTITY];
}

/** How far an element that is at `place` may go inside a container. One that is larger keeps the container covered. */
export function limitsInside(
  container: Element | Window,
  element: Element,
  fromScreen: Linear,
  place: Point,
): DragLimits {
  const boxes = ['window' in container ? measureViewport(container) : measure(container, true), measure(element)];
  const [outer, inner] = boxes.map(([centre, size, matrix]) => ({
    centre: apply(fromScreen, centre),
    size: apply(multiply(fromScreen, matrix).map(Math.abs) as unknown as Linear, size),
  }));
  const [x, y] = add(place, add(outer.centre, inner.centre, -1));
  const [roomX, roomY] = add(outer.size, inner.size, -1).map((room) => Math.abs(room) / 2);
  return { minX: x - roomX, maxX: x + roomX, minY: y - roomY, maxY: y + roomY };
}

/**
 * Where on the screen an element that is at `place` would be if its whole `transform` were a move to `probe`. It changes
 * with all that carries the element, and not with the drag itself or with a tilt that a listener gives it.
 */
export function screenPointAt(element: Element, place: Point, probe: Point): Point {
  const matrix = screenMatrixOf(element);
  const { scaled, inner, transform, zoom } = matrix;
  const inSvg = svgMatrixAround(element);
  if (inSvg && isInsideSvg(element)) return add([inSvg.e, inSvg.f], apply(scaled, probe));
  const [centre, bounds] = boundsOf(element);
  const toCentre = matrix.originToCentre(matrix.sizeWithin(element, bounds));
  // A CSS transition may lag behind `place`. But Firefox reports some translations zoomed, and others not.
  const shown: Point = zoom !== 1 ? place : transform ? [transform.e, transform.f] : ORIGIN;
  return add(add(centre, apply(inner, toCentre), -1), apply(scaled, add(add(toCentre, probe), shown, -1)));
}
