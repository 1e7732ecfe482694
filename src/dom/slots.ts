// The three kinds of place on an element that hold a value: a CSS property, a part of the transform, an attribute.
import type { Grammar, Scale } from './blend';
import { isColor } from './colors';
import { computeProperty, fontAxis, isRegisteredInteger, resolveProperty, substitute } from './computed-values';
import { expand, isCustom, LONGHAND_GAP, longhandsOf, normalize, takesIntegers, unitOf } from './css-properties';
import { writeAttribute, type ElementStyle } from './element-style';
import { idOfPart } from './part-slot';
import { tokenizePath } from './path-data';
import { tokenize, type Token } from './tokens';
import { PARTS } from './transform';

export interface Slot {
  /** Its name in CSS or SVG. */
  readonly name: string;
  /** What it sets. Slots that have one of these in common are one property. */
  readonly ids: readonly string[];
  readonly grammar: Grammar;
  /** The unit of a bare number. */
  readonly unit: string;
  /** It moves or resizes the element, which is what `prefers-reduced-motion` is about. */
  readonly isMotion: boolean;
  /** Empty, or null for an attribute, when the element itself has no value. */
  get(): string | null;
  /** `get`, in the same words whether or not the text has reached the browser, which rounds it. */
  peek?(): string;
  set(text: string | null, isAssignment: boolean): void;
  accepts(text: string): boolean;
  /** What the browser makes of a value here; empty for one that stands for nothing, such as `none`. */
  compute(text: string | null): string;
  tokenize(text: string): Token[];
  /** For CSS properties: the value as laid out, where sizes are pixels and a transform is a matrix. */
  readonly resolve?: (text: string) => string;
  /** For shorthands: their longhands, and what a value gives each of them. */
  expand?(text: string): [longhand: Slot, text: string][];
  matrixOf?: (transform: string) => DOMMatrix | undefined;
  /** For CSS properties: where the element's font is on a variation axis that nothing sets. */
  fontAxis?(tag: string): string;
}

const MOTION =
  /^(transform|translate|perspective|top|left|right|bottom|inset|margin|offset|background-position|(min-|max-)?(width|height))/;

const LOGARITHMIC: Scale = [Math.log, Math.exp];
/** A corner's shape blends by how far it bulges along its diagonal. */
const BULGE: Scale = [
  (curvature) => Math.sign(curvature) * (0.5 ** (0.5 ** Math.abs(curvature)) - 0.5),
  (bulge) => -Math.sign(bulge) * Math.log2(Math.max(-Math.log2(Math.abs(bulge) + 0.5), 1e-30)),
];

function write(style: ElementStyle, name: string, text: string, isAssignment: boolean): void {
  // Chromium drops all but the first colour of a list that begins with `rgba(`.
  style.set(name, name.endsWith('rule-color') && text.includes('),') ? `/**/${text}` : text, isAssignment);
}

function longhandSlots(style: ElementStyle, name: string, text: string): [Slot, string][] {
  return expand(name, substitute(style, text)).map((each, i) => {
    const slot = propertySlot(style, longhandsOf(name)[i]);
    // Reading it is how the style learns of an `!important`.
    slot.get();
    // Chromium says `initial` for what a layer leaves out, but doesn't read that in a list.
    const initial = (): string => slot.resolve!('initial').split(',')[0];
    return [slot, each.replace(/\binitial(?=,|$)/g, (word) => (word === each ? word : initial()))];
  });
}

export function propertySlot(style: ElementStyle, key: string): Slot {
  const longhands = longhandsOf(key);
  const isShorthand = longhands.length > 1;
  // An old name, such as `-webkit-filter`, sets one property of another name.
  const name = isShorthand ? key : longhands[0];
  const isExpanded = (text: string): boolean => isShorthand && text.includes(LONGHAND_GAP);
  const isRatio = /(opacity|filter|zoom|threshold)$/.test(name);
  return {
    name,
    ids: name === 'transform' ? Object.keys(PARTS).map(idOfPart) : longhands.map((each) => `style.${each}`),
    grammar: {
      bare: isCustom(name) ? 'adopts' : isRatio ? 'ratio' : undefined,
      mixes: true,
      isWhole: isCustom(name) ? isRegisteredInteger(name) : takesIntegers(name),
      scale: name === 'aspect-ratio' ? LOGARITHMIC : name.startsWith('corner-') ? BULGE : undefined,
    },
    unit: unitOf(name),
    isMotion: MOTION.test(name),
    get() {
      const text = style.get(name);
      // Putting back an empty shorthand would wipe out the longhands that are set.
      const texts = text || !isShorthand ? [] : longhands.map((longhand) => style.get(longhand));
      return texts.some(Boolean) ? texts.join(LONGHAND_GAP) : text;
    },
    peek() {
      const text = this.get()!;
      return (!isExpanded(text) && normalize(name, text)) || text;
    },
    set(text, isAssignment) {
      if (text && isExpanded(text))
        expand(name, text).forEach((each, i) => write(style, longhands[i], each, isAssignment));
      else write(style, name, text ?? '', isAssignment);
    },
    accepts: (text) =>
      isExpanded(text)
        ? expand(name, text).every((each, i) => longhands[i] && CSS.supports(longhands[i], each))
        : CSS.supports(name, text),
    compute: (text) => (text && isExpanded(text) ? text : computeProperty(style, name, text ?? '')),
    tokenize(text) {
      const tokens = tokenize(text);
      // Where any word is a name, as in `animation-name`, `red` is no colour.
      return tokens.some(isColor) && !isCustom(name) && CSS.supports(name, 'any-name') ? [text] : tokens;
    },
    resolve: (text) => resolveProperty(style, name, text),
    expand: isShorthand ? (text) => longhandSlots(style, name, text) : undefined,
    matrixOf: (transform) => style.matrixOf(transform),
    fontAxis: (tag) => fontAxis(style.computed(), tag),
  };
}

export function attributeSlot(style: ElementStyle, name: string): Slot {
  const { element } = style;
  return {
    name,
    ids: [`attr.${name}`],
    grammar: { mixes: false, isPositive: /^(r[xy]?|width|height|stdDeviation)$/.test(name) },
    unit: '',
    isMotion: !/fill|stroke|opacity|color/.test(name),
    get: () => style.getAttribute(name),
    set: (text) => style.setAttribute(name, text),
    accepts: () => true,
    compute(text) {
      // A radius that is left out is the same as the other one.
      if (/^r[xy]$/.test(name)) text ??= style.getAttribute(name === 'rx' ? 'ry' : 'rx');
      if (/^(d|points|viewBox)$/.test(name)) return text?.trim() || 'none';
      const saved = element.getAttribute(name);
      if (text !== saved) writeAttribute(element, name, text);
      const base = (element as unknown as Record<string, { baseVal?: SVGLength | number }>)[name]?.baseVal;
      const number = typeof base === 'object' ? base?.value : base;
      const computed = typeof number === 'number' ? `${number}` : style.computed().getPropertyValue(name);
      if (text !== saved) writeAttribute(element, name, saved);
      return computed === 'none' ? '' : computed.replace(/px\b/g, '') || (text ?? '');
    },
    tokenize: /^(d|points|viewBox)$/.test(name) ? tokenizePath : tokenize,
    matrixOf: (transform) => style.matrixOf(transform),
  };
}

/** Whether CSS gives an SVG element this part of its geometry, so that the attribute would change nothing. */
export function isStyledGeometry(element: SVGElement, name: string): boolean {
  if (!/^(width|height|r[xy]?|c[xy])$/.test(name) || !element.isConnected) return false;
  if (!element.ownerSVGElement) return true;
  const computed = parseFloat(getComputedStyle(element).getPropertyValue(name));
  return !!computed && Math.abs(computed / Number(element.getAttribute(name)) - 1) > 1e-4;
}
