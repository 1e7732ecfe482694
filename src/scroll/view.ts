import { isObject, refuse } from '../core/checks';
import { parentOf } from '../dom/parent';
import { findTargets } from '../dom/targets';
import { isElement } from '../plugins/components';
import { writeScroll } from '../plugins/scroll';
import { overrideStyle, type Undo } from './undo';

/** The options that say what scrolls. */
export interface ViewOptions {
  /** The element that scrolls, or its selector. Default: the window. */
  container?: Element | Window | string;
  /** Default: `'y'`. */
  axis?: 'x' | 'y';
}

/** A stretch of the scrolled content: how far from the content's start it begins, and its length. */
export type Extent = readonly [offset: number, size: number];

/** The first match of a selector, with a warning if there is none; or the element itself. */
export function findElement(given: unknown, where: string, what: string): Element | undefined {
  if (typeof given === 'string') return findTargets<Element>(given, where)[0];
  return isObject(given) && isElement(given)
    ? (given as unknown as Element)
    : refuse(where, what, given, 'an element or a selector');
}

/** Whether an element has a scroll offset of its own, to which sticky positions inside it refer. */
export function isScrollBox(element: Element): boolean {
  const scrolls = (each: Element): boolean => /auto|scroll|hidden/.test(getComputedStyle(each).overflow);
  // The body's `overflow` is the window's, unless the root has its own.
  return (element !== document.body || scrolls(document.documentElement)) && scrolls(element);
}

/** The window's box, or the body on a page that scrolls inside that. */
function defaultBox(page: Element, isX: boolean): Element {
  const { body } = document;
  const overflows = (box: Element): boolean =>
    isX ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight;
  return body && isScrollBox(body) && overflows(body) && !overflows(page) ? body : page;
}

/** One axis of something that scrolls. Offsets grow from the top, or from the side where lines of text begin. */
export class View {
  /** The element whose scroll offsets these are. */
  readonly box: Element;
  readonly isPage: boolean;
  readonly isX: boolean;
  /** These four are as `measure` last found them. */
  isMirrored = false;
  size = 0;
  max = 0;
  /** The offset at which the browser counts 0: a reversed flex box starts at its end. */
  private origin = 0;
  /** The body, if it isn't positioned: its children then count from the page. */
  private staticBody: Element | null = null;
  private readonly corners = new Map<Element, number>();

  constructor({ container, axis = 'y' }: ViewOptions, where: string) {
    if (typeof document === 'undefined') throw new TypeError(`${where}: there is no document to scroll`);
    if (axis !== 'x' && axis !== 'y') refuse(where, '"axis"', axis, "'x' or 'y'");
    const page = document.scrollingElement ?? document.documentElement;
    const box =
      container === undefined
        ? defaultBox(page, axis === 'x')
        : container === window
          ? page
          : findElement(container, where, '"container"');
    this.box = box ?? refuse(where, '"container"', container, 'a selector that finds an element');
    this.isPage = box === page;
    this.isX = axis === 'x';
  }

  /** The side from which offsets count. */
  get side(): 'top' | 'left' | 'right' {
    return this.isX ? (this.isMirrored ? 'right' : 'left') : 'top';
  }

  get scrollSize(): number {
    return this.isX ? this.box.scrollWidth : this.box.scrollHeight;
  }

  get offset(): number {
    const { box, max } = this;
    const offset = this.origin + (this.isX ? box.scrollLeft * (this.isMirrored ? -1 : 1) : box.scrollTop);
    // Sizes are rounded and offsets aren't, so a zoomed page stops just short of `max`.
    return Math.abs(offset - max) < 1 ? max : Math.max(offset, 0);
  }

  set offset(offset: number) {
    writeScroll(this.box, this.isX ? 'left' : 'top', (offset - this.origin) * (this.isMirrored ? -1 : 1));
  }

  /** Reads its sizes, and forgets where elements were. */
  measure(): void {
    const { box, isX, isPage } = this;
    const { body } = document;
    const { direction, display, flexDirection } = getComputedStyle(isPage ? (body ?? box) : box);
    const isReversed = !isPage && display.includes('flex') && flexDirection === `${isX ? 'row' : 'column'}-reverse`;
    this.isMirrored = isX && direction === 'rtl';
    this.size = isX ? box.clientWidth : box.clientHeight;
    this.max = this.scrollSize - this.size;
    this.origin = isReversed ? this.max : 0;
    this.staticBody = body && getComputedStyle(body).position === 'static' ? body : null;
    this.corners.clear();
  }

  /** Refuses an element that is on the page and doesn't scroll with this view. */
  checkHolds(element: Element, where: string, what: string): void {
    if (this.isPage || !element.isConnected) return;
    for (let each = parentOf(element); each; each = parentOf(each)) if (each === this.box) return;
    throw new TypeError(`${where}: ${what} is not inside the container`);
  }

  /** The elements, and all between them and the box. */
  withAncestors(elements: Iterable<Element | undefined>): Set<Element> {
    const all = new Set<Element>();
    for (let each of elements) for (; each && each !== this.box && !all.has(each); each = parentOf(each)) all.add(each);
    return all;
  }

  /** Has those of the elements that are sticky go back to their place in the flow, to be measured. */
  unstick(elements: Iterable<Element>): Undo[] {
    const sticky = [...elements].filter((element) => getComputedStyle(element).position === 'sticky');
    const sides = this.isX ? ['left', 'right'] : ['top', 'bottom'];
    return sticky.flatMap((element) => sides.map((side) => overrideStyle(element, side, 'auto')));
  }

  /** Where layout has put an element, whatever transforms it or those around it have. Null if it isn't displayed. */
  locate(element: Element): Extent | null {
    const { box, isX } = this;
    const laidOut = (element as HTMLElement)[isX ? 'offsetWidth' : 'offsetHeight'];
    // SVG has only its drawn box, so it is measured without the transform that a tween gave it.
    const undo =
      laidOut === undefined && (element as SVGElement).style.transform && overrideStyle(element, 'transform', 'none');
    const size = laidOut ?? element.getBoundingClientRect()[isX ? 'width' : 'height'];
    const isShown = size || element.getClientRects().length;
    const offset = isShown && this.cornerOf(element) - (this.isPage ? 0 : this.innerCornerOf(box));
    if (undo) undo();
    if (!isShown) return null;
    return [this.origin + (this.isMirrored ? this.size - offset - size : offset), size];
  }

  private innerCornerOf(element: Element): number {
    let corner = this.corners.get(element);
    if (corner === undefined) {
      corner = this.cornerOf(element) + (this.isX ? element.clientLeft : element.clientTop);
      this.corners.set(element, corner);
    }
    return corner;
  }

  /** From the corner of the page, with nothing scrolled. */
  private cornerOf(element: Element): number {
    const { isX } = this;
    const edgeOf = (each: Element): number => each.getBoundingClientRect()[isX ? 'left' : 'top'];
    if (element === document.body) return edgeOf(element) + (isX ? scrollX : scrollY);
    const offset = (element as HTMLElement)[isX ? 'offsetLeft' : 'offsetTop'];
    if (offset === undefined) {
      // SVG has no layout offsets.
      let parent = parentOf(element)!;
      while (!parent.getClientRects().length) parent = parentOf(parent)!;
      const scrolled = parent === document.scrollingElement ? 0 : isX ? parent.scrollLeft : parent.scrollTop;
      return this.cornerOf(parent) + edgeOf(element) - edgeOf(parent) + scrolled;
    }
    const parent = (element as HTMLElement).offsetParent;
    return offset + (parent && parent !== this.staticBody ? this.innerCornerOf(parent) : 0);
  }
}
