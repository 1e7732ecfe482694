// Asks the browser about CSS properties, on elements that cost no layout.
let scratch: CSSStyleDeclaration | undefined;
const longhands = /* @__PURE__ */ new Map<string, string[]>();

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

/** An element that is in no page has no computed style, so a hidden stand-in with its classes and style is asked. */
export function computeDetached(element: Element & ElementCSSInlineStyle, name: string, text: string): string {
  const hidden = document.createElement('div');
  const standIn = hidden.appendChild(document.createElement('div'));
  hidden.style.display = 'none';
  standIn.className = element.getAttribute('class') ?? '';
  standIn.style.cssText = element.style.cssText;
  standIn.style.setProperty(name, text);
  (document.body ?? document.documentElement).append(hidden);
  const computed = getComputedStyle(standIn).getPropertyValue(name).trim();
  hidden.remove();
  return computed;
}
