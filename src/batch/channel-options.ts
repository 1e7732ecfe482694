import { checkFinite, refuse } from '../core/checks';
import type { ChannelRule } from '../core/item-channel';
import type { Easing } from '../ease/easing';
import { parseColor } from '../plugins/color-text';
import { toLinear } from '../plugins/srgb';
import { checkOptionNames } from '../tween/other-libraries';

/** One channel of a batch. */
export interface BatchChannelOptions {
  /** How many numbers each item has. Default: what `rotation`, `over` or `acceleration` implies, or else 1. */
  size?: number;
  /** The ease from `from` to `to`. Default: the batch's. */
  ease?: Easing;
  /** Keys by rising progress, from 0 to 1, whose values multiply the channel. `from` and `to` then start as 1. */
  over?: readonly (readonly [progress: number, value: number | readonly number[] | string])[];
  /** The colour space that CSS colours in `over` are converted to. Default: `'linear'`, which three.js expects. */
  colorSpace?: 'linear' | 'srgb';
  /** Adds a·t²/2, in units per second squared, with t counted from the item's start. */
  acceleration?: number | readonly number[];
  /** Items are quaternions (x, y, z, w) that turn the short way. `from` and `to` start as no rotation. */
  rotation?: boolean;
}

export const WHERE = 'new Batch()';
const OPTIONS = ['size', 'ease', 'over', 'colorSpace', 'acceleration', 'rotation'];
/** With their delays and durations, this many values fit in one memory. */
export const MAX_VALUES = 100_000_000;

export function checkWhole(value: number, least: number, most: number, where: string, what: string): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    refuse(where, what, value, `a whole number from ${least} to ${most}`);
  }
  return value;
}

/** How errors about a channel begin. */
export function whereIn(name: string): string {
  return `${WHERE}: channel "${name}"`;
}

function readVector(value: unknown, size: number, where: string, what: string): number[] {
  if (!Array.isArray(value)) return new Array<number>(size).fill(checkFinite(value, where, what));
  if (value.length !== size) refuse(where, `the length of ${what}`, value.length, `the channel's size, ${size}`);
  return Array.from(value, (each) => checkFinite(each, where, `a number in ${what}`));
}

function readColor(text: string, size: number, isLinear: boolean, where: string, what: string): number[] {
  const color = parseColor(text) ?? refuse(where, what, text, 'a CSS colour name, hex, rgb() or hsl() colour');
  const least = color[3] < 1 ? 4 : 3;
  if (size < least) refuse(where, '"size"', size, `${least === 3 ? '3 or ' : ''}4 for the colour "${text}"`);
  return color.slice(0, size).map((c, i) => (isLinear && i < 3 ? toLinear(c) : c));
}

/** `transparent` has no hue, so it takes that of the key on each side. Fading out would otherwise pass through grey. */
function lendHues(keys: ChannelRule['keys'], isHueless: boolean[]): ChannelRule['keys'] {
  return keys.flatMap((key, i) => {
    const neighbours = isHueless[i] ? [i - 1, i + 1].filter((other) => isHueless[other] === false) : [];
    if (!neighbours.length) return [key];
    return neighbours.map((other): typeof key => [key[0], [...keys[other][1].slice(0, 3), 0]]);
  });
}

function checkKeys(over: NonNullable<BatchChannelOptions['over']>, where: string): void {
  if (!Array.isArray(over) || !over.length) refuse(where, '"over"', over, 'a list of one or more keys');
  for (let i = 0, last = -1; i < over.length; last = over[i++][0]) {
    const key = over[i];
    if (!Array.isArray(key) || key.length !== 2) refuse(where, `key ${i} of "over"`, key, '[progress, value]');
    const what = `the progress of key ${i} of "over"`;
    if (typeof key[0] !== 'number' || !(key[0] >= 0 && key[0] <= 1))
      refuse(where, what, key[0], 'a number from 0 to 1');
    if (key[0] <= last) refuse(where, what, key[0], `more than the ${last} of the key before it`);
  }
}

export function readChannel(options: BatchChannelOptions, count: number, where: string): ChannelRule {
  checkOptionNames(options, OPTIONS, where);
  const { over, acceleration, rotation = false, colorSpace = 'linear' } = options;
  if (typeof rotation !== 'boolean') refuse(where, '"rotation"', rotation, 'true or false');
  if (colorSpace !== 'linear' && colorSpace !== 'srgb') refuse(where, '"colorSpace"', colorSpace, "'linear' or 'srgb'");
  if (over !== undefined) checkKeys(over, where);
  const given = [acceleration, ...(over ?? []).map((key) => key[1])].filter((value) => value !== undefined);
  const implied = given.find((value) => Array.isArray(value) || typeof value === 'string') as string | [] | undefined;
  const { size = rotation ? 4 : typeof implied === 'string' ? 3 : (implied?.length ?? 1) } = options;
  checkWhole(size, 1, MAX_VALUES, where, '"size"');
  checkWhole(count * size, 0, MAX_VALUES, where, '"count" × "size"');
  if (rotation && size !== 4) refuse(where, '"size"', size, '4 for a rotation');
  if (given.length && rotation) refuse(where, '"rotation"', rotation, 'no rotation with "over" or "acceleration"');
  if (given.length && size > 4) refuse(where, '"size"', size, 'at most 4 with "over" or "acceleration"');

  let keys: ChannelRule['keys'] = (over ?? []).map(([progress, value], i) => {
    const what = `the value of key ${i} of "over"`;
    if (typeof value !== 'string') return [progress, readVector(value, size, where, what)];
    return [progress, readColor(value, size, colorSpace === 'linear', where, what)];
  });
  keys = lendHues(keys, over?.map(([, value]) => /^\s*transparent\s*$/i.test(`${value}`)) ?? []);
  if (keys.length === 1) keys = [0, 1].map((progress) => [progress, keys[0][1]]);
  return {
    size,
    isRotation: rotation,
    keys,
    acceleration: acceleration === undefined ? [] : readVector(acceleration, size, where, '"acceleration"'),
  };
}

/** Finds the channels that matrices are made from: their indices, or -1. */
export function readTransform(names: string[], rules: ChannelRule[]): number[] {
  const indices = ['position', 'quaternion', 'scale'].map((name) => names.indexOf(name));
  const [position, quaternion, scale] = indices.map((index): ChannelRule | undefined => rules[index]);
  if (!position) throw new TypeError(`${WHERE}: "matrices" needs a channel "position"`);
  if (position.size !== 2 && position.size !== 3) {
    refuse(whereIn('position'), '"size"', position.size, '2 or 3 for "matrices"');
  }
  if (quaternion && !quaternion.isRotation) refuse(whereIn('quaternion'), '"rotation"', false, 'true for "matrices"');
  if (scale && scale.size !== 1 && scale.size !== 3)
    refuse(whereIn('scale'), '"size"', scale.size, '1 or 3 for "matrices"');
  return indices;
}
