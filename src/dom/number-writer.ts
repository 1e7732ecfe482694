import { isCustom, normalize } from './css-properties';
import type { ElementStyle } from './element-style';
import { formatNumber } from './number-text';
import { PartSlot } from './part-slot';
import type { Slot } from './slots';

/** Programs that make up names would otherwise fill the table for ever. */
const MAX_KNOWN = 1000;

const known = /* @__PURE__ */ new Map<string, NumberWriter>();

/** How a slot takes a bare number. All elements share one, so a frame finds it in the processor's cache. */
export class NumberWriter {
  /** The index of the part of the transform, or -1. */
  readonly part: number;
  readonly name: string;
  readonly unit: string;
  readonly isMotion: boolean;
  readonly isAttribute: boolean;
  /** `show` can write it: it is a style, and takes fractions. */
  readonly isPlain: boolean;
  private readonly isCustom: boolean;
  /** All between two valid numbers is valid, so the browser is seldom asked. */
  private lowest = Infinity;
  private highest = -Infinity;

  private constructor(slot: Slot) {
    this.part = slot instanceof PartSlot ? slot.part : -1;
    this.name = slot.name;
    this.unit = slot.unit;
    this.isMotion = slot.isMotion;
    this.isAttribute = slot.ids[0].startsWith('attr.');
    this.isCustom = isCustom(slot.name);
    this.isPlain = !this.isAttribute && !slot.grammar.isWhole;
    if (this.isAttribute || this.isCustom || this.part >= 0) [this.lowest, this.highest] = [-Infinity, Infinity];
  }

  static of(slot: Slot): NumberWriter {
    const key = slot.ids.length > 1 ? slot.name : slot.ids[0];
    let writer = known.get(key);
    if (writer) return writer;
    if (known.size === MAX_KNOWN) known.clear();
    known.set(key, (writer = new NumberWriter(slot)));
    return writer;
  }

  accepts(number: number): boolean {
    const isInRange = number >= this.lowest && number <= this.highest;
    if (isInRange && (this.isPlain || this.highest === Infinity)) return true;
    if (!normalize(this.name, `${number}${this.unit}`)) return false;
    this.lowest = Math.min(this.lowest, number);
    this.highest = Math.max(this.highest, number);
    return true;
  }

  show(style: ElementStyle, number: number): void {
    const { part, name, unit } = this;
    if (part >= 0) style.movePart(part, number);
    // A custom property may be any quantity, so it keeps its digits.
    else if (this.isCustom) style.set(name, formatNumber(number, true), false);
    // In `calc()`, the browser clamps what is out of range and doesn't drop it.
    else if (!this.accepts(number)) style.set(name, `calc(${formatNumber(number)}${unit})`, false);
    else style.set(name, unit ? formatNumber(number) + unit : number, false);
  }
}
