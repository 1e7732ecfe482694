import { clamp } from '../core/clamp';
import { keepFocus } from '../dom/keep-focus';
import { parentOf } from '../dom/parent';
import { overrideStyle, undoAll, type Undo } from './undo';
import { isScrollBox, type View } from './view';

/** What places an item in a flex box, a grid or a line. The spacer takes the element's place, so it needs them. */
const PLACEMENT = ['gridArea', 'alignSelf', 'justifySelf', 'order', 'float', 'clear', 'verticalAlign'] as const;
const SIDES = ['top', 'right', 'bottom', 'left'];
const GRID_LINES = ['grid-row-start', 'grid-row-end', 'grid-column-start', 'grid-column-end'];
const CONTENTS = 'display:contents';

/**
 * Holds an element still for a distance. It lies in a sticky holder, inside a spacer that is longer by that distance,
 * so the browser holds it without waiting for a script. A refresh calls its methods in the order they are written.
 */
export class Pin {
  start = 0;
  distance = 0;
  readonly spacer = document.createElement('div');
  /** An ancestor with an `overflow` keeps `position: sticky` from working, so each scroll has to move the holder. */
  isManual = false;
  private readonly holder = document.createElement('div');
  private readonly undos: Undo[] = [];
  private natural: [names: string[], text: string, isSame: () => boolean][] = [];
  /** Whether its parent is a flex box or a grid. */
  private isItem = false;
  private spacerText = '';
  private holderText = '';

  constructor(
    readonly element: HTMLElement,
    private readonly view: View,
    readonly addsSpace: boolean,
  ) {
    this.release();
    keepFocus(() => {
      element.before(this.spacer);
      this.spacer.appendChild(this.holder).append(element);
    });
  }

  /** Lays the element out as if it had no wrappers. */
  release(): void {
    undoAll(this.undos);
    this.spacer.style.cssText = this.holder.style.cssText = CONTENTS;
    this.distance = 0;
  }

  /** Notes how it is laid out by itself. */
  read(): void {
    const { element, view, spacer } = this;
    const style = getComputedStyle(element);
    const { offsetWidth, offsetHeight } = element;
    const around = [...view.withAncestors([parentOf(spacer)])];
    const parent = [...around, view.box].find((each) => getComputedStyle(each).display !== 'contents')!;
    const isInline = style.display.startsWith('inline');
    const layout = getComputedStyle(parent).display;
    const isItem = (this.isItem = /flex|grid/.test(layout));
    const needsWidth = view.isX || isInline || (isItem ? layout.includes('flex') : style.float !== 'none');
    // `offsetWidth` is rounded, and text would wrap in a box that is a fraction too narrow.
    const inner = parseFloat(style.width) || 0;
    const outer =
      inner + Math.round(offsetWidth - inner) + parseFloat(style.marginLeft) + parseFloat(style.marginRight);
    // Layout rounds down to a 64th of a device pixel. A whole one more would push a neighbour onto the next line.
    const width = needsWidth ? `width:${outer + 1 / 128 / devicePixelRatio}px` : '';
    for (const name of PLACEMENT) spacer.style[name] = style[name];
    this.spacerText = `${spacer.style.cssText};display:${isInline ? 'inline-block' : 'block'};flex:none;min-width:0;${width}`;
    // It stays an item, or the margins of its children would collapse through it.
    this.holderText = `position:sticky;z-index:${style.zIndex};${isItem ? 'display:grid;grid:auto/100%;' : ''}${width}`;
    const spaces = needsWidth ? SIDES.flatMap((side) => [`padding-${side}`, `margin-${side}`]) : [];
    this.natural = spaces.map((name) => {
      const text = style.getPropertyValue(name);
      return [[name], text, () => style.getPropertyValue(name) === text];
    });
    this.natural.push(
      [GRID_LINES, 'auto', () => !isItem || style.gridArea === 'auto'],
      [['width', 'max-width'], style.width, () => element.offsetWidth === offsetWidth],
      [['height', 'max-height'], style.height, () => element.offsetHeight === offsetHeight],
    );
    this.isManual = around.some(isScrollBox);
  }

  /** Makes room for it to be held from `start` to `end`. */
  reserve(start: number, end: number): void {
    const { element, spacer, holder, view } = this;
    const distance = (this.distance = end - start);
    const taken = this.addsSpace ? 0 : distance;
    const limit = view.max + view.size;
    const placeOf = (): number => view.locate(element)?.[0] ?? 0;
    const place = placeOf();
    this.start = start;
    // The padding keeps margins that collapse through the element's end inside the spacer, to be measured.
    spacer.style.cssText = `${this.spacerText};box-sizing:content-box${view.isX ? '' : ';height:fit-content;padding-bottom:1px'}`;
    holder.style.cssText = this.holderText;
    // A size that came from its parent, such as a percentage, is lost in the wrappers.
    for (const [names, text, isSame] of this.natural) {
      if (!isSame()) this.undos.push(...names.map((name) => overrideStyle(element, name, text)));
    }
    view.measure();
    const [[outer, outerSize], [inner, innerSize]] = [spacer, holder].map((each) => view.locate(each) ?? [0, 0]);
    const length = inner - outer + innerSize;
    const [size, margin, overflow] = view.isX
      ? (['width', 'marginInlineEnd', 'overflowX'] as const)
      : (['height', 'marginBottom', 'overflowY'] as const);
    // Without spacing, what would be held beyond the end of the content is cut off, or it would lengthen the scroll.
    const excess = taken && clamp(outer + length + distance - limit, distance);
    spacer.style.paddingBottom = '0';
    spacer.style[size] = `${length + distance - excess}px`;
    spacer.style[margin] = `${(view.isX ? 0 : outerSize - 1 - length) - taken + excess}px`;
    if (excess) [spacer.style[overflow], holder.style[margin]] = ['clip', `${-excess}px`];
    if (!this.isItem || view.isX) return;
    // A parent that centres its items would move the longer spacer.
    const moved = (): number => (view.measure(), place - placeOf());
    if (moved() <= 1) return;
    if (!taken) spacer.style.marginBottom = 'auto';
    spacer.style.marginTop = `${moved()}px`;
  }

  /** The holder's distance from the container's side while it is held. */
  readInset(): number {
    const { view } = this;
    const padding = view.isPage ? 0 : parseFloat(getComputedStyle(view.box).getPropertyValue(`padding-${view.side}`));
    return (view.locate(this.holder)?.[0] ?? 0) - this.start - padding;
  }

  stick(inset: number): void {
    if (this.isManual) this.holder.style.position = 'relative';
    else this.holder.style[this.view.side] = `${inset}px`;
  }

  show(progress: number): void {
    if (this.isManual) this.holder.style[this.view.side] = `${progress * this.distance}px`;
  }

  remove(): void {
    undoAll(this.undos);
    keepFocus(() => this.spacer.replaceWith(...Array.from(this.holder.childNodes)));
  }
}
