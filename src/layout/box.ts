// Reads where elements are seen. Nothing here changes the layout, so any number of reads take one layout.
import { parentOf } from '../dom/parent';
import { add, apply, determinant, IDENTITY, invert, multiply, ORIGIN, rotation, scaling } from './linear';
import type { Linear, Point } from './linear';

const AXES = [
  ['scrollLeft', 'scrollWidth', 'clientWidth'],
  ['scrollTop', 'scrollHeight', 'clientHeight'],
] as const;

/** The boxes of one moment. Each is read once, however many targets are inside it. */
export class Boxes {
  private readonly known = new Map<Element, Box>();

  of(element: Element): Box {
    let box = this.known.get(element);
    if (box) return box;
    const holder = parentOf(element);
    this.known.set(element, (box = new Box(element as HTMLElement, holder && this.of(holder))));
    return box;
  }
}

/** An element's border box in the viewport, under its own transforms and those around it. */
export class Box {
  /** Unlike the other fields, this one is live. */
  readonly style: CSSStyleDeclaration;
  readonly display: string;
  readonly isShown: boolean;
  /** A run of text, which browsers don't transform. */
  readonly isInline: boolean;
  readonly centre: Point;
  /** Its width and height before any transform. */
  readonly size: Point;
  /** Its own `rotate` in radians, or NaN if that is about another axis; and its own `scale`. */
  readonly angle: number = 0;
  readonly scale: readonly number[] = [1, 1];
  /** What takes a length to the viewport: from outside its own transforms, inside its `rotate`, and inside them all. */
  readonly outer: Linear;
  readonly turned: Linear;
  readonly inner: Linear;

  private readonly transform: DOMMatrix | undefined;
  private readonly position: string;
  private readonly zoom: number;
  private scroll: (readonly [offset: number, extent: number])[] | undefined;
  private isAnchored = false;
  private contentShift: Point | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly parent: Box | undefined,
  ) {
    const style = (this.style = getComputedStyle(element));
    const { x, y, width, height } = element.getBoundingClientRect();
    this.display = style.display;
    this.position = style.position;
    this.isShown = width > 0 || height > 0 || element.getClientRects().length > 0;
    this.isInline = this.display === 'inline' && !element.clientWidth;
    this.centre = [x + width / 2, y + height / 2];
    this.zoom = element.currentCSSZoom ?? 1;
    this.outer = parent ? multiply(parent.inner, scaling(this.zoom / parent.zoom)) : scaling(this.zoom);

    let own = IDENTITY;
    if (this.isShown && !this.isInline) {
      const { rotate, scale, transform } = style;
      if (rotate !== 'none') this.angle = rotate.includes(' ') ? NaN : (parseFloat(rotate) * Math.PI) / 180;
      if (scale !== 'none') this.scale = (scale.includes(' ') ? scale : `${scale} ${scale}`).split(' ').map(Number);
      if (transform !== 'none') {
        const { a, b, c, d } = (this.transform = new DOMMatrix(transform));
        own = b || c ? [a, b, c, d] : scaling(a, d);
      }
    }
    this.turned = multiply(this.outer, rotation(this.angle));
    this.inner = multiply(multiply(this.turned, scaling(this.scale[0], this.scale[1])), own);

    // The bounds keep fractions of a pixel, but near a diagonal they don't tell the width from the height.
    const spread = this.inner === IDENTITY ? IDENTITY : (this.inner.map(Math.abs) as unknown as Linear);
    this.size =
      Math.abs(determinant(spread)) > 0.1 * Math.abs(determinant(this.inner))
        ? apply(invert(spread), [width, height])
        : [element.offsetWidth ?? element.clientWidth, element.offsetHeight ?? element.clientHeight];
  }

  /** The way from the point that it scales and turns about to its centre. Ask before the page changes. */
  fromPivot(): Point {
    const { size } = this;
    const [x, y] = this.style.transformOrigin.split(' ').map(parseFloat);
    return add(apply(this.inner, [size[0] / 2 - x, size[1] / 2 - y]), this.translation());
  }

  /** Notes how far all that is around it has been scrolled, for `scrollShift`. */
  noteScroll(): void {
    for (let box = this.parent; box && !box.scroll; box = box.parent) {
      const { element } = box;
      box.scroll = AXES.map(([offset, extent]) => [element[offset], element[extent]]);
    }
  }

  /** Browsers scroll by themselves to keep what is at the top of a view in place. This finds out if it was this box. */
  noteAnchoring(now: Box): void {
    const [x, y] = this.centre;
    if (Math.abs(now.centre[0] - x) + Math.abs(now.centre[1] - y) >= 1) return;
    for (let { parent, position } = this; parent && !/fixed|sticky/.test(position); { parent, position } = parent) {
      const top = parent.parent ? parent.centre[1] - apply(parent.inner, parent.size)[1] / 2 : 0;
      if (Math.abs(y - top) < 2 * this.size[1]) parent.isAnchored = true;
    }
  }

  /** How far scrolling has carried it since it was read. */
  scrollShift(now: Boxes): Point {
    const { parent, position } = this;
    if (!parent || position === 'fixed') return ORIGIN;
    const shift = (parent.contentShift ??= add(parent.scrollShift(now), apply(parent.inner, parent.scrolled()), -1));
    if (position !== 'sticky') return shift;
    // It may have been stuck for any part of the way.
    const moved = add(now.of(this.element).centre, this.centre, -1);
    const within = (i: number): number => [0, moved[i], shift[i]].sort((a, b) => a - b)[1];
    return [within(0), within(1)];
  }

  /** How far the translation in its own `transform` moves it in the viewport. */
  private translation(): Point {
    const { element, transform, scale } = this;
    if (!transform?.e && !transform?.f) return ORIGIN;
    const { a, b, c, d, e, f } = transform;
    if (this.zoom === 1) return apply(this.turned, [e * scale[0], f * scale[1]]);
    // Firefox reports `translate()` zoomed and `matrix()` unzoomed, so measure without it. An animation starts no transition.
    const probe = element.animate({ transform: Array(2).fill(`matrix(${[a, b, c, d]},0,0)`) }, 1000);
    const { x, y, width, height } = element.getBoundingClientRect();
    probe.cancel();
    return add(this.centre, [x + width / 2, y + height / 2], -1);
  }

  private scrolled(): Point {
    const { element } = this;
    const [x, y] = AXES.map(([offset, extent, view], i) => {
      const distance = element[offset] - this.scroll![i][0];
      const growth = distance && element[extent] - this.scroll![i][1];
      // What the browser scrolls because content has come or gone is a part of the change.
      const isAtEnd = growth < 0 && Math.abs(element[offset]) + element[view] >= element[extent] - 1;
      return growth && (isAtEnd || Math.abs(distance - growth) <= 1) ? 0 : distance;
    });
    return [x, this.isAnchored ? 0 : y];
  }
}
