// Tells a list of targets from one target.
import { isObject, refuse } from '../core/checks';

/** An array of objects, a `Set`, a `NodeList` or an iterator. An array of numbers is one target, and not a list. */
export type TargetList<T> =
  | readonly T[]
  | ReadonlySet<T>
  | IterableIterator<T>
  | { readonly length: number; readonly [index: number]: T; item(index: number): T | null; readonly nodeType?: never };

/** A target that may look like a list. */
export type ListLikeTarget = ArrayLike<number> | { readonly nodeType: number };

export function isTarget(given: unknown): given is object {
  return isObject(given) || typeof given === 'function';
}

/** Being iterable isn't enough: vectors and colours often are. A `<select>` and a style have items too. */
export function isTargetList(given: unknown): given is TargetList<unknown> {
  if (Array.isArray(given)) return typeof given[0] !== 'number';
  if (!isObject(given)) return false;
  if ('item' in given && 'length' in given) return !('nodeType' in given || 'cssText' in given);
  return given instanceof Set || (typeof given.next === 'function' && Symbol.iterator in given);
}

/** One target or a list, as a new list. */
export function listTargets<T extends object>(given: T | TargetList<T>, where: string): T[] {
  if (!isTarget(given)) {
    const hint = typeof given === 'string' ? ". For selectors, import from 'tweenlane/dom'" : '';
    refuse(where, 'the target', given, `an object, or a list of objects${hint}`);
  }
  if (!isTargetList(given)) return [given];
  const targets = Array.from(given as Iterable<T>);
  for (let i = 0; i < targets.length; i++) {
    if (!isTarget(targets[i])) refuse(where, `target ${i}`, targets[i], 'an object');
  }
  return targets;
}
