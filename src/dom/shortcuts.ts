import { isObject } from '../core/checks';
import * as anywhere from '../motion/shortcuts';
import { isElement } from '../plugins/components';
import { CSSPlugin } from './css-plugin';
import { PARTS } from './transform';

/** Has a shortcut pick `CSSPlugin` for elements, so that it need not be registered. */
function withCSS<Shortcut>(shortcut: Shortcut): Shortcut {
  const keys = [...Object.keys(PARTS), 'opacity', 'backgroundColor', 'fill'];
  const plugins = Object.fromEntries(keys.map((key) => [key, CSSPlugin]));
  return ((object: object, to: unknown, ms: number, options?: anywhere.ShortcutOptions) => {
    // Bad options go on as they are, to be refused.
    const isPicked = isElement(object) && (options === undefined || isObject(options as unknown));
    const picked = isPicked ? { ...options, plugins: { ...plugins, ...options?.plugins } } : options;
    return (shortcut as (...args: unknown[]) => unknown)(object, to, ms, picked);
  }) as Shortcut;
}

/** Moves an element's transform to `x`, `y` and `z`, in pixels or any CSS length. Other objects work too. */
export const doMove = /* @__PURE__ */ withCSS(anywhere.doMove);
/** Turns an element to an angle in degrees, or to angles about its axes. Other objects work too, in their own unit. */
export const doRotate = /* @__PURE__ */ withCSS(anywhere.doRotate);
/** Scales an element to one factor, or to one for each axis. Other objects work too. */
export const doScale = /* @__PURE__ */ withCSS(anywhere.doScale);
/** Blends an element's background colour, or in SVG its fill. Other objects work too. */
export const doColor = /* @__PURE__ */ withCSS(anywhere.doColor);
/** Blends an element's background colour, or in SVG its fill, to a colour and back. Other objects work too. */
export const flash = /* @__PURE__ */ withCSS(anywhere.flash);
/** Fades an element's opacity, where 1 is opaque. Other objects work too. */
export const doFade = /* @__PURE__ */ withCSS(anywhere.doFade);
