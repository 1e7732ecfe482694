import { refuse } from '../core/checks';
import type { Extent, View } from './view';

/**
 * A scroll offset in pixels; `'max'`; a point of the trigger and the point of the container that it meets, as in
 * `'top 80%'` or `'bottom-=20 center'`; or, for an end, a distance from the start, as in `'+=600'` or `'+=100%'`.
 */
export type ScrollPosition = number | string | (() => number | string);

/** Gives the offset for a trigger. `passPins` adds the time for which that trigger is held still on its way there. */
export type Resolver = (view: View, trigger: Extent, start: number, passPins: (offset: number) => number) => number;

const POINT = /^(?:(top|left|start)|(center)|(bottom|right|end)|(-?\d*\.?\d+)(%|px)?)?(?:([+-])=(\d*\.?\d+)(%|px)?)?$/;

function readPoint(text: string): ((size: number, isMirrored: boolean) => number) | null {
  const match = text && POINT.exec(text);
  if (!match) return null;
  const [, first, center, last, number = 0, unit, sign, shift = 0, shiftUnit] = match;
  const isPhysical = first === 'left' || last === 'right';
  const share = center ? 0.5 : last ? 1 : 0;
  const length = (amount: string | 0, of: string, size: number): number =>
    of === '%' ? (+amount * size) / 100 : +amount;
  return (size, isMirrored) =>
    (isMirrored && isPhysical ? 1 - share : share) * size +
    length(number, unit, size) +
    length(shift, shiftUnit, size) * (sign === '-' ? -1 : 1);
}

export function readPosition(given: ScrollPosition, name: 'start' | 'end', where: string): Resolver {
  if (typeof given === 'function') return (...all) => readPosition(given(), name, where)(...all);
  if (Number.isFinite(given)) return () => given as number;
  if (given === 'max') return (view) => view.max;
  const words = typeof given === 'string' ? given.trim().split(/\s+/) : [];
  const [own, other] = words.map(readPoint);
  if (own && other && words.length === 2) {
    return (view, [offset, size], _, passPins) =>
      passPins(offset + own(size, view.isMirrored) - other(view.size, view.isMirrored));
  }
  if (own && words.length === 1 && name === 'end' && words[0].startsWith('+=')) {
    return (view, _, start) => start + own(view.size, false);
  }
  const distance = name === 'end' ? ", a distance such as '+=600'" : '';
  return refuse(where, `"${name}"`, given, `two points such as 'top 80%'${distance}, a number of pixels or 'max'`);
}
