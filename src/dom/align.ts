// Rewrites two values of one property so that they have the same parts in the same order.
import { MAX_WIDTH } from '../core/work-area';
import { alignTransforms } from './align-transforms';
import { normalize } from './css-properties';
import { alignPoints } from './path-data';
import type { Slot } from './slots';
import { MATH, splitCall, splitCalls, splitOutside } from './tokens';

/** One shadow of a list, or one function of a filter or a transform. */
interface Item {
  /** Items of one kind can blend. */
  readonly kind: string;
  readonly text: string;
  /** The item of this kind that has no effect; empty if there is none. */
  readonly neutral: string;
  /** The item of this kind that adds nothing in a `by` step. */
  readonly zero: string;
}

const IDENTITIES: Record<string, string[]> = {
  matrix: [...'100100'],
  matrix3d: [...'1000010000100001'],
};

function shadowItem(text: string, size: number): Item | undefined {
  const words = splitOutside(text, /\s/);
  if (words.length > size + 2) return undefined;
  const lengths = words.filter((word) => /^[-+.\d]/.test(word) || MATH.test(word));
  const colors = words.filter((word) => !lengths.includes(word) && !/^inset$/i.test(word));
  if (colors.length !== 1 || lengths.length < 2) return undefined;
  const kind = words.length > lengths.length + 1 ? 'inset' : '';
  const neutral = `transparent ${'0 '.repeat(size)}${kind}`;
  const padded = Array.from({ length: size }, (_, i) => lengths[i] ?? '0');
  return { kind, text: `${colors[0]} ${padded.join(' ')} ${kind}`, neutral, zero: neutral };
}

/** The browser clamps such a fraction before it blends. */
function isOutOfRange(text: string): boolean {
  const number = parseFloat(text);
  return number < 0 || number > (text.endsWith('%') ? 100 : 1) || MATH.test(text);
}

function callItem(text: string, adds: boolean): Item | undefined {
  const [name, args] = splitCall(text);
  const call = (inside: string[]): string => `${name}(${inside.join(', ')})`;
  if (name === 'url') return { kind: text, text, neutral: '', zero: text };
  if (name === 'drop-shadow') {
    const shadow = shadowItem(args.join(' '), 3);
    return (
      shadow && { kind: name, text: call([shadow.text]), neutral: call([shadow.neutral]), zero: call([shadow.zero]) }
    );
  }
  if (!args.length || name === 'var') return undefined;
  if (!adds && /^(grayscale|invert|opacity|sepia)$/.test(name) && isOutOfRange(args[0])) return undefined;
  const zeros = args.map((arg, i) => (name === 'rotate3d' && i < 3 ? arg : '0'));
  const isFactor = /^(scale|brightness|contrast|opacity|saturate)/.test(name);
  const identity = Object.hasOwn(IDENTITIES, name) ? IDENTITIES[name] : isFactor ? args.map(() => '1') : zeros;
  const neutral = name === 'perspective' ? call(args) : call(identity);
  return { kind: name + args.length, text: call(args), neutral, zero: call(zeros) };
}

/** Items blend with their counterparts for as long as the kinds agree. After that, the old fade out and the new in. */
function alignItems(lists: (Item | undefined)[][], gap: string, adds: boolean): string[] | undefined {
  if (lists.some((list) => list.includes(undefined))) return undefined;
  const [from, to] = lists as Item[][];
  let shared = 0;
  while (from[shared] && from[shared].kind === to[shared]?.kind) shared++;
  const starts = [...from.map(({ text }) => text), ...to.slice(shared).map(({ neutral }) => neutral)];
  const leaving = from.slice(shared).map((item) => (adds ? item.zero : item.neutral));
  if ([...starts, ...leaving].includes('')) return undefined;
  const ends = to.map(({ text }) => text);
  return [
    starts.join(gap) || 'none',
    [...ends.slice(0, shared), ...leaving, ...ends.slice(shared)].join(gap) || 'none',
  ];
}

function spellOutSides(text: string, count = 4): string {
  const words = splitOutside(text, /\s/);
  const [top, right = top, bottom = top, left = right] = words;
  return words.length > count || !top ? text : [top, right, bottom, left].slice(0, count).join(' ');
}

function spellOutInset(text: string): string {
  const [, sides, radii] = /^inset\(((?:(?!round)[^()])*)(.*)\)$/s.exec(text) ?? [];
  return sides && (!radii || radii.startsWith('round')) ? `inset(${spellOutSides(sides)} ${radii})` : text;
}

/** Each list repeats until the two end together. */
function repeatLists(pair: string[]): string[] {
  const lists = pair.map((text) => splitOutside(text, /,/));
  const [first, second] = lists.map(({ length }) => length);
  if (!first || !second || first * second > MAX_WIDTH) return pair;
  let length = first;
  while (length % second) length += first;
  return lists.map((items) => Array.from({ length }, (_, i) => items[i % items.length]).join(', '));
}

/** The axes of both ends in one order. One that an end leaves out is as the element's other font properties set it. */
function alignFontAxes(pair: string[], slot: Slot): string[] {
  const settings = pair.map(
    (text) => new Map(splitOutside(text, /,/).map((each) => [each.slice(1, 5), each.slice(6)])),
  );
  const tags = [...new Set(settings.flatMap((axes) => [...axes.keys()]))].sort();
  return settings.map((axes) => tags.map((tag) => `"${tag}" ${axes.get(tag) ?? slot.fontAxis!(tag)}`).join(', '));
}

function alignCalls(slot: Slot, pair: string[], adds: boolean): string[] | undefined {
  const lists = pair.map((text) =>
    splitCalls(text).map((call) => (/^scale/i.test(call) ? call.replace(/%/g, 'e-2') : call)),
  );
  const items = lists.map((calls) => calls.map((call) => callItem(call, adds)));
  if (items.flat().includes(undefined)) return undefined;
  let aligned: string[] | undefined;
  if (!adds && slot.name === 'transform' && slot.resolve) {
    aligned = alignTransforms(lists, slot.matrixOf!);
  } else if (!adds && lists.every((calls) => calls.every((call) => call.startsWith('matrix(')))) {
    // SVG attributes have no units, and need no commas.
    const withCommas = lists.map((calls) => calls.map((call) => `matrix(${splitCall(call)[1].join()})`));
    aligned = alignTransforms(withCommas, slot.matrixOf!)?.map((text) => text.replace(/px|deg/g, ''));
  }
  return aligned ?? alignItems(items, ' ', adds);
}

/** Undefined when a value must first be computed by the browser. `adds` is for `by` steps. */
export function align(slot: Slot, pair: string[], adds: boolean): string[] | undefined {
  const { name } = slot;
  if (/^(box|text)-shadow$/.test(name)) {
    const size = name === 'box-shadow' ? 4 : 3;
    const shadows = (text: string): string[] => (/^none$/i.test(text) ? [] : splitOutside(text, /,/));
    return alignItems(
      pair.map((text) => shadows(text).map((shadow) => shadowItem(shadow, size))),
      ', ',
      adds,
    );
  }
  if (/^(-webkit-)?((backdrop-)?filter|(gradient|pattern)?transform)$/i.test(name)) return alignCalls(slot, pair, adds);
  if (/^(margin|padding|inset|border-(width|color|radius|image-(outset|width|slice)))$/.test(name)) {
    return pair.map((text) => (/\/|fill/.test(text) ? text : spellOutSides(text)));
  }
  if (/^(gap|border-(spacing|.+-radius)|(margin|padding|inset)-(block|inline))$/.test(name))
    return pair.map((text) => spellOutSides(text, 2));
  if (name === 'translate') {
    const lists = pair.map((text) => splitOutside(text, /\s/));
    const longest = lists[+(lists[1].length > lists[0].length)];
    return lists.map((words) => longest.map((_, i) => words[i] ?? '0px').join(' '));
  }
  if (name === 'clip-path' && pair.some((text) => text.startsWith('inset('))) {
    // With no clip, the whole box shows.
    const whole = pair.join().includes('round') ? 'inset(0 round 0)' : 'inset(0)';
    return pair.map((text) => spellOutInset(text === 'none' ? whole : text));
  }
  if (name === 'aspect-ratio') {
    const divide = (_: string, width: string, height: string): string => `${+width / +height}`;
    return pair.map((text) => normalize(name, text).replace(/(\S+) \/ (\S+)/, divide) || text);
  }
  if (name === 'font-variation-settings') {
    const lists = pair.map((text) => normalize(name, text).replace(/^normal$/, ''));
    return lists.every((text) => /^("|$)/.test(text)) ? alignFontAxes(lists, slot) : undefined;
  }
  if (name === 'font-style')
    return pair.map((text) => text.replace(/^normal$/, 'oblique 0deg').replace(/^oblique$/, '$& 14deg'));
  if (name.startsWith('corner-')) return pair.map((text) => text.replace(/infinity/g, '99'));
  if (/position(-[xy])?$|(background|mask)-size$|dasharray$|rule-(color|width)$/.test(name)) return repeatLists(pair);
  if (adds) return pair;
  // What a number of `flex` stands for depends on its unit.
  if (name === 'flex') return pair.map((text) => normalize(name, text) || text);
  return name === 'points' ? alignPoints(pair) : pair;
}
