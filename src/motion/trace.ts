import type { LaneEase } from '../ease/easing';
import { NOT_BEGUN, type Move } from '../tween/move';
import { steer } from './course';

/**
 * Has a move of one number show `offset + scale × ease(progress)` wherever it starts from. Its values then say
 * nothing of its start, which is kept apart to be put back when it is undone. So all followers share one ease.
 */
export function trace(move: Move, ease: LaneEase, offset = 0, scale = 1): Move {
  const { show, numbersAt } = move;
  let start = 0;
  // Incremental loops shift `values`. A plugin is handed a copy, or it would take an eased 0 for the value it read.
  const valuesAt = (progress: number, values: number[]): number[] =>
    progress === NOT_BEGUN ? [start + (values[0] - offset), start] : [...values];
  move.ease = ease;
  move.show = (progress, mask, values) => show.call(move, progress, mask, valuesAt(progress, values));
  move.numbersAt = (index, progress, values = move.values) =>
    numbersAt.call(move, index, progress, valuesAt(progress, values));
  return steer(move, {
    shape({ values }) {
      if (values.length > 2) {
        throw new TypeError(`followPath(): "${move.nameAt(0)}" has ${values.length / 2} numbers; expected one`);
      }
      [start] = values.splice(0, 2, offset, offset + scale);
    },
  });
}
