import type { LaneEase } from '../ease/easing';
import { NOT_BEGUN, type Move } from '../tween/move';
import { steer } from './course';

/**
 * Has a move of one number show `offset + scale × ease(progress)` wherever it starts from. Its values then say
 * nothing of its start, which is kept apart to be put back when it is undone. So all followers share one ease.
 */
export function makeAbsolute(move: Move, ease: LaneEase, offset = 0, scale = 1): Move {
  const { show, numbersAt } = move;
  let start = 0;
  move.ease = ease;
  // Incremental loops shift `values`. A plugin is handed a copy, or it would take an eased 0 for the value it read.
  move.show = (progress, mask, values) =>
    show.call(move, progress, mask, progress === NOT_BEGUN ? [start + (values[0] - offset), start] : [...values]);
  // They go on by the way from the path's first point to its last, wherever the target was before.
  move.numbersAt = (index, progress, values) => numbersAt.call(move, index, Math.max(progress, 0), values);
  return steer(move, {
    shape({ values }) {
      if (values.length > 2) {
        throw new TypeError(`followPath(): "${move.nameAt(0)}" has ${values.length / 2} numbers; expected one`);
      }
      [start] = values.splice(0, 2, offset, offset + scale);
    },
  });
}
