// Reads the numbers of vectors, quaternions and colours, which may be objects or lists.
import { isObject, refuse } from '../core/checks';
import type { PluginProperty } from './plugin';

/** An object or a list, as far as reading and writing its numbers goes. */
export type Components = Record<string | number, number>;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isPlain(value: unknown): boolean {
  return Object.getPrototypeOf(value) === Object.prototype;
}

/** Whether a library has marked the value, as three.js does with `isColor`. */
export function isMarked(value: unknown, mark: string): boolean {
  return isObject(value) && value[mark] === true;
}

/** The keys of a list, or those of the one-letter `names` under which an object has numbers. */
export function keysOf(value: unknown, names: string): (string | number)[] {
  const keys: (string | number)[] = [];
  const list = isList(value) ? value : undefined;
  if (!isObject(value) || (list && list.length > 4)) return keys;
  for (let i = 0; i < (list ?? names).length; i++) {
    const key = list ? i : names[i];
    if (typeof value[key] === 'number') keys.push(key);
    else if (list) return [];
  }
  return keys;
}

export function numbersOf(value: unknown, names: string): number[] {
  return keysOf(value, names).map((key) => (value as Components)[key]);
}

/** Tells a vector or a colour from a sprite that has the same fields: all else in it is private, or a mark. */
export function hasOnly(value: unknown, names: string): boolean {
  if (!isObject(value) || isList(value)) return isList(value);
  return Object.keys(value).every((key) => (key.length === 1 && names.includes(key)) || /^(_|is[A-Z])/.test(key));
}

export function refuseGiven({ step, key, given }: PluginProperty, expected: string): never {
  return refuse(`${step}()`, `"${key}"`, given, expected);
}

export function refuseCurrent({ step, key }: PluginProperty, current: unknown, expected: string): never {
  return refuse(`${step}()`, `the target's "${key}"`, current, expected);
}

/** Also true of the elements of other frames, and safe to ask where there is no DOM. */
export function isElement(value: unknown): boolean {
  return isObject(value) && 'nodeType' in value && value.nodeType === 1 && 'style' in value;
}
