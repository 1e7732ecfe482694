// Sorts the rows of one tree that move the same property, and says which of them shows at a position.
import type { Key } from '../core/layouts';
import { HAS_UNLIKE_ROWS } from '../properties/record';
import { compareTimes, isInside } from '../time/order';
import { ENDED, MOVING, type Playhead } from '../time/playhead';
import type { Timed } from '../time/timing';
import { HAS_LOST } from './flags';
import type { Index, Playable } from './playable';
import { BEGUN, BLENDS_OUT, isFresh, LOST_SHIFT, OFFSET, partsOf, PASSIVE, PHASE, shownPhase } from './row';
import type { Link, Row, Track } from './row';

/** A row that belongs farther than this from the one before it has its whole track sorted later. */
const MAX_SEARCH = 64;

/** Negative if `a` first begins before `b`, and so gives way to it. 0 leaves them in the order they were added. */
export function compareRows(a: Row, b: Row): number {
  return compareTimes(a.tween, a.start, b.tween, b.start);
}

export function linkAt({ links }: Row, index: number): Link | null {
  while (links && links.index !== index) links = links.next;
  return links;
}

/** Whether all the tracks of a row hold the same rows in the same state, so that one speaks for the others. */
export function areTracksAlike({ record }: Row, root: Playable): boolean {
  return !(record.flags & HAS_UNLIKE_ROWS || root.flags & HAS_LOST);
}

/** A row that is passive, or has lost the property, hides nothing and is never shown. */
function counts(link: Link): boolean {
  return !(link.row.flags & (PASSIVE | (partOfLink(link) << LOST_SHIFT)));
}

/** The nearest link before this one that counts. */
export function earlierOf({ earlier }: Link): Link | null {
  while (earlier && !counts(earlier)) earlier = earlier.earlier;
  return earlier;
}

export function laterOf({ later }: Link): Link | null {
  while (later && !counts(later)) later = later.later;
  return later;
}

export function linksOfTrack(link: Link): Link[] {
  while (link.earlier) link = link.earlier;
  const links = [];
  for (let each: Link | null = link; each; each = each.later) links.push(each);
  return links;
}

export function partOfLink({ row, index }: Link): number {
  return partsOf(row, 1 << index);
}

function addLink(row: Row, index: number, track: Track | null): Link {
  track ??= { recent: null as never, isSorted: true, offsets: false, gains: null };
  const link = (row.links = { row, index, track, earlier: null, later: null, next: row.links });
  track.recent ??= link;
  if (row.flags & OFFSET) track.offsets = true;
  return link;
}

function connect(earlier: Link | null, later: Link | null): void {
  if (earlier) earlier.later = later;
  if (later) later.earlier = earlier;
}

/** Puts one name of `row` in the track that `other` has for it. */
function joinTrack(row: Row, index: number, other: Row, rowIndex: Index | null): void {
  const name: Key = row.sink.names[index];
  const otherIndex = other.sink.names.indexOf(name);
  const { track } = linkAt(other, otherIndex) ?? addLink(other, otherIndex, null);
  const link = addLink(row, index, track);
  if (other.sink.names !== row.sink.names) row.record.flags |= HAS_UNLIKE_ROWS;
  let earlier: Link | null = track.recent;
  let later = earlier.later;
  let steps = track.isSorted ? MAX_SEARCH : 0;
  for (; steps && earlier && compareRows(earlier.row, row) > 0; steps--) earlier = (later = earlier).earlier;
  for (; steps && later && compareRows(later.row, row) <= 0; steps--) later = (earlier = later).later;
  connect(earlier, link);
  connect(link, later);
  track.recent = link;
  track.gains = null;
  if (!rowIndex) return;
  if (!steps) disturb(track, rowIndex);
  for (const near of neighboursOf(link)) rowIndex.rows.expire(near.row);
}

/** The links whose rows may show or stop showing when this one comes or goes. */
export function neighboursOf(link: Link): Link[] {
  const later = laterOf(link);
  const links = later ? [later] : [];
  for (let earlier = earlierOf(link); earlier; earlier = earlierOf(earlier)) {
    const { row } = earlier;
    links.push(earlier);
    const mayBeUnder = row.flags & BEGUN && (!(row.flags & PHASE) || row.flags & BLENDS_OUT);
    if (!mayBeUnder) break;
  }
  return links;
}

/** Adds a row to those of a tween that has no index, unless more than `most` stand before it, from `first` on. */
export function joinFew(row: Row, first: Row, most: number): boolean {
  const { names } = row.sink;
  let joined = 0;
  for (let other = first; other !== row; other = other.next!) {
    if (!most--) return false;
    for (let i = 0; i < names.length && other.record === row.record; i++) {
      if (joined & (1 << i) || !other.sink.names.includes(names[i])) continue;
      joinTrack(row, i, other, null);
      joined |= 1 << i;
    }
  }
  return true;
}

export function join(row: Row, index: Index): void {
  const { names } = row.sink;
  const table = index.tableOf(row.record);
  index.rows.add(row);
  for (let i = 0; i < names.length; i++) {
    const other = table.get(names, i);
    if (other) joinTrack(row, i, other, index);
    else table.set(names, i, row);
  }
}

/** Takes a row out of its tracks. The value stays as it is, unless a row that it was hiding is moving. */
export function leave(row: Row, index: Index | null): void {
  for (let link = row.links; link; link = link.next) {
    const { earlier, later, track } = link;
    for (const near of neighboursOf(link)) {
      if (shownPhase(near.row) !== MOVING) near.row.flags |= partOfLink(near);
      index?.rows.expire(near.row);
    }
    connect(earlier, later);
    if (track.recent === link) track.recent = earlier ?? later ?? link;
    track.gains = null;
  }
  if (index) {
    const { names } = row.sink;
    const table = index.tableOf(row.record);
    for (let i = 0; i < names.length; i++) if (table.get(names, i) === row) table.set(names, i, neighbourAt(row, i));
    index.dropIfEmpty(row.record);
    index.rows.remove(row);
  }
  row.links = null;
}

/** Another row of the tree that moves one name of this row. */
export function neighbourAt(row: Row, index: number): Row | null {
  const link = linkAt(row, index);
  return (link?.earlier ?? link?.later)?.row ?? null;
}

/** Takes note that the rows of a track have moved, and may no longer be in order. */
export function disturb(track: Track, index: Index): void {
  if (track.isSorted) index.unsorted.push(track);
  track.isSorted = false;
}

export function sortTracks({ unsorted, rows }: Index): void {
  for (let track = unsorted.pop(); track; track = unsorted.pop()) {
    const links = linksOfTrack(track.recent).sort(
      (a, b) => compareRows(a.row, b.row) || a.row.listedAt - b.row.listedAt,
    );
    for (let i = 0; i <= links.length; i++) connect(links[i - 1] ?? null, links[i] ?? null);
    for (const { row } of links) rows.expire(row);
    track.isSorted = true;
    track.gains = null;
  }
}

/**
 * Whether a row that has begun has its property, unless a later one does. `head` has entered its tween. A looping or
 * reversed animation goes on having it, at its start value, while it is back before its first row.
 */
export function hasProperty(link: Link, head: Playhead): boolean {
  const { row } = link;
  if (row.flags & BLENDS_OUT && uncovers(link, head)) return false;
  if (head.reaches(row.start)) return true;
  const earlier = earlierOf(link);
  return !earlier || (head.returning !== null && !isInside(earlier.row.tween, head.returning));
}

/** Whether something moves under a row that has blended out. It leaves `head` where it was. */
function uncovers(link: Link, head: Playhead): boolean {
  const { sink, tween } = link.row;
  let isMoving = false;
  let under = phaseOfSlot(tween, head) === ENDED ? earlierOf(link) : null;
  for (; under && !isMoving && sink.blendsWith!(under.row.sink); under = earlierOf(under)) {
    const phase = phaseOfSlot(under.row.tween, head);
    isMoving = phase === MOVING;
    if (phase === ENDED && !(under.row.flags & BLENDS_OUT)) break;
  }
  head.enter(tween);
  return isMoving;
}

function phaseOfSlot({ placement }: Timed, head: Playhead): number {
  return placement ? head.enter(placement.parent).phaseIn(placement.start, placement.end) : MOVING;
}

/** The first link after this one whose row has the property. */
export function hiderOf(link: Link, head: Playhead): Link | null {
  for (let later = laterOf(link), entered; later; later = laterOf(later)) {
    const { row } = later;
    if (row.tween !== entered) head.enter((entered = row.tween));
    if (!isFresh(row) && hasProperty(later, head)) return later;
    // The rows after one that has yet to be reached begin later still.
    if (!head.reaches(row.start) && !head.returning) break;
  }
  return null;
}

/** The last link, from this one back, whose row has the property. `head` is left in that row's tween. */
export function holderFrom(link: Link | null, head: Playhead): Link | null {
  for (; link; link = earlierOf(link)) {
    if (link.row.flags & BEGUN && counts(link) && hasProperty(link, head.enter(link.row.tween))) break;
  }
  return link;
}

/** The link of a track whose row shows. */
export function shownLink(link: Link, head: Playhead): Link | null {
  for (let hider = hiderOf(link, head); hider; hider = hiderOf(link, head)) link = hider;
  return holderFrom(link, head);
}
