import type { MultiTween } from '../animate/multi-tween';
import type { PerTarget } from '../animate/per-target';
import { checkFinite, checkObject, refuse } from '../core/checks';
import type { Targets } from '../dom/targets';
import { animateText, findElements, setText, textNodesOf, type TextChange, type TextOptions } from './text-step';

/** The options of `countUp`. Its default `duration` is 1000. */
export interface CountOptions extends TextOptions {
  /** The number to end on. Default: the one in the element's text. */
  to?: number | PerTarget<Element, number>;
  /** The number to start from, which shows at once. Default: 0, or with `to`, the number that is showing. */
  from?: number | PerTarget<Element, number>;
  /** Options for `Intl.NumberFormat`, or a function that gives the text. Default: as the element writes its number. */
  format?: Intl.NumberFormatOptions | ((value: number) => string);
  /** The language in which numbers are read and written. Default: the element's `lang`, or else the user's. */
  locale?: string;
}

/** A number, and how it is written in a text. */
interface Written {
  value: number;
  prefix: string;
  suffix: string;
  locale?: string;
  style: Intl.NumberFormatOptions;
}

const WHERE = 'countUp()';
const NUMBER = /(?:(?<![\p{L}\d])[-−])?\p{Nd}(?:[.,'’٫٬\u00a0\u202f]?\p{Nd}| \d{3}(?!\d))*/u;
/** Between them, these have the common separators, for text that doesn't follow its own language. */
const FALLBACK_LOCALES = ['en', 'de', 'fr', 'en-IN', 'de-CH'];

/** What a counter last wrote to a node, so that the next one needn't read a rounded or unfinished number. */
const counters = /* @__PURE__ */ new WeakMap<Text, { text: string; value: number; goal: Written }>();

/** Counts up to the number in each element's text, or to `to`. The text around the number stays. */
export function countUp(targets: Targets<Element>, options: CountOptions = {}): MultiTween<Element> {
  const { to, from, format, locale, duration = 1000, ...others } = checkObject(options, WHERE, 'the options');
  if (format !== undefined && typeof format !== 'function') checkObject(format, WHERE, '"format"');
  const elements = findElements(targets, WHERE);
  const numbersOf = (given: CountOptions['to'], what: string): number[] | undefined =>
    given === undefined
      ? given
      : elements.map((element, i) => checkFinite(typeof given === 'function' ? given(element, i) : given, WHERE, what));
  const goals = numbersOf(to, '"to"');
  const starts = numbersOf(from, '"from"');
  // A bad locale or format throws now, rather than in a frame.
  new Intl.NumberFormat(locale, typeof format === 'object' ? format : {});

  function changeOf(element: Element, index: number): TextChange {
    const nodes = textNodesOf(element);
    const node = nodes.find((each) => counters.has(each) || NUMBER.test(each.data)) ?? nodes[0];
    const counter = counters.get(node)?.text === node.data ? counters.get(node) : undefined;
    const language = locale ?? languageOf(element);
    const found = counter?.goal ?? readNumber(node.data, language);
    if (!found && !goals) refuse(WHERE, 'the text', element.textContent, 'a number in it, or the option "to"');
    const written = found ?? { value: 0, prefix: '', suffix: '', locale: language, style: {} };
    const last = goals?.[index] ?? written.value;
    const digits = Math.max(written.style.minimumFractionDigits ?? 0, decimalsOf(last));
    const style = format ?? { ...written.style, minimumFractionDigits: digits, maximumFractionDigits: digits };
    const textOf = formatterOf(style, locale ?? written.locale, digits);
    const goal = { ...written, value: last };
    const exact = goals || format || counter ? null : node.data;
    return {
      first: starts?.[index] ?? (goals ? (counter ?? written).value : 0),
      last,
      show(value): void {
        const number = textOf(value);
        const text = (value === last && exact) || (format ? number : written.prefix + number + written.suffix);
        setText(node, text);
        counters.set(node, { text, value, goal });
      },
    };
  }
  return animateText(elements, !goals || !!starts, changeOf, { ...others, duration }, WHERE);
}

function languageOf(element: Element): string | undefined {
  try {
    return Intl.getCanonicalLocales(element.closest('[lang]')?.getAttribute('lang') ?? [])[0];
  } catch {
    // Pages have such as `lang="en_US"`.
    return undefined;
  }
}

function decimalsOf(value: number): number {
  return value.toLocaleString('en', { maximumFractionDigits: 6 }).split('.')[1]?.length ?? 0;
}

function formatterOf(
  style: NonNullable<CountOptions['format']>,
  locale: string | undefined,
  digits: number,
): (value: number) => string {
  if (typeof style === 'function') return style;
  // Left to itself, a plain number would show three decimals on the way.
  const isPlain = !/Digits|notation/.test(Object.keys(style).join()) && !/currency|percent/.test(style.style ?? '');
  const { format } = new Intl.NumberFormat(locale, {
    signDisplay: 'negative',
    ...(isPlain && { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    ...style,
  });
  return format;
}

/** The first number of a text, read in the first language that would write it that way. */
function readNumber(text: string, language: string | undefined): Written | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const plain = (number: string): string =>
    number
      .replace(/\s/g, ' ')
      .replace('−', '-')
      .replaceAll('’', "'")
      .replace(/\p{Cf}/gu, '');
  const number = plain(match[0]);
  for (const locale of [language ?? (/[.,]/.test(number) ? 'en' : undefined), ...FALLBACK_LOCALES]) {
    const numerals = [...new Intl.NumberFormat(locale, { useGrouping: false }).format(9876543210)].reverse();
    const point = new Intl.NumberFormat(locale).formatToParts(0.5)[1].value;
    const [whole, fraction = ''] = number
      .split(point)
      .map((part) => Array.from(part, (char) => (numerals.includes(char) ? numerals.indexOf(char) : '')).join(''));
    const value = Number(`${number[0] === '-' ? '-' : ''}${whole}.${fraction}`);
    const style: Intl.NumberFormatOptions = {
      minimumIntegerDigits: whole[0] === '0' ? Math.min(whole.length, 21) : 1,
      minimumFractionDigits: Math.min(fraction.length, 20),
    };
    if (whole.length > 3) style.useGrouping = /^-?\p{Nd}{4}/u.test(number) ? false : 'always';
    if (plain(new Intl.NumberFormat(locale, style).format(value)) !== number) continue;
    return {
      value,
      locale,
      style,
      prefix: text.slice(0, match.index),
      suffix: text.slice(match.index + match[0].length),
    };
  }
  return undefined;
}
