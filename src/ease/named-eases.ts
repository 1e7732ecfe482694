import {
  EASE_BOUNCE,
  EASE_CIRC,
  EASE_CUBIC,
  EASE_ELASTIC,
  EASE_EXPO,
  EASE_IN_OUT,
  EASE_OUT,
  EASE_QUINTIC,
  EASE_SINE,
} from '../core/abi';
import { EaseRecord } from '../core/ease-record';
import { easeFunction, linearRecord, type EaseFunction } from './easing';

export const DIRECTIONS = { In: 0, Out: EASE_OUT, InOut: EASE_IN_OUT };

type Family = 'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce';

/** The name of a built-in ease, such as `'cubicOut'`. */
export type EaseName = 'linear' | `${Family}${keyof typeof DIRECTIONS}`;

/** A kind, then its parameters. */
export type Shape = [kind: number, ...params: number[]];

export function backShape(direction: number, amount = 1.70158): Shape {
  return [EASE_CUBIC, 1 + amount * (direction === EASE_IN_OUT ? 1.525 : 1)];
}

export function elasticShape(direction: number, amplitude = 1, period = direction === EASE_IN_OUT ? 0.45 : 0.3): Shape {
  // A swing smaller than the whole change could not reach the start value.
  amplitude = Math.max(amplitude, 1);
  const phase = Math.acos(1 / amplitude) / (2 * Math.PI);
  return [EASE_ELASTIC, amplitude, 1 / period, phase, phase];
}

function makeNamedEases(): Record<EaseName, EaseFunction> {
  const eases: Record<string, EaseFunction> = { linear: easeFunction(linearRecord) };
  for (const [suffix, direction] of Object.entries(DIRECTIONS)) {
    const shapes: Record<Family, Shape> = {
      quad: [EASE_CUBIC, 0],
      cubic: [EASE_CUBIC, 1],
      quart: [EASE_QUINTIC, 0],
      quint: [EASE_QUINTIC, 1],
      sine: [EASE_SINE],
      expo: [EASE_EXPO],
      circ: [EASE_CIRC],
      back: backShape(direction),
      elastic: elasticShape(direction),
      bounce: [EASE_BOUNCE],
    };
    for (const [family, [kind, ...params]] of Object.entries(shapes)) {
      eases[family + suffix] = easeFunction(new EaseRecord(kind + direction, params));
    }
  }
  return eases as Record<EaseName, EaseFunction>;
}

export const namedEases = /* @__PURE__ */ makeNamedEases();
