import { CLIP_LIMITS } from '../../clips/clip-reader';

export interface NumberRule {
  least?: number;
  most?: number;
  allowsInfinity?: boolean;
}

/** Reads what a user typed. Throws an error that says what is wrong with it. */
export function readNumber(text: string, rule: NumberRule = {}): number {
  const { least = -CLIP_LIMITS.magnitude, most = CLIP_LIMITS.magnitude } = rule;
  const clean = text.trim().replace('−', '-');
  if (rule.allowsInfinity && /^[+-]?(inf(inity)?|∞)$/i.test(clean)) return Infinity;
  // 1,000 is a thousand to some and one to others.
  if (/^[+-]?[\d.]*,[\d,.]+$/.test(clean)) throw new Error(`"${clean}" has a comma; write 1.5 or 1500.`);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(clean)) {
    throw new Error(clean ? `"${clean}" is not a number.` : 'A number is needed.');
  }
  if (+clean < least) throw new Error(`${clean} is too small; the least is ${showNumber(least)}.`);
  if (+clean > most) throw new Error(`${clean} is too large; the most is ${showNumber(most)}.`);
  return +clean;
}

/** Rounds to `digits` significant ones, but never within the whole part. */
export function showNumber(number: number, digits = 7): string {
  const whole = Math.ceil(Math.log10(Math.abs(number) + 1));
  return Number.isFinite(number) ? `${+number.toPrecision(Math.min(Math.max(digits, whole), 17))}` : 'Infinity';
}

export const clamp = (number: number, least: number, most: number): number => Math.min(Math.max(number, least), most);

/** The least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is `least` or more. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
