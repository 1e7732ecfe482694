import { clamp } from '../core/clamp';
import { hexOfName } from './color-names';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Rgba = number[];

const TURNS: Record<string, number> = { '': 360, deg: 360, grad: 400, rad: 2 * Math.PI, turn: 1 };

const MAX_REMEMBERED = 1024;
const MAX_REMEMBERED_LENGTH = 64;

/** Has `parse` read a text only once while it is in use. Each caller gets a copy. */
export function remembering(parse: (text: string) => Rgba | undefined): typeof parse {
  const known = new Map<string, Rgba>();
  return (text) => {
    let color = known.get(text);
    if (!color && (color = parse(text)) && text.length <= MAX_REMEMBERED_LENGTH) {
      if (known.size === MAX_REMEMBERED) known.clear();
      known.set(text, color);
    }
    return color?.slice();
  };
}

/** Reads a CSS name, hex, `rgb()` or `hsl()` colour, in any letter case. */
export const parseColor = /* @__PURE__ */ remembering(readColor);

function readColor(source: string): Rgba | undefined {
  const text = source.trim().toLowerCase();
  const hex = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(text)?.[1] ?? hexOfName(text);
  if (hex) {
    const pairs = `${hex.length < 5 ? hex.replace(/./g, '$&$&') : hex}ff`.match(/../g)!;
    return pairs.slice(0, 4).map((pair) => parseInt(pair, 16) / 255);
  }

  const [, model, inside] = /^(rgb|hsl)a?\((.*)\)$/s.exec(text) ?? [];
  const parts = inside?.trim().split(/\s+(?:[,/]\s*)?|[,/]\s*/, 5) ?? [];
  const isHsl = model === 'hsl';
  const numbers = parts.map((part, i) => {
    const [, digits, unit] = /^([+-]?(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?)(%|deg|g?rad|turn|)$/.exec(part) ?? [];
    if (part === 'none') return 0;
    if (isHsl && !i) return +digits * (360 / TURNS[unit]);
    return clamp(+digits / (unit === '%' ? 100 : unit ? NaN : i > 2 ? 1 : isHsl ? 100 : 255));
  });
  if (parts.length < 3 || parts.length > 4 || !numbers.every(Number.isFinite)) return undefined;
  const [first, second, third, alpha = 1] = numbers;
  return [...(isHsl ? rgbOfHue('hsl', first, second, third) : [first, second, third]), alpha];
}

/** `level` is the lightness or the value. It and `saturation` are from 0 to 1. */
export function rgbOfHue(model: 'hsl' | 'hsv', degrees: number, saturation: number, level: number): number[] {
  const chroma = saturation * (model === 'hsv' ? level : 2 * Math.min(level, 1 - level));
  const brightest = model === 'hsv' ? level : level + chroma / 2;
  return [5, 3, 1].map((offset) => {
    const sector = (offset + 6 + ((degrees / 60) % 6)) % 6;
    return clamp(brightest - chroma * clamp(Math.min(sector, 4 - sector)));
  });
}

export function formatColor(color: Rgba): string {
  const alpha = color[3];
  const channels = `${Math.round(color[0] * 255)}, ${Math.round(color[1] * 255)}, ${Math.round(color[2] * 255)}`;
  return alpha < 1 ? `rgba(${channels}, ${Math.round(alpha * 1e4) / 1e4})` : `rgb(${channels})`;
}

/** Colours blend with their channels multiplied by alpha, so that a transparent end lends no hue. */
export function premultiply(color: Rgba): number[] {
  const alpha = color[3];
  return [color[0] * alpha, color[1] * alpha, color[2] * alpha, alpha];
}

/** The colour in the four premultiplied numbers from `at`, with overshoot clamped. It is put in `color`. */
export function unpremultiply(numbers: readonly number[], at = 0, most = 1, color = [0.5, 0.5, 0.5, 0.5]): Rgba {
  const alpha = numbers[at + 3];
  for (let i = 0; i < 4; i++) color[i] = alpha && clamp(i < 3 ? numbers[at + i] / alpha : alpha, most);
  return color;
}
