// The three kinds of place on an element that hold a value: a CSS property, a part of the transform, an attribute.
import type { Grammar } from './blend';
import { computeDetached, isCustom, longhandsOf, normalize, unitOf } from './css-properties';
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
}

const MOTION =
  /^(transform|translate|perspective|top|left|right|bottom|inset|margin|offset|background-position|(min-|max-)?(width|height))/;

function computeProperty(style: ElementStyle, name: string, text: string): string {
  const computed = style.element.isConnected ? style.compute(name, text) : computeDetached(style.element, name, text);
  if (computed === 'none' && /^max-(width|height)$/.test(name)) {
    return style.compute(name, text, () => style.computed().getPropertyValue(name.slice(4)));
  }
  // `normal` depends on the font, and is close to this in most.
  if (computed === 'normal' && name === 'line-height') return `${parseFloat(style.computed().fontSize) * 1.2}px`;
  const isNothing = /^(auto|normal|none)$/.test(computed) && !/-(size|image|path|ratio)$|^display$/.test(name);
  return isNothing ? '' : computed;
}

export function propertySlot(style: ElementStyle, name: string): Slot {
  const isRatio = /(opacity|filter|transform)$/.test(name);
  return {
    name,
    ids: name === 'transform' ? Object.keys(PARTS).map(idOfPart) : longhandsOf(name).map((each) => `style.${each}`),
    grammar: {
      bare: isCustom(name) ? 'adopts' : isRatio ? 'ratio' : undefined,
      mixes: true,
      isWhole: /^(z-index|order|column-count|orphans|widows|-webkit-line-clamp)$/.test(name),
    },
    unit: unitOf(name),
    isMotion: MOTION.test(name),
    get() {
      const text = style.get(name);
      // Putting back an empty shorthand would wipe out the longhands that are set.
      const isPartlySet = !text && longhandsOf(name).some((longhand) => style.get(longhand));
      return isPartlySet ? style.compute(name, '') : text;
    },
    peek() {
      const text = this.get()!;
      return normalize(name, text) || text;
    },
    set: (text, isAssignment) => style.set(name, text ?? '', isAssignment),
    accepts: (text) => normalize(name, text) !== '',
    compute: (text) => computeProperty(style, name, text ?? ''),
    tokenize,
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
      const saved = element.getAttribute(name);
      if (text !== saved) writeAttribute(element, name, text);
      const base = (element as unknown as Record<string, { baseVal?: SVGLength | number }>)[name]?.baseVal;
      const number = typeof base === 'object' ? base?.value : base;
      const computed = typeof number === 'number' ? `${number}` : style.computed().getPropertyValue(name);
      if (text !== saved) writeAttribute(element, name, saved);
      return computed === 'none' || name === 'd' ? '' : computed.replace(/px\b/g, '') || (text ?? '');
    },
    tokenize: /^(d|points|viewBox)$/.test(name) ? tokenizePath : tokenize,
  };
}
