// Putting each property back doesn't put back the text of the `style` attribute, nor its absence.
import { normalize } from './css-properties';

let scratch: CSSStyleDeclaration | undefined;

function isAlike(a: CSSStyleDeclaration, b: CSSStyleDeclaration): boolean {
  const isSame = (name: string): boolean => {
    const [first, second] = [a.getPropertyValue(name), b.getPropertyValue(name)];
    // Chromium keeps `r: 0` as it is in an attribute, but makes it `0px` when it is set.
    const hasSameValue = first === second || (second === '0' && first === normalize(name, second));
    return hasSameValue && a.getPropertyPriority(name) === b.getPropertyPriority(name);
  };
  // The longhands of a shorthand that has a `var()` show no value, so there only the whole text tells.
  const isKnown = (name: string): boolean => a.getPropertyValue(name) !== '' && isSame(name);
  return a.length === b.length && (a.cssText === b.cssText || Array.from(a).every(isKnown));
}

/** Gives the attribute an earlier text, or removes it, if that declares just what it does now. Returns whether it does. */
export function restoreAttribute(element: Element & ElementCSSInlineStyle, text: string | null): boolean {
  const { style } = element;
  if (!text && style.length) return false;
  scratch ??= document.createElement('div').style;
  scratch.cssText = text ?? '';
  if (!isAlike(style, scratch)) return false;
  if (element.getAttribute('style') === text) return true;
  if (text === null) element.removeAttribute('style');
  // A Content Security Policy may forbid setting the attribute, but then its text has come from `cssText`.
  else if (text === scratch.cssText) style.cssText = text;
  else element.setAttribute('style', text);
  return true;
}
