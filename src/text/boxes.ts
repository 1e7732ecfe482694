// The elements that a split is made of.

/** What a text can be split into. */
export type SplitUnit = 'lines' | 'words' | 'chars';

const INLINE_BOX = 'display:inline-block;text-indent:0;';
const STYLES = {
  line: 'display:block;',
  word: INLINE_BOX,
  char: INLINE_BOX,
  /** Holds what is seen, which screen readers skip. */
  shown: 'display:inline;',
  /** Holds what screen readers get. */
  spoken:
    'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:pre;' +
    '-webkit-user-select:none;user-select:none;',
  /** Keeps the spoken text inside a scroller, where it would otherwise widen the page. */
  anchor: 'display:inline;position:relative;',
  nowrap: 'display:inline;white-space:nowrap;',
  group: '',
};

export type BoxKind = keyof typeof STYLES;

const templates: Partial<Record<string, HTMLElement>> = {};

/** Copies share their template's parsed style, which makes them much faster than new elements. */
export function templateOf(kind: BoxKind, isMask = false, style = ''): HTMLElement {
  return (templates[kind + isMask + style] ??= makeTemplate(kind, isMask, style));
}

function makeTemplate(kind: BoxKind, isMask: boolean, style: string): HTMLElement {
  const span = document.createElement('span');
  span.className = `split-${kind}${isMask ? '-mask' : ''}`;
  span.style.cssText = `${STYLES[kind]}${style}text-decoration:inherit;${isMask ? 'overflow:clip' : ''}`;
  if (kind === 'shown') span.setAttribute('aria-hidden', 'true');
  return span;
}

export function addCopy(parent: Node, template: Node): HTMLElement {
  return parent.appendChild(template.cloneNode() as HTMLElement);
}

const FORWARDED = /* @__PURE__ */ 'click auxclick dblclick contextmenu'.split(' ');
const POINTER_PHASES = /* @__PURE__ */ 'down up move over out enter leave'.split(' ');

/** Stands for `original` on a later line, and passes its mouse and pointer events on to it. */
export function continuationOf(original: Element, signal: AbortSignal): Element {
  const copy = original.cloneNode() as Element;
  const forward = (event: Event): void => {
    // Those of a link inside it are the link's own.
    const inner = (event.target as Element).closest(INTERACTIVE);
    if (inner !== copy && copy.contains(inner)) return;
    if (!event.bubbles && event.target !== copy) return;
    event.stopPropagation();
    const isAllowed = original.dispatchEvent(new (event.constructor as typeof Event)(event.type, event));
    if (!isAllowed || event.type === 'click') event.preventDefault();
  };
  for (const type of [...FORWARDED, ...POINTER_PHASES.flatMap((phase) => [`mouse${phase}`, `pointer${phase}`])]) {
    copy.addEventListener(type, forward, { capture: true, signal });
  }
  if (original.matches(INTERACTIVE)) {
    copy.setAttribute('tabindex', '-1');
    copy.setAttribute('aria-hidden', 'true');
  }
  return copy;
}

export const INTERACTIVE = 'a[href],button,input,select,textarea,label,[tabindex],[role]';
