// Writes a block again as lines, words and characters.
import { cutWords, kindAt, type Block, type Item } from './blocks';
import { addCopy, continuationOf, INTERACTIVE, templateOf, type SplitUnit } from './boxes';
import { charsOf, GAP, JOINED, WORD } from './segments';

/** What to make, and the lists that take it. */
export interface Output extends Record<SplitUnit, HTMLElement[]> {
  readonly by: readonly SplitUnit[];
  readonly mask: SplitUnit | undefined;
  /** Ends the listeners. */
  readonly signal: AbortSignal;
  /** The children that each changed element had. */
  readonly originals: Map<Element, Node[]>;
}

/** The invisible character of each direction. */
const MARKS: Record<string, string> = { L: '\u200e', R: '\u200f', N: '\u200f', A: '\u061c' };
/** Brackets, and numbers with their signs. */
const NEEDS_CONTEXT = /[()[\]{}]|([#%°\p{Sc}]*)\p{Nd}[\p{Nd}.,:/+%-]*/gu;
const WORD_JOINER = '\u2060';
const VISIBLE = /[^\0- \u200b]/;

export function writeBlock(block: Block, output: Output): void {
  const { node: element, text, marks, directions, breaks, items } = block;
  const { by, mask } = output;
  const hasChars = by.includes('chars');
  const hasWords = hasChars || by.includes('words');
  const wordTemplate = templateOf('word', false, hasChars && !block.breaksLongWords ? 'white-space:nowrap;' : '');
  const charTemplate = templateOf('char');
  const shownTemplate = templateOf('shown');
  /** The line that is being written. */
  let from = 0;
  let to = text.length;

  function addBox(parent: Node, unit: SplitUnit, template: HTMLElement): HTMLElement {
    const holder = mask === unit ? addCopy(parent, templateOf(unit.slice(0, -1) as 'line', true)) : parent;
    const box = addCopy(holder, template);
    if (unit !== 'words' || by.includes(unit)) output[unit].push(box);
    return box;
  }

  function markAt(offset: number): string {
    return MARKS[directions![offset]];
  }

  function addWord(parent: Element, start: number, end: number): HTMLElement {
    while (!marks[end]) end++;
    const joinsBefore = marks[start] === JOINED;
    const joinsAfter = marks[end] === JOINED;
    if (!directions && !joinsBefore && !joinsAfter) return addBox(parent, 'words', wordTemplate);
    // A line may break beside any box, but not beside a joiner.
    const holder = addCopy(parent, templateOf('nowrap'));
    if (marks[end] === WORD) parent.append(document.createElement('wbr'));
    const mark = directions ? markAt(start) : '';
    holder.append((joinsBefore ? WORD_JOINER : '') + mark);
    const word = addBox(holder, 'words', wordTemplate);
    holder.append(mark + (joinsAfter ? WORD_JOINER : ''));
    if (directions) word.style.direction = directions[start] === 'L' ? 'ltr' : 'rtl';
    return word;
  }

  function fillWord(word: HTMLElement, start: number, end: number, { isCapitalized }: Item): void {
    const content = text.slice(start, end);
    const ownDirections = directions?.slice(start, end).join('') ?? '';
    // The browser takes each box for the start of a word.
    if (isCapitalized && marks[start] !== WORD) word.style.textTransform = 'none';
    if (!hasChars) return void (word.textContent = (ownDirections.includes('A') ? MARKS.A : '') + content);
    const hasNumber = /[NA]/.test(ownDirections);
    const firstLetter = isCapitalized ? content.search(/[\p{L}\d]/u) : Infinity;
    let at = 0;
    for (const char of charsOf(content)) {
      const mark = hasNumber && (ownDirections[at] === 'R' ? MARKS.R : MARKS.L);
      if (mark) word.append(mark);
      const box = addBox(word, 'chars', charTemplate);
      box.textContent = char;
      if (mark) word.append(mark);
      if (at > firstLetter) box.style.textTransform = 'none';
      at += char.length;
    }
  }

  function addShown(parent: Element, { decoration }: Item): HTMLElement {
    const shown = addCopy(parent, shownTemplate);
    if (decoration) shown.style.textDecoration = decoration;
    return shown;
  }

  function addSpoken(parent: Element, spoken: string): void {
    const anchor = block.hasItemLayout && parent === element ? parent : addCopy(parent, templateOf('anchor'));
    addCopy(anchor, templateOf('spoken')).textContent = block.keepsSpaces
      ? spoken
      : spoken.replace(/[\t\n ]{2,}|\n/g, ' ');
  }

  /** Writes the part of a text that is in this line. `word` is the one that is open, and so is the result. */
  function writeText(item: Item, parent: Element, word: Element | null, link: Element | null): Element | null {
    let start = Math.max(item.start, from);
    const end = Math.min(item.end, to);
    const data = item.data!;
    if (!VISIBLE.test(data)) {
      parent.append(data.slice(start - item.start, end - item.start));
      if (link) addSpoken(link, data);
      return null;
    }
    if (start === item.start) {
      // The end of the spoken text decides whether the browser capitalizes the letter after it.
      const spoken = !item.isCapitalized ? data : data.trimEnd() + (marks[start] ? ' ' : '');
      addSpoken(link ?? (marks[start] ? parent : (word ?? parent)), spoken);
    }
    let shown: HTMLElement | undefined;
    while (start < end) {
      let next = hasWords ? start + 1 : end;
      while (next < end && !marks[next]) next++;
      if (!hasWords && directions) {
        (shown ??= addShown(parent, item)).append(withMarks(start, next));
      } else if (!hasWords || kindAt(marks, start) === GAP) {
        (shown ??= addShown(parent, item)).append(data.slice(start - item.start, next - item.start));
        word = null;
      } else if (word !== parent && marks[start] && marks[next]) {
        fillWord(addWord((shown ??= addShown(parent, item)), start, next), start, next, item);
        word = null;
      } else {
        // The word has markup in it, which screen readers must reach.
        if (word !== parent && marks[start]) word = addWord(parent, start, next);
        fillWord(addShown(word!, item), start, next, item);
      }
      start = next;
    }
    if (breaks && end === to && isHyphenated(end)) shown?.append('-');
    return word;
  }

  /** A line is a paragraph to the browser, so what takes its direction from other lines has to be told it. */
  function withMarks(start: number, end: number): string {
    const marked = text.slice(start, end).replace(NEEDS_CONTEXT, (match, prefix: string | undefined, at: number) => {
      const mark = markAt(start + at + (prefix?.length ?? 0));
      return mark + match + (prefix === undefined ? mark : '');
    });
    const last = start + text.slice(start, end).trimEnd().length - 1;
    const isLast = !VISIBLE.test(text.slice(end, to));
    return (
      (start === from && text[start] > ' ' ? markAt(start) : '') +
      (isLast ? marked.replace(/\S(?=\s*$)/, `$&${markAt(Math.max(last, start))}`) : marked)
    );
  }

  function isHyphenated(offset: number): boolean {
    const isInWord = block.hyphenates && /^[\p{Ll}\p{Lu}]{2}$/u.test(text.slice(offset - 1, offset + 1));
    return isInWord || text[offset - 1] === '\u00ad';
  }

  function empty(group: Item): Element {
    const node = group.node as Element;
    output.originals.set(
      node,
      group.items!.map((item) => item.node),
    );
    node.replaceChildren();
    group.written = 0;
    return node;
  }

  /** Writes a group's items up to the end of the line. `link` takes what is spoken, if `parent` only continues it. */
  function writeItems(group: Item, parent: Element, isInWord: boolean, link: Element | null): void {
    let word = isInWord ? parent : null;
    for (let item: Item; (item = group.items![group.written!]); group.written!++) {
      const { node, start, end } = item;
      if (start >= to && (end > start || (to < text.length && !isInWord))) return;
      if (item.isBlockLevel && breaks) return;
      const continuesWord = word && (isInWord || !marks[start]);
      if (end > start && node.nodeType === Node.TEXT_NODE) {
        word = writeText(item, parent, word, link);
      } else if (end > start && item.items) {
        const isPartOfWord = isInWord || (hasWords && !(marks[start] && marks[end]) && kindAt(marks, start) !== GAP);
        if (!isPartOfWord) word = null;
        else if (!continuesWord) word = addWord(parent, start, end);
        const isContinued = item.written !== undefined;
        const inner = isContinued ? continuationOf(node as Element, output.signal) : empty(item);
        (word ?? parent).append(inner);
        const innerLink = link ?? (isContinued && inner.matches(INTERACTIVE) ? (node as Element) : null);
        writeItems(item, inner, isPartOfWord, innerLink);
      } else {
        (continuesWord ? word! : parent).append(node);
        if (link && (node as HTMLImageElement).alt) addSpoken(link, (node as HTMLImageElement).alt);
        if (item.block) writeBlock(item.block, output);
      }
      if (end > to) return;
    }
  }

  function addLine(parent: Element, isFirst: boolean): Element {
    const wrapping = block.isMeasured ? `white-space:${block.keepsSpaces ? 'pre' : 'nowrap'};` : '';
    const isFull = block.isJustified && to < text.length && text[to - 1] !== '\n';
    const style = wrapping + (isFirst ? '' : 'text-indent:0;') + (isFull ? 'text-align-last:justify;' : '');
    return addBox(parent, 'lines', templateOf('line', false, style));
  }

  if (!VISIBLE.test(text))
    return items.forEach(function writeInner(item): void {
      if (item.block) writeBlock(item.block, output);
      item.items?.forEach(writeInner);
    });
  // No word goes over the end of a line.
  for (const offset of breaks ?? []) marks[offset] ||= kindAt(marks, offset) === GAP ? GAP : WORD;
  if (hasWords) cutWords(block);
  empty(block);
  let lines: Element | undefined;
  for (to of breaks ?? [to]) {
    const hasLine = breaks && VISIBLE.test(text.slice(from, to));
    if (hasLine) lines ??= block.hasItemLayout ? addCopy(element, templateOf('group')) : element;
    const line = hasLine ? addLine(lines!, !from) : element;
    writeItems(block, line, false, null);
    const item = items[block.written!];
    if (item?.isBlockLevel && item.end === to) {
      element.append(item.node);
      if (item.block) writeBlock(item.block, output);
      block.written!++;
      lines = undefined;
    }
    from = to;
  }
  writeItems(block, element, false, null);
}
