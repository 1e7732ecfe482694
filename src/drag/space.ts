import { checkFinite, checkKeys, isObject, refuse } from '../core/checks';
import { isElement } from '../plugins/components';
import type { Axis } from './axis';
import { ancestorsOf, limitsInside, measure, movementMatrix, parentMatrix, transformVector } from './geometry';
import { listen } from '../dom/listen';
import { findElement, WHERE, type DraggableOptions, type DragLimits, type DragPoint } from './options';
import { onResize, type ResizeWatch } from './resize';

/** The space that a drag moves in: how it lies on the screen, and where it ends. */
export class Space {
  /** The target, if it is its own `x` and `y` that move. */
  private readonly moved: Element | undefined;
  private readonly container: Element | Window | undefined;
  private inverse!: DOMMatrix;
  /** How far scrolling has carried the space on the screen since the press. */
  private scrolled: DragPoint = { x: 0, y: 0 };

  constructor(
    element: Element | undefined,
    private readonly handle: Element,
    private readonly axes: Axis[],
    private readonly options: DraggableOptions,
  ) {
    const { bounds, unitsPerPixel } = options;
    this.moved = axes.every((axis) => axis.slot) ? element : undefined;
    const isWindow = isObject(bounds) && 'window' in bounds;
    if (isWindow || typeof bounds === 'string' || isElement(bounds)) {
      if (!this.moved) refuse(WHERE, '"bounds"', bounds, "limits such as { minX }, unless an element's x and y move");
      this.container = isWindow
        ? (bounds as unknown as Window)
        : findElement(bounds, '"bounds"', (selector) => element!.parentElement?.closest(selector));
    } else if (typeof bounds !== 'function') this.readBounds();
    if (typeof unitsPerPixel !== 'function') this.readUnits();
  }

  /** Reads the page, and gives the axes their units and bounds. */
  measure(): void {
    const inverse = (this.moved ? movementMatrix(this.moved) : parentMatrix(this.handle)).inverse();
    // What is scaled to nothing has no inverse.
    this.inverse = Number.isNaN(inverse.a) ? new DOMMatrix() : inverse;
    this.readUnits();
    this.readBounds();
  }

  /** A layout animation may have carried the element since the press. */
  measureContainer(): void {
    if (this.container && this.moved!.getClientRects().length) this.readBounds();
  }

  fromScreen(x: number, y: number): DragPoint {
    return transformVector(this.inverse, x, y);
  }

  /** How far a pointer that has gone this way on the screen has gone in the space. */
  wayOf(x: number, y: number): DragPoint {
    return this.fromScreen(x - this.scrolled.x, y - this.scrolled.y);
  }

  /** The axis that a move on the screen mostly goes along, if the drag has that one. */
  axisAlong(screenX: number, screenY: number): Axis | undefined {
    const way = this.fromScreen(screenX, screenY);
    const longest = Math.max(Math.abs(way.x), Math.abs(way.y));
    return this.axes.find(({ name }) => Math.abs(way[name]) === longest);
  }

  /** Keeps up with scrolling around the element, until the function that it returns is called. */
  watchScroll(onScroll: () => void): (() => void) | undefined {
    const { moved } = this;
    this.scrolled = { x: 0, y: 0 };
    if (!moved) return undefined;
    const matrix = this.inverse.inverse();
    // The element itself is measured, since it may be fixed or sticky.
    const findOrigin = (): DragPoint => {
      const [centre] = measure(moved);
      const { x, y } = this.place;
      const way = transformVector(matrix, x, y);
      return { x: centre.x - way.x, y: centre.y - way.y };
    };
    const first = findOrigin();
    const scroll = (): void => {
      if (!moved.isConnected) return;
      const { x, y } = findOrigin();
      this.scrolled = { x: x - first.x, y: y - first.y };
      this.readBounds();
      onScroll();
    };
    const stops = [...ancestorsOf(moved), moved.ownerDocument].map((scroller) => listen(scroller, { scroll }));
    return () => stops.forEach((stop) => stop());
  }

  /** Calls `onOutside` when a resize has put the element's rest outside its container. */
  watchSize(isHeld: () => boolean, restOf: (axis: Axis) => number, onOutside: () => void): ResizeWatch | undefined {
    const { container, moved, axes } = this;
    if (!container || !moved) return undefined;
    const isWindow = 'window' in container;
    return onResize(moved, container, isHeld, () => {
      const before = axes.map((axis) => [axis.max - axis.min, Math.abs(axis.beyond(restOf(axis)))]);
      this.measure();
      const isScrolled = isWindow || container.scrollTop || container.scrollLeft;
      const isPutOutside = axes.some((axis, i) => {
        const [room, wasOutBy] = before[i];
        const outBy = Math.abs(axis.beyond(restOf(axis)));
        // What the page has put outside, or scrolling has carried there, stays there.
        const most = isScrolled ? room - (axis.max - axis.min) + 1 : Infinity;
        return room < Infinity && wasOutBy < 0.5 && outBy >= 0.5 && outBy <= most;
      });
      if (isPutOutside) onOutside();
    });
  }

  private get place(): DragPoint {
    const place = { x: 0, y: 0 };
    for (const axis of this.axes) place[axis.name] = axis.value;
    return place;
  }

  private readUnits(): void {
    const { unitsPerPixel: given = 1 } = this.options;
    const units = typeof given === 'function' ? given() : given;
    for (const axis of this.axes) {
      const each = isObject(units) ? (units[axis.name] ?? 1) : units;
      axis.unitsPerPixel =
        checkFinite(each, WHERE, '"unitsPerPixel"') || refuse(WHERE, '"unitsPerPixel"', 0, 'a number other than 0');
    }
  }

  private readBounds(): void {
    const { container } = this;
    const { bounds = {} } = this.options;
    const limits = container
      ? limitsInside(container, this.moved!, this.inverse, this.place)
      : ((typeof bounds === 'function' ? bounds() : bounds) as DragLimits);
    checkKeys(limits, ['minX', 'maxX', 'minY', 'maxY'], WHERE, '"bounds"');
    for (const axis of this.axes) axis.setLimits(limits);
  }
}
