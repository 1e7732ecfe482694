import { formatNumber } from '../dom/number-text';
import { restoreAttribute } from '../dom/style-attribute';
import type { Box } from './box';
import type { Point } from '../dom/linear';

type Saved = readonly [name: string, text: string, priority: string];

/** Values that are apart by a space which isn't inside brackets. */
const TERMS = /(?:[^\s(]|\((?:[^()]|\([^()]*\))*\))+/g;
const NAMES = ['translate', 'rotate', 'scale', 'opacity'];
const TRANSLATE = 0;
const ROTATE = 1;
const SCALE = 2;
const OPACITY = 3;
const TRANSITION = ['transition-property', 'transition-duration', 'transition-delay'];

/** Values for `TRANSITION` that keep an element's transitions, except on `NAMES`. Null if it has none. */
function transitionsBeside(style: CSSStyleDeclaration): string[] | null {
  if (!/[1-9]/.test(style.transitionDuration) || style.transitionProperty === 'none') return null;
  const [properties, ...times] = TRANSITION.map((name) => style.getPropertyValue(name).split(','));
  const padded = times.map((list) => [...properties.map((_, i) => list[i % list.length]), ...NAMES.map(() => '0s')]);
  return [[...properties, ...NAMES], ...padded].map(String);
}

/**
 * The inline styles that move one element, on top of its own values. They leave `transform` to the page and its
 * tweens, since `translate`, `rotate` and `scale` apply as well.
 */
export class Overrides {
  private readonly inline: CSSStyleDeclaration;
  private readonly ownTranslate: readonly string[] | null;
  private readonly transitions: readonly string[] | null;
  private ownOpacity: number;
  private writtenOpacity = '';
  private attribute: string | null = null;
  /** What each of `NAMES` held, if it has been written. */
  private saved: (Saved | null)[] | null = null;
  private savedTransition: Saved[] | null = null;

  constructor(
    private readonly box: Box,
    fades: boolean,
  ) {
    const { style } = box;
    const { translate } = style;
    this.inline = box.element.style;
    this.ownTranslate = translate === 'none' ? null : translate.match(TERMS);
    this.transitions = transitionsBeside(style);
    this.ownOpacity = fades ? +style.opacity : 1;
  }

  /** Takes away all that these have written. */
  static clear(all: readonly Overrides[]): void {
    const written = all.filter(({ saved }) => saved);
    for (const each of written) each.restoreValues();
    // The browser has to see those values first, or it would run a transition to them.
    for (const each of written) if (each.savedTransition) void each.box.style.opacity;
    for (const each of written) each.restoreRest();
  }

  translate(by: Point): void {
    if (!this.claim(TRANSLATE, Math.abs(by[0]) + Math.abs(by[1]) > 1e-3)) return;
    const own = this.ownTranslate;
    const x = formatNumber(by[0]);
    const y = formatNumber(by[1]);
    this.inline.translate = own
      ? `calc(${own[0]} + ${x}px) calc(${own[1] ?? '0px'} + ${y}px) ${own[2] ?? ''}`
      : `${x}px ${y}px`;
  }

  rotate(radians: number): void {
    if (this.claim(ROTATE, radians !== 0)) this.inline.rotate = `${formatNumber(this.box.angle + radians)}rad`;
  }

  scale(x: number, y: number): void {
    if (!this.claim(SCALE, Math.abs(x - 1) + Math.abs(y - 1) > 1e-6)) return;
    const own = this.box.scale;
    this.inline.scale = `${formatNumber(own[0] * x)} ${formatNumber(own[1] * y)}${own.length > 2 ? ` ${own[2]}` : ''}`;
  }

  fade(factor: number): void {
    if (this.saved?.[OPACITY]) this.followOpacity();
    if (!this.claim(OPACITY, factor !== 1)) return;
    this.inline.opacity = formatNumber(this.ownOpacity * factor);
    this.writtenOpacity = this.inline.opacity;
  }

  /** Returns whether the property is to be written, having saved what it held. */
  private claim(property: number, isNeeded: boolean): boolean {
    if (this.saved?.[property]) return true;
    if (!isNeeded) return false;
    if (!this.saved) this.begin();
    this.saved![property] = this.read(NAMES[property]);
    return true;
  }

  private begin(): void {
    const { inline, transitions } = this;
    this.saved = [null, null, null, null];
    this.attribute = this.box.element.getAttribute('style');
    if (!transitions) return;
    const names = inline.transition ? ['transition'] : TRANSITION;
    this.savedTransition = names.map((name) => this.read(name));
    TRANSITION.forEach((name, i) => inline.setProperty(name, transitions[i], 'important'));
  }

  /** An opacity that a tween or the program has set meanwhile is the element's own from now on. */
  private followOpacity(): void {
    const { opacity } = this.inline;
    if (opacity === this.writtenOpacity) return;
    this.saved![OPACITY] = this.read('opacity');
    this.ownOpacity = +(opacity || 1);
  }

  private read(name: string): Saved {
    return [name, this.inline.getPropertyValue(name), this.inline.getPropertyPriority(name)];
  }

  private restoreValues(): void {
    if (this.saved![OPACITY]) this.followOpacity();
    for (const saved of this.saved!) if (saved) this.inline.setProperty(...saved);
  }

  private restoreRest(): void {
    const { element } = this.box;
    for (const saved of this.savedTransition ?? []) this.inline.setProperty(...saved);
    if (!restoreAttribute(element, this.attribute)) restoreAttribute(element, null);
    this.saved = this.savedTransition = null;
  }
}
