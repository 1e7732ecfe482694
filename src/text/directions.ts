// A browser orders boxes as if they had no direction, so each box has to be told that of its text. These are the
// rules of Unicode's bidirectional algorithm (UAX #9) for numbers, brackets and neutral characters.
import { OBJECT } from './segments';

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A part of a text that has a base direction of its own. */
export interface Isolate {
  start: number;
  end: number;
  isRtl: boolean;
}

/** `L` and `R` are letters, `A` an Arabic one, `1` and `2` European and Arabic digits, `m` a mark, and space neutral. */
function classOf(char: string): string {
  if (/[\u0660-\u0669\u066b\u066c]/.test(char)) return '2';
  if (/[\d\u06f0-\u06f9]/.test(char)) return '1';
  if (/[\p{Mn}\u200c\u200d]/u.test(char)) return 'm';
  if (/[,.:/\u00a0\u060c]/.test(char)) return ',';
  if (/[#%°‰٪\p{Sc}]/u.test(char)) return '%';
  if (/[-+−]/.test(char)) return '+';
  if (/[()[\]{}\n]/.test(char)) return char;
  if (RIGHT_TO_LEFT.test(char)) return /[\u0600-\u07bf\u0860-\u08ff\ufb50-\ufefc]/.test(char) ? 'A' : 'R';
  return /[\p{L}\p{Mc}\p{Nd}\u200e]/u.test(char) ? 'L' : ' ';
}

function resolve(text: string, base: string): string {
  let strong = base;
  const classes = text
    .replace(/[^]/gu, (char) => classOf(char).repeat(char.length))
    .replace(/([^m])m+/g, (all, first: string) => first.repeat(all.length))
    .replace(/[LRA1\n]/g, (each) => {
      if (each === '1') return strong === 'A' ? '2' : strong === 'L' ? 'l' : '1';
      strong = each === '\n' ? base : each;
      return each === 'A' ? 'R' : each;
    })
    .replace(/([l1])[,+](?=\1)|(2),(?=2)/g, (all) => all[0] + all[0])
    .replace(/%*([l1])%*|%+/g, (all, digit?: string) => digit?.repeat(all.length) ?? all)
    .replace(/l/g, 'L')
    .replace(/1/g, 'N')
    .replace(/2/g, 'A')
    .split('');
  const sideOf = (each = '\n'): string => ('NA'.includes(each) ? 'R' : each === '\n' ? base : each);
  const open: { at: number; before: string }[] = [];
  const lastSeen: Record<string, number> = { L: -1, R: -1 };
  strong = base;
  classes.forEach((each, i) => {
    if ('LRNA\n'.includes(each)) lastSeen[(strong = sideOf(each))] = i;
    else if ('([{'.includes(each)) open.push({ at: i, before: strong });
    else if (open.length && ['()', '[]', '{}'].includes(classes[open.at(-1)!.at] + each)) {
      const { at, before } = open.pop()!;
      if (lastSeen[strong] > at) classes[at] = classes[i] = strong = lastSeen[base] > at ? base : before;
      if (lastSeen[strong] > at) lastSeen[strong] = i;
    }
  });
  return classes.join('').replace(/[^LRNA]+/g, (run, at: number) => {
    const before = sideOf(classes[at - 1]);
    return (before === sideOf(classes[at + run.length]) && !run.includes('\n') ? before : base).repeat(run.length);
  });
}

/** For each code unit, `L`, `R`, `N` for a number in right-to-left text, or `A` for one in Arabic. Inner isolates come first. */
export function directionsOf(text: string, isolates: Isolate[]): string[] {
  const units = text.split('');
  const directions = new Array<string>(text.length);
  for (const { start, end, isRtl } of isolates) {
    const resolved = resolve(units.slice(start, end).join(''), isRtl ? 'R' : 'L');
    for (let i = start; i < end; i++) directions[i] ??= resolved[i - start];
    units.fill(OBJECT, start, end);
  }
  return directions;
}
