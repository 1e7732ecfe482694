// Reads an element as blocks of running text. Nothing here changes the page.
import { directionsOf, RIGHT_TO_LEFT, type Isolate } from './directions';
import { GAP, JOINED, markWords, OBJECT } from './segments';

/** A node, and the part of its block's text that it covers. */
export interface Item {
  node: Node;
  start: number;
  end: number;
  /** Its own, or for a text its parent's. */
  style?: CSSStyleDeclaration;
  /** For a text: its content, read once because Firefox copies it at every read. */
  data?: string;
  /** For a text: what it takes to draw an ancestor's underline, which doesn't reach into boxes by itself. */
  decoration?: string;
  isCapitalized?: boolean;
  /** The nodes that stand in for a long text while it is measured. */
  chunks?: Text[];
  /** For an inline element. */
  items?: Item[];
  /** How many of `items` have been written. */
  written?: number;
  /** For a box with text of its own. */
  block?: Block;
  /** It stands between lines, rather than in one. */
  isBlockLevel?: boolean;
}

export interface Block extends Item {
  node: Element;
  items: Item[];
  style: CSSStyleDeclaration;
  /** All its inline content. A newline is a forced break. */
  text: string;
  /** Where words and gaps begin. */
  marks: Uint8Array;
  /** Null if all runs from left to right. */
  directions: string[] | null;
  /** Its texts, and the boxes in its lines. */
  leaves: Item[];
  /** The offsets at which its lines end. Null if it isn't split into lines. */
  breaks: number[] | null;
  isMeasured: boolean;
  isJustified: boolean;
  /** Its children are laid out as flex or grid items. */
  hasItemLayout: boolean;
  keepsSpaces: boolean;
  hyphenates: boolean;
  breaksLongWords: boolean;
}

/** Elements whose content isn't text to be split. */
const OPAQUE = /^(img|input|select|textarea|video|audio|canvas|iframe|object|embed|script|style|ruby|progress|meter)$/;
export const HTML = 'http://www.w3.org/1999/xhtml';

/** Reads `element`, and adds it and all the blocks inside it to `blocks`. */
export function readBlock(element: Element, blocks: Block[], keepsWords: boolean, hasLines: boolean): Block {
  const style = getComputedStyle(element);
  const leaves: Item[] = [];
  const isolates: Isolate[] = [];
  let text = '';

  function readChildren(parent: Element, own: CSSStyleDeclaration, outerDecoration?: string): Item[] {
    const decoration = /^(none)?$/.test(own.textDecorationLine) ? outerDecoration : own.textDecoration;
    const items: Item[] = [];
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const item: Item = { node, start: text.length, end: 0, style: own };
      if (node.nodeType === Node.TEXT_NODE) {
        const data = (item.data = (node as Text).data);
        text += data.includes('\n') && !/^pre|^break/.test(own.whiteSpace) ? data.replaceAll('\n', ' ') : data;
        if (decoration === outerDecoration) item.decoration = decoration;
        item.isCapitalized = own.textTransform === 'capitalize';
        leaves.push(item);
      } else if (node.nodeType === Node.ELEMENT_NODE) {
        readElement(node as Element, item, decoration);
      }
      item.end = text.length;
      items.push(item);
    }
    return items;
  }

  function readElement(child: Element, item: Item, decoration?: string): void {
    const own = (item.style = getComputedStyle(child));
    const { display } = own;
    if (display === 'none') return;
    if (child.localName === 'br') return void (text += '\n');
    if (child.localName === 'wbr') return void (text += '\u200b');
    const isOpaque = child.namespaceURI !== HTML || OPAQUE.test(child.localName) || !!child.shadowRoot;
    if (!isOpaque && isInline(child)) {
      item.items = readChildren(child, own, decoration);
      if (/isolate|embed|plaintext/.test(own.unicodeBidi)) {
        isolates.push({ start: item.start, end: text.length, isRtl: own.direction === 'rtl' });
      }
      return;
    }
    const isInFlow = own.float === 'none' && !/absolute|fixed/.test(own.position);
    item.isBlockLevel = isInFlow && (isOpaque ? !/^(inline|ruby|math)/.test(display) : !display.startsWith('inline-'));
    if (!isOpaque) item.block = readBlock(child, blocks, keepsWords, hasLines && item.isBlockLevel);
    if (isInFlow) text += item.isBlockLevel ? '\n' : OBJECT;
    if (isInFlow && !item.isBlockLevel) leaves.push(item);
  }

  const items = readChildren(element, style);
  const isRtl = style.direction === 'rtl';
  isolates.push({ start: 0, end: text.length, isRtl });
  const isMixed = isolates.some((each) => each.isRtl) || RIGHT_TO_LEFT.test(text);
  const block: Block = {
    node: element,
    start: 0,
    end: text.length,
    items,
    style,
    text,
    marks: markWords(text, keepsWords),
    directions: isMixed ? directionsOf(text, isolates) : null,
    leaves,
    breaks: hasLines ? [] : null,
    isMeasured: false,
    isJustified: hasLines && style.textAlign === 'justify',
    hasItemLayout: /flex|grid/.test(style.display),
    keepsSpaces: hasLines && /^(pre|pre-wrap|break-spaces)$/.test(style.whiteSpace),
    breaksLongWords: style.overflowWrap !== 'normal' || style.wordBreak.startsWith('break'),
    hyphenates: hasLines && style.hyphens === 'auto',
  };
  blocks.push(block);
  return block;
}

/** An inline element with a block inside counts as a block. */
function isInline(element: Element): boolean {
  if (!/^(inline|contents|)$/.test(getComputedStyle(element).display)) return false;
  return Array.from(element.children).every((child) => {
    const { display, float, position } = getComputedStyle(child);
    return /^(inline-|none|ruby|math)/.test(display) || float !== 'none' || position === 'absolute' || isInline(child);
  });
}

/** Cuts words where one box can't hold them: at a change of direction, and at an end of an element of several words. */
export function cutWords({ marks, directions, items }: Block): void {
  if (directions) {
    for (let i = 0, isInGap = true; i < directions.length; i++) {
      if (marks[i]) isInGap = marks[i] === GAP;
      else if (!isInGap && (directions[i] === 'L') !== (directions[i - 1] === 'L')) marks[i] = JOINED;
    }
  }
  const cutAround = ({ items, start, end }: Item): void => {
    items?.forEach(cutAround);
    if (!items || (!marks.subarray(start + 1, end).some(Boolean) && marks[start] !== GAP)) return;
    for (const edge of [start, end]) marks[edge] ||= kindAt(marks, edge) === GAP ? GAP : JOINED;
  };
  items.forEach(cutAround);
}

/** The mark of the word or gap that an offset is in. */
export function kindAt(marks: Uint8Array, offset: number): number {
  while (!marks[offset]) offset--;
  return marks[offset];
}
