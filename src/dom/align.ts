// Rewrites two values of one property so that they have the same parts in the same order.
import { splitCall, splitCalls, splitOutside } from './tokens';

/** One shadow of a list, or one function of a filter or a transform. */
interface Item {
  /** Items of one kind can blend. */
  readonly kind: string;
  readonly text: string;
  /** The item of this kind that has no effect. */
  readonly neutral: string;
  /** The item of this kind that adds nothing in a `by` step. */
  readonly zero: string;
}

type Pair = [from: string, to: string];

const IDENTITIES: Record<string, string[]> = {
  matrix: [...'100100'],
  matrix3d: [...'1000010000100001'],
};

function shadowItem(text: string, size: number): Item | undefined {
  const words = splitOutside(text, /\s/);
  const lengths = words.filter((word) => /^([-+.\d]|calc\()/i.test(word));
  const colors = words.filter((word) => !/^([-+.\d]|calc\(|inset$)/i.test(word));
  if (colors.length !== 1 || lengths.length < 2) return undefined;
  const kind = words.length > lengths.length + 1 ? 'inset' : '';
  const neutral = `transparent ${'0 '.repeat(size)}${kind}`;
  const padded = Array.from({ length: size }, (_, i) => lengths[i] ?? '0');
  return { kind, text: `${colors[0]} ${padded.join(' ')} ${kind}`, neutral, zero: neutral };
}

function callItem(text: string): Item | undefined {
  const [name, args] = splitCall(text);
  const call = (inside: string[]): string => `${name}(${inside.join(', ')})`;
  if (name === 'url') return { kind: text, text, neutral: text, zero: text };
  if (name === 'drop-shadow') {
    const shadow = shadowItem(args.join(' '), 3);
    return (
      shadow && { kind: name, text: call([shadow.text]), neutral: call([shadow.neutral]), zero: call([shadow.zero]) }
    );
  }
  if (!args.length || name === 'var') return undefined;
  const zeros = args.map((arg, i) => (name === 'rotate3d' && i < 3 ? arg : '0'));
  const isFactor = /^(scale|brightness|contrast|opacity|saturate)/.test(name);
  const identity = Object.hasOwn(IDENTITIES, name) ? IDENTITIES[name] : isFactor ? args.map(() => '1') : zeros;
  const neutral = name === 'perspective' ? call(args) : call(identity);
  return { kind: name + args.length, text: call(args), neutral, zero: call(zeros) };
}

/** Items blend with their counterparts for as long as the kinds agree. After that, the old fade out and the new in. */
function alignItems(lists: (Item | undefined)[][], gap: string, adds: boolean): Pair | undefined {
  if (lists.some((list) => list.includes(undefined))) return undefined;
  const [from, to] = lists as Item[][];
  let shared = 0;
  while (from[shared] && from[shared].kind === to[shared]?.kind) shared++;
  const starts = [...from.map(({ text }) => text), ...to.slice(shared).map(({ neutral }) => neutral)];
  const leaving = from.slice(shared).map((item) => (adds ? item.zero : item.neutral));
  const ends = to.map(({ text }) => text);
  return [
    starts.join(gap) || 'none',
    [...ends.slice(0, shared), ...leaving, ...ends.slice(shared)].join(gap) || 'none',
  ];
}

function spellOutSides(text: string, count: number): string {
  const words = splitOutside(text, /\s/);
  const [top, right = top, bottom = top, left = right] = words;
  return words.length > count || text.includes('/') ? text : [top, right, bottom, left].slice(0, count).join(' ');
}

/** Undefined when a value must first be computed by the browser. `adds` is for `by` steps. */
export function align(name: string, pair: Pair, adds: boolean): Pair | undefined {
  if (/^(box|text)-shadow$/.test(name)) {
    const size = name === 'box-shadow' ? 4 : 3;
    const shadows = (text: string): string[] => (/^none$/i.test(text) ? [] : splitOutside(text, /,/));
    return alignItems(
      pair.map((text) => shadows(text).map((shadow) => shadowItem(shadow, size))),
      ', ',
      adds,
    );
  }
  if (/^(-webkit-)?((backdrop-)?filter|(gradient|pattern)?transform)$/i.test(name)) {
    return alignItems(
      pair.map((text) => splitCalls(text).map(callItem)),
      ' ',
      adds,
    );
  }
  const hasFourSides = /^(margin|padding|inset|border-(width|color|radius))$/.test(name);
  const count = hasFourSides ? 4 : /^(gap|(margin|padding|inset)-(block|inline))$/.test(name) ? 2 : 0;
  return count ? (pair.map((text) => spellOutSides(text, count)) as Pair) : pair;
}
