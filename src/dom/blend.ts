import { blendColors, isColor } from './colors';
import { formatNumber } from './number-text';
import { flip, join, type Blend, type Piece, type Printer } from './pieces';
import type { Amount, Token } from './tokens';

export type { Blend };

export type Scale = [toBlended: (number: number) => number, toWritten: (number: number) => number];

/** What a property allows. */
export interface Grammar {
  /** Beside a number with a unit, a bare number is a fraction of 100%, or has that unit. */
  readonly bare?: 'ratio' | 'adopts';
  /** Units can be mixed in `calc()`. */
  readonly mixes: boolean;
  readonly isWhole?: boolean;
  readonly isPositive?: boolean;
  /** The numbers blend on another scale than the one they are written on. */
  readonly scale?: Scale;
}

function withoutBare(amount: Amount, other: Amount, { bare }: Grammar): Amount {
  const [unit] = other.keys();
  if (bare === 'ratio' && amount.has('%') && unit === '') return new Map([['', amount.get('%')! / 100]]);
  return bare === 'adopts' && amount.has('') && unit[0] !== '*' ? new Map([[unit, amount.get('')!]]) : amount;
}

/** Zero is the same in every unit, so it takes the other end's. */
function unitsOf(from: Amount, to: Amount): string[] {
  const units = new Set([...from, ...to].flatMap(([unit, number]) => (number ? [unit] : [])));
  return units.size ? [...units].sort() : [[...to.keys(), ...from.keys()].find(Boolean) ?? ''];
}

function amountPrinter(units: string[], { bare, mixes, isWhole, isPositive, scale }: Grammar): Printer {
  const precision = isWhole && !units[0] ? 1 : 1e6;
  // Attributes and custom properties keep their digits. The browser would round the rest itself.
  const keepsDigits = precision === 1 || !mixes || bare === 'adopts';
  const isSum = units.length > 1 || units[0][0] === '*';
  return (numbers, at, guarded) => {
    let text = '';
    for (let i = 0; i < units.length; i++) {
      let number = scale ? scale[1](numbers[at + i]) : numbers[at + i];
      if (isPositive && number < 0) number = 0;
      text +=
        (i ? ' + ' : '') + (keepsDigits ? Math.round(number * precision) / precision : formatNumber(number)) + units[i];
    }
    return isSum || (guarded && text !== '0') ? `calc(${text})` : text;
  };
}

function blendAmounts(start: Amount, end: Amount, grammar: Grammar, adds: boolean): Piece | undefined {
  const [first, last] = [withoutBare(start, end, grammar), withoutBare(end, start, grammar)];
  const units = unitsOf(first, last);
  const needsCalc = units.length > 1 || units[0][0] === '*';
  if (needsCalc && (!grammar.mixes || units.includes('') || units.includes('fr'))) return undefined;
  const from = units.map((unit) => first.get(unit) ?? 0);
  const to = units.map((unit, i) => (last.get(unit) ?? 0) + (adds ? from[i] : 0));
  const rescale = (numbers: number[]): number[] => (grammar.scale ? numbers.map(grammar.scale[0]) : numbers);
  return [rescale(from), rescale(to), amountPrinter(units, grammar)];
}

function blendTokens(start: Token, end: Token, grammar: Grammar, adds: boolean): string | Piece | undefined {
  if (start instanceof Map && end instanceof Map) return blendAmounts(start, end, grammar, adds);
  if (isColor(start) && isColor(end)) return blendColors(start, end, adds);
  if (start === end) return start as string;
  // Digits are text only as the flags of an arc.
  return (start === '0' && end === '1') || (start === '1' && end === '0') ? flip(start, end) : undefined;
}

/** Undefined if the two don't match. With `adds`, the blend ends at their sum. */
export function blendOf(starts: Token[], ends: Token[], grammar: Grammar, adds: boolean): Blend | undefined {
  if (starts.length !== ends.length) return undefined;
  const pieces: (string | Piece)[] = [];
  for (const [i, start] of starts.entries()) {
    const before = starts[i - 1];
    if (i && start !== ')' && start !== ',' && !(typeof before === 'string' && before.endsWith('('))) pieces.push(' ');
    const piece = blendTokens(start, ends[i], grammar, adds);
    if (!piece) return undefined;
    pieces.push(piece);
  }
  return join(pieces);
}

/** The same value with every number 0 and every colour transparent. */
export function zeroLike(tokens: Token[]): Token[] {
  return tokens.map((token) =>
    token instanceof Map ? new Map([['', 0]]) : isColor(token) ? { channels: [0, 0, 0, 0] } : token,
  );
}
