import { Boxes, type Box } from './box';
import { GHOSTS } from './ghost';
import { moveOf } from './move';

/** An element as it was seen at the capture. */
export interface Seen {
  readonly box: Box;
  readonly home: ParentNode | null;
  /** The share of its own opacity that an earlier layout animation was showing. */
  readonly opacity: number;
  readonly id: string | null;
}

/** The elements in their order, with null for those that weren't shown. */
export type Snapshot = ReadonlyMap<HTMLElement, Seen | null>;

export function layoutIdOf(element: Element): string | null {
  return element.getAttribute('data-layout-id');
}

/** Also takes in what earlier animations are showing inside these elements or leaving beside them, as that moves too. */
export function takeSnapshot(found: readonly HTMLElement[]): Snapshot {
  const elements = new Set(found);
  for (const parent of new Set(found.map(({ parentElement }) => parentElement))) {
    for (const ghost of parent?.querySelectorAll(`:scope>${GHOSTS}`) ?? []) {
      const move = moveOf(ghost);
      if (move) elements.add(move.element);
    }
  }
  const boxes = new Boxes();
  const snapshot = new Map<HTMLElement, Seen | null>();
  for (const element of elements) {
    const move = moveOf(element);
    for (const child of move?.children ?? []) if (child.claim.showing) elements.add(child.element);
    const node = move?.node ?? element;
    const box = boxes.of(node);
    box.noteScroll();
    const seen = { box, home: node.parentNode, opacity: move?.opacity ?? 1, id: layoutIdOf(element) };
    snapshot.set(element, box.isShown ? seen : null);
  }
  return snapshot;
}
