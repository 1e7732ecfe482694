import { EASE_POINTS } from '../core/abi';
import { refuse } from '../core/checks';
import { EaseRecord } from '../core/ease-record';
import { cubicBezier, steps, type StepPosition } from './css-eases';
import { easeFunction, type EaseFunction } from './easing';
import { namedEases } from './named-eases';
import { sharedByText } from './shared-eases';

const MAX_LENGTH = 100_000;

const KEYWORDS: Record<string, string> = {
  ease: 'cubic-bezier(.25,.1,.25,1)',
  'ease-in': 'cubic-bezier(.42,0,1,1)',
  'ease-out': 'cubic-bezier(0,0,.58,1)',
  'ease-in-out': 'cubic-bezier(.42,0,.58,1)',
  'step-start': 'steps(1,start)',
  'step-end': 'steps(1)',
};

/** A number or a percentage, or else a run of anything but white space. */
const TOKEN = /[+-]?(\d*\.\d+|\d+)(e[+-]?\d+)?%?|\S+/g;

/** The ease of `linear()`. A stop is its output and then up to two inputs. */
function linearEase(stops: number[][]): EaseFunction {
  const inputs: number[] = [];
  const outputs: number[] = [];
  let largest = -Infinity;
  let placed = 0;
  stops.forEach(([output, ...given], index) => {
    if (!given.length) given = [index ? (index < stops.length - 1 ? NaN : 1) : 0];
    for (const input of given) {
      const point = outputs.push(output) - 1;
      if (Number.isNaN(input)) continue;
      // Inputs never fall, and the stops that had none are spread evenly up to this one.
      const before = largest;
      largest = Math.max(largest, input);
      for (let i = placed + 1; i < point; i++)
        inputs.push(before + ((largest - before) * (i - placed)) / (point - placed));
      inputs.push(largest);
      placed = point;
    }
  });
  return easeFunction(new EaseRecord(EASE_POINTS, [inputs.length, ...inputs, ...outputs]));
}

function read(text: string, where: string, what: string): EaseFunction {
  const fail = (expected: string): never => refuse(where, what, text, expected);
  const clean = text
    .replace(/\/\*.*?(\*\/|$)/gs, ' ')
    .trim()
    .toLowerCase();
  for (const [name, ease] of Object.entries(namedEases)) if (name.toLowerCase() === clean) return ease;

  const [, name, list = ''] =
    /^([a-z-]+)\((.*)\)$/s.exec(Object.hasOwn(KEYWORDS, clean) ? KEYWORDS[clean] : clean) ?? [];
  const args = list.split(',').map((arg): string[] => arg.match(TOKEN) ?? []);
  // One letter for each token: n for a number, p for a percentage and x for anything else.
  const forms = args.map((arg) =>
    arg.map((token) => (Number.isFinite(parseFloat(token)) ? (token.endsWith('%') ? 'p' : 'n') : 'x')).join(''),
  );

  if (list.includes('(')) fail('plain numbers, without calc() or var()');
  if (name === 'cubic-bezier') {
    if (forms.join() !== 'n,n,n,n') fail('four numbers in cubic-bezier()');
    return cubicBezier(...(args.map(Number) as [number, number, number, number]));
  }
  if (name === 'steps') {
    if (!/^n(,x)?$/.test(forms.join()) || /[.e]/.test(args[0][0]))
      fail('a whole number and an optional position in steps()');
    return steps(+args[0][0], args[1]?.[0] as StepPosition | undefined);
  }
  if (name !== 'linear') fail('CSS easing text, or a name such as "cubicOut"');
  if (args.length < 2 || !forms.every((form) => /^(np?p?|pp?n)$/.test(form))) {
    fail('two stops or more in linear(), each a number with up to two percentages');
  }
  return linearEase(
    args.map((arg, index) => {
      const [output] = arg.splice(forms[index].indexOf('n'), 1);
      return [+output, ...arg.map((token) => parseFloat(token) / 100)];
    }),
  );
}

export function parseFor(text: string, where: string, what: string): EaseFunction {
  if (typeof text !== 'string' || text.length > MAX_LENGTH) {
    refuse(where, what, text, `a string of at most ${MAX_LENGTH} characters`);
  }
  return sharedByText(text, () => read(text, where, what));
}

export function parse(text: string): EaseFunction {
  return parseFor(text, 'Ease.parse()', 'the text');
}
