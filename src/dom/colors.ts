// Colours in CSS text. As in CSS Color 4, two sRGB colours in the old notations blend in sRGB, and any others in Oklab.
import { clamp } from '../core/clamp';
import { formatColor, parseColor, premultiply, remembering, unpremultiply } from '../plugins/color-text';
import type { Piece, Printer } from './pieces';

export interface Color {
  /** Three channels and alpha. */
  readonly channels: number[];
  readonly isOklab?: boolean;
}

export function isColor(token: unknown): token is Color {
  return !!(token as Color).channels;
}

let painter: CanvasRenderingContext2D | null | undefined;

/** The browser's own spelling of a colour, which a canvas gives without any reading of styles. */
function respell(text: string): string {
  painter ??= document.createElement('canvas').getContext('2d');
  if (!painter) return '';
  painter.fillStyle = text;
  return painter.fillStyle;
}

const toOklab = /* @__PURE__ */ remembering((text) => {
  const inside = /^oklab\((.*)\)$/.exec(respell(`color-mix(in oklab, ${text}, ${text})`))?.[1];
  return inside ? `${inside} 1`.split(/[ /]+/, 4).map((word) => +word || 0) : undefined;
});

/** Undefined if it is no colour, or one that depends on the element or, through `none`, on the other end. */
export function readColor(text: string): Color | undefined {
  if (/\bnone\b/i.test(text)) return undefined;
  let channels = parseColor(text);
  if (channels) return { channels };
  if (!text.includes('(') || /var\(|env\(|attr\(|currentcolor|light-dark/i.test(text) || !CSS.supports('color', text)) {
    return undefined;
  }
  if ((channels = parseColor(respell(text)))) return { channels };
  return (channels = toOklab(text)) && { channels, isOklab: true };
}

const printSrgb: Printer = (numbers, at) => formatColor(unpremultiply(numbers, at));

const printOklab: Printer = (numbers, at) => {
  const alpha = numbers[at + 3];
  const channel = (i: number): number => (alpha > 0 ? Math.round((numbers[at + i] / alpha) * 1e6) / 1e6 : 0);
  return `oklab(${channel(0)} ${channel(1)} ${channel(2)} / ${Math.round(clamp(alpha) * 1e4) / 1e4})`;
};

export function blendColors(start: Color, end: Color, adds: boolean): Piece | undefined {
  const inOklab = start.isOklab || end.isOklab;
  const [from, to] = [start, end].map(({ channels, isOklab }) =>
    inOklab && !isOklab ? toOklab(formatColor(channels)) : channels,
  );
  if (!from || !to) return undefined;
  const last = adds && from[3] ? from.map((channel, i) => (i < 3 ? channel + to[i] : channel)) : to;
  return [premultiply(from), premultiply(last), inOklab ? printOklab : printSrgb];
}
