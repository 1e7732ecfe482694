import { Easing as frozenEasing } from '../easing';

/** A copy whose members stay fixed, but which takes new ones at every level. */
function extensible<T extends object>(frozen: T): T {
  const copy = {} as T;
  for (const [name, member] of Object.entries(frozen)) {
    const value = typeof member === 'object' ? extensible(member) : member;
    Object.defineProperty(copy, name, { value, enumerable: true });
  }
  return copy;
}

/** The eases of tween.js. Each is a function of progress from 0 to 1. As in tween.js 18, an app can add its own. */
export const Easing = /* @__PURE__ */ extensible(frozenEasing);
