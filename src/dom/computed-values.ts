// Asks the browser what a value comes to on an element.
import { isCustom, LONGHAND_GAP } from './css-properties';
import type { ElementStyle, StyledElement } from './element-style';
import { splitOutside } from './tokens';

/** For these, `getComputedStyle` tells the outcome of layout, which isn't what the browser blends. */
const LAID_OUT =
  /^(transform|grid-template-(rows|columns)|line-height|width|height|(inline|block)-size|(border(?!-image)|outline).*-width)$/;
/** For these, `auto`, `normal` or `none` looks the same as zeros. A size is left as `auto` only where there is no box. */
const ZERO_BY_DEFAULT =
  /^(--|margin|inset|min-|(top|right|bottom|left|width|height|(inline|block)-size|z-index|transform|translate|fill|stroke(-dasharray)?|font-variation-settings)$)|(gap|spacing|shadow|filter)$/;

/** Calls `read` with an element that is in the page for that long, and costs no layout. */
function withHidden<T>(read: (hidden: HTMLElement) => T): T {
  const hidden = document.createElement('div');
  hidden.style.display = 'none';
  (document.body ?? document.documentElement).append(hidden);
  try {
    return read(hidden);
  } finally {
    hidden.remove();
  }
}

let holder: Animation | undefined;

/**
 * Calls `read` while one property is animated and stands at `progress`. With one value, it starts from the element's own.
 * One animation serves all, because each that is made slows the reading of styles until the next frame.
 */
function hold(element: Element, name: string, values: string[], progress: number, read: () => string): string {
  const key = isCustom(name)
    ? name
    : name.replace(/^-/, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  holder ??= new Animation();
  holder.effect = new KeyframeEffect(element, { [key]: values }, { duration: 1, iterationStart: progress });
  holder.currentTime = 0;
  try {
    return read();
  } finally {
    holder.effect = null;
  }
}

/** The computed value before layout: a transform keeps its functions, percentages and whole turns. */
export function computedValue(element: StyledElement, name: string): string {
  if ('computedStyleMap' in element) return element.computedStyleMap().getAll(name).join(', ');
  // Firefox has no typed map, but an animation commits such values.
  const { style } = element as StyledElement;
  const resolved = getComputedStyle(element).getPropertyValue(name);
  if (resolved === 'none') return resolved;
  const saved = style.cssText;
  try {
    return hold(element, name, ['initial'], 0, () => {
      holder!.commitStyles();
      return style.getPropertyValue(name) || resolved;
    });
  } catch {
    // An element that is not rendered refuses.
    return resolved;
  } finally {
    style.cssText = saved;
  }
}

/** An element that is in no page has no computed style, so a stand-in with its classes and style is asked. */
function read(style: ElementStyle, name: string, text: string, ask: (element: StyledElement) => string): string {
  const { element } = style;
  if (element.isConnected) return style.compute(name, text, () => ask(element));
  return withHidden((hidden) => {
    const standIn = hidden.appendChild(document.createElement('div'));
    standIn.className = element.getAttribute('class') ?? '';
    standIn.style.cssText = element.style.cssText;
    standIn.style.setProperty(name, text);
    return ask(standIn).trim();
  });
}

/** The value as laid out, with `text` as the inline style. */
export function resolveProperty(style: ElementStyle, name: string, text: string): string {
  return read(style, name, text, (element) => getComputedStyle(element).getPropertyValue(name));
}

/** The value that the browser would blend, with keywords measured; empty if it stands for zeros. */
export function computeProperty(style: ElementStyle, name: string, text: string): string {
  // The browser leaves out the layers that have no image yet.
  const layers = /(background|mask)-(position|size)/.test(name) ? splitOutside(text, /,/) : [];
  if (layers.length > 1)
    return layers.map((layer) => splitOutside(computeProperty(style, name, layer), /,/)[0]).join(', ');
  const computed = read(style, name, text, (element) => {
    const early = LAID_OUT.test(name) ? computedValue(element, name) : '';
    // A percentage of a height that isn't fixed acts as `auto`.
    const isUsable = /[\d(]/.test(early) && !(/^(height|block-size)$/.test(name) && early.includes('%'));
    if (isUsable || early === 'none') return early;
    const styles = getComputedStyle(element);
    const value = styles.getPropertyValue(name);
    if (value === 'none' && name.startsWith('max-')) return styles.getPropertyValue(name.slice(4)).replace('auto', '0');
    // `normal` depends on the font, and is close to this in most.
    return value === 'normal' && name === 'line-height' ? `${parseFloat(styles.fontSize) * 1.2}px` : value;
  });
  if (/^(auto|normal|none)$/.test(computed) && ZERO_BY_DEFAULT.test(name)) return '';
  // A shorthand has no text when its longhands disagree.
  return computed || (isCustom(name) ? '' : 'unset');
}

/** The text with the values of its `var()`s filled in. */
export function substitute(style: ElementStyle, text: string): string {
  return /var\(/i.test(text) && !text.includes(LONGHAND_GAP) ? resolveProperty(style, '--tweenlane-value', text) : text;
}

export function fontAxis({ fontWeight, fontStretch, fontSize, fontStyle }: CSSStyleDeclaration, tag: string): string {
  const slant = -parseFloat(fontStyle.slice('oblique'.length)) || (fontStyle === 'oblique' ? -14 : 0);
  const axes = new Map<string, unknown>([
    ['wght', fontWeight],
    ['wdth', fontStretch],
    ['opsz', fontSize],
    ['slnt', slant],
    ['ital', +(fontStyle === 'italic')],
  ]);
  // The default of any other axis is known only to the font.
  return axes.has(tag) ? `${parseFloat(String(axes.get(tag)))}` : 'normal';
}

let lastQuestion: string | undefined;
let lastAnswer: string[];

/** What the browser shows at `margin` from either end as it animates between two computed values. */
export function sampleEnds(name: string, pair: string[], margin: number): string[] {
  // Many elements often start at once, with the same values.
  const question = [name, margin, ...pair].join(';');
  if (question === lastQuestion) return lastAnswer;
  lastAnswer = withHidden((hidden) =>
    [margin, 1 - margin].map((progress) =>
      hold(hidden, name, pair, progress, () => getComputedStyle(hidden).getPropertyValue(name)),
    ),
  );
  lastQuestion = question;
  return lastAnswer;
}

const MAX_KNOWN = 256;
const registeredIntegers = /* @__PURE__ */ new Map<string, boolean>();

/** Whether a custom property was registered as an `<integer>` when it first moved. A fraction would unset it. */
export function isRegisteredInteger(name: string): boolean {
  if (registeredIntegers.size === MAX_KNOWN) registeredIntegers.clear();
  if (!registeredIntegers.has(name)) registeredIntegers.set(name, sampleEnds(name, ['0', '10'], 0.22)[0] === '2');
  return registeredIntegers.get(name)!;
}
