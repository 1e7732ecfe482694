// How elements are turned, scaled and zoomed on the screen. Perspective is left out.
import { apply, determinant, IDENTITY, invert, linearOf, multiply, rotation, scaling } from './linear';
import type { Linear, Point } from './linear';
import { parentOf } from './parent';

export function isInsideSvg(element: Element): element is SVGGraphicsElement {
  return !!(element as SVGElement).ownerSVGElement;
}

/** A run of text, which browsers don't transform. */
export function isInline(element: Element, display = getComputedStyle(element).display): boolean {
  return display === 'inline' && !element.clientWidth && !isInsideSvg(element);
}

/** The size of its border box in whole pixels. An `<svg>` has no offset size. */
export function offsetSizeOf(element: Element): Point {
  const { offsetWidth, offsetHeight, clientWidth, clientHeight, clientLeft, clientTop } = element as HTMLElement;
  return [offsetWidth ?? clientWidth + 2 * clientLeft, offsetHeight ?? clientHeight + 2 * clientTop];
}

/** What takes a length to the screen at each stage of one element's own transforms, as they were when it was made. */
export class ScreenMatrix {
  /** Unlike the other fields, this one is live. */
  readonly style: CSSStyleDeclaration;
  readonly display: string;
  readonly isInline: boolean;
  readonly zoom: number;
  /** Its own `rotate` in radians, or NaN if that is about another axis. */
  readonly angle: number = 0;
  readonly scale: readonly number[] = [1, 1];
  readonly transform: DOMMatrix | undefined;
  /** From the space that it is laid out in. */
  readonly outer: Linear;
  /** From inside its `rotate`. */
  readonly turned: Linear;
  /** From inside its `scale` too, which is where its `x` and `y` count. */
  readonly scaled: Linear;
  /** From inside its `transform` too, which is where its content is. */
  readonly inner: Linear;

  constructor(element: Element, parent: ScreenMatrix | undefined) {
    const style = (this.style = getComputedStyle(element));
    this.display = style.display;
    this.isInline = isInline(element, this.display);
    this.zoom = element.currentCSSZoom ?? 1;
    this.outer = outerOf(element, this.zoom, parent);

    let turn = IDENTITY;
    if (!this.isInline && this.display !== 'contents') {
      const { rotate, scale, transform } = style;
      if (isSet(rotate)) {
        this.angle = rotate.includes(' ') ? NaN : (parseFloat(rotate) * Math.PI) / 180;
        turn = Number.isNaN(this.angle) ? tiltOf(rotate) : rotation(this.angle);
      }
      if (isSet(scale)) this.scale = (scale.includes(' ') ? scale : `${scale} ${scale}`).split(' ').map(Number);
      if (isSet(transform)) this.transform = new DOMMatrix(transform);
    }
    this.turned = multiply(this.outer, turn);
    this.scaled = multiply(this.turned, scaling(this.scale[0], this.scale[1]));
    this.inner = this.transform ? multiply(this.scaled, linearOf(this.transform)) : this.scaled;
  }

  /** The element's width and height before any transform, from those of its bounds on the screen. */
  sizeWithin(element: Element, bounds: Point): Point {
    const { inner } = this;
    // The bounds keep fractions of a pixel, but near a diagonal they don't tell the width from the height.
    const spread = inner === IDENTITY ? IDENTITY : (inner.map(Math.abs) as unknown as Linear);
    const isTold = Math.abs(determinant(spread)) > 0.1 * Math.abs(determinant(inner));
    return isTold ? apply(invert(spread), bounds) : offsetSizeOf(element);
  }

  /** The way from its `transform-origin` to its centre, before any transform. */
  originToCentre([width, height]: Point): Point {
    const [x, y] = this.style.transformOrigin.split(' ').map(parseFloat);
    return [width / 2 - x, height / 2 - y];
  }
}

/** With `known`, each ancestor is read once for many elements. */
export function screenMatrixOf(element: Element, known?: Map<Element, ScreenMatrix>): ScreenMatrix {
  let matrix = known?.get(element);
  if (matrix) return matrix;
  const parent = parentOf(element);
  matrix = new ScreenMatrix(element, parent && screenMatrixOf(parent, known));
  known?.set(element, matrix);
  return matrix;
}

/** From the space that an SVG element's parent gives it, with its view box, to the screen. */
export function svgMatrixAround(element: Element): DOMMatrix | null | undefined {
  return (element.parentNode as Partial<SVGGraphicsElement> | null)?.getScreenCTM?.();
}

function outerOf(element: Element, zoom: number, parent: ScreenMatrix | undefined): Linear {
  const inSvg = svgMatrixAround(element);
  if (inSvg) return linearOf(inSvg);
  // No ancestor's transform reaches the top layer.
  const isFree = !parent || (parent.inner !== IDENTITY && element.matches(':is(:modal, :popover-open)'));
  return isFree ? scaling(zoom) : multiply(parent.inner, scaling(zoom / parent.zoom));
}

/** An element that is in no page has empty values. */
function isSet(value: string): boolean {
  return !!value && value !== 'none';
}

/** For a `rotate` that names an axis, by a letter or by three numbers. */
function tiltOf(rotate: string): Linear {
  const axis = rotate.split(' ');
  const angle = axis.pop();
  return linearOf(new DOMMatrix(axis.length > 1 ? `rotate3d(${axis},${angle})` : `rotate${axis}(${angle})`));
}
