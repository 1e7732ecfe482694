// Splits CSS text into the numbers and colours that can blend, and the text between them.
import { parseColor, type Rgba } from '../plugins/color-text';

/** A sum of numbers by unit. Only `calc()` has more than one. */
export type Amount = Map<string, number>;
export type Token = string | Amount | Rgba;

export const NUMBER = /[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/.source;
// No alternative fails after reading past a bracket, which keeps the time linear.
const TOKEN = [
  /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|url\((?!\s*["'])[^)]*\)?/.source,
  /((?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*\)|#\w+)/.source,
  /calc\(([^()]*)\)/.source,
  `(${NUMBER})(%|[a-z]*)`,
  /([\w\u0080-\uffff-]+\(?)|\S/.source,
].join('|');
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

let painter: CanvasRenderingContext2D | null | undefined;

/** Has the browser convert a colour of another space, such as `oklch()`, to sRGB. */
function paintColor(text: string): Rgba | undefined {
  if (!CSS.supports('color', text)) return undefined;
  painter ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!painter) return undefined;
  painter.clearRect(0, 0, 1, 1);
  painter.fillStyle = text;
  painter.fillRect(0, 0, 1, 1);
  return Array.from(painter.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
}

export function tokenize(source: string): Token[] {
  return Array.from(source.matchAll(new RegExp(TOKEN, 'gis'))).flatMap(
    ([text, color, sum, number, unit, word]): Token[] => {
      if (color) return [parseColor(color) ?? paintColor(color) ?? text];
      if (number) return [addTerm(new Map(), +number, unit)];
      if (word) return [parseColor(word) ?? text];
      if (sum === undefined) return [text];
      const amount = parseSum(sum);
      return amount ? [amount] : ['calc(', ...tokenize(sum), ')'];
    },
  );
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
