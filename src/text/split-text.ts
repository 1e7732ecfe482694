import { checkFunction, refuse } from '../core/checks';
import { keepFocus } from '../dom/keep-focus';
import { findTargets, type Targets } from '../dom/targets';
import { STARTED } from '../runtime/flags';
import { inScope, scopes } from '../runtime/scoping';
import { Scope } from '../scope/scope';
import { AbstractTween } from '../tween/abstract-tween';
import { checkOptionNames } from '../tween/other-libraries';
import { HTML, readBlock, type Block } from './blocks';
import type { SplitUnit } from './boxes';
import { watchLayout } from './layout-watch';
import { findBreaks } from './line-breaks';
import { childrenOf, setChildren, swapChildren, type Children } from './originals';
import { isChanging } from './text-step';
import { writeBlock } from './write';

/** The options of `splitText`. */
export interface SplitOptions {
  /** What to split the text into. Default: `'words'`, or what `mask` names. */
  by?: SplitUnit | readonly SplitUnit[];
  /** Puts each of these in a box that clips it, so that it can slide into view. `true` is the largest of `by`. */
  mask?: SplitUnit | boolean;
  /**
   * Called now, and whenever the lines have been split again. What it made the last time is reverted first. If it
   * returns an animation, the next one carries on from the same position.
   */
  onSplit?: (split: Split) => unknown;
}

/** A text that has been split. The lists are in reading order, and stay up to date. */
export interface Split {
  /** An element for each line, with the class `split-line`. */
  readonly lines: readonly HTMLElement[];
  /** An element for each word, with the class `split-word`. */
  readonly words: readonly HTMLElement[];
  /** An element for each character, with the class `split-char`. */
  readonly chars: readonly HTMLElement[];
  /** Splits the text again if its lines now break elsewhere. Resizes and late fonts do this by themselves. */
  readonly refresh: () => void;
  /** Brings back the original nodes, and reverts what `onSplit` made. */
  readonly revert: () => void;
}

/** One of the elements that were split. */
interface Part {
  originals: Children;
  written: Children;
}

const WHERE = 'splitText()';
const UNITS = ['lines', 'words', 'chars'] as const;
const PIECES = '.split-line,.split-word,.split-char';

/** For each element that is split, what takes it out of its split. */
const releases = /* @__PURE__ */ new WeakMap<Element, (element: Element) => void>();

/** Splits the text of elements into lines, words or characters, each an element that can be animated. */
export function splitText(targets: Targets<Element>, options: SplitOptions = {}): Split {
  const { by, mask, onSplit } = readOptions(options);
  const elements = claim(findTargets(targets, WHERE));
  const hasLines = by.includes('lines');
  const owner = scopes.current;
  const scope = new Scope();
  const watch = new AbortController();
  const parts = new Map<Element, Part>();
  const split = { lines: [], words: [], chars: [], refresh, revert } as Split & Record<SplitUnit, HTMLElement[]>;
  const member = { kill: revert };
  let listeners = new AbortController();
  let animation: unknown;
  let layout = '';

  function unsplit(): boolean {
    return Array.from(parts.values(), ({ written, originals }) => swapChildren(written, originals)).includes(true);
  }

  function clear(): void {
    listeners.abort();
    listeners = new AbortController();
    for (const unit of UNITS) split[unit].length = 0;
    parts.clear();
  }

  function refresh(): void {
    if (watch.signal.aborted) return;
    const isSplitAnew = keepFocus(() => {
      // Unsplitting takes the original elements out of the boxes that hold them.
      const holders = [...parts.values()].flatMap(({ originals }) =>
        [...originals].flatMap(([element, nodes]) => [element, ...nodes.flatMap((node) => node.parentElement ?? [])]),
      );
      const asSplit = childrenOf(new Set(holders));
      const isEdited = unsplit();
      // All are read before any is written, so that there is one layout.
      const blocks: Block[] = [];
      const roots = Array.from(elements, (element) => readBlock(element, blocks, by.includes('words'), hasLines));
      if (hasLines && roots.length) findBreaks(blocks);
      const before = layout;
      layout =
        blocks.map(({ text, breaks, isMeasured, isJustified }) => [text, breaks, isMeasured, isJustified]).join() + '.';
      if (layout === before && !isEdited) {
        for (const [element, nodes] of asSplit) setChildren(element, nodes);
        return false;
      }
      clear();
      for (const root of roots) {
        const originals: Children = new Map();
        writeBlock(root, { ...split, by, mask, signal: listeners.signal, originals });
        parts.set(root.node, { originals, written: childrenOf(originals.keys()) });
      }
      return true;
    });
    if (!isSplitAnew || !onSplit) return;
    const carryOn = animation instanceof AbstractTween ? playbackOf(animation) : null;
    scope.revert();
    animation = inScope(scope, () => onSplit(split));
    if (animation instanceof AbstractTween && !animation.parent) carryOn?.(animation);
  }

  function revert(): void {
    watch.abort();
    owner?.release(member);
    for (const element of elements) releases.delete(element);
    elements.clear();
    keepFocus(unsplit);
    clear();
    scope.revert();
  }

  function release(element: Element): void {
    if (elements.size === 1) return revert();
    for (const unit of UNITS) {
      let kept = 0;
      for (const box of split[unit]) if (!element.contains(box)) split[unit][kept++] = box;
      split[unit].length = kept;
    }
    const { written, originals } = parts.get(element)!;
    swapChildren(written, originals);
    for (const list of [elements, parts, releases]) list.delete(element);
  }

  for (const element of elements) releases.set(element, release);
  owner?.adopt(member);
  try {
    if (hasLines && elements.size) watchLayout([...elements], refresh, watch.signal);
    refresh();
  } catch (error) {
    revert();
    throw error;
  }
  return split;
}

function readOptions(options: SplitOptions): { by: SplitUnit[]; mask?: SplitUnit } & Pick<SplitOptions, 'onSplit'> {
  const { by: given, mask, onSplit } = checkOptionNames(options, ['by', 'mask', 'onSplit'], WHERE, { type: 'by' });
  const by = [given ?? (typeof mask === 'string' ? mask : 'words')].flat();
  for (const unit of by.length ? by : [given as SplitUnit]) {
    if (!UNITS.includes(unit)) refuse(WHERE, given ? '"by"' : '"mask"', unit, "'lines', 'words' or 'chars'");
  }
  if (mask && mask !== true && !by.includes(mask))
    refuse(WHERE, '"mask"', mask, `true, or one of "by": ${by.join(', ')}`);
  if (onSplit !== undefined) checkFunction(onSplit, WHERE, '"onSplit"');
  return { by, mask: mask === true ? UNITS.find((unit) => by.includes(unit)) : mask || undefined, onSplit };
}

/** The outermost of the elements, with any earlier split of their text undone. */
function claim(given: Element[]): Set<Element> {
  const elements = new Set(given);
  const related = new Set<Element>();
  for (const element of given) {
    if (element.namespaceURI !== HTML) refuse(WHERE, 'a target', element.localName ?? element, 'an HTML element');
    if (element.matches(PIECES)) {
      throw new TypeError(`${WHERE}: a target is a piece of another split; list all the units in "by" instead`);
    }
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (elements.has(outer)) elements.delete(element);
      related.add(outer);
    }
    related.add(element);
    for (const inner of element.querySelectorAll('*')) related.add(inner);
  }
  for (const element of related) {
    // The pieces of an earlier split are about to go, with whatever moves them.
    if (isChanging(element) && !element.matches(PIECES)) {
      throw new TypeError(
        `${WHERE}: a target's text is being counted or typed; await or complete that animation first`,
      );
    }
  }
  for (const element of related) releases.get(element)?.(element);
  return elements;
}

/** Notes how an animation is playing, and returns what makes another play the same way. */
function playbackOf(old: AbstractTween): (next: AbstractTween) => void {
  const { position, reversed, timeScale, flags } = old;
  const isAtEnd = position > 0 && position === old.totalDuration;
  const isPlaying = old.state === 'playing' || !!old.extras.membership?.suspendedAt;
  return (next) => {
    next.timeScale = timeScale;
    next.reversed = reversed;
    if (position) next.seek(isAtEnd && next.totalDuration < Infinity ? Infinity : position);
    if (!isPlaying) next.pause();
    else if (reversed) next.playReverse();
    else next.play();
    next.flags |= flags & STARTED;
  };
}
