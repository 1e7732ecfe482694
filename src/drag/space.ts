import { checkFinite, checkKeys, isObject, refuse } from '../core/checks';
import { add, apply, IDENTITY, invert, ORIGIN, type Point } from '../dom/linear';
import { watchPosition } from '../dom/position-watch';
import { screenMatrixOf } from '../dom/screen-matrix';
import { isElement } from '../plugins/components';
import type { Axis } from './axis';
import { limitsInside, screenPointAt } from './geometry';
import { findElement, WHERE, type DraggableOptions, type DragLimits, type DragPoint } from './options';
import { onResize, type ResizeWatch } from './resize';

/** In pixels. Less than this is rounding in what the browser reports. */
const MIN_CARRY = 0.1;

/** The space that a drag moves in: how it lies on the screen, and where it ends. */
export class Space {
  /** The target, if it is its own `x` and `y` that move. */
  private readonly moved: Element | undefined;
  private readonly container: Element | Window | undefined;
  private inverse = IDENTITY;
  /** How far the page has carried the element on the screen since the press. */
  private carried = ORIGIN;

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
    this.readMatrix();
    this.readUnits();
    this.readBounds();
  }

  /** The container may have changed since the press. */
  measureContainer(): void {
    if (this.container && this.moved!.getClientRects().length) this.readBounds();
  }

  fromScreen(x: number, y: number): DragPoint {
    const way = apply(this.inverse, [x, y]);
    return { x: way[0], y: way[1] };
  }

  /** How far a pointer that has gone this way on the screen has gone in the space. */
  wayOf(x: number, y: number): DragPoint {
    return this.fromScreen(x - this.carried[0], y - this.carried[1]);
  }

  /** The axis that a move on the screen mostly goes along, if the drag has that one. */
  axisAlong(screenX: number, screenY: number): Axis | undefined {
    const way = this.fromScreen(screenX, screenY);
    const longest = Math.max(Math.abs(way.x), Math.abs(way.y));
    return this.axes.find(({ name }) => Math.abs(way[name]) === longest);
  }

  /**
   * Keeps up with what carries the element, such as scrolling or a layout animation, until the function that it returns
   * is called.
   */
  watchCarrying(onCarried: () => void): (() => void) | undefined {
    const { moved } = this;
    this.carried = ORIGIN;
    if (!moved) return undefined;
    const start = this.place;
    const first = screenPointAt(moved, start, start);
    return watchPosition(() => {
      if (!moved.getClientRects().length) return;
      const carried = add(screenPointAt(moved, this.place, start), first, -1);
      if (!(Math.hypot(...add(carried, this.carried, -1)) > MIN_CARRY)) return;
      this.carried = carried;
      this.readMatrix();
      this.readBounds();
      onCarried();
    });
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

  private get place(): Point {
    const valueOf = (name: string): number => this.axes.find((axis) => axis.name === name)?.value ?? 0;
    return [valueOf('x'), valueOf('y')];
  }

  private readMatrix(): void {
    const { scaled, outer } = screenMatrixOf(this.moved ?? this.handle);
    this.inverse = invert(this.moved ? scaled : outer);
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
