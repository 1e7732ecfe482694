import { describe, isObject } from '../core/checks';
import { srgbOf } from '../plugins/color';
import { formatColor } from '../plugins/color-text';
import { refuseGiven } from '../plugins/components';
import type { Binding, PluginProperty } from '../plugins/plugin';
import type { Blend } from './blend';
import { findBlend } from './find-blend';
import { skipsMotion } from './reduced-motion';
import type { Slot } from './slots';

/** The most characters in a value that is to be blended. */
const MAX_LENGTH = 1_000_000;

function textOf(slot: Slot, property: PluginProperty): string {
  const { given, step } = property;
  const takesColor = (typeof given === 'number' || isObject(given)) && /(color|^fill|^stroke)$/.test(slot.name);
  const color = takesColor && !slot.name.startsWith('--') && srgbOf(given);
  const isNumber = Number.isFinite(given);
  const text = color ? formatColor([...color, 1]) : isNumber ? `${given}${slot.unit}` : given;
  if (typeof text !== 'string' || (step !== 'set' && !text.trim()))
    return refuseGiven(property, 'a finite number or CSS text');
  if (step !== 'set' && text.length > MAX_LENGTH) refuseGiven(property, `at most ${MAX_LENGTH} characters`);
  // A property that can't be negative can still move by a negative amount.
  const isValid = !text || slot.accepts(step === 'by' ? text.replace(/(^|[\s(])-(?=[\d.])/g, '$1') : text);
  return isValid ? text : refuseGiven(property, `a valid value of "${slot.name}"`);
}

function assign(slot: Slot, text: string | null): Binding {
  let before: string | null = null;
  return {
    covers: slot.ids,
    read() {
      before = slot.get();
      return [[0], [1]];
    },
    write: (_, [isSet]) => slot.set(isSet ? text : before, true),
    shift: (numbers) => numbers,
  };
}

export function bindSlot(slot: Slot, property: PluginProperty): Binding {
  const { step, key, given } = property;
  if (step === 'set') return assign(slot, given === null ? null : textOf(slot, property));
  let givenText = textOf(slot, property);
  let before: string | null;
  let blend: Blend;
  let route: [first: number[], last: number[]] | undefined;

  const print = (numbers: readonly number[]): string => {
    const { from, to } = blend;
    const text = blend.print(numbers);
    // Between two valid ends all is valid, but the end of a `by` step is a sum.
    const isInDoubt = step === 'by' || numbers.some((number, i) => (number - from[i]) * (number - to[i]) > 0);
    return isInDoubt && !slot.accepts(text) ? blend.print(numbers, true) : text;
  };

  return {
    covers: slot.ids,
    peek: () => slot.peek?.() ?? slot.get(),
    poke: (text) => slot.set(text as string | null, false),
    read() {
      before = slot.get();
      const found = findBlend(slot, before, givenText, step === 'by');
      if (!found || ![...found.from, ...found.to].every(Number.isFinite)) {
        throw new TypeError(
          `${step}(): "${key}" can't blend ${describe(before || slot.compute(before))} with ${describe(given)}; ` +
            'expected the same text around finite numbers. set() assigns any value',
        );
      }
      blend = found;
      if (typeof given === 'number' && slot.grammar.bare === 'adopts') givenText = blend.print(blend.to);
      return blend.from.length ? [blend.from, blend.to] : [[0], [0]];
    },
    add: (_, sum) => sum,
    reroute: (first, last) => void (route = [first, last]),
    write(_, numbers, reached) {
      let skips = !reached && slot.isMotion && skipsMotion();
      if (skips && route) {
        if (route[0].some((number, i) => number !== numbers[i])) numbers = route[1];
        skips = false;
      }
      const edge = skips && step !== 'by' ? (step === 'from' ? 'current' : 'given') : reached;
      if (edge) return slot.set(edge === 'given' ? givenText : before, false);
      slot.set(print(skips ? blend.to : numbers), false);
    },
  };
}
