import { EASE_BEZIER, EASE_STEPS } from '../core/abi';
import { checkFinite, refuse } from '../core/checks';
import type { EaseFunction } from './easing';
import { sharedEase } from './shared-eases';

/** Which ends of `steps` have a jump, as in CSS. */
export type StepPosition = 'jump-start' | 'jump-end' | 'jump-none' | 'jump-both' | 'start' | 'end';

function checkUnit(value: number, what: string): number {
  if (!Number.isFinite(value) || value < 0 || value > 1) refuse('cubicBezier()', what, value, 'a number from 0 to 1');
  return value;
}

export function cubicBezier(x1: number, y1: number, x2: number, y2: number): EaseFunction {
  const where = 'cubicBezier()';
  return sharedEase(
    EASE_BEZIER,
    checkUnit(x1, 'x1'),
    checkFinite(y1, where, 'y1'),
    checkUnit(x2, 'x2'),
    checkFinite(y2, where, 'y2'),
  );
}

export function steps(count: number, position: StepPosition = 'end'): EaseFunction {
  if (!/^((jump-)?(start|end)|jump-(none|both))$/.test(position)) {
    refuse('steps()', 'the position', position, 'jump-start, jump-end, jump-none or jump-both');
  }
  const least = position === 'jump-none' ? 2 : 1;
  if (!Number.isInteger(count) || count < least)
    refuse('steps()', 'the count', count, `a whole number, ${least} or more`);
  return sharedEase(
    EASE_STEPS,
    count,
    +/start|both/.test(position),
    count + (position === 'jump-both' ? 1 : 1 - least),
  );
}
