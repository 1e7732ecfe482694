// Asks the browser about CSS properties, on elements that cost no layout.
let scratch: CSSStyleDeclaration | undefined;
const longhands = /* @__PURE__ */ new Map<string, string[]>();
const integers = /* @__PURE__ */ new Map<string, boolean>();

function declare(name: string, text: string): CSSStyleDeclaration {
  scratch ??= document.createElement('div').style;
  scratch.cssText = '';
  scratch.setProperty(name, text);
  return scratch;
}

/** The text as an inline style would give it back; empty if the property doesn't take it. */
export function normalize(name: string, text: string): string {
  return declare(name, text).getPropertyValue(name);
}

export function isCustom(name: string): boolean {
  return name.startsWith('--');
}

/** `backgroundColor` becomes `background-color`. */
export function cssName(key: string): string {
  if (isCustom(key)) return key;
  return key.replace(/^webkit(?=[A-Z])/, 'Webkit').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The properties that setting this one sets; none if the browser doesn't know it. */
export function longhandsOf(name: string): string[] {
  if (isCustom(name)) return [name];
  const names = longhands.get(name) ?? Array.from(declare(name, 'initial'));
  if (names.length) longhands.set(name, names);
  return names;
}

const units = /* @__PURE__ */ new Map<string, string>();

/** The unit that a bare number gets. */
export function unitOf(name: string): string {
  if (isCustom(name) || /^(line-height|tab-size|flex|columns|border-image-.*)$/.test(name)) return '';
  if (!units.has(name)) units.set(name, ['px', '', 'deg', 'ms'].find((unit) => normalize(name, `1${unit}`)) ?? '');
  return units.get(name)!;
}

/** Whether the property takes whole numbers only. */
export function takesIntegers(name: string): boolean {
  if (!integers.has(name)) integers.set(name, CSS.supports(name, '1') && !CSS.supports(name, '1.5'));
  return integers.get(name)!;
}

/** Joins the values of a shorthand's longhands into one text, since the shorthand can't express every set of them. */
export const LONGHAND_GAP = '\0';

/** The text of each longhand, in the order of `longhandsOf`. */
export function expand(name: string, text: string): string[] {
  if (text.includes(LONGHAND_GAP)) return text.split(LONGHAND_GAP);
  const names = longhandsOf(name);
  const style = declare(name, text);
  return names.map((longhand) => style.getPropertyValue(longhand));
}
