import { afterWrites } from '../plugins/after-writes';
import { isCustom, longhandsOf, normalize } from './css-properties';
import { parseTransform } from './parse-transform';
import { restoreAttribute } from './style-attribute';
import { X, X_PERCENT, type PartValue, type Transform } from './transform';

export type StyledElement = Element & ElementCSSInlineStyle;
export type Declarations = readonly (readonly [name: string, text: string])[];

/** How far back a write looks for one that it replaces. One that it misses is only written in vain. */
const MAX_LOOK_BACK = 16;

const styles = /* @__PURE__ */ new WeakMap<Element, ElementStyle>();
/** The styles that have something to write or to forget once the frame has done its reading. */
const queued: (ElementStyle | null)[] = [];
let queuedCount = 0;
let flushedCount = 0;

function flushAll(): void {
  try {
    while (flushedCount < queuedCount) {
      const style = queued[flushedCount]!;
      queued[flushedCount++] = null;
      style.flush();
    }
  } finally {
    if (flushedCount < queuedCount) afterWrites(flushAll);
    else queuedCount = flushedCount = 0;
  }
}

/** An element's inline style and attributes as tweens see them: writes wait until the frame has done its reading. */
export class ElementStyle {
  /** Called when `d` is set, for a drawn stroke to take the new length. */
  onReshape: (() => void) | undefined = undefined;
  private readonly inline: CSSStyleDeclaration;
  private isQueued = false;

  /** The names and values of the properties that wait, in turn and in the order they came, up to `waitingEnd`. */
  private readonly waiting: (string | number)[] = ['', ''];
  private waitingEnd = 0;
  private attributes: Map<string, string | null> | null = null;
  /** A `set` is waiting, which may change any computed value, as `display` does. */
  private hasAssignment = false;
  /** An inline `!important` is kept: it is there to beat a style sheet's, which would otherwise hide the tween. */
  private important: Set<string> | null = null;

  private transform: Transform | null = null;
  private isMoved = false;
  /** A part may be back where it was found. One that is on its way isn't worth comparing. */
  private mayBeBack = false;
  /** Since the last flush, `transform` has been found to be what the element has. */
  private isChecked = false;
  /** The inline transform that the parts were read from, and what they were then. */
  private original = '';
  private originalParts: Transform | null = null;
  /** The inline transform as we last left it is `original`, and not what the parts print. */
  private showsOriginal = true;

  /** The `style` attribute as a tween first found it, and as those did that have just put something back. */
  private firstText: string | null | undefined = undefined;
  private earlierTexts: Set<string | null> | null = null;

  private constructor(readonly element: StyledElement) {
    this.inline = element.style;
  }

  static of(element: StyledElement): ElementStyle {
    let style = styles.get(element);
    if (!style) styles.set(element, (style = new ElementStyle(element)));
    return style;
  }

  get(name: string): string {
    const { waiting, inline } = this;
    if (name === 'transform' && this.isMoved) return this.isBack() ? this.original : this.transform!.print();
    for (let i = this.waitingEnd - 2; i >= 0; i -= 2) {
      if (waiting[i] === name) return `${waiting[i + 1]}`;
      if (!overlap(name, waiting[i] as string)) continue;
      this.writeProperties();
      break;
    }
    const text = inline.getPropertyValue(name);
    if (text && inline.getPropertyPriority(name)) (this.important ??= new Set()).add(name);
    else if (text) this.important?.delete(name);
    return text;
  }

  /** A number is for a property that takes it with no unit. */
  set(name: string, value: string | number, isAssignment: boolean): void {
    const { waiting } = this;
    if (name === 'transform') this.forgetTransform();
    // A shorthand and its longhands must be written in the order they came.
    let end = this.waitingEnd;
    for (let i = end - 2; i >= 0 && i >= end - 2 * MAX_LOOK_BACK; i -= 2) {
      if (waiting[i] !== name) continue;
      for (end -= 2; i < end; i++) waiting[i] = waiting[i + 2];
      break;
    }
    waiting[end] = name;
    waiting[end + 1] = value;
    this.waitingEnd = end + 2;
    if (isAssignment) [this.hasAssignment, this.isChecked] = [true, false];
    this.queue();
  }

  getAttribute(name: string): string | null {
    return this.attributes?.has(name) ? this.attributes.get(name)! : this.element.getAttribute(name);
  }

  setAttribute(name: string, text: string | null): void {
    (this.attributes ??= new Map()).set(name, text);
    if (name === 'd') this.onReshape?.();
    this.queue();
  }

  /** The parts of the transform as they are now. Change them only through `setPart`. */
  getTransform(): Transform {
    if (!this.isMoved && !this.isChecked) {
      // Someone else may have set the style since, and without an inline one the style sheets may have changed.
      if (!this.holdsTransform()) this.transform = null;
      this.isChecked = true;
      this.queue();
    }
    return this.transform ?? this.readTransform();
  }

  setPart(part: number, value: PartValue): void {
    const transform = this.transform ?? this.readTransform();
    transform.set(part, value);
    this.isMoved = this.mayBeBack = true;
    this.queue();
  }

  /** `setPart` for a number on its way. */
  movePart(part: number, number: number): void {
    (this.transform ?? this.readTransform()).numbers[part] = number;
    this.isMoved = true;
    this.queue();
  }

  /** The text of the `style` attribute, for `restoreText`. */
  getText(): string | null {
    const text = this.element.getAttribute('style');
    if (this.firstText === undefined) this.firstText = text;
    return text;
  }

  /** Has the attribute get this text back, if it declares the same once all is written. */
  restoreText(text: string | null): void {
    (this.earlierTexts ??= new Set()).add(text);
    this.queue();
  }

  /** What it takes to put back a property that has no text of its own, since a shorthand has a `var()`. */
  declarationsBehind(name: string): Declarations | null {
    if (isCustom(name) || this.get(name)) return null;
    const attribute = this.element.getAttribute('style');
    if (!attribute?.includes('var(')) return null;
    const names = (attribute.match(/(?<![\w-])[\w-]+(?=\s*:)/g) ?? []).filter((other) => overlap(name, other));
    const found = names.map((each) => [each, this.get(each)] as const).filter(([, text]) => text);
    return found.length ? [[name, ''], ...found] : null;
  }

  /** The computed value that the property has with `text` as its inline style. */
  compute(name: string, text: string, read?: () => string): string {
    const style = this.inline;
    if (this.hasAssignment) this.writeProperties();
    if (text === style.getPropertyValue(name)) return this.readComputed(name, read);
    const attribute = this.getText();
    const saved = style.cssText;
    const hasTransition = /[1-9]/.test(this.computed().transitionDuration);
    const declare = (cssText: string): void => {
      style.cssText = cssText;
      if (hasTransition) style.setProperty('transition', 'none', 'important');
    };
    declare(saved);
    style.setProperty(name, text, style.getPropertyPriority(name));
    const result = this.readComputed(name, read);
    if (hasTransition) {
      // The browser has to see the old value again first, or it would run a transition back to it.
      declare(saved);
      this.readComputed(name, read);
    }
    style.cssText = saved;
    if (attribute !== saved) restoreAttribute(this.element, attribute);
    return result;
  }

  computed(): CSSStyleDeclaration {
    return getComputedStyle(this.element);
  }

  /** What a transform comes to on this element; undefined if that depends on a box that it doesn't have. */
  matrixOf(text: string): DOMMatrix | undefined {
    try {
      // This function has no effect, and crashes Chromium's DOMMatrix.
      return new DOMMatrix(text.replace(/perspective\(\s*none\s*\)/gi, 'scale(1)'));
    } catch {
      // It has relative lengths.
      const matrix = this.compute('transform', text);
      return matrix.startsWith('matrix') ? new DOMMatrix(matrix) : undefined;
    }
  }

  flush(): void {
    const { attributes, earlierTexts } = this;
    this.isQueued = this.isChecked = false;
    if (this.waitingEnd) this.writeProperties();
    if (this.isMoved) this.writeTransform();
    if (earlierTexts) this.writeEarlierText(earlierTexts);
    if (attributes?.size) this.writeAttributes(attributes);
  }

  private queue(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    if (!queuedCount) afterWrites(flushAll);
    queued[queuedCount++] = this;
  }

  private readComputed(name: string, read?: () => string): string {
    return (read ? read() : this.computed().getPropertyValue(name)).trim();
  }

  private forgetTransform(): void {
    this.transform = null;
    this.isMoved = false;
  }

  private readTransform(): Transform {
    const { element } = this;
    const original = this.get('transform');
    const isInline = original.includes('(') && !original.includes('var(');
    // Unlike getComputedStyle, the typed map keeps percentages and whole turns, and needs no layout.
    const typed = isInline ? undefined : element.computedStyleMap?.();
    let text = isInline ? original : this.compute('transform', original, typed && (() => `${typed.get('transform')}`));
    const list = original || text.includes('(') ? undefined : (element as SVGGraphicsElement).transform?.baseVal;
    if (list?.length)
      text = String(Array.from(list).reduce((all, { matrix }) => all.multiply(matrix), new DOMMatrix()));
    const transform = parseTransform(text, (rest) => this.matrixOf(rest));
    if (!isInline && !typed && !list?.length && text.includes('(')) this.findCentring(transform);
    this.original = original;
    this.showsOriginal = true;
    this.originalParts = transform.copy();
    return (this.transform = transform);
  }

  /** A matrix has lost its percentages. A move back by half of the box was most likely -50%. */
  private findCentring(transform: Transform): void {
    (['offsetWidth', 'offsetHeight'] as const).forEach((side, i) => {
      const pixels = transform.numbers[X + i];
      const size = (this.element as HTMLElement)[side];
      // The size is rounded to whole pixels.
      if (!(pixels < 0 && Math.abs(size + 2 * pixels) <= 0.5)) return;
      transform.set(X_PERCENT + i, -50);
      transform.set(X + i, 0);
    });
  }

  /** Whether the element has an inline transform, and it is still the one that the parts stand for. */
  private holdsTransform(): boolean {
    const text = this.transform && this.inline.getPropertyValue('transform');
    if (!text) return false;
    const written = this.showsOriginal ? this.original : this.transform!.print();
    return text === written || text === normalize('transform', written);
  }

  private isBack(): boolean {
    return this.mayBeBack && this.transform!.hasPartsOf(this.originalParts!);
  }

  private writeTransform(): void {
    this.showsOriginal = this.isBack();
    const text = this.showsOriginal ? this.original : this.transform!.print();
    this.isMoved = this.mayBeBack = false;
    if (this.important) this.write('transform', text);
    else this.inline.transform = text;
  }

  private write(name: string, value: string | number): void {
    if (this.important?.has(name)) this.inline.setProperty(name, `${value}`, 'important');
    else if (typeof value === 'string') this.inline.setProperty(name, value);
    // Chromium takes an assigned number as it is, and neither prints nor parses it.
    else (this.inline as unknown as Record<string, number>)[name] = value;
  }

  private writeProperties(): void {
    const { waiting, waitingEnd } = this;
    this.waitingEnd = 0;
    this.hasAssignment = false;
    for (let i = 0; i < waitingEnd; i += 2) this.write(waiting[i] as string, waiting[i + 1]);
  }

  /** Steps are put back from the last to the first, so the earliest text is the last. */
  private writeEarlierText(texts: Set<string | null>): void {
    this.earlierTexts = null;
    [this.firstText!, ...texts].findLast((text) => restoreAttribute(this.element, text));
  }

  private writeAttributes(attributes: Map<string, string | null>): void {
    for (const [name, text] of attributes) {
      attributes.delete(name);
      writeAttribute(this.element, name, text);
    }
  }
}

/** Whether two different properties set a longhand in common. */
function overlap(name: string, other: string): boolean {
  if (isCustom(name) || isCustom(other)) return false;
  const own = longhandsOf(name);
  return longhandsOf(other).some((each) => own.includes(each));
}

export function writeAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}
