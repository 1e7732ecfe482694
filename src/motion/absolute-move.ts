import type { LaneEase } from '../ease/easing';
import { NOT_BEGUN, type Move } from '../tween/move';
import { steer } from './course';

/**
 * Has a move to 1 show `offset + scale × ease(progress)` wherever it starts from, so that all followers of a path
 * share one ease. Its values then say nothing of its start, which is kept apart to be put back when it is undone.
 */
export function makeAbsolute(move: Move, ease: LaneEase, offset = 0, scale = 1): Move {
  const { show, numbersAt } = move;
  let found: number[];
  move.ease = ease;
  // Incremental loops shift the values that are shown.
  move.valuesBefore = function (shown) {
    return shown === this.values ? found : found.map((value, i) => value + shown[i] - this.values[i]);
  };
  move.show = (progress, mask, shown) => {
    // A plugin is handed a copy, or it would take an eased 0 or 1 for the value that it read or was given.
    if (progress !== NOT_BEGUN) return show.call(move, progress, mask, [...shown]);
    const { values } = move;
    const before = move.valuesBefore!(shown);
    if (shown === values) move.values = found;
    try {
      show.call(move, progress, mask, before);
    } finally {
      move.values = values;
    }
  };
  // Those loops go on by the way from the path's first point to its last, wherever the target was before.
  move.numbersAt = function (index, progress, values) {
    return numbersAt.call(this, index, Math.max(progress, 0), values);
  };
  return steer(move, {
    shape(begun) {
      found = begun.values;
      // A plugin's 1 may be several numbers, as in `calc(0% + 1px)`.
      const one = found.slice(found.length / 2);
      begun.values = [offset, offset + scale].flatMap((times) => one.map((number) => number * times));
    },
  });
}
