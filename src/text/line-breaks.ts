// Finds where the browser has broken a block's lines, by measuring the text as it is before any split.
import type { Linear } from '../dom/linear';
import { screenMatrixOf, type ScreenMatrix } from '../dom/screen-matrix';
import type { Block, Item } from './blocks';
import { GAP, WORD } from './segments';

/** Every range slows changes to the page until it is collected, so there is only one. */
let range: Range | undefined;

/** Measuring a character takes as long as its node is, so a longer text is measured in nodes of this length. */
const CHUNK = 2000;

function codePointStart(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

/** The first index after `low` that `isPast`, or `high`. It is expected near `guess`. */
function search(low: number, high: number, guess: number, isPast: (index: number) => boolean): number {
  for (let step = 1, probe = guess; high - low > 1; step *= 2) {
    if (probe <= low || probe >= high) probe = (low + high) >> 1;
    if (isPast(probe)) probe = (high = probe) - step;
    else probe = (low = probe) + step;
  }
  return high;
}

/** Fills in the `breaks` of the blocks that have lines. It costs one layout. */
export function findBreaks(blocks: Block[]): void {
  const matrices = new Map<Element, ScreenMatrix>();
  const longTexts = blocks
    .flatMap(({ breaks, leaves }) => (breaks ? leaves : []))
    .filter(({ start, end }) => end - start > CHUNK);
  for (const leaf of longTexts) {
    const data = leaf.data!;
    leaf.chunks = [];
    for (let i = 0; i < data.length; i += CHUNK) {
      leaf.chunks.push(new Text(data.slice(codePointStart(data, i), codePointStart(data, i + CHUNK))));
    }
    (leaf.node as Text).replaceWith(...leaf.chunks);
  }
  for (const block of blocks)
    if (block.breaks) measure(block, block.breaks, screenMatrixOf(block.node, matrices).inner);
  for (const { node, chunks } of longTexts) {
    chunks![0].before(node);
    for (const chunk of chunks!) chunk.remove();
  }
  range?.selectNodeContents(document.createTextNode(''));
}

function measure(block: Block, breaks: number[], [a, b, c, d]: Linear): void {
  const { text, marks } = block;
  const [byX, byY] = block.style.writingMode.startsWith('horizontal') ? [-b, a] : [d, -c];
  const cursor = (range ??= new Range());

  /** How far across the lines the middle of a character or a box lies, before transforms. NaN if it isn't shown. */
  function levelAt({ node, start, chunks }: Item, offset: number): number {
    const isText = node.nodeType === Node.TEXT_NODE;
    if (isText) {
      const first = codePointStart(text, offset);
      const end = first + (text.codePointAt(first)! > 0xffff ? 2 : 1);
      const index = chunks ? Math.floor((end - 1 - start) / CHUNK) : 0;
      const base = index ? codePointStart(text, start + index * CHUNK) : start;
      cursor.setStart(chunks?.[index] ?? node, first - base);
      cursor.setEnd(chunks?.[index] ?? node, end - base);
    }
    // After a hyphen that the browser has added, the first rectangle is the hyphen's.
    const rects = (isText ? cursor : (node as Element)).getClientRects();
    const rect = rects[rects.length - 1];
    return rect ? ((rect.x + rect.width / 2) * byX + (rect.y + rect.height / 2) * byY) / (a * d - b * c) : NaN;
  }

  let level = NaN;
  let size = 0;
  let wordsPerLine = 8;
  let lastEnd = 0;
  for (const leaf of block.leaves) {
    const { start, end, node } = leaf;
    const isText = node.nodeType === Node.TEXT_NODE;
    const starts: number[] = [];
    const ends: number[] = [];
    for (let i = start; i < end; i++) {
      const begins = !isText || marks[i] === WORD || (i === start && !marks[i] && !/[\0- \u200b\u3000]/.test(text[i]));
      if (starts.length > ends.length && (begins || marks[i] === GAP)) ends.push(i);
      if (begins) starts.push(i);
    }
    if (!starts.length) continue;
    ends.push(end);

    const ownSize = Math.max(parseFloat(leaf.style!.fontSize), isText ? 0 : parseFloat(leaf.style!.height) || 0);
    const levelBefore = level;
    level = levelAt(leaf, starts[0]);
    block.isMeasured ||= isFinite(level);
    const addBreak = (offset: number, after: number): unknown =>
      text.slice(after, offset).includes('\n') || breaks.push(offset);
    // Text of another size, or a superscript, lies at another level in the same line.
    if (Math.abs(level - levelBefore) > 0.55 * Math.max(size, ownSize)) addBreak(starts[0], lastEnd);
    size = ownSize;

    const isPast = (offset: number): boolean => Math.abs(levelAt(leaf, offset) - level) > size / 4;
    for (let word = 0, offset = starts[0]; isText;) {
      const next = search(word, starts.length, Math.min(word + wordsPerLine, starts.length - 1), (i) =>
        isPast(starts[i]),
      );
      const last = ends[next - 1] - 1;
      if (last > offset && isPast(last)) {
        offset = search(Math.max(offset, starts[(word = next - 1)]), last, 0, isPast);
        breaks.push(offset);
      } else if (next < starts.length) {
        wordsPerLine = next - word;
        addBreak((offset = starts[(word = next)]), last);
      } else break;
      level = levelAt(leaf, offset);
    }
    lastEnd = ends[starts.length - 1];
  }
  for (let i = -1; (i = text.indexOf('\n', i + 1)) >= 0;) breaks.push(i + 1);
  breaks.push(text.length);
  breaks.sort((first, second) => first - second);
}
