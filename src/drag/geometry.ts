// How the space in which an element moves lies on the screen. Only the linear part of a matrix is used.
import { parentOf } from '../dom/parent';
import type { DragLimits, DragPoint } from './options';

interface Box extends DragPoint {
  width: number;
  height: number;
}

/** The elements around this one as it is drawn, from the inside out. The top layer has none. */
export function ancestorsOf(element: Element): Element[] {
  if (element.matches(':is(:modal, :popover-open)')) return [];
  const parent = parentOf(element);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function isInsideSvg(element: Element): element is SVGGraphicsElement {
  return !!(element as SVGElement).ownerSVGElement;
}

/** A run of text, which browsers don't transform. */
export function isInline(element: Element): boolean {
  return !isInsideSvg(element) && !element.clientWidth && getComputedStyle(element).display === 'inline';
}

export function transformVector({ a, b, c, d }: DOMMatrix, x: number, y: number): DragPoint {
  return { x: a * x + c * y, y: b * x + d * y };
}

/** The CSS properties `rotate` and `scale`, which apply outside `transform`, and that too if it is asked for. */
function cssMatrix(element: Element, withTransform: boolean): DOMMatrix {
  const { rotate, scale, transform, display } = getComputedStyle(element);
  if (display === 'contents') return new DOMMatrix();
  const partsOf = (text: string): string[] => (text && text !== 'none' ? text.split(' ') : []);
  const [x = 1, y = x] = partsOf(scale);
  const axis = partsOf(rotate);
  const angle = axis.pop() ?? 0;
  const turn = axis.length > 1 ? `3d(${axis},` : `${axis}(`;
  const own = withTransform && transform !== 'none' ? transform : '';
  const { a, b, c, d } = new DOMMatrix(`rotate${turn}${angle}) scale(${x},${y}) ${own}`);
  return new DOMMatrix([a, b, c, d, 0, 0]);
}

/** From the space that an element is laid out in to the screen. */
export function parentMatrix(element: Element): DOMMatrix {
  let matrix = new DOMMatrix();
  for (const ancestor of ancestorsOf(element)) {
    const toScreen = (ancestor as SVGGraphicsElement).getScreenCTM?.();
    if (toScreen) return DOMMatrix.fromMatrix(toScreen).multiply(matrix);
    matrix = cssMatrix(ancestor, true).multiply(matrix);
  }
  return matrix.scale(element.currentCSSZoom ?? 1);
}

/** From an element's `x` and `y` to the screen. */
export function movementMatrix(element: Element): DOMMatrix {
  return parentMatrix(element).multiply(cssMatrix(element, false));
}

/** The centre of an element on the screen, its own size, and the matrix that draws that size. */
export function measure(element: Element, insideBorders = false): [Box, DOMMatrix] {
  if (isInsideSvg(element)) {
    const { x, y, width, height } = element.getBBox();
    const matrix = DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
    const centre = matrix.transformPoint({ x: x + width / 2, y: y + height / 2 });
    return [{ x: centre.x, y: centre.y, width, height }, matrix];
  }
  const matrix = parentMatrix(element).multiply(cssMatrix(element, true));
  const rect = element.getBoundingClientRect();
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  const { offsetWidth = clientWidth + 2 * clientLeft, offsetHeight = clientHeight + 2 * clientTop } =
    element as HTMLElement;
  // Offset sizes are rounded, so the rectangle is better wherever it isn't turned.
  const isUpright = !matrix.b && !matrix.c && matrix.a && matrix.d;
  const box = {
    x: rect.x + rect.width / 2,
    y: rect.y + rect.height / 2,
    width: isUpright ? rect.width / Math.abs(matrix.a) : offsetWidth,
    height: isUpright ? rect.height / Math.abs(matrix.d) : offsetHeight,
  };
  // The client size of the root is that of the viewport.
  if (insideBorders && clientWidth && element !== element.ownerDocument.scrollingElement) {
    const [lostX, lostY] = [offsetWidth - clientWidth, offsetHeight - clientHeight];
    const shift = transformVector(matrix, clientLeft - lostX / 2, clientTop - lostY / 2);
    box.x += shift.x;
    box.y += shift.y;
    box.width -= lostX;
    box.height -= lostY;
  }
  return [box, matrix];
}

function measureViewport({ document }: Window): [Box, DOMMatrix] {
  const { clientWidth: width, clientHeight: height } = document.scrollingElement ?? document.body;
  return [{ x: width / 2, y: height / 2, width, height }, new DOMMatrix()];
}

/** How far an element that is at `place` may go inside a container. One that is larger keeps the container covered. */
export function limitsInside(
  container: Element | Window,
  element: Element,
  fromScreen: DOMMatrix,
  place: DragPoint,
): DragLimits {
  const boxes = ['window' in container ? measureViewport(container) : measure(container, true), measure(element)];
  const [outer, inner] = boxes.map(([{ x, y, width, height }, matrix]): Box => {
    const { a, b, c, d } = fromScreen.multiply(matrix);
    return {
      ...transformVector(fromScreen, x, y),
      width: Math.abs(a * width) + Math.abs(c * height),
      height: Math.abs(b * width) + Math.abs(d * height),
    };
  });
  const [x, y] = [place.x + outer.x - inner.x, place.y + outer.y - inner.y];
  const [roomX, roomY] = [Math.abs(outer.width - inner.width) / 2, Math.abs(outer.height - inner.height) / 2];
  return { minX: x - roomX, maxX: x + roomX, minY: y - roomY, maxY: y + roomY };
}
