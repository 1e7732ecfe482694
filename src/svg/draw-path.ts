import type { MultiTween } from '../animate/multi-tween';
import type { PerTarget } from '../animate/per-target';
import { checkObject, refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { animateBinding, type BindingOptions } from '../dom/animate-binding';
import { normalize } from '../dom/css-properties';
import { ElementStyle } from '../dom/element-style';
import { formatNumber } from '../dom/number-text';
import { skipsMotion } from '../dom/reduced-motion';
import { findTargets, type Targets } from '../dom/targets';
import type { Binding, Edge } from '../plugins/plugin';
import { parsePath } from './parse-path';
import { checkShape, dataOf } from './shapes';

/** Where the visible part of a stroke starts and ends, from 0 to 1. One number is its end, and it then starts at 0. */
export type StrokePart = number | readonly [start: number, end: number];

/** The options of `drawPath`: those of `animate`, and the parts of the stroke that show. */
export interface DrawOptions<T extends Element = SVGGeometryElement> extends BindingOptions<T> {
  /** The part to start from, which shows at once; or `'current'`, to go on from what shows. Default: `[0, 0]`. */
  from?: StrokePart | PerTarget<T, StrokePart> | 'current';
  /** The part that shows at the end. Default: `[0, 1]`. */
  to?: StrokePart | PerTarget<T, StrokePart>;
}

const WHERE = 'drawPath()';
const DASHES = 'stroke-dasharray';
const OFFSET = 'stroke-dashoffset';
const UNSCALED = { a: 1, b: 0, c: 0, d: 1 };

/** The inline styles of a stroke, the part that they show, and what writes that part for a new length. */
type Stroke = readonly [dashes: string, offset: string, start: number, end: number, redraw?: () => void];

/** What was last written to each shape. An empty part's place can't be read from its styles. */
const strokes = /* @__PURE__ */ new WeakMap<ElementStyle, Stroke>();

/** In the units of its dashes. These start anew in each subpath, so the longest is the one that counts. */
function strokeLength(style: ElementStyle, data: string, keepsWidth: boolean): number {
  const shape = style.element as SVGGeometryElement;
  const contours = parsePath(data, WHERE);
  const matrix = (keepsWidth && shape.getScreenCTM()) || UNSCALED;
  const longest = contours.reduce((most, contour) => Math.max(most, contour.measure(matrix)), 0);
  const declared = parseFloat(style.getAttribute('pathLength') ?? '');
  const scale = declared ? declared / contours.reduce((sum, contour) => sum + contour.measure(UNSCALED), 0) : 1;
  // A dot has no length, and is still to be hidden and shown.
  return longest * scale || 1;
}

class Drawing implements Binding {
  readonly covers = [`style.${DASHES}`, `style.${OFFSET}`];
  private before: Stroke = ['', '', 0, 1];
  private styleText: string | null = null;
  private data = '';
  private keepsWidth = false;
  private length = 0;
  private readonly redraw = (): void => {
    const [, , start, end, isOurs] = this.peek();
    if (isOurs) this.show(start, end);
  };

  constructor(
    private readonly style: ElementStyle,
    private readonly given: number[],
  ) {}

  read(): [number[], number[]] {
    const { style } = this;
    this.styleText = style.getText();
    this.before = this.peek();
    this.keepsWidth = style.computed().vectorEffect === 'non-scaling-stroke';
    this.measure(dataOf(style.element as SVGGeometryElement));
    return [this.before.slice(2, 4) as number[], this.given];
  }

  write(_: object, numbers: readonly number[], edge?: Edge): void {
    const { style } = this;
    if (edge === 'current') {
      this.poke(this.before);
      return style.restoreText(this.styleText);
    }
    const [a, b] = skipsMotion() ? this.given : numbers;
    this.show(a, b);
  }

  private show(a: number, b: number): void {
    // A morph changes the length on the way.
    const data = this.style.getAttribute('d') ?? this.data;
    if (data !== this.data) this.measure(data);
    const [start, end] = [clamp(Math.min(a, b)), clamp(Math.max(a, b))];
    // With no dashes, the corner at which a closed shape starts is joined, and the shape may change its size.
    if (end - start === 1) return this.poke(['none', '0', a, b]);
    const { length } = this;
    const dash = (end - start) * length;
    const gap = 8 * length;
    // An empty dash would still show its caps, so it is moved off the shape. Safari misplaces negative offsets.
    const offset = dash < 1e-6 * length ? length : start && dash + gap - start * length;
    this.poke([`${formatNumber(dash)} ${formatNumber(gap)}`, formatNumber(offset), a, b, this.redraw]);
  }

  peek(): Stroke {
    const { style } = this;
    const [dashes, offset] = [DASHES, OFFSET].map((name) => normalize(name, style.get(name)));
    const last = strokes.get(style);
    const isOurs = last && normalize(DASHES, last[0]) === dashes;
    return isOurs ? [dashes, offset, last[2], last[3], last[4]] : [dashes, offset, 0, 1];
  }

  poke(found: unknown): void {
    const { style } = this;
    const stroke = found as Stroke;
    strokes.set(style, stroke);
    style.onReshape = stroke[4];
    style.set(DASHES, stroke[0], false);
    style.set(OFFSET, stroke[1], false);
  }

  private measure(data: string): void {
    this.length = strokeLength(this.style, (this.data = data), this.keepsWidth);
  }
}

function bind(shape: object, given: unknown): Binding {
  const part: unknown[] = Array.isArray(given) ? [...given] : [0, given];
  if (part.length !== 2) refuse(WHERE, 'the length of "from" or "to"', part.length, 'a start and an end');
  for (const share of part) {
    if (typeof share !== 'number' || share !== clamp(share))
      refuse(WHERE, 'a place in "from" or "to"', share, 'a number from 0 to 1');
  }
  return new Drawing(ElementStyle.of(checkShape(shape, WHERE)), part as number[]);
}

/** Draws the strokes of SVG shapes, or moves the part of each that shows. It returns one animation for them all. */
export function drawPath<T extends Element = SVGGeometryElement>(
  shapes: Targets<T>,
  options: DrawOptions<T> = {},
): MultiTween<T> {
  const { from = 0, to = 1, ...rest } = checkObject(options, WHERE, 'the options');
  const ends = [from === 'current' ? undefined : from, to];
  return animateBinding(findTargets(shapes, WHERE), 'shape', ends, rest, bind, WHERE);
}
