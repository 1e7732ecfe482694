import { Interpolation } from '../interpolation';
import { now } from '../now';
import { nextId, Sequence } from '../sequence';
import { Easing } from './easing';
import { Group, mainGroup } from './group';
import { Tween } from './tween';

export { Easing, Group, Interpolation, nextId, now, Sequence, Tween };

/** The version of tween.js that this stands in for. */
export const VERSION = '23.1.3';

/** The tweens of the global group. */
export const getAll = (): Tween[] => mainGroup.getAll();
/** Empties the global group. */
export const removeAll = (): void => mainGroup.removeAll();
/** Adds a tween to the global group. */
export const add = (tween: Tween): void => mainGroup.add(tween);
/** Removes a tween from the global group. */
export const remove = (tween: Tween): void => mainGroup.remove(tween);
/** Updates the global group to `time`, `now()` by default. Returns false if it was empty. */
export const update = (time?: number, preserve?: boolean): boolean => mainGroup.update(time, preserve);

/** All the named exports, as one object. */
const TWEEN = {
  Easing,
  Group,
  Interpolation,
  now,
  Sequence,
  nextId,
  Tween,
  VERSION,
  getAll,
  removeAll,
  add,
  remove,
  update,
};

export default TWEEN;
