import { afterWrites } from '../plugins/after-writes';
import { longhandsOf, normalize } from './css-properties';
import { parseTransform, printTransform, type Part, type Transform } from './transform';

export type StyledElement = Element & ElementCSSInlineStyle;

interface TransformState {
  readonly parts: Transform;
  /** The inline style that the parts were read from, and how they printed then. */
  readonly original: string;
  readonly printed: string;
  /** The inline style as we last left it. */
  written: string;
  isChanged: boolean;
}

const styles = /* @__PURE__ */ new WeakMap<Element, ElementStyle>();

/** An element's inline style and attributes as tweens see them: writes wait until the frame has done its reading. */
export class ElementStyle {
  private readonly properties = new Map<string, string>();
  private readonly attributes = new Map<string, string | null>();
  private transform: TransformState | null = null;
  private isQueued = false;
  /** A `set` is waiting, which may change any computed value, as `display` does. */
  private hasAssignment = false;

  private constructor(readonly element: StyledElement) {}

  static of(element: StyledElement): ElementStyle {
    let style = styles.get(element);
    if (!style) styles.set(element, (style = new ElementStyle(element)));
    return style;
  }

  get(name: string): string {
    if (name === 'transform' && this.transform?.isChanged) return textOf(this.transform);
    const own = longhandsOf(name);
    const overlaps = (other: string): boolean =>
      other !== name && longhandsOf(other).some((each) => own.includes(each));
    if ([...this.properties.keys()].some(overlaps)) this.writeProperties();
    return this.properties.get(name) ?? this.element.style.getPropertyValue(name);
  }

  set(name: string, text: string, isAssignment: boolean): void {
    if (name === 'transform') this.transform = null;
    // A shorthand and its longhands must be written in the order they came.
    this.properties.delete(name);
    this.properties.set(name, text);
    this.hasAssignment ||= isAssignment;
    this.queue();
  }

  getAttribute(name: string): string | null {
    return this.attributes.has(name) ? this.attributes.get(name)! : this.element.getAttribute(name);
  }

  setAttribute(name: string, text: string | null): void {
    this.attributes.set(name, text);
    this.queue();
  }

  getPart(part: Part): string {
    const state = this.transform;
    if (state && !state.isChanged) {
      // Someone else may have set the style since, and without an inline one the style sheets may have changed.
      const inline = this.element.style.transform;
      if (!inline || inline !== normalize('transform', state.written)) this.transform = null;
    }
    return (this.transform ??= this.readTransform()).parts[part];
  }

  setPart(part: Part, text: string): void {
    const state = (this.transform ??= this.readTransform());
    state.parts[part] = text;
    state.isChanged = true;
    this.queue();
  }

  /** The computed value that the property has with `text` as its inline style. */
  compute(name: string, text: string, read = (): string => this.computed().getPropertyValue(name)): string {
    const { style } = this.element;
    if (this.hasAssignment) this.writeProperties();
    if (text === style.getPropertyValue(name)) return read().trim();
    const saved = style.cssText;
    const hasTransition = /[1-9]/.test(this.computed().transitionDuration);
    const declare = (cssText: string): void => {
      style.cssText = cssText;
      if (hasTransition) style.setProperty('transition', 'none', 'important');
    };
    declare(saved);
    writeProperty(this.element, name, text);
    const result = read().trim();
    if (hasTransition) {
      // The browser has to see the old value again first, or it would run a transition back to it.
      declare(saved);
      read();
    }
    style.cssText = saved;
    return result;
  }

  computed(): CSSStyleDeclaration {
    return getComputedStyle(this.element);
  }

  private readTransform(): TransformState {
    const { element } = this;
    const original = this.get('transform');
    // Unlike getComputedStyle, the typed map keeps percentages and whole turns, and needs no layout.
    const readTyped = (): string => String(element.computedStyleMap?.().get('transform') ?? this.computed().transform);
    let text =
      /\(/.test(original) && !/var\(/.test(original) ? original : this.compute('transform', original, readTyped);
    const list = (element as SVGGraphicsElement).transform?.baseVal;
    const isAttribute = !original && !text.includes('(') && list?.length > 0;
    if (isAttribute) text = String(Array.from(list).reduce((all, { matrix }) => all.multiply(matrix), new DOMMatrix()));
    const parts = parseTransform(text, () =>
      /^matrix\([^)]*\)$/.test(text) ? text : this.compute('transform', original),
    );
    return { parts, original, printed: printTransform(parts), written: original, isChanged: false };
  }

  private queue(): void {
    if (!this.isQueued) afterWrites(this.flush);
    this.isQueued = true;
  }

  private readonly flush = (): void => {
    const { element, transform, attributes } = this;
    this.isQueued = false;
    if (transform?.isChanged) {
      transform.isChanged = false;
      this.properties.delete('transform');
      writeProperty(element, 'transform', (transform.written = textOf(transform)));
    }
    if (this.properties.size) this.writeProperties();
    for (const [name, text] of attributes) {
      attributes.delete(name);
      writeAttribute(element, name, text);
    }
  };

  private writeProperties(): void {
    for (const [name, text] of this.properties) writeProperty(this.element, name, text);
    this.properties.clear();
    this.hasAssignment = false;
  }
}

function textOf({ parts, printed, original }: TransformState): string {
  const text = printTransform(parts);
  return text === printed ? original : text;
}

/** An inline `!important` is kept: it is there to beat a style sheet's, which would otherwise hide the tween. */
function writeProperty({ style }: StyledElement, name: string, text: string): void {
  style.setProperty(name, text, style.getPropertyPriority(name));
}

export function writeAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
