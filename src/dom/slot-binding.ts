import { describe, isObject } from '../core/checks';
import { srgbOf } from '../plugins/color';
import { formatColor } from '../plugins/color-text';
import { refuseGiven } from '../plugins/components';
import type { Binding, Edge, PluginProperty, StepKind } from '../plugins/plugin';
import type { Notation, Reading, Row } from '../runtime/row';
import type { StepPlan } from '../tween/props';
import type { Blend } from './blend';
import { isCustom } from './css-properties';
import type { Declarations, ElementStyle } from './element-style';
import { findBlend } from './find-blend';
import { findGain, sharedBlend, unitIn } from './loop-gain';
import { plainNumber } from './number-text';
import { NumberWriter } from './number-writer';
import { PartSlot } from './part-slot';
import { skipsMotion } from './reduced-motion';
import { SlotSink, type NumberBinding } from './slot-sink';
import type { Slot } from './slots';
import type { PartValue } from './transform';

/** The most characters in a value that is to be blended. */
const MAX_LENGTH = 1_000_000;

/** A number in the slot's unit, or text. */
function checkGiven(slot: Slot, writer: NumberWriter, property: PluginProperty): PartValue {
  const { given, step } = property;
  const { name } = slot;
  const takesColor =
    writer.part < 0 && (typeof given === 'number' || isObject(given)) && /(color|^fill|^stroke)$/.test(name);
  const color = takesColor && !isCustom(name) && srgbOf(given);
  const value = color ? formatColor([...color, 1]) : given;
  let isValid;
  // A property that can't be negative can still move by a negative amount.
  if (typeof value === 'number' && Number.isFinite(value)) {
    isValid = writer.accepts(step === 'by' ? Math.abs(value) : value);
  } else {
    if (typeof value !== 'string' || (step !== 'set' && !value.trim()))
      return refuseGiven(property, 'a finite number or CSS text');
    if (step !== 'set' && value.length > MAX_LENGTH) refuseGiven(property, `at most ${MAX_LENGTH} characters`);
    isValid = !value || slot.accepts(step === 'by' ? value.replace(/(^|[\s(])-(?=[\d.])/g, '$1') : value);
  }
  return isValid ? value : refuseGiven(property, `a valid value of "${name}"`);
}

/** What a step finds in a slot, and how it puts that back. */
abstract class SlotBinding {
  protected before: PartValue | null = null;
  private declarations: Declarations | null = null;
  /** The `style` attribute; undefined if the slot is another attribute. */
  private styleText: string | null | undefined = undefined;

  constructor(
    readonly style: ElementStyle,
    protected readonly slot: Slot,
    readonly writer: NumberWriter,
  ) {}

  get covers(): readonly string[] {
    return this.slot.ids;
  }

  protected remember(): void {
    const { style, slot } = this;
    const { part, isAttribute } = this.writer;
    if (!isAttribute) this.styleText = style.getText();
    if (part < 0 && !isAttribute) this.declarations = style.declarationsBehind(slot.name);
    this.before = part < 0 ? slot.get() : style.getTransform().get(part);
  }

  protected putBack(isAssignment: boolean): void {
    const { style, declarations, styleText } = this;
    if (declarations) for (const [name, text] of declarations) style.set(name, text, isAssignment);
    else this.put(this.before, isAssignment);
    if (styleText !== undefined) style.restoreText(styleText);
  }

  protected put(value: PartValue | null, isAssignment: boolean): void {
    const { part } = this.writer;
    if (part >= 0 && typeof value === 'number') this.style.setPart(part, value);
    else this.slot.set(this.textOf(value), isAssignment);
  }

  protected textOf(value: PartValue | null): string | null {
    return typeof value === 'number' ? `${value}${this.slot.unit}` : value;
  }
}

class Assignment extends SlotBinding implements Binding, Notation {
  /** What it found, in the form of what it assigns. */
  private found: string | undefined = undefined;

  constructor(
    style: ElementStyle,
    slot: Slot,
    writer: NumberWriter,
    private readonly value: PartValue | null,
  ) {
    super(style, slot, writer);
  }

  copy(): Assignment {
    return Object.assign(new Assignment(this.style, this.slot, this.writer, this.value), this);
  }

  /** Its numbers are whether it is set, and how far an incremental loop has moved it on. */
  read(): [number[], number[]] {
    this.remember();
    this.found = undefined;
    return [
      [0, 0],
      [1, 0],
    ];
  }

  write(_: object, numbers: readonly number[]): void {
    if (numbers[1]) this.put(this.textAt(numbers), true);
    else if (numbers[0]) this.put(this.value, true);
    else this.putBack(true);
  }

  textAt([isSet, offset]: readonly number[]): string {
    const { slot } = this;
    const given = this.textOf(this.value) || slot.compute(null);
    if (!isSet && this.found === undefined) {
      const blend = findBlend(slot, this.textOf(this.before), given, false);
      this.found = blend ? blend.print(blend.from) : given;
    }
    const text = isSet ? given : this.found!;
    const sum = offset ? findBlend(slot, text, offset + unitIn(given)!, true) : undefined;
    return sum ? sum.print(sum.to) : text;
  }

  /** A single number moves on with the other steps of its property. Anything else is assigned as it is. */
  gainBetween(first: Reading, last: Reading): number[] {
    const unit = unitIn(this.textOf(this.value) ?? '');
    if (unit === undefined || (first[1] === this && last[1] === this)) return [0, 0];
    const [start, end] = textsOf(this, first, last);
    return [0, findGain(this.slot, ([number]) => number + unit, 1, start, end)?.[0] ?? 0];
  }
}

function textsOf(own: Notation, ...readings: Reading[]): string[] {
  return readings.map(([numbers, notation = own]) => notation.textAt(numbers));
}

/**
 * A `to`, `from` or `by` of one slot. If it was given a bare number it has one number whatever it starts from, and so
 * can share a row: where its blend has several, the one that changes most stands for them all.
 */
class Move extends SlotBinding implements Binding, NumberBinding {
  /** For a bare number: its number at what it found, and at what it was given or at the sum. */
  current = 0.5;
  goal = 0.5;
  /** Null if both ends are numbers in the slot's own unit, which then never become anything else. */
  blend: Blend | null = null;
  /** Which of the blend's numbers stands for them all; -1 if the lane has each of them. */
  private lead = -1;
  private isSteered = false;
  private route: [first: number[], last: number[]] | null = null;
  unit: unknown = undefined;

  constructor(
    style: ElementStyle,
    slot: Slot,
    writer: NumberWriter,
    readonly key: string,
    private readonly step: StepKind,
    private readonly given: PartValue,
  ) {
    super(style, slot, writer);
  }

  copy(): Move {
    return Object.assign(new Move(this.style, this.slot, this.writer, this.key, this.step, this.given), this);
  }

  joinRow(plan: object, rows: object[]): boolean {
    const canShare = typeof this.given === 'number' && this.covers.length === 1;
    return canShare && SlotSink.add(plan as StepPlan, rows as Row[], this);
  }

  steer(): void {
    this.isSteered = true;
  }

  begin(): void {
    const { slot, given, writer } = this;
    this.remember();
    this.blend = null;
    this.unit = undefined;
    const { before } = this;
    if (typeof given !== 'number' || !writer.isPlain) return this.findBlend(this.textOf(before));
    const start = typeof before === 'number' ? before : plainNumber(before || slot.compute(before), writer.unit);
    const goal = this.step === 'by' ? start + given : given;
    if (!Number.isFinite(goal - start)) return this.findBlend(this.textOf(before));
    this.current = start;
    this.goal = goal;
  }

  private findBlend(start: string | null, mayMeasure = this.isSteered): void {
    const { slot, given, step } = this;
    const blend = findBlend(slot, start, this.textOf(given)!, step === 'by');
    if (!blend || !blend.from.every(Number.isFinite) || !blend.to.every(Number.isFinite)) {
      throw new TypeError(
        `${step}(): "${this.key}" can't blend ${describe(start || slot.compute(start))} with ${describe(given)}; ` +
          (slot.name === 'd'
            ? 'expected paths with the same commands. morphPath() of tweenlane/svg blends any two'
            : 'expected finite values that can blend, not ones that can only flip. set() assigns any value'),
      );
    }
    const { from, to } = (this.blend = blend);
    if (typeof given !== 'number' || this.covers.length > 1) return;
    const one = from.length === 1 ? blend.print([1]) : blend;
    this.unit = one === `1${slot.unit}` ? undefined : one;
    // Velocities, bounds and paths are in the unit of a bare number. A spring to 0 is right in any.
    if (mayMeasure && this.unit && (given || step === 'by'))
      return this.findBlend(slot instanceof PartSlot ? slot.measure(start!) : slot.compute(start), false);
    const changes = from.map((number, i) => Math.abs(to[i] - number));
    this.lead = Math.max(0, changes.indexOf(Math.max(...changes)));
    this.current = from[this.lead] ?? 0;
    this.goal = to[this.lead] ?? 0;
  }

  read(): [number[], number[]] {
    this.begin();
    const { blend } = this;
    if (!blend || this.lead >= 0) return [[this.current], [this.goal]];
    return blend.from.length ? [blend.from, blend.to] : [[0], [0]];
  }

  add(_: number[], sum: number[]): number[] {
    return sum;
  }

  textAt(numbers: readonly number[]): string {
    const { blend } = this;
    if (!blend) return this.textOf(numbers[0])!;
    return blend.print(this.lead < 0 ? numbers : this.numbersAt(blend, numbers[0]));
  }

  gainBetween(first: Reading, last: Reading, count: number): number[] | null {
    // Two that count alike print any numbers alike.
    const probe = Array.from({ length: count }, (_, i) => 0.73 + i);
    const isAlike = ([numbers, other]: Reading): boolean => {
      if (!other || other === this) return true;
      if (!(other instanceof Move) || numbers.length !== count) return false;
      return (!this.blend && !other.blend) || other.textAt(probe) === this.textAt(probe);
    };
    if (isAlike(first) && isAlike(last)) return null;
    const [start, end] = textsOf(this, first, last);
    const gain = findGain(this.slot, (numbers) => this.textAt(numbers), count, start, end) ?? this.listGain(start, end);
    if (gain) return gain;
    throw new TypeError(
      `${this.step}(): an incremental loop can't move "${this.key}" on by the way from ${describe(start)} to ` +
        `${describe(end)}; expected its start and all its steps in the same units and form`,
    );
  }

  private listGain(start: string, end: string): number[] | undefined {
    const pass = this.lead < 0 && findBlend(this.slot, start, end, false);
    const blend = pass && this.blend && sharedBlend(this.slot, this.blend, pass);
    if (!blend) return undefined;
    this.blend = blend;
    return pass.to.map((number, i) => number - pass.from[i]);
  }

  reroute(first: number[], last: number[]): void {
    this.route = [first, last];
  }

  write(_: object, numbers: readonly number[], edge?: Edge): void {
    const { blend, route } = this;
    if (!edge && this.writer.isMotion && skipsMotion()) {
      if (!route) return this.skip();
      if (route[0].some((number, i) => number !== numbers[i])) numbers = route[1];
    }
    if (edge) this.showEdge(edge);
    else if (blend && this.lead < 0) this.showBlend(blend, numbers);
    else this.showNumber(numbers[0]);
  }

  showEdge(edge: Edge): void {
    const { blend, given } = this;
    if (edge === 'current') this.putBack(false);
    else if (blend && typeof given === 'number' && this.slot.grammar.bare === 'adopts') this.showBlend(blend, blend.to);
    else this.put(given, false);
  }

  peek(): unknown {
    const { slot } = this;
    const { part } = this.writer;
    return part < 0 ? (slot.peek?.() ?? slot.get()) : this.style.getTransform().get(part);
  }

  poke(found: unknown): void {
    this.put(found as PartValue | null, false);
  }

  /** With reduced motion, it shows its end. */
  private skip(): void {
    const { blend, step } = this;
    if (step === 'from') this.showEdge('current');
    else if (blend && this.lead < 0 && step === 'by') this.showBlend(blend, blend.to);
    else if (step === 'by') this.showNumber(this.goal);
    else this.showEdge('given');
  }

  showNumber(number: number): void {
    const { blend } = this;
    if (blend) this.showBlend(blend, this.numbersAt(blend, number));
    else if (this.writer.part >= 0) this.put(number, false);
    else this.writer.show(this.style, number);
  }

  private numbersAt({ from, to }: Blend, number: number): number[] {
    const { current, goal, lead } = this;
    const share = goal === current ? 0 : (number - current) / (goal - current);
    return from.map((start, i) => (i === lead ? number : start + (to[i] - start) * share));
  }

  private showBlend(blend: Blend, numbers: readonly number[]): void {
    const { from, to } = blend;
    let text = blend.print(numbers);
    // Between two valid ends all is valid, but the end of a `by` step is a sum.
    let isInDoubt = this.step === 'by';
    for (let i = 0; i < from.length; i++) isInDoubt ||= (numbers[i] - from[i]) * (numbers[i] - to[i]) > 0;
    if (isInDoubt && !this.slot.accepts(text)) text = blend.print(numbers, true);
    this.slot.set(text, false);
  }
}

export function bindSlot(style: ElementStyle, slot: Slot, property: PluginProperty): Binding {
  const { step, key, given } = property;
  const writer = NumberWriter.of(slot);
  if (step === 'set')
    return new Assignment(style, slot, writer, given === null ? null : checkGiven(slot, writer, property));
  return new Move(style, slot, writer, key, step, checkGiven(slot, writer, property));
}
