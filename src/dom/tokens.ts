// Splits CSS text into the numbers and colours that can blend, and the text between them.
import { readColor, type Color } from './colors';
import { NUMBER, tokenizePath } from './path-data';

/** A sum of numbers by unit. A function such as `min()` counts as a unit of its own, written `*min(…)`. */
export type Amount = Map<string, number>;
export type Token = string | Amount | Color;

export const MATH = /^(calc|min|max|clamp|round|mod|rem|abs|sign|hypot|pow|sqrt|exp|log|a?(sin|cos|tan)|atan2)\(/i;
/** Functions whose arguments don't blend one by one. */
const WHOLE = /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|contrast-color|light-dark|var|env|attr)\(/i;
// No alternative fails after reading past a bracket, which keeps the time linear.
const TOKEN = /* @__PURE__ */ new RegExp(
  /* @__PURE__ */ [
    /path\((\w+,)?\s*["']([^"']*)["']?/.source,
    /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|url\((?!\s*["'])[^)]*\)?/.source,
    `(${NUMBER})(%|[a-z]*)`,
    /(#?[\w\u0080-\uffff-]+\(?)|\S/.source,
  ].join('|'),
  'gis',
);
const TERM = /* @__PURE__ */ new RegExp(`^(${NUMBER})(%|[a-z]*)$`, 'i');
const FACTORS: Record<string, [unit: string, factor: number]> = {
  rad: ['deg', 180 / Math.PI],
  grad: ['deg', 0.9],
  turn: ['deg', 360],
  s: ['ms', 1000],
};

function addTerm(amount: Amount, number: number, givenUnit: string): Amount {
  const name = givenUnit.toLowerCase();
  const [unit, factor] = Object.hasOwn(FACTORS, name) ? FACTORS[name] : [name, 1];
  return amount.set(unit, (amount.get(unit) ?? 0) + number * factor);
}

function parseSum(text: string): Amount | undefined {
  const words = ['+', ...text.trim().split(/\s+/)];
  const amount: Amount = new Map();
  for (let i = 0; i < words.length; i += 2) {
    const term = TERM.exec(words[i + 1] ?? '');
    if (!term || (words[i] !== '+' && words[i] !== '-')) return undefined;
    addTerm(amount, words[i] === '-' ? -term[1] : +term[1], term[2]);
  }
  return amount;
}

function endOfCall(source: string, at: number): number {
  for (let depth = 1; depth && at < source.length; at++) {
    if (source[at] === '(') depth++;
    else if (source[at] === ')') depth--;
  }
  return at;
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match; (match = TOKEN.exec(source));) {
    const [text, fillRule = '', path, number, unit, word] = match;
    if (number) {
      tokens.push(addTerm(new Map(), +number, unit));
    } else if (path !== undefined) {
      for (const token of [`path(${fillRule}"`, ...tokenizePath(path), '"']) tokens.push(token);
    } else if (word && (MATH.test(word) || WHOLE.test(word))) {
      const call = source.slice(match.index, (TOKEN.lastIndex = endOfCall(source, TOKEN.lastIndex)));
      const sum = /^calc\(/i.test(word) ? parseSum(call.slice(5, -1)) : undefined;
      tokens.push(MATH.test(word) ? (sum ?? new Map([[`*${call}`, 1]])) : (readColor(call) ?? call));
    } else {
      tokens.push((word && !word.endsWith('(') && readColor(word)) || text);
    }
  }
  return tokens;
}

/** Splits at the separators that are outside all brackets, and drops empty parts. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  for (let i = 0, first = 0, depth = 0; i <= text.length; i++) {
    if (text[i] === '(') depth++;
    else if (text[i] === ')') depth--;
    else if (i === text.length || (!depth && separator.test(text[i]))) {
      parts.push(text.slice(first, i).trim());
      first = i + 1;
    }
  }
  return parts.filter(Boolean);
}

/** The lower-case name and the arguments of a function such as `translate(1px, 2px)`. */
export function splitCall(text: string): [name: string, args: string[]] {
  const open = text.indexOf('(');
  return open < 0 ? [text, []] : [text.slice(0, open).toLowerCase(), splitOutside(text.slice(open + 1, -1), /[,\s]/)];
}

/** The functions of a filter or a transform. They need no space between them. */
export function splitCalls(text: string): string[] {
  return /^\s*none\s*$/i.test(text) ? [] : splitOutside(text.replace(/\)(?=[a-z])/gi, ') '), /\s/);
}
