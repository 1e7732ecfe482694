import { Easing } from './easing';
import { Group, mainGroup } from './group';
import { Interpolation } from './interpolation';
import { now } from './now';
import { nextId, Sequence } from './sequence';
import { Tween } from './tween';

export { Easing, Group, Interpolation, nextId, now, Sequence, Tween };

/** The version of tween.js that this stands in for. */
export const VERSION = '25.0.0';

/** The tweens of the module's own group, which `new Tween(object, true)` joins. */
export const getAll = (): Tween[] => mainGroup.getAll();
/** Empties the module's own group. */
export const removeAll = (): void => mainGroup.removeAll();
/** Adds tweens to the module's own group. */
export const add = (...tweens: Tween[]): void => mainGroup.add(...tweens);
/** Removes tweens from the module's own group. */
export const remove = (...tweens: Tween[]): void => mainGroup.remove(...tweens);
/** Updates the module's own group. */
export const update = (time?: number, preserve?: boolean): void => mainGroup.update(time, preserve);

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
