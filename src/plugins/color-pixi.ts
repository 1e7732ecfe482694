// The forms of a colour that PixiJS has and CSS lacks.
import { isObject } from '../core/checks';
import { clamp } from '../core/clamp';
import { parseColor, remembering, rgbOfHue, type Rgba } from './color-text';

const parseText = /* @__PURE__ */ remembering((text) => parseColor(text.replace(/^(0x)?(?=[\da-f]+$)/i, '#')));

/** Reads hex without `#`, `{ r, g, b }` up to 255, and `{ h, s, l }` or `{ h, s, v }` in degrees and percent. */
export function parsePixiColor(value: unknown): Rgba | undefined {
  if (typeof value === 'string') return parseText(value);
  if (!isObject(value)) return undefined;
  const model = (['rgb', 'hsl', 'hsv'] as const).find((names) => [...names].every((name) => name in value));
  if (!model) return undefined;
  const numbers = [...model, ...(value.a === undefined ? [] : ['a'])].map((name) => numberOf(value[name]));
  if (!numbers.every(Number.isFinite)) return undefined;
  const [first, second, third, ...alpha] = numbers;
  if (model === 'rgb') return [first / 255, second / 255, third / 255, ...alpha];
  return [...rgbOfHue(model, first, clamp(second / 100), clamp(third / 100)), ...alpha];
}

/** PixiJS takes a channel as text too. */
function numberOf(channel: unknown): number {
  return typeof channel === 'number' || (typeof channel === 'string' && channel) ? Number(channel) : NaN;
}
