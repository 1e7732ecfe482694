import { clamp } from '../../../core/clamp';
import { mixNumber } from '../../../core/mix-number';
import { parseColor } from '../../../plugins/color-text';
import type { Props } from '../classes';
import type { TweenStep } from '../steps';
import { Tween } from '../tween';

/** A start value that is a name is left alone: `"tan"` or `"red"` may well be a frame or a state. */
const COLOR_START = /^\s*(#|rgba?\(|hsla?\()/i;

let mode = 'rgb';

/** Red, green and blue to 255, or hue to 360 and two percentages; then alpha. */
function toChannels(text: unknown): number[] | undefined {
  const color = typeof text === 'string' && parseColor(text);
  if (!color) return;
  const [red, green, blue, alpha] = color;
  if (mode === 'rgb') return [red * 255, green * 255, blue * 255, alpha];
  // A grey that is written with a hue keeps it.
  const written = /^\s*hsla?\(([\d.]+),\s*([\d.]+)%,\s*([\d.]+)%/i.exec(text);
  if (written) return [...written.slice(1).map(Number), alpha];
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  const lightness = most - chroma / 2;
  if (!chroma) return [0, 0, lightness * 100, alpha];
  const lead = color.indexOf(most);
  const sixths = 2 * lead + (color[(lead + 1) % 3] - color[(lead + 2) % 3]) / chroma;
  return [(sixths * 60 + 360) % 360, (100 * chroma) / (1 - Math.abs(2 * lightness - 1)), lightness * 100, alpha];
}

/** Tweens CSS colours, and writes them as `rgba()` or `hsla()`. */
export const ColorPlugin = {
  ID: 'Color',

  /** `newMode` is the space that colours blend in; `rgb` by default. */
  install(newMode?: 'rgb' | 'hsl'): void {
    mode = newMode ?? mode;
    Tween._installPlugin(ColorPlugin);
  },

  init(tween: Tween, prop: string, value: unknown = tween.target[prop]): number[] | void {
    const isColor = !tween.pluginData.Color_disabled && typeof value === 'string' && COLOR_START.test(value);
    const channels = isColor && toChannels(value);
    if (!channels) return;
    tween._addPlugin(ColorPlugin);
    (tween.pluginData.Color ??= {})[prop] = true;
    return channels;
  },

  step(tween: Tween, step: TweenStep, props: Props): void {
    for (const prop in props) {
      if (tween.pluginData.Color[prop]) step.props[prop] = toChannels(props[prop]) ?? props[prop];
    }
  },

  change(tween: Tween, step: TweenStep, prop: string, value: unknown, ratio: number): string | void {
    if (!tween.pluginData.Color[prop] || !Array.isArray(value)) return;
    // Beside a value that is no colour, a colour stands still.
    const [from, to] = [step.prev.props[prop], step.props[prop]].map((end) => (Array.isArray(end) ? end : value));
    const channel = (i: number, most: number): number => Math.round(clamp(mixNumber(from[i], to[i], ratio), most));
    const alpha = clamp(mixNumber(from[3], to[3], ratio)).toFixed(3);
    if (mode === 'rgb') return `rgba(${channel(0, 255)}, ${channel(1, 255)}, ${channel(2, 255)}, ${alpha})`;
    const gap = to[0] - from[0];
    const hue = mixNumber(from[0], Math.abs(gap) > 180 ? to[0] - 360 * Math.sign(gap) : to[0], ratio);
    return `hsla(${Math.round((hue + 360) % 360)}, ${channel(1, 100)}%, ${channel(2, 100)}%, ${alpha})`;
  },
};
