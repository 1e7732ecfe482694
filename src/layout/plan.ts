// Compares a snapshot with the page as it is, and works out what each element does.
import { add, apply, multiply, scaling } from '../dom/linear';
import { skipsMotion } from '../dom/reduced-motion';
import { Boxes, type Box } from './box';
import { makeGhost } from './ghost';
import { dropIds } from './ids';
import { Move, type MoveGroup } from './move';
import { WHERE, type LayoutEffect } from './options';
import { Overrides } from './overrides';
import { Placement, poseOf, type Pose } from './placement';
import { layoutIdOf, type Seen, type Snapshot } from './snapshot';

type Effect = Required<LayoutEffect> | null;

/** What is fainter than this needs no ghost, so they don't pile up when one change follows another. */
const MIN_OPACITY = 0.01;

/** The moves of the elements that are shown, in their order, and then of those that leave. It takes one layout. */
export function planMoves(
  group: MoveGroup,
  snapshot: Snapshot,
  elements: ReadonlySet<HTMLElement>,
  enter: Effect,
  leave: Effect,
): Move[] {
  const { before, gone } = match(snapshot, elements);
  // By the node that shows each. Ghosts are all made before any is added, so that none holds another.
  const shown = new Map<HTMLElement, HTMLElement>();
  for (const element of elements) if (!gone.has(element)) shown.set(element, element);
  const ghosts = (leave ? [...gone] : [])
    .filter(([, { home, opacity }]) => home?.isConnected && opacity > MIN_OPACITY)
    .map(([element, { box, home }]) => [makeGhost(element, box), element, home!] as const);
  for (const [ghost, element, home] of ghosts) {
    home.append(ghost);
    shown.set(ghost, element);
  }
  dropIds(ghosts.map(([ghost]) => ghost));

  const boxes = new Boxes();
  for (const [element, seen] of snapshot) if (shown.has(element)) seen?.box.noteAnchoring(boxes.of(element));
  const isStill = skipsMotion();
  const moves = new Map<Box, Move | undefined>();
  const entering = new Set<Move | undefined>();
  const withEffect = (pose: Pose, box: Box, effect: Effect): Pose =>
    effect && !isStill
      ? {
          centre: add(pose.centre, apply(box.outer, [effect.x, effect.y])),
          shape: multiply(pose.shape, scaling(effect.scale)),
        }
      : pose;

  /** The move of a box, or else the one that carries it. */
  function moveAt(box: Box | undefined): Move | undefined {
    if (!box || moves.has(box)) return box && moves.get(box);
    const parent = moveAt(box.parent);
    const element = shown.get(box.element);
    const move = (element && box.isShown && !box.isInline && plan(element, box, parent)) || parent;
    moves.set(box, move);
    return move;
  }

  function plan(element: HTMLElement, box: Box, parent: Move | undefined): Move | undefined {
    const seen = before.get(element);
    const leaves = box.element !== element;
    if (!seen && entering.has(parent)) return undefined;
    const here = { centre: box.centre, shape: box.inner };
    let from: Pose = here;
    if (seen && (leaves || !isStill)) from = poseOf(box, seen.box, seen.box.scrollShift(boxes));
    else if (!seen) from = withEffect(here, box, enter);
    const to = leaves ? withEffect(from, box, leave) : here;
    const fromOpacity = seen?.opacity ?? enter?.opacity ?? 1;
    const toOpacity = leaves ? Math.min(leave!.opacity, fromOpacity) : 1;
    const placement = new Placement(box, parent?.placement, from, to, !seen, leaves);
    const styles = new Overrides(box, fromOpacity !== 1 || toOpacity !== 1);
    const home = leaves ? seen!.home : null;
    const move = new Move(group, element, box.element, home, parent, placement, styles, fromOpacity, toOpacity);
    if (!seen) entering.add(move);
    return move;
  }

  const planned: Move[] = [];
  for (const node of shown.keys()) {
    const move = moveAt(boxes.of(node));
    if (move?.node === node) planned.push(move);
  }
  for (const [ghost] of ghosts) if (!boxes.of(ghost).isShown) ghost.remove();
  if (!planned.length && [...shown.keys()].some((node) => boxes.of(node).isShown)) {
    console.warn(`tweenlane: ${WHERE}: inline elements can't be moved; give them display: inline-block`);
  }
  return planned;
}

/** Where each element was, and those that have left with none to take their place. It reads styles, but no layout. */
function match(
  snapshot: Snapshot,
  elements: ReadonlySet<HTMLElement>,
): { before: Snapshot; gone: Map<HTMLElement, Seen> } {
  const before = new Map(snapshot);
  const gone = new Map<HTMLElement, Seen>();
  const byId = new Map<string | null, HTMLElement>();
  const isGone = (element: Element): boolean => !element.isConnected || getComputedStyle(element).display === 'none';
  for (const [element, seen] of snapshot) {
    if (seen && isGone(element)) gone.set(element, seen);
    if (seen?.id && (gone.has(element) || !byId.has(seen.id))) byId.set(seen.id, element);
  }
  for (const element of byId.size ? elements : []) {
    const earlier = !snapshot.get(element) && byId.get(layoutIdOf(element));
    if (!earlier || isGone(element)) continue;
    before.set(element, snapshot.get(earlier)!);
    gone.delete(earlier);
  }
  return { before, gone };
}
