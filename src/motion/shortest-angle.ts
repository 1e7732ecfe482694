import { checkFinite, checkPositive } from '../core/checks';

/** `to`, plus the whole turns that bring it nearest to `from`. `fullTurn` is 2π by default; give 360 for degrees. */
export function shortestAngle(from: number, to: number, fullTurn = 2 * Math.PI): number {
  const where = 'shortestAngle()';
  const gap = checkFinite(from, where, '"from"') - checkFinite(to, where, '"to"');
  return to + Math.round(gap / checkPositive(fullTurn, where, '"fullTurn"')) * fullTurn;
}
