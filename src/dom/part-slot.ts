import type { Grammar } from './blend';
import { normalize } from './css-properties';
import type { ElementStyle } from './element-style';
import { plainNumber } from './number-text';
import type { Slot } from './slots';
import { splitOutside, tokenize, type Token } from './tokens';
import { PART_NAMES, PARTS, ROTATE, SCALE_X, textOfPart, X, Y, Z, type PartValue } from './transform';

export function idOfPart(part: string): string {
  return `transform.${part}`;
}

const IDS = /* @__PURE__ */ PART_NAMES.map((part) => [idOfPart(part)]);
const CALLS = /* @__PURE__ */ PART_NAMES.map((part) => PARTS[part]);
const AMOUNT: Grammar = { mixes: true };
const FACTOR: Grammar = { bare: 'ratio', mixes: true };

/** One part of an element's transform. */
export class PartSlot implements Slot {
  constructor(
    private readonly style: ElementStyle,
    readonly part: number,
  ) {}

  get name(): string {
    return PART_NAMES[this.part];
  }

  get ids(): readonly string[] {
    return IDS[this.part];
  }

  get grammar(): Grammar {
    return this.part < SCALE_X ? AMOUNT : FACTOR;
  }

  get unit(): string {
    return CALLS[this.part][1];
  }

  get isMotion(): boolean {
    return true;
  }

  get value(): PartValue {
    return this.style.getTransform().get(this.part);
  }

  get(): string {
    return textOfPart(this.part, this.value);
  }

  set(text: string | null): void {
    this.style.setPart(this.part, text || +(this.part >= SCALE_X));
  }

  accepts(text: string): boolean {
    return normalize('transform', this.call(text)) !== '' && normalize('--part', text) !== '';
  }

  /** The properties `translate`, `rotate` and `scale` work out `var()` and maths, and keep percentages and turns. */
  compute(text: string | null): string {
    if (!text?.includes('(')) return text ?? '';
    const name = this.part < ROTATE ? 'translate' : this.part < SCALE_X ? 'rotate' : 'scale';
    const [computed = 'none'] = splitOutside(this.style.compute(name, text), /\s/);
    if (computed === 'none') return '';
    return /(min|max|clamp|round|mod|rem|abs)\(/.test(computed) ? this.measure(computed) : computed;
  }

  /** A value in the part's own unit, or as it is if it has none. Percentages of no box are 0. */
  measure(text: string): string {
    const { part, style } = this;
    if (part < X || part > Z || !Number.isNaN(plainNumber(text, 'px'))) return text;
    const matrix =
      style.matrixOf(this.call(text)) ?? style.matrixOf(this.call(`calc(${text.replaceAll('%', 'px * 0')})`));
    return matrix ? `${part === X ? matrix.m41 : part === Y ? matrix.m42 : matrix.m43}px` : text;
  }

  tokenize(text: string): Token[] {
    return tokenize(text);
  }

  private call(text: string): string {
    return `${CALLS[this.part][0]}(${text})`;
  }
}
