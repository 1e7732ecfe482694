// A row begins once: it reads the value that its property has at that moment, and keeps it.
import { sharedAncestor, speedIn } from '../time/order';
import { ENDED, MOVING, type Playhead } from '../time/playhead';
import { KILLED } from './flags';
import { isOffset, liftOffsets } from './offsets';
import { noteBegun, type Playable } from './playable';
import {
  BEGUN,
  BY,
  EARLY,
  firstPart,
  FROM,
  isFresh,
  keptParts,
  LEADS,
  PASSIVE,
  PHASE,
  PHASE_SHIFT,
  SHOWN,
  shownPhase,
} from './row';
import type { Handover, Link, Row } from './row';
import { handoverOf, isStale, writeAt, writeFound } from './row-values';
import { earlierOf, hiderOf, holderFrom, laterOf, linksOfTrack, partOfLink } from './tracks';
import { sharesOf, writeShare } from './whole-values';

/** What a row that is beginning has to know of its surroundings. The masks have a bit for each of its names. */
export interface Beginning {
  readonly head: Playhead;
  /** The names that its own tree moved last, and so may have yet to bring up to this moment. */
  own: number;
  /** The names that it has no right to write now. They are put back once it has read them. */
  borrowed: number;
  /** A seek shows what other children have left, even if the program has changed that since. */
  readonly isSeek: boolean;
  /** The playhead has been past it before. */
  isBehind: boolean;
  /** The row is a copy that is only tried out, so no scope remembers it. */
  readonly isTrial?: boolean;
  handovers: Handover[] | null;
}

const NO_HANDOVERS: Handover[] = [];

/** `beforeRead` runs once the target shows what the row's own tree gives at that moment. */
export function begin(row: Row, root: Playable, beginning: Beginning, beforeRead: (() => void) | null): void {
  const { flags, sink } = row;
  const follows = row.links !== null && !(flags & PASSIVE);
  const reads = !(flags & EARLY) || precededParts(row) !== 0;
  const borrowed = follows && reads ? showWhatPrecedes(row, root, beginning) : null;
  beforeRead?.();
  if (!reads) return void (row.flags &= ~EARLY);
  if (flags & EARLY) {
    // A setter may have killed it by now.
    if (!(row.tween.flags & KILLED)) writeFound(row, keptParts(row) & ~precededParts(row));
    row.flags &= ~keptParts(row);
  }
  sink.read(row);
  borrowed?.forEach((found, part) => sink.poke!(row, part, found));
  row.source?.shape(row, beginning.handovers ?? NO_HANDOVERS);
  row.flags = (row.flags & ~EARLY) | BEGUN;
  if (!beginning.isTrial) noteBegun(row);
  if (follows && !(flags & BY)) allowForOffsets(row, beginning.head);
}

/** Writes the end of a row's first pass ahead of time, for a row that is about to begin and may depend on it. */
export function showEnd(row: Row, root: Playable, head: Playhead): void {
  let mask = isFresh(row) ? 0 : keptParts(row);
  let isLast = true;
  head.atFirst(row.tween, row.end);
  for (let link = row.links; link; link = link.next) {
    if (hiderOf(link, head)) mask &= ~partOfLink(link);
    if (link.later) isLast = false;
  }
  if (!mask || shownPhase(row) === ENDED) return;
  liftOffsets(row);
  for (let link = row.links; link; link = link.next) if (mask & partOfLink(link)) writeOver(link, root);
  row.sink.stop(row);
  row.flags = (row.flags & ~(SHOWN | PHASE)) | (isLast ? mask : 0) | (ENDED << PHASE_SHIFT);
  root.extras.index?.rows.expire(row);
  writeAt(row, mask, head.atTimeOf(row.tween, row.end).enter(row.tween));
}

/** In a loop, the row that showed the property last may be the one to show it next, and has to write again then. */
function writeOver(link: Link, root: Playable): void {
  for (let earlier = earlierOf(link); earlier; earlier = earlierOf(earlier)) {
    const { row } = earlier;
    const isLast = row.flags & partOfLink(earlier) || shownPhase(row) === ENDED;
    showAgain(row, partOfLink(earlier), root);
    if (isLast) return;
  }
}

function precededParts({ links }: Row): number {
  let parts = 0;
  for (let link = links; link; link = link.next) if (earlierOf(link)) parts |= partOfLink(link);
  return parts;
}

/** Has the target show what the row's tree gives at the moment that it begins. Returns what has to be put back. */
function showWhatPrecedes(row: Row, root: Playable, beginning: Beginning): Map<number, unknown> | null {
  const { head, own, isSeek } = beginning;
  const { sink } = row;
  const before: Link[] = [];
  let borrowed: Map<number, unknown> | null = null;
  let isNeeded = false;
  for (let link = row.links; link; link = link.next) {
    const part = partOfLink(link);
    if (beginning.borrowed & link.names) {
      if (!sink.peek) continue;
      borrowed ??= new Map();
      for (let i = 0; part >> i; i++) if (part & (1 << i) && !borrowed.has(i)) borrowed.set(i, sink.peek(row, i));
    } else if (!(own & link.names)) {
      continue;
    }
    const later = laterOf(link);
    const isOvertaken = later !== null && !isFresh(later.row);
    const isOutOfTurn = isOvertaken || (beginning.isBehind && head.at(root.at).enter(row.tween).passes > 0);
    head.atFirst(row.tween, row.start);
    const earlier = keptParts(row) & part ? holderFrom(earlierOf(link), head) : lastBegunBefore(link);
    if (earlier) {
      if (sink.blendsWith?.(earlier.row.sink)) sink.follow!(part);
      const isWanted =
        isOutOfTurn ||
        (beginning.borrowed & link.names) !== 0 ||
        (isSeek && earlier.row.tween !== row.tween) ||
        isStale(earlier.row, partOfLink(earlier), head.enter(earlier.row.tween));
      // A part that moves alone keeps what the program has assigned. Those of one value may write over each other.
      if (isWanted || hasWholeValue(row)) before.push(earlier);
      isNeeded ||= isWanted;
    } else if (isOvertaken) {
      writeFound(later.row, partOfLink(later));
    }
    if (isOutOfTurn) showTrackAgain(link, root);
  }
  if (isNeeded) showAll(before, row, root, beginning);
  return borrowed;
}

/** Whether one of the rows just before it moves several of its names as one value. */
function hasWholeValue({ links }: Row): boolean {
  for (let link = links; link; link = link.next) {
    const sink = earlierOf(link)?.row.sink;
    if (sink && sink.parts < sink.names.length) return true;
  }
  return false;
}

/** What a part that is lost would have started from. */
function lastBegunBefore({ earlier }: Link): Link | null {
  while (earlier && (earlier.row.flags & (BEGUN | PASSIVE)) !== BEGUN) earlier = earlier.earlier;
  return earlier;
}

function showAll(links: Link[], row: Row, root: Playable, beginning: Beginning): void {
  const head = beginning.head.atFirst(row.tween, row.start);
  for (const share of sharesOf(links, head)) {
    const { row: rival, mask, stop } = share;
    if (row.source && !stop && head.enter(rival.tween).phaseIn(rival.start, rival.end) === MOVING && head.scale) {
      const speed = speedIn(row.tween, sharedAncestor(row.tween, rival.tween));
      (beginning.handovers ??= []).push(handoverOf(rival, mask, head, 1 / speed));
    }
    writeShare(share, head);
    showAgain(rival, mask, root);
  }
}

export function showTrackAgain(link: Link, root: Playable): void {
  for (const each of linksOfTrack(link)) showAgain(each.row, partOfLink(each), root);
}

/** For parts that the target no longer holds as the row last showed them. */
function showAgain(row: Row, mask: number, root: Playable): void {
  if (!(row.flags & mask)) return;
  if (shownPhase(row) !== MOVING) row.flags &= ~mask;
  root.extras.index?.rows.expire(row);
}

/** The additive steps of its own tree stay on top, to be undone by a seek. Those that have ended come off its goal. */
function allowForOffsets(row: Row, head: Playhead): void {
  const { values, sink, flags } = row;
  if (values.length !== 2 * sink.parts) return;
  for (let link = row.links; link; link = link.next) {
    // A part that leads has shown its values already, and keeps them.
    if (flags & LEADS && !earlierOf(link)) continue;
    for (let earlier = link.track.offsets ? link.earlier : null; earlier; earlier = earlier.earlier) {
      if (!isOffset(earlier.row) || earlier.row.sink.returns) continue;
      const { sink: offset, tween, start, end } = earlier.row;
      if (head.atFirst(row.tween, row.start).enter(tween).phaseIn(start, end) !== ENDED) continue;
      const passes = (head.increments ?? []).reduce((product, [, behind]) => product * (behind + 1), 1);
      values[(flags & FROM ? 0 : sink.parts) + firstPart(partOfLink(link))] -= offset.size * (passes - offset.folded);
    }
  }
}
