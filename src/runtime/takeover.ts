// The rules of who has a property. docs/interruptions.md states them for users.
import type { Key } from '../core/layouts';
import { MOVING, Playhead, WAITING } from '../time/playhead';
import { EPSILON } from '../time/timing';
import { showTrackAgain, type Beginning } from './begin';
import {
  DUE,
  HAS_LOST,
  HAS_REACHED,
  IS_CONTAINER,
  MOVES_MORE,
  OFFERED,
  OVERWRITES,
  PLAYING,
  REVERSED,
  RUNNING,
} from './flags';
import { handoff } from './handoff';
import { liftOffsets, type OffsetStack } from './offsets';
import { clockOf, forEachRow, rootOf, type Playable } from './playable';
import { clockPosition, goalOf, hasFuture, speedOf } from './position';
import {
  DROPPED,
  isFresh,
  keptParts,
  LEADS,
  LISTED,
  LOST_SHIFT,
  OFFSET,
  partNamed,
  partsOf,
  PASSIVE,
  REACHED,
  firstPart,
  FROM,
  handedPart,
  isEntrance,
  SET,
  SHOWN,
  shownPhase,
  type Handover,
  type Link,
  type Row,
} from './row';
import { handoverOf, isAssigned, isSameValue, isStale, writeAt, writeGoal } from './row-values';
import { linkAt, linksOfTrack, partOfLink, shownLink, splitTrack } from './tracks';

/** The moment at which a row is reached. Times are milliseconds of the update, counted from its end. */
export interface Claim extends Beginning {
  readonly time: number;
  /** When the moving values were last written. */
  readonly shownAt: number;
  /** The row's animation has only just been started, so the program may have assigned its property for it. */
  readonly isJustStarted: boolean;
  /** Has a top-level animation show what it has left. */
  reshow(root: Playable): void;
  /** Stops a top-level animation at `time`. */
  interrupt(root: Playable): void;
}

type Moment = Pick<Claim, 'head' | 'time' | 'shownAt' | 'isJustStarted' | 'handovers'>;

/** Makes a row that playing has reached the owner of the properties that it hasn't lost. */
export function take(row: Row, root: Playable, claim: Claim): void {
  const { names } = row.sink;
  const owners = row.record.ownersIn(root.scheduler);
  const kept = keptParts(row);
  root.flags |= HAS_REACHED;
  row.flags |= REACHED | LISTED;
  if (row.source && root.flags & OVERWRITES) claim.handovers = receiveEarly(row, claim);
  for (let i = 0, taken = 0; i < names.length; i++) {
    if (taken & (1 << i)) continue;
    const rival = owners.get(names, i);
    if (!(kept & partsOf(row, 1 << i))) {
      // It reads a part that it has lost too, in case it gets that back.
      if (rival && isFresh(row)) showRival(rival, rival.sink.names.indexOf(names[i]), row, claim);
    } else if (!rival) {
      owners.set(names, i, row);
    } else if (rootOf(rival.tween) === root) {
      claim.own |= 1 << i;
      owners.set(names, i, row);
    } else {
      taken |= takeFrom(rival, row, i, claim);
    }
  }
  if (!row.block) row.flags &= ~SHOWN;
  if (isFresh(row)) return;
  // Whichever row of its tree shows has to do so again, where others have been.
  for (let link = row.links; link; link = link.next) {
    if (!(claim.own & link.names)) showTrackAgain(link, root);
  }
}

/** Takes all the names that `rival` has of those of `row` from `first` on, and returns them, a bit each. */
function takeFrom(rival: Row, row: Row, first: number, claim: Claim): number {
  const { names } = row.sink;
  const root = rootOf(rival.tween);
  const owners = row.record.ownersIn(root.scheduler);
  const kept = keptParts(row);
  let gained = 0;
  let taken = 0;
  for (let i = first; i < names.length; i++) {
    if (!(kept & partsOf(row, 1 << i)) || owners.get(names, i) !== rival) continue;
    owners.set(names, i, row);
    gained |= 1 << i;
    taken |= 1 << (rival.sink.names === names ? i : rival.sink.names.indexOf(names[i]));
  }
  if (rival.links && rival.links.names & ~taken) splitTrack(rival, root.extras.index);
  if (!(root.flags & PLAYING) || row.sink.blendsWith?.(rival.sink)) return gained;
  const peers = rival.sink.peers?.();
  yieldNames(rival, taken, row, root, claim);
  if (peers) for (const peer of peers) yieldPeer(peer, gained, row, claim);
  rival.sink.noteYielded?.(partsOf(rival, taken), claim.time);
  return gained;
}

/** `gained` has a bit for each of the taker's names that it has taken. */
function yieldPeer(peer: Row, gained: number, taker: Row, claim: Claim): void {
  const root = rootOf(peer.tween);
  let taken = 0;
  peer.sink.names.forEach((name, i) => {
    const index = taker.sink.names.indexOf(name);
    if (index >= 0 && gained & (1 << index)) taken |= 1 << i;
  });
  if (!taken || !(root.flags & PLAYING)) return;
  if (isHolding(peer, root, claim)) yieldNames(peer, taken, taker, root, claim);
  else peer.flags &= ~REACHED;
}

/** `taken` has a bit for each of the rival's names that it gives up. */
function yieldNames(rival: Row, taken: number, row: Row, root: Playable, claim: Claim): void {
  let hasLost = false;
  while (taken) {
    const link = linkAt(rival, firstPart(taken));
    const yielded = link ? link.names : rival.links ? taken & -taken : taken;
    if (link ? yieldTrack(link, row, root, claim) : yieldParts(rival, partsOf(rival, yielded), row, root, claim))
      hasLost = true;
    taken &= ~yielded;
  }
  if (!hasLost) return;
  row.sink.noteTaken?.(rival);
  if (root === rival.tween && !hasMoreToMove(root, rival, claim)) claim.interrupt(root);
  else claim.reshow(root);
}

/** For a row that is the only one of its tree to move these parts. Returns whether it has lost them. */
function yieldParts(rival: Row, parts: number, taker: Row, root: Playable, claim: Claim): boolean {
  catchUp(rival, parts, taker, root, claim, true);
  const holds = isHolding(rival, root, claim);
  if (holds) lose(rival, parts, root);
  else rival.flags &= ~REACHED;
  return holds;
}

/** Each tween that has a step holding the property loses it, in all its steps. Returns whether any did. */
function yieldTrack(link: Link, taker: Row, root: Playable, claim: Claim): boolean {
  const shown = shownLink(link, claim.head.at(clockPosition(root, claim.time)));
  if (shown) catchUp(shown.row, partOfLink(shown), taker, root, claim, true);
  const links = linksOfTrack(link).filter(({ row }) => !(row.flags & PASSIVE));
  const losers = new Set<Playable>();
  for (const { row } of links) if (!losers.has(row.tween) && isHolding(row, root, claim)) losers.add(row.tween);
  for (const each of links) {
    if (losers.has(each.row.tween)) lose(each.row, partOfLink(each), root);
    else each.row.flags &= ~REACHED;
    if (losers.size) root.extras.index?.rows.expire(each.row);
  }
  return losers.size > 0;
}

/** Brings one name of a row up to the moment, as whichever row of its tree shows has it. */
function showRival(rival: Row, index: number, taker: Row, claim: Moment): void {
  const root = rootOf(rival.tween);
  splitTrack(rival, root.extras.index);
  const link = linkAt(rival, index);
  const shown = link
    ? shownLink(link, claim.head.at(clockPosition(root, claim.time)))
    : { row: rival, names: 1 << index };
  if (shown) catchUp(shown.row, partsOf(shown.row, shown.names), taker, root, claim, false);
}

/** A step holds its properties from when it is reached until it has ended for the last time. */
function isHolding(row: Row, root: Playable, { head, time, shownAt }: Claim): boolean {
  if (!(row.flags & REACHED)) return false;
  // With no boundary in this frame, a row that has a lane is still on its way.
  if (row.block && (root.flags & (RUNNING | DUE)) === RUNNING && shownAt > -Infinity) return true;
  return hasFuture(row, root, clockPosition(root, time), head);
}

export function lose(row: Row, parts: number, root: Playable): void {
  if (row.links && partOfLink(row.links) & ~parts) splitTrack(row, root.extras.index);
  row.flags |= parts << LOST_SHIFT;
  root.flags |= HAS_LOST;
  if (root.flags & OFFERED) handoff.compositor?.recall(root);
  if (shownPhase(row) === MOVING) row.sink.stop(row);
  root.extras.index?.rows.expire(row);
}

/** A row, and the mask of the parts that it loses. */
export type Loss = [row: Row, parts: number];

/** Takes parts from rows of `root` between two updates. Returns whether it has nothing left to move. */
export function loseAtOnce(root: Playable, losses: readonly Loss[]): boolean {
  for (const [row, parts] of losses) lose(row, parts, root);
  return losses.length > 0 && !hasMoreToMove(root, losses[0][0], { head: new Playhead(), time: 0 });
}

/** Whether a top-level tween or clip has anything left to move. A `set` doesn't count. */
function hasMoreToMove(root: Playable, loser: Row, { head, time }: Pick<Claim, 'head' | 'time'>): boolean {
  if (root.flags & (IS_CONTAINER | MOVES_MORE)) return true;
  const position = clockPosition(root, time);
  if (loser.sink.isOverAt?.(position)) return true;
  const { index } = root.extras;
  // Going on from the last one that was found keeps a takeover of many rows linear, in whatever order they fall.
  const first = index?.survivor && index.survivor.listedAt >= 0 ? index.survivor : (loser.next ?? root.firstRow!);
  let row = first;
  do {
    if (index) index.survivor = row;
    const counts = !(row.flags & SET) && (row.flags & (PASSIVE | OFFSET)) !== PASSIVE && keptParts(row) !== 0;
    if (counts && hasFuture(row, root, position, head) && !row.sink.isOverAt?.(position)) return true;
    row = row.next ?? root.firstRow!;
  } while (row !== first);
  return false;
}

/** Has the target show where the rival is at the very moment, unless the program has assigned another value. */
function catchUp(rival: Row, parts: number, taker: Row, root: Playable, claim: Moment, isTaken: boolean): void {
  const { head, time, shownAt } = claim;
  const { tween, start, end } = rival;
  const needsVelocity = taker.source !== null && isFresh(taker);
  let mask = parts & keptParts(rival);
  const isShown = (rival.flags & mask) === mask && shownPhase(rival) === MOVING;
  const isUpToDate = isShown && time <= shownAt + EPSILON;
  const keepsGoal = isTaken && (taker.flags & FROM) !== 0 && isFresh(taker) && isEntrance(rival);
  if (isUpToDate && !needsVelocity && !keepsGoal) return;
  if (isShown && claim.isJustStarted && shownAt > -Infinity) {
    head.at(clockPosition(root, shownAt)).enter(tween);
    for (let part = 1; part <= mask; part *= 2) if (mask & part && isAssigned(rival, part, head)) mask &= ~part;
  }
  const position = clockPosition(root, time);
  if (!mask || !isStale(rival, mask, head.at(position).enter(tween))) return;
  if (needsVelocity && position !== goalOf(root) && head.phaseIn(start, end) === MOVING && head.scale) {
    (claim.handovers ??= []).push(handoverOf(rival, mask, head, paceOf(root, taker)));
  }
  if (keepsGoal && head.phaseIn(start, end) === MOVING) writeGoal(rival, mask);
  else if (!isUpToDate) writeAt(rival, mask, head);
}

/** What rows have learnt from those that they have overwritten, and what their targets held then. */
const earlyHandovers = /* @__PURE__ */ new WeakMap<Row, [handovers: Handover[] | null, found: unknown[]]>();

/** For a rival that is about to be stopped before `taker` is reached, so that a spring still gets its velocity. */
export function handOverEarly(rival: Row, name: Key, taker: Row, head: Playhead): void {
  if (!taker.source || !isFresh(taker) || !(rival.flags & REACHED) || rival.flags & PASSIVE) return;
  const moment = { head, time: 0, shownAt: 0, isJustStarted: true, handovers: earlyHandovers.get(taker)?.[0] ?? null };
  liftOffsets(taker);
  showRival(rival, rival.sink.names.indexOf(name), taker, moment);
  earlyHandovers.set(taker, [
    moment.handovers,
    Array.from({ length: taker.sink.parts }, (_, i) => taker.sink.peek?.(taker, i)),
  ]);
}

function receiveEarly(taker: Row, { isJustStarted }: Claim): Handover[] | null {
  const [handovers = null, found = []] = earlyHandovers.get(taker) ?? [];
  earlyHandovers.delete(taker);
  if (!handovers || !isJustStarted) return null;
  const isAsFound = (handover: Handover): boolean =>
    found.every(
      (each, part) => handedPart(handover, taker, part) < 0 || isSameValue(each, taker.sink.peek?.(taker, part)),
    );
  return handovers.filter(isAsFound);
}

/** How many milliseconds of the position of `root` pass in one of the taker's own time. */
function paceOf(root: Playable, taker: Row): number {
  let speed = 1;
  let takerRoot = taker.tween;
  for (; takerRoot.placement; takerRoot = takerRoot.placement.parent) speed *= Math.abs(takerRoot.placement.rate);
  const [clock, takerClock] = [clockOf(root), clockOf(takerRoot)];
  // Two that stand still together have the same pace.
  const isAlike = root.timing.timeScale === takerRoot.timing.timeScale;
  const pace = isAlike ? (root.flags & REVERSED ? -1 : 1) : speedOf(root) / takerRoot.timing.timeScale;
  return (pace * (clock === takerClock ? 1 : clock.scale / takerClock.scale)) / speed;
}

/** A step that begins once another animation's offset has ended or stopped starts from what shows. */
export function absorbOffsets(stack: OffsetStack, row: Row, root: Playable, { head, time }: Claim): void {
  stack.fold(({ row: offset, names }) => {
    const other = rootOf(offset.tween);
    if (other === root || !names.some((name) => partNamed(row, name) & keptParts(row))) return false;
    if (!(other.flags & PLAYING) || !keptParts(offset)) return true;
    const position = clockPosition(other, time);
    if (hasFuture(offset, other, position, head)) return false;
    writeAt(offset, 1, head.at(position).enter(offset.tween));
    return true;
  });
}

/** Has a row hold nothing, until playing next reaches it. */
export function letGo(row: Row): void {
  if (row.flags & LISTED) {
    const { names } = row.sink;
    const owners = row.record.ownersIn(row.tween.scheduler);
    for (let i = 0; i < names.length; i++) if (owners.get(names, i) === row) owners.set(names, i, null);
  }
  row.flags &= ~(REACHED | LISTED);
}

export function letAllGo(root: Playable): void {
  if (root.flags & HAS_REACHED) forEachRow(root, letGo);
  root.flags &= ~HAS_REACHED;
}

/** Gives an animation back what it has lost. Its rows take it when they are reached. */
export function regain(root: Playable): void {
  if (!(root.flags & HAS_LOST)) return;
  root.flags &= ~HAS_LOST;
  forEachRow(root, (row) => regainParts(row, SHOWN));
  root.extras.index?.rows.expireAll();
}

export function regainParts(row: Row, parts: number): void {
  const lost = (row.flags >> LOST_SHIFT) & parts;
  if (!lost || row.flags & DROPPED) return;
  row.flags &= ~(lost << LOST_SHIFT);
  // A step that is waiting has nothing to undo.
  const isIdle = shownPhase(row) === WAITING && !(row.flags & LEADS);
  if (!row.block) row.flags = isIdle ? row.flags | lost : row.flags & ~lost;
  for (let link = row.links; link; link = link.next) link.track.gains = null;
}
