// Reads where elements are seen. Nothing here changes the layout, so any number of reads take one layout.
import { add, apply, ORIGIN, type Point } from '../dom/linear';
import { parentOf } from '../dom/parent';
import { ScreenMatrix } from '../dom/screen-matrix';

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
export class Box extends ScreenMatrix {
  readonly isShown: boolean;
  readonly centre: Point;
  /** Its width and height before any transform. */
  readonly size: Point;

  private readonly position: string;
  private scroll: (readonly [offset: number, extent: number])[] | undefined;
  private isAnchored = false;
  private contentShift: Point | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly parent: Box | undefined,
  ) {
    super(element, parent);
    const { x, y, width, height } = element.getBoundingClientRect();
    this.position = this.style.position;
    this.isShown = width > 0 || height > 0 || element.getClientRects().length > 0;
    this.centre = [x + width / 2, y + height / 2];
    this.size = this.sizeWithin(element, [width, height]);
  }

  /** The way from the point that it scales and turns about to its centre. Ask before the page changes. */
  fromPivot(): Point {
    return add(apply(this.inner, this.originToCentre(this.size)), this.translation());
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
    const { element, transform } = this;
    if (!transform?.e && !transform?.f) return ORIGIN;
    const { a, b, c, d, e, f } = transform;
    if (this.zoom === 1) return apply(this.scaled, [e, f]);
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
