import { formatColor, premultiply, unpremultiply, type Rgba } from '../plugins/color-text';
import type { Amount, Token } from './tokens';

/** What a property allows. */
export interface Grammar {
  /** Beside a number with a unit, a bare number is a fraction of 100%, or has that unit. */
  readonly bare?: 'ratio' | 'adopts';
  /** Units can be mixed in `calc()`. */
  readonly mixes: boolean;
  readonly isWhole?: boolean;
  readonly isPositive?: boolean;
}

/** Two values with the same text around their numbers. */
export interface Blend {
  readonly from: number[];
  readonly to: number[];
  /** `guarded` puts each number in `calc()`, where the browser clamps what is out of range and doesn't drop it. */
  print(numbers: readonly number[], guarded?: boolean): string;
}

/** Text, the units of an amount, or null for a colour. */
type Piece = string | string[] | null;

function withoutBare(amount: Amount, other: Amount, { bare }: Grammar): Amount {
  const [unit] = other.keys();
  if (bare === 'ratio' && amount.has('%') && unit === '') return new Map([['', amount.get('%')! / 100]]);
  return bare === 'adopts' && amount.has('') ? new Map([[unit, amount.get('')!]]) : amount;
}

/** Zero is the same in every unit, so it takes the other end's. */
function unitsOf(from: Amount, to: Amount): string[] {
  const units = new Set([...from, ...to].flatMap(([unit, number]) => (number ? [unit] : [])));
  return units.size ? [...units].sort() : [[...to.keys(), ...from.keys()].find(Boolean) ?? ''];
}

function addColors(from: Rgba, by: Rgba): Rgba {
  return from[3] ? [...by.slice(0, 3).map((channel, i) => from[i] + channel), from[3]] : by;
}

function printAmount(
  units: string[],
  numbers: readonly number[],
  at: number,
  grammar: Grammar,
  guarded: boolean,
): string {
  const precision = grammar.isWhole ? 1 : 1e6;
  let text = '';
  for (let i = 0; i < units.length; i++) {
    const number = Math.round(numbers[at + i] * precision) / precision;
    text += `${i ? ' + ' : ''}${grammar.isPositive && number < 0 ? 0 : number}${units[i]}`;
  }
  return units.length > 1 || (guarded && text !== '0') ? `calc(${text})` : text;
}

/** Undefined if the two don't match. With `adds`, the blend ends at their sum. */
export function blendOf(starts: Token[], ends: Token[], grammar: Grammar, adds: boolean): Blend | undefined {
  if (starts.length !== ends.length) return undefined;
  const from: number[] = [];
  const to: number[] = [];
  const pieces: Piece[] = [];
  for (const [i, start] of starts.entries()) {
    const end = ends[i];
    const before = starts[i - 1];
    if (i && start !== ')' && start !== ',' && !(typeof before === 'string' && before.endsWith('('))) pieces.push(' ');
    if (start instanceof Map && end instanceof Map) {
      const [first, last] = [withoutBare(start, end, grammar), withoutBare(end, start, grammar)];
      const units = unitsOf(first, last);
      if (units.length > 1 && (!grammar.mixes || units.includes(''))) return undefined;
      for (const unit of units) {
        from.push(first.get(unit) ?? 0);
        to.push((last.get(unit) ?? 0) + (adds ? from.at(-1)! : 0));
      }
      pieces.push(units);
    } else if (Array.isArray(start) && Array.isArray(end)) {
      from.push(...premultiply(start));
      to.push(...premultiply(adds ? addColors(start, end) : end));
      pieces.push(null);
    } else if (typeof start === 'string' && start === end) {
      pieces.push(start);
    } else {
      return undefined;
    }
  }
  const print = (numbers: readonly number[], guarded = false): string => {
    let text = '';
    let at = 0;
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        text += piece;
      } else {
        text += piece ? printAmount(piece, numbers, at, grammar, guarded) : formatColor(unpremultiply(numbers, at));
        at += piece?.length ?? 4;
      }
    }
    return text;
  };
  return { from, to, print };
}

/** The same value with every number 0 and every colour transparent. */
export function zeroLike(tokens: Token[]): Token[] {
  return tokens.map((token) =>
    token instanceof Map ? new Map([['', 0]]) : Array.isArray(token) ? [0, 0, 0, 0] : token,
  );
}
