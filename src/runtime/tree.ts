// Keeps the rows and the heard children of a tree in its tracks and lists, as steps and children come and go.
import { Intervals } from '../time/roster';
import { BEFORE } from '../time/timing';
import { HAS_LOST, HEARD, IS_CONTAINER, KILLED, PLAYING } from './flags';
import { withdrawLeads } from './leads';
import { forEachRow, ownExtras, rootOf, visitRows, type Index, type Playable } from './playable';
import { registers } from './registers';
import { EARLY, LOST_SHIFT, SHOWN, type Row } from './row';
import { RowIndex } from './row-index';
import { letGo } from './takeover';
import { disturb, join, joinFew, leave } from './tracks';

/** A tween with more rows than this gets an index. */
const FEW_ROWS = 16;

/** Adds a row to the end of its tween. */
export function addRow(row: Row): void {
  const { tween } = row;
  const root = rootOf(tween);
  if (tween.lastRow) tween.lastRow.next = row;
  else tween.firstRow = row;
  tween.lastRow = row;
  if (root.extras.index) enter(row, root, root.extras.index);
  else if (tween.firstRow !== row && !joinFew(row, tween.firstRow!, FEW_ROWS)) relink(tween);
  else if (row.links && row.flags & EARLY) withdrawLeads(row, root);
  if (root.flags & PLAYING) for (let i = 0; i < registers.length; i++) registers[i].addRow?.(row);
}

/** Takes the rows after `last` out of a top-level tween for good. */
export function dropRowsAfter(last: Row): void {
  for (let row = last.next; row; row = row.next) {
    row.sink.stop(row);
    letGo(row);
    leave(row, last.tween.extras.index);
    for (const register of registers) register.removeRow?.(row);
    row.flags |= SHOWN << LOST_SHIFT;
  }
  last.next = null;
  last.tween.lastRow = last;
}

function enter(row: Row, root: Playable, index: Index): void {
  join(row, index);
  if ((row.flags >> LOST_SHIFT) & SHOWN) root.flags |= HAS_LOST;
  row.sink.edited?.(row, false);
  if (row.links) withdrawLeads(row, root);
}

/** Sorts the rows of a top-level animation into tracks of its own. */
export function relink(root: Playable, needsIndex = (root.flags & IS_CONTAINER) !== 0): void {
  visitRows(root, (row) => (row.links = null));
  let isFew = !needsIndex;
  for (let row = root.firstRow; row && isFew; row = row.next) isFew = joinFew(row, root.firstRow!, FEW_ROWS);
  if (isFew) {
    visitRows(root, (row) => {
      if ((row.flags >> LOST_SHIFT) & SHOWN) root.flags |= HAS_LOST;
      row.sink.edited?.(row, false);
    });
    return;
  }
  const index = (ownExtras(root).index = new RowIndex());
  visitRows(root, (row) => (row.links = null));
  visitRows(root, (row) => enter(row, root, index));
}

/** For an animation that was top-level, and has just got its placement. */
export function adopt(child: Playable): void {
  const root = rootOf(child);
  if (child.extras.index) child.extras.index = null;
  visitRows(child, unlink);
  visitRows(child, (row) => enter(row, root, root.extras.index!));
  if (child.flags & HEARD) list(child);
  if (root.flags & PLAYING) for (const register of registers) register.add(child);
}

function unlink(row: Row): void {
  row.sink.stop(row);
  row.links = null;
}

/** For a child that is about to lose its placement. */
export function disown(child: Playable): void {
  const root = rootOf(child);
  visitRows(child, (row) => {
    row.sink.stop(row);
    row.sink.edited?.(row, true);
    letGo(row);
    leave(row, root.extras.index);
  });
  if (child.listedAt >= 0) child.placement!.parent.extras.heard!.remove(child);
  if (root.flags & PLAYING) for (const register of registers) register.remove(child);
}

/** Has the events of an animation looked for from now on. */
export function hear(animation: Playable): void {
  if (animation.flags & HEARD) return;
  animation.flags |= HEARD;
  if (!animation.placement) return;
  animation.at = BEFORE;
  list(animation);
}

function list(child: Playable): void {
  const { parent } = child.placement!;
  (ownExtras(parent).heard ??= new Intervals()).add(child);
  hear(parent);
  revisit(parent);
}

/** Has the next trip visit a heard animation. */
export function revisit(animation: Playable): void {
  for (; animation.placement; animation = animation.placement.parent)
    animation.placement.parent.extras.heard?.expire(animation);
}

/** For an animation whose rows all have other positions now. */
export function retime(tree: Playable): void {
  const { index } = rootOf(tree).extras;
  revisit(tree);
  if (!index) return;
  forEachRow(tree, (row) => {
    index.rows.expire(row);
    row.sink.edited?.(row, false);
    for (let link = row.links; link; link = link.next) disturb(link.track, index);
  });
}

/** Has a row that is about to begin find its object again: a nested one may have been replaced. */
export function relocate(row: Row, root: Playable): void {
  const { record } = row;
  row.sink.locate!(row);
  const found = row.record;
  if (found === record || row.tween.flags & KILLED) return;
  const { index } = root.extras;
  row.record = record;
  leave(row, index);
  for (const register of registers) register.removeRow?.(row);
  row.record = found;
  if (root.flags & PLAYING) for (const register of registers) register.addRow?.(row);
  if (index) join(row, index);
  else joinFew(row, root.firstRow!, Infinity);
}
