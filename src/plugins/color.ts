import { isObject } from '../core/checks';
import { clamp } from '../core/clamp';
import { parsePixiColor } from './color-pixi';
import { formatColor, parseColor, premultiply, unpremultiply, type Rgba } from './color-text';
import { hasOnly, isList, isMarked, keysOf, numbersOf, refuseCurrent, refuseGiven } from './components';
import type { Components } from './components';
import type { Binding, PluginProperty, TweenPlugin } from './plugin';

const CHANNELS = 'rgba';
const EXPECTED = "a colour, such as 'red', '#f80', 'rgb(…)', 'hsl(…)' or 0xff8800";

interface ThreeColor {
  getHex(): number;
  clone(): ThreeColor;
  setRGB(red: number, green: number, blue: number, space: string): ThreeColor;
}

interface PixiColor {
  toArray(): number[];
  setValue(channels: number[]): void;
}

function isPixiColor(value: unknown): value is PixiColor {
  return isObject(value) && 'toRgbaString' in value && 'setValue' in value;
}

function isColorObject(value: unknown): boolean {
  return isPixiColor(value) || (!isList(value) && keysOf(value, CHANNELS).length > 2 && hasOnly(value, CHANNELS));
}

function isHex(value: unknown): value is number {
  return value === ((value as number) & 0xffffff);
}

/** What a full channel is. */
export function scaleOf(value: unknown): number {
  return value instanceof Uint8Array || value instanceof Uint8ClampedArray ? 255 : 1;
}

/** Three channels, and alpha if the value has one. */
export function channelsOf(value: unknown): Rgba | undefined {
  if (typeof value === 'string') return parseColor(value);
  if (typeof value === 'number')
    return isHex(value) ? [16, 8, 0].map((bits) => ((value >> bits) & 255) / 255) : undefined;
  const numbers = isPixiColor(value) ? [...value.toArray()] : numbersOf(value, CHANNELS);
  return numbers.length > 2 && numbers.every(Number.isFinite) ? numbers.map((n) => n / scaleOf(value)) : undefined;
}

/** For text, hex numbers and PixiJS, which are sRGB whatever the working colour space of three.js is. */
export function srgbOf(value: unknown): Rgba | undefined {
  return channelsOf(isMarked(value, 'isColor') ? (value as ThreeColor).getHex() : value);
}

/** The value given, read as PixiJS reads it. The `Color` of three.js also has `r`, `g` and `b`, but up to 1. */
function pixiChannelsOf({ current, given, step }: PluginProperty): Rgba | undefined {
  const isShared = typeof given === 'number' || isList(given) || isPixiColor(given) || isMarked(given, 'isColor');
  const channels = isShared ? srgbOf(given) : given instanceof Number ? srgbOf(+given) : parsePixiColor(given);
  if (step === 'by') return channels;
  // PixiJS keeps channels as f32, which decides how a tint's half rounds.
  return channels?.map((n) => (isObject(current) ? clamp(n) : Math.round(Math.fround(clamp(n)) * 255) / 255));
}

function givenChannelsOf(property: PluginProperty): Rgba | undefined {
  const { key, current, given } = property;
  if (isPixiColor(current) || (key === 'tint' && typeof current === 'number')) return pixiChannelsOf(property);
  return isObject(current) ? channelsOf(given) : srgbOf(given);
}

function goalOf(property: PluginProperty): Rgba {
  const { current, given } = property;
  const channels = givenChannelsOf(property) ?? refuseGiven(property, EXPECTED);
  const [red, green, blue] = channels;
  // Text and hex numbers are sRGB, while three.js keeps channels in its working colour space.
  if (!isMarked(current, 'isColor') || (isObject(given) && !isPixiColor(given))) return channels;
  return channelsOf((current as ThreeColor).clone().setRGB(red, green, blue, 'srgb'))!;
}

function bindColor(property: PluginProperty): Binding {
  const { key, current, given, step } = property;
  const inPlace = isObject(current);
  const keys = keysOf(current, CHANNELS);
  const scale = scaleOf(current);
  const isPixi = isPixiColor(current);
  const goal = goalOf(property);
  if (inPlace && !channelsOf(current)) refuseCurrent(property, current, EXPECTED);
  const givenText = typeof given === 'string' ? given : undefined;
  const addsAlpha = isObject(given);
  const ends = { current: goal, given: goal };
  let before: unknown;
  let most = 1;
  let isAmount = false;

  return {
    inPlace,
    isColor: true,
    read(target) {
      before = inPlace ? target : (target as Components)[key];
      // On an object's own `tint`, small numbers may as well be an amount; as colours they would differ only in blue.
      isAmount = key === 'tint' && Object.hasOwn(target, key) && [before, given].every(isSmallNumber);
      if (isAmount) return [[before as number], [given as number]];
      const start = channelsOf(before) ?? refuseCurrent(property, before, EXPECTED);
      const hasAlpha = start.length > 3;
      const alpha = (start[3] ??= 1);
      const end = goal.slice(0, 3).map((channel, i) => (step === 'by' ? start[i] + channel : channel));
      end[3] = !hasAlpha ? 1 : step === 'by' ? alpha + (addsAlpha ? (goal[3] ?? 0) : 0) : (goal[3] ?? alpha);
      // Channels above 1, as lights have, raise the ceiling.
      most = inPlace && scale === 1 ? Math.max(1, ...start, ...end) : 1;
      ends.current = start;
      ends.given = end;
      return [premultiply(start), premultiply(end)];
    },
    add: ([amount], end) => (isAmount ? [amount + end[0]] : end),
    write(target, numbers, edge) {
      const holder = target as Record<string, unknown>;
      if (isAmount) return void (holder[key] = numbers[0]);
      const color = edge ? ends[edge] : unpremultiply(numbers, 0, most);
      if (isPixi) {
        (target as PixiColor).setValue([...color]);
      } else if (inPlace) {
        keys.forEach((channel, i) => (holder[channel] = scale > 1 ? Math.round(color[i] * scale) : color[i]));
      } else if (typeof before === 'number') {
        holder[key] =
          (Math.round(color[0] * 255) << 16) | (Math.round(color[1] * 255) << 8) | Math.round(color[2] * 255);
      } else {
        holder[key] = edge === 'current' ? before : (edge && givenText) || formatColor(color);
      }
    },
  };
}

function isSmallNumber(value: unknown): boolean {
  return typeof value === 'number' && value < 256;
}

/**
 * Blends colours by channel with premultiplied alpha: CSS text, a `tint` number, the `Color` of three.js or PixiJS,
 * and `{ r, g, b, a }` or a list with channels from 0 to 1. A `tint` number and a PixiJS `Color` read the value given
 * as PixiJS does, so there `{ r, g, b }` runs to 255.
 */
export const TwColorPlugin: TweenPlugin = {
  name: 'color',
  handles(property) {
    const { key, current, given, step } = property;
    const isText = typeof given === 'string';
    if (typeof current === 'number') {
      if (!isHex(current) || !/tint|colou?r/i.test(key)) return false;
      if (typeof given === 'number') return key === 'tint' && step !== 'set' && isHex(given);
      return step !== 'set' || !!givenChannelsOf(property);
    }
    if (typeof current === 'string') return step !== 'set' && !!(parseColor(current) ?? (isText && parseColor(given)));
    if (isList(current)) return !!channelsOf(current) && (isText ? !!parseColor(given) : isColorObject(given));
    if (!isColorObject(current)) return false;
    if (isPixiColor(current) && pixiChannelsOf(property)) return true;
    // Some of an object's channels, such as `{ a: 0 }`, are ordinary numbers.
    return isObject(given) ? isList(given) || isColorObject(given) : step !== 'set' || !!channelsOf(given);
  },
  bind: bindColor,
};
