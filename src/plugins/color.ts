import { isObject } from '../core/checks';
import { clamp } from '../core/clamp';
import { colorLayout } from '../core/color-layout';
import { emptyLayout, type Family, type Key, type Layout } from '../core/layouts';
import { parsePixiColor } from './color-pixi';
import { formatColor, parseColor, premultiply, unpremultiply, type Rgba } from './color-text';
import { hasOnly, isList, isMarked, keysOf, numbersOf, refuseCurrent, refuseGiven } from './components';
import type { Components } from './components';
import type { Binding, Edge, PluginProperty, TweenPlugin } from './plugin';

const CHANNELS = 'rgba';
const EXPECTED = "a colour, such as 'red', '#f80', 'rgb(…)', 'hsl(…)' or 0xff8800";

interface ThreeColor extends Record<'r' | 'g' | 'b', number> {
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
    return isHex(value) ? [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255] : undefined;
  const numbers = isPixiColor(value) ? [...value.toArray()] : numbersOf(value, CHANNELS);
  const scale = scaleOf(value);
  for (let i = 0; i < numbers.length; i++) if (!Number.isFinite((numbers[i] /= scale))) return undefined;
  return numbers.length > 2 ? numbers : undefined;
}

/** For text, hex numbers and PixiJS, which are sRGB whatever the working colour space of three.js is. */
export function srgbOf(value: unknown): Rgba | undefined {
  return channelsOf(isMarked(value, 'isColor') ? (value as ThreeColor).getHex() : value);
}

/** The value given, read as PixiJS reads it. The `Color` of three.js also has `r`, `g` and `b`, but up to 1. */
function pixiChannelsOf({ current, given, step }: PluginProperty): Rgba | undefined {
  if (typeof given === 'number') return channelsOf(given);
  const isShared = isList(given) || isPixiColor(given) || isMarked(given, 'isColor');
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
  // Text and hex numbers are sRGB, while three.js keeps channels in its working colour space.
  if (!isMarked(current, 'isColor') || (isObject(given) && !isPixiColor(given))) return channels;
  const { r, g, b } = (current as ThreeColor).clone().setRGB(channels[0], channels[1], channels[2], 'srgb');
  return [r, g, b];
}

const NO_KEYS: readonly Key[] = [];

class ColorBinding implements Binding {
  readonly isColor = true;
  readonly inPlace: boolean;
  /** Those of the channels of a colour that is changed in place. */
  private readonly keys: readonly Key[];
  private pixi: PixiColor | null;
  private readonly goal: Rgba;
  colors: Record<Edge, Rgba> | null = null;
  /** What the property held when it was read. */
  private before: unknown;
  /** Kept so that a write allocates nothing. */
  private written: Rgba | undefined = undefined;
  private ceiling = 1;
  private isAmount = false;

  constructor(private readonly property: PluginProperty) {
    const { current } = property;
    this.inPlace = isObject(current);
    this.pixi = isPixiColor(current) ? current : null;
    this.keys = this.inPlace ? keysOf(current, CHANNELS) : NO_KEYS;
    this.goal = goalOf(property);
    this.before = current;
    if (this.inPlace && !channelsOf(current)) refuseCurrent(property, current, EXPECTED);
  }

  read(target: object): [number[], number[]] {
    const { property, goal } = this;
    const { key, current, given, step } = property;
    const before = (this.before = this.inPlace ? target : (target as Components)[key]);
    if (this.pixi && isPixiColor(before)) this.pixi = before;
    // On an object's own `tint`, small numbers may as well be an amount; as colours they would differ only in blue.
    this.isAmount = key === 'tint' && isSmallNumber(before) && isSmallNumber(given) && Object.hasOwn(target, key);
    if (this.isAmount) return [[before as number], [given as number]];
    const found = channelsOf(before) ?? refuseCurrent(property, before, EXPECTED);
    const hasAlpha = found.length > 3;
    const alpha = hasAlpha ? found[3] : 1;
    const start = [found[0], found[1], found[2], alpha];
    const end = [goal[0], goal[1], goal[2], hasAlpha ? (goal[3] ?? alpha) : 1];
    if (step === 'by') {
      for (let i = 0; i < 3; i++) end[i] += start[i];
      end[3] = hasAlpha && isObject(given) ? alpha + (goal[3] ?? 0) : alpha;
    }
    // Channels above 1, as lights have, raise the ceiling.
    this.ceiling = 1;
    if (this.inPlace && scaleOf(current) === 1) {
      for (let i = 0; i < 4; i++) this.ceiling = Math.max(this.ceiling, start[i], end[i]);
    }
    this.colors = typeof before === 'number' ? null : { current: start, given: end };
    return hasAlpha ? [premultiply(start), premultiply(end)] : [start, end];
  }

  add(current: number[], end: number[]): number[] {
    return this.isAmount ? [current[0] + end[0]] : end;
  }

  write(target: object, numbers: readonly number[], edge?: Edge): void {
    const { before, keys } = this;
    const { key, current, given } = this.property;
    const holder = target as Record<Key, unknown>;
    if (this.isAmount) return void (holder[key] = numbers[0]);
    const color =
      edge && this.colors ? this.colors[edge] : (this.written = unpremultiply(numbers, 0, this.ceiling, this.written));
    if (this.pixi) {
      (target as PixiColor).setValue([...color]);
    } else if (this.inPlace) {
      const scale = scaleOf(current);
      for (let i = 0; i < keys.length; i++) holder[keys[i]] = scale > 1 ? Math.round(color[i] * scale) : color[i];
    } else if (typeof before === 'number') {
      holder[key] = ((color[0] * 255 + 0.5) << 16) | ((color[1] * 255 + 0.5) << 8) | (color[2] * 255 + 0.5);
    } else {
      holder[key] = edge === 'current' ? before : edge && typeof given === 'string' ? given : formatColor(color);
    }
  }

  copy(): Binding {
    return Object.assign(Object.create(ColorBinding.prototype), this);
  }

  /** Only a PixiJS `Color` is asked: any other colour can be seen under its keys. */
  peek(): unknown {
    return this.pixi ? [...this.pixi.toArray()] : undefined;
  }

  poke(found: unknown): void {
    this.pixi?.setValue(found as number[]);
  }

  layoutIn(family: Family): Layout | null {
    const root = emptyLayout(family);
    const { key, current } = this.property;
    if (!this.inPlace) {
      if (typeof this.before !== 'number') return null;
      return this.isAmount ? root.with(key, '') : colorLayout(root.with(key, ''), 'hex');
    }
    if (this.pixi) return null;
    const channels = this.keys.reduce((layout, channel) => layout.with(channel, ''), root);
    return colorLayout(channels, scaleOf(current) > 1 ? 'bytes' : this.ceiling > 1 ? 'bright' : 'unit');
  }

  laneValues(values: number[]): number[] {
    const { ceiling } = this;
    return ceiling > 1 ? [...values.slice(0, 4), ceiling, ...values.slice(4), ceiling] : values;
  }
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
      if (!isHex(current) || (key !== 'tint' && !/tint|colou?r/i.test(key))) return false;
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
  bind: (property) => new ColorBinding(property),
};
