import {
  EASE_BEZIER,
  EASE_BOUNCE,
  EASE_CIRC,
  EASE_CUBIC,
  EASE_ELASTIC,
  EASE_IN_OUT,
  EASE_OPEN_END,
  EASE_OUT,
  EASE_POW,
  EASE_QUINTIC,
  EASE_SINE,
} from '../../core/abi';
import { linearRecord, type EaseFunction } from '../../ease/easing';
import { sharedEase } from '../../ease/shared-eases';

type Direction = 'In' | 'Out' | 'InOut';
type Family = 'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'back' | 'circ' | 'bounce' | 'elastic';

type Eases = Record<'linear' | 'none' | `${Family}${Direction}`, EaseFunction> &
  Record<'get' | `get${'Pow' | 'Back'}${Direction}`, (amount: number) => EaseFunction> &
  Record<`getElastic${Direction}`, (amplitude: number, period: number) => EaseFunction>;

function power(direction: number, exponent: number): EaseFunction {
  if (exponent === 2 || exponent === 3) return sharedEase(EASE_CUBIC + direction, exponent - 2);
  if (exponent === 4 || exponent === 5) return sharedEase(EASE_QUINTIC + direction, exponent - 4);
  return sharedEase(EASE_POW + direction, exponent);
}

function back(direction: number, amount: number): EaseFunction {
  return sharedEase(EASE_CUBIC + direction, 1 + amount * (direction === EASE_IN_OUT ? 1.525 : 1));
}

function elastic(direction: number, amplitude: number, period: number): EaseFunction {
  // A swing smaller than the whole change has no phase at which it meets the end.
  if (Math.abs(amplitude) < 1) amplitude = 1;
  const phase = Math.acos(1 / amplitude) / (2 * Math.PI);
  const kind = EASE_ELASTIC + direction + (direction === EASE_IN_OUT ? EASE_OPEN_END : 0);
  return sharedEase(kind, amplitude, 1 / period, -phase, phase);
}

/** Animate's classic ease, t + amount · t · (1 - t): a Bézier curve whose x moves evenly. */
function classic(amount: number): EaseFunction {
  if (Math.abs(amount) >= 1) return power(amount > 0 ? EASE_OUT : 0, 2);
  return sharedEase(EASE_BEZIER, 1 / 3, (1 + amount) / 3, 2 / 3, (2 + amount) / 3);
}

function makeEases(): Eases {
  const linear = Object.assign((progress: number) => progress, { record: linearRecord });
  const eases: Record<string, unknown> = { linear, none: linear, get: (amount: number) => classic(+amount) };
  for (const [suffix, direction] of Object.entries({ In: 0, Out: EASE_OUT, InOut: EASE_IN_OUT })) {
    const members = {
      getPow: (exponent: number) => power(direction, +exponent),
      getBack: (amount: number) => back(direction, +amount),
      getElastic: (amplitude: number, period: number) => elastic(direction, +amplitude, +period),
      quad: power(direction, 2),
      cubic: power(direction, 3),
      quart: power(direction, 4),
      quint: power(direction, 5),
      sine: sharedEase(EASE_SINE + direction),
      back: back(direction, 1.7),
      circ: sharedEase(EASE_CIRC + direction),
      bounce: sharedEase(EASE_BOUNCE + direction),
      elastic: elastic(direction, 1, direction === EASE_IN_OUT ? 0.45 : 0.3),
    };
    for (const [family, member] of Object.entries(members)) eases[family + suffix] = member;
  }
  return Object.assign(function Ease() {
    throw new TypeError('new Ease(): it has only static members; use one such as Ease.quadOut');
  }, eases as Eases);
}

/** TweenJS's eases, with its constants. They run in the core, and each is also a plain function of 0..1. */
export const Ease = /* @__PURE__ */ makeEases();
