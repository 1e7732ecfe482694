// Plain numbers as CSS text, and back.
import { NUMBER } from './path-data';

const PLAIN = /* @__PURE__ */ new RegExp(`^${NUMBER}`, 'i');

/** The three digits of each number below 1,000, after a point or not, and with or without their trailing zeros. */
let digits: { first: string[]; only: string[]; last: string[] } | undefined;

function makeDigits(): NonNullable<typeof digits> {
  const [first, only, last]: string[][] = [[], [], []];
  for (let i = 0; i < 1000; i++) {
    const all = `${1000 + i}`.slice(1);
    first.push(`.${all}`);
    last.push(all.slice(0, i % 10 ? 3 : i % 100 ? 2 : +(i > 0)));
    only.push(i ? `.${last[i]}` : '');
  }
  return { first, only, last };
}

/**
 * Rounds to six digits as browsers do, but keeps two to six decimals, or with `keepsDecimals` all six. Looking the
 * decimals up is faster than printing a fraction.
 */
export function formatNumber(number: number, keepsDecimals = false): string {
  const size = Math.abs(number);
  if (!(size < 1e9)) return `${number}`;
  const step = size < 1 || keepsDecimals ? 1 : size < 10 ? 10 : size < 100 ? 100 : size < 1000 ? 1000 : 10_000;
  let whole = size | 0;
  let millionths = (((size - whole) * (1e6 / step) + 0.5) | 0) * step;
  if (millionths === 1e6) [whole, millionths] = [whole + 1, 0];
  const { first, only, last } = (digits ??= makeDigits());
  const high = (millionths / 1000) | 0;
  const low = millionths - high * 1000;
  const head = number >= 0 ? `${whole}` : whole ? `${-whole}` : millionths ? '-0' : '0';
  return low ? head + first[high] + last[low] : head + only[high];
}

/** The number in text that holds just one, in `unit`. Otherwise NaN. */
export function plainNumber(text: string, unit: string): number {
  const number = PLAIN.exec(text)?.[0];
  return number && text.length === number.length + unit.length && text.endsWith(unit) ? +number : NaN;
}
