// Sorts the rows of one tree that move the same property, and says which of them shows at a position.
import { compareTimes, isInside } from '../time/order';
import { ENDED, MOVING, type Playhead } from '../time/playhead';
import type { Timed } from '../time/timing';
import type { Index } from './playable';
import { BEGUN, BLENDS_OUT, isFresh, LOST_SHIFT, OFFSET, partsOf, PASSIVE, PHASE, SHOWN, shownPhase } from './row';
import type { Link, Row, Track } from './row';

/** A row that belongs farther than this from the one before it has its whole track sorted later. */
const MAX_SEARCH = 64;

/** Negative if `a` first begins before `b`, and so gives way to it. 0 leaves them in the order they were added. */
export function compareRows(a: Row, b: Row): number {
  return compareTimes(a.tween, a.start, b.tween, b.start);
}

export function linkAt({ links }: Row, index: number): Link | null {
  while (links && !(links.names & (1 << index))) links = links.next;
  return links;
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

export function partOfLink({ row, names }: Link): number {
  return partsOf(row, names);
}

function addLink(row: Row, names: number, track: Track | null): Link {
  track ??= { recent: null as never, isSorted: true, offsets: false, gains: null };
  const link = (row.links = { row, names, track, earlier: null, later: null, next: row.links });
  track.recent ??= link;
  if (row.flags & OFFSET) track.offsets = true;
  return link;
}

function connect(earlier: Link | null, later: Link | null): void {
  if (earlier) earlier.later = later;
  if (later) later.earlier = earlier;
}

/** Gives each name of a row's track a track of its own, for names that are about to fare differently. */
export function splitTrack({ links: link }: Row, rowIndex: Index | null): void {
  if (!link || !(link.names & (link.names - 1))) return;
  const { names, track } = link;
  const links = linksOfTrack(link);
  for (let name = 2; name < names; name *= 2) {
    let earlier: Link | null = null;
    for (const { row } of links) connect(earlier, (earlier = addLink(row, name, earlier && earlier.track)));
    if (!track.isSorted) disturb(earlier!.track, rowIndex!);
  }
  for (const each of links) each.names = 1;
  track.gains = null;
}

/** Puts a name of `row` in the track that `other` has for it, and returns all the names that have joined. */
function joinTrack(row: Row, index: number, other: Row, rowIndex: Index | null): number {
  const { names } = row.sink;
  const all = (1 << names.length) - 1;
  const isAlike =
    other.sink.names === names &&
    other.sink.parts === row.sink.parts &&
    (other.links?.names ?? all) === all &&
    !((row.flags | other.flags) & (SHOWN << LOST_SHIFT));
  if (!isAlike) splitTrack(other, rowIndex);
  const otherIndex = isAlike ? index : other.sink.names.indexOf(names[index]);
  const { track } = linkAt(other, otherIndex) ?? addLink(other, isAlike ? all : 1 << otherIndex, null);
  const link = addLink(row, isAlike ? all : 1 << index, track);
  let earlier: Link | null = track.recent;
  let later = earlier.later;
  let steps = track.isSorted ? MAX_SEARCH : 0;
  for (; steps && earlier && compareRows(earlier.row, row) > 0; steps--) earlier = (later = earlier).earlier;
  for (; steps && later && compareRows(later.row, row) <= 0; steps--) later = (earlier = later).later;
  connect(earlier, link);
  connect(link, later);
  track.recent = link;
  track.gains = null;
  if (!rowIndex) return link.names;
  if (!steps) disturb(track, rowIndex);
  expireNeighbours(link, rowIndex);
  return link.names;
}

/** Has the rows looked at again that may show or stop showing when this link comes or goes. */
export function expireNeighbours(link: Link, index: Index | null, isLeaving = false): void {
  const later = laterOf(link);
  if (later) expireNeighbour(later, index, isLeaving);
  for (let earlier = earlierOf(link); earlier; earlier = earlierOf(earlier)) {
    const { flags } = earlier.row;
    expireNeighbour(earlier, index, isLeaving);
    const mayBeUnder = flags & BEGUN && (!(flags & PHASE) || flags & BLENDS_OUT);
    if (!mayBeUnder) break;
  }
}

/** When a row leaves, the value stays as it is, unless one that it was hiding is moving. */
function expireNeighbour(link: Link, index: Index | null, isLeaving: boolean): void {
  if (isLeaving && shownPhase(link.row) !== MOVING) link.row.flags |= partOfLink(link);
  index?.rows.expire(link.row);
}

/** Adds a row to those of a tween that has no index, unless more than `most` stand before it, from `first` on. */
export function joinFew(row: Row, first: Row, most: number): boolean {
  const { names } = row.sink;
  let joined = 0;
  for (let other = first; other !== row; other = other.next!) {
    if (!most--) return false;
    for (let i = 0; i < names.length && other.record === row.record; i++) {
      if (joined & (1 << i) || !other.sink.names.includes(names[i])) continue;
      joined |= joinTrack(row, i, other, null);
    }
  }
  return true;
}

export function join(row: Row, index: Index): void {
  const { names } = row.sink;
  const table = index.tableToJoin(row.record);
  index.rows.add(row);
  for (let i = 0, joined = 0; i < names.length; i++) {
    const other = table.get(names, i);
    if (!other) table.set(names, i, row);
    else if (!(joined & (1 << i))) joined |= joinTrack(row, i, other, index);
  }
}

/** Takes a row out of its tracks. */
export function leave(row: Row, index: Index | null): void {
  for (let link = row.links; link; link = link.next) {
    const { earlier, later, track } = link;
    expireNeighbours(link, index, true);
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
function neighbourAt(row: Row, index: number): Row | null {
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
