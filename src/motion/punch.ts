import { EASE_SPRING } from '../core/abi';
import { checkNonNegative, checkObject, checkPositive, refuse } from '../core/checks';
import { resolveEase } from '../ease/resolve';
import { sharedEase } from '../ease/shared-eases';
import { Offset } from '../runtime/offsets';
import { BY } from '../runtime/row';
import type { Props } from '../tween/prop-types';
import type { Tween, TweenOptions } from '../tween/tween';
import { motionTween } from './motion-tween';

/** The options of `punch`. */
export interface PunchOptions<T extends object = object> extends TweenOptions<T> {
  /** How many times it swings out, to each side in turn. Default: 4. */
  swings?: number;
  /** The size of each swing as a share of the one before: above 0, and at most 1. Default: 0.35. */
  elasticity?: number;
}

const WHERE = 'punch()';

/** Knocks properties out by these amounts and lets them swing back, on top of whatever else moves them. */
export function punch<T extends object>(
  target: T,
  amounts: Props<T>,
  ms: number,
  options: PunchOptions<T> = {},
): Tween<T> {
  const { swings = 4, elasticity = 0.35 } = checkObject(options, WHERE, 'the options');
  checkNonNegative(ms, WHERE, 'the duration');
  if (!Number.isSafeInteger(swings) || swings < 1) refuse(WHERE, '"swings"', swings, 'a whole number, 1 or more');
  if (checkPositive(elasticity, WHERE, '"elasticity"') > 1) refuse(WHERE, '"elasticity"', elasticity, 'at most 1');

  const decay = -Math.log(elasticity) * swings;
  const turning = Math.PI * swings;
  const peakAngle = Math.atan2(turning, decay);
  const gain = Math.exp((decay * peakAngle) / turning) / Math.sin(peakAngle);
  const ease = resolveEase(sharedEase(EASE_SPRING, 0, decay, turning, 0, 0, 0, gain, 0, 0, 0), WHERE);
  return motionTween(WHERE, target, ms, options, (plan) => plan(amounts, BY).map((row) => Offset.returning(row, ease)));
}
