// What a pass of an incremental loop gains, for a step that counts in other units than the pass begins or ends in.
import type { Blend } from './blend';
import { normalize } from './css-properties';
import { plainNumber } from './number-text';
import { PartSlot } from './part-slot';
import type { Slot } from './slots';
import { tokenize, type Amount } from './tokens';

/** Large enough to keep its digits when it is printed or laid out. */
const SAMPLE = 100;
/** Less than this is left over from printing. */
const ROUNDING = 1e-4;

function amountIn(text: string): Amount | undefined {
  const [token, extra] = tokenize(text);
  return token instanceof Map && !extra ? token : undefined;
}

/** The unit of text that is a single number. */
export function unitIn(text: string): string | undefined {
  const [unit, other] = amountIn(text)?.keys() ?? [];
  return other === undefined && unit?.[0] !== '*' ? unit : undefined;
}

/** A step's blend, printed in a way that also suits the ends of its pass. One of them may have a bare 0 for a length. */
export function sharedBlend({ name }: Slot, step: Blend, pass: Blend): Blend | undefined {
  if (step.from.length !== pass.from.length) return undefined;
  const plain = (text: string): string => normalize(name, text) || text;
  const suits = ({ print }: Blend, other: Blend): boolean =>
    [other.from, other.to].every((numbers) => plain(print(numbers)) === plain(other.print(numbers)));
  return suits(step, pass) ? step : suits(pass, step) ? { ...step, print: pass.print } : undefined;
}

function plus(amount: Amount, other: Amount, times: number): Amount {
  const sum = new Map(amount);
  for (const [unit, number] of other) sum.set(unit, (sum.get(unit) ?? 0) + number * times);
  return sum;
}

function dot(amount: Amount, other: Amount): number {
  return [...amount].reduce((sum, [unit, number]) => sum + number * (other.get(unit) ?? 0), 0);
}

/** One of a unit as a bare number. NaN if there is no telling, as when a `max-width` caps a percentage. */
function sizeOfUnit(slot: Slot, unit: string): number {
  if (unit === slot.unit) return 1;
  if (unit === '%' && slot.grammar.bare === 'ratio') return 0.01;
  const [whole, half] = [SAMPLE, SAMPLE / 2].map((number) => {
    const text = unit[0] === '*' ? `calc(${number}${unit})` : number + unit;
    if (slot instanceof PartSlot) return plainNumber(slot.measure(text), slot.unit);
    return plainNumber(unit === '%' && slot.resolve ? slot.resolve(text) : slot.compute(text), slot.unit);
  });
  return Math.abs(whole - 2 * half) < 0.1 ? whole / SAMPLE : NaN;
}

function sizeOf(slot: Slot, amount: Amount): number {
  return [...amount].reduce((sum, [unit, number]) => sum + (number && number * sizeOfUnit(slot, unit)), 0);
}

/**
 * What to add to the `count` numbers that `print` takes, to move its value by the way from `first` to `last`. Only
 * what their own units can't express is measured. Undefined if no numbers do it.
 */
export function findGain(
  slot: Slot,
  print: (numbers: number[]) => string,
  count: number,
  first: string,
  last: string,
): number[] | undefined {
  const zeros = new Array<number>(count).fill(0);
  if (first === last) return zeros;
  const [start, end, origin] = [first, last, print(zeros)].map(amountIn);
  if (!start || !end || !origin) return undefined;
  // No two of these have a unit in common.
  const strides = zeros.map((_, i) => plus(amountIn(print(zeros.map((_, j) => (i === j ? SAMPLE : 0))))!, origin, -1));
  let rest = plus(end, start, -1);
  const shares = strides.map((stride) => {
    const share = dot(rest, stride) / dot(stride, stride) || 0;
    rest = plus(rest, stride, -share);
    return share;
  });
  if (dot(rest, rest) > ROUNDING ** 2) {
    const sizes = strides.map((stride) => sizeOf(slot, stride));
    const longest = sizes.reduce((best, size, i) => (Math.abs(size) > Math.abs(sizes[best]) ? i : best), 0);
    const missing = sizeOf(slot, rest);
    if (!(Math.abs(missing) < ROUNDING)) {
      if (!(Math.abs(sizes[longest]) > SAMPLE * ROUNDING) || Number.isNaN(missing)) return undefined;
      shares[longest] += missing / sizes[longest];
    }
  }
  return shares.map((share) => share * SAMPLE);
}
