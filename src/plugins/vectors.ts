import { isObject } from '../core/checks';
import { hasOnly, isList, isPlain, keysOf, numbersOf, refuseCurrent, refuseGiven, type Components } from './components';
import type { TweenPlugin } from './plugin';

const AXES = 'xyzw';

/** `set` can also replace an object, so it copies only into and out of what can be nothing but a vector. */
function isSurelyVector(value: unknown): boolean {
  if (!hasOnly(value, AXES)) return false;
  return isList(value) || isPlain(value) || 'set' in (value as object) || 'clone' in (value as object);
}

function vectorPlugin(size: number): TweenPlugin {
  return {
    name: `vec${size}`,
    handles({ current, given, step }) {
      // A step moves the fields of a plain object, or of a list onto a list, by itself.
      if (!isObject(current) || (isList(current) ? isList(given) : isObject(given) && isPlain(given))) return false;
      if (keysOf(current, AXES).length !== size) return false;
      if (typeof given !== 'number' && keysOf(given, AXES).length < 2) return false;
      if (step !== 'set') return hasOnly(current, AXES);
      return isSurelyVector(current) && (typeof given === 'number' || isSurelyVector(given));
    },
    bind(property) {
      const { current, given } = property;
      const keys = keysOf(current, AXES).slice(0, size);
      if (keys.length < size) refuseCurrent(property, current, `a vector of ${size} numbers`);
      const count = numbersOf(given, AXES).length;
      if (typeof given !== 'number' && (isList(given) ? count !== size : !count)) {
        refuseGiven(property, `a number, or a vector of ${size}`);
      }
      const fields: Components = {};
      keys.forEach((key, i) => {
        const value = typeof given === 'number' ? given : (given as Components)[isList(given) ? i : AXES[i]];
        if (value !== undefined) fields[key] = value;
      });
      return { fields };
    },
  };
}

/** Moves `{ x, y }` or a list of two to another vector, a list, or one number for both. */
export const TwVec2Plugin = /* @__PURE__ */ vectorPlugin(2);
/** Moves `{ x, y, z }` or a list of three to another vector, a list, or one number for all. */
export const TwVec3Plugin = /* @__PURE__ */ vectorPlugin(3);
/** Moves `{ x, y, z, w }` or a list of four in a straight line. For rotations there is `TwQuatPlugin`. */
export const TwVec4Plugin = /* @__PURE__ */ vectorPlugin(4);
