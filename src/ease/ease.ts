import { EASE_POW } from '../core/abi';
import { checkFinite, checkNonNegative, checkPositive } from '../core/checks';
import { cubicBezier, steps, type StepPosition } from './css-eases';
import type { EaseFunction, Easing } from './easing';
import { evaluate, type FloatArray } from './evaluate';
import { backShape, DIRECTIONS, elasticShape, namedEases, type EaseName, type Shape } from './named-eases';
import { parse } from './parse';
import { sharedEase } from './shared-eases';

export interface Eases extends Readonly<Record<EaseName, EaseFunction>> {
  /** Progress to the power of `exponent`, which is above 0. */
  getPowIn(exponent: number): EaseFunction;
  /** `getPowIn`, reflected. */
  getPowOut(exponent: number): EaseFunction;
  /** `getPowIn`, then `getPowOut`. */
  getPowInOut(exponent: number): EaseFunction;
  /** Pulls back before it starts. The default `amount`, 1.70158, pulls back by 10%. */
  getBackIn(amount?: number): EaseFunction;
  /** Overshoots the end. The default `amount`, 1.70158, overshoots by 10%. */
  getBackOut(amount?: number): EaseFunction;
  /** Pulls back and overshoots. The default `amount`, 1.70158, gives 10% at each end. */
  getBackInOut(amount?: number): EaseFunction;
  /** `getElasticOut`, reflected. */
  getElasticIn(amplitude?: number, period?: number): EaseFunction;
  /** Swings about the end. `amplitude` is 1 by default and at least; `period` is a share of the duration, 0.3. */
  getElasticOut(amplitude?: number, period?: number): EaseFunction;
  /** `getElasticIn`, then `getElasticOut`. The default `period` is 0.45 of each half. */
  getElasticInOut(amplitude?: number, period?: number): EaseFunction;
  /** CSS's `cubic-bezier()`. `x1` and `x2` are from 0 to 1. */
  cubicBezier(x1: number, y1: number, x2: number, y2: number): EaseFunction;
  /** CSS's `steps()`. The default `position` is `'jump-end'`. */
  steps(count: number, position?: StepPosition): EaseFunction;
  /** Reads CSS easing text, or a name such as `'cubicOut'`, of up to 100,000 characters. */
  parse(text: string): EaseFunction;
  /** Eases a whole array into a new one of the same type. */
  evaluate(ease: Easing, input: Float32Array): Float32Array<ArrayBuffer>;
  evaluate(ease: Easing, input: Float64Array): Float64Array<ArrayBuffer>;
  /** Eases a whole array into `output`, which has the same length and may be `input`, and returns it. */
  evaluate<Output extends FloatArray = FloatArray>(ease: Easing, input: FloatArray, output?: Output): Output;
}

function makeEase(): Eases {
  const eases: Record<string, unknown> = { ...namedEases, cubicBezier, steps, parse, evaluate };
  for (const [suffix, direction] of Object.entries(DIRECTIONS)) {
    const factory = (family: string, shape: (where: string, ...args: number[]) => Shape): void => {
      const where = `get${family}${suffix}()`;
      eases[`get${family}${suffix}`] = (...args: number[]) => {
        const [kind, ...params] = shape(where, ...args);
        return sharedEase(kind + direction, ...params);
      };
    };
    factory('Pow', (where, exponent) => [EASE_POW, checkPositive(exponent, where, 'the exponent')]);
    factory('Back', (where, amount) => {
      if (amount !== undefined) checkFinite(amount, where, 'the amount');
      return backShape(direction, amount);
    });
    factory('Elastic', (where, amplitude = 1, period) => {
      if (period !== undefined) checkPositive(period, where, 'the period');
      return elasticShape(direction, checkNonNegative(amplitude, where, 'the amplitude'), period);
    });
  }
  return eases as unknown as Eases;
}

/** The built-in eases, and factories for more. Each is a plain function of progress from 0 to 1. */
export const Ease: Eases = /* @__PURE__ */ makeEase();
