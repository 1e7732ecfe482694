// The changes of state of a top-level animation: starting, holding, stopping and finishing.
import { flushWrites } from '../plugins/after-writes';
import { MOVING, Playhead } from '../time/playhead';
import { AT_ONCE } from './clock';
import { fireComplete, resolveFinished } from './events';
import {
  ARRIVED,
  AUTO_KILL,
  DUE,
  FINISHED,
  FINISHED_REVERSED,
  HAS_PLAYED,
  INTERRUPTED,
  KILLED,
  OFFERED,
  PLACED,
  PLAYING,
  REVERSED,
  RUNNING,
  STARTED,
  WATCHING,
} from './flags';
import { handoff, offered } from './handoff';
import { forgetLead } from './leads';
import { callListeners } from './listeners';
import { applyOffsets, liftOffsets, restOffsets } from './offsets';
import { clockOf, forEachRow, NO_EXTRAS, type Playable } from './playable';
import { positionOf, speedOf } from './position';
import { noteRest, registers } from './registers';
import { keptParts, SHOWN, shownPhase, type Row } from './row';
import { writeAt } from './row-values';
import type { Scheduler } from './scheduler';
import { letAllGo } from './takeover';
import { queueEvent, Trip } from './trip';

/** Has a playing animation carry on from `at`, with the next update. */
export function anchor(root: Playable): void {
  if (!(root.flags & PLAYING)) return;
  if (root.flags & OFFERED) handoff.compositor?.recall(root);
  const clock = clockOf(root);
  const speed = speedOf(root);
  root.flags &= ~(RUNNING | ARRIVED);
  root.origin = root.at > 0 && speed ? clock.now - root.at / speed : clock.now;
  clock.alarms.set(root.listedAt, AT_ONCE);
}

/** Makes a playing animation the one that was started last. */
export function moveToBack(root: Playable): void {
  const { roots } = root.scheduler;
  roots.remove(root);
  roots.add(root);
  for (let i = 0; i < registers.length; i++) registers[i].restart?.(root);
  clockOf(root).alarms.set(root.listedAt, AT_ONCE);
}

/** One that is stopped again before the next frame doesn't need the ticker. */
export function start(root: Playable, needsTicker = true): void {
  const { scheduler } = root;
  if (!(root.flags & PLAYING)) {
    root.flags = (root.flags & ~(FINISHED | INTERRUPTED)) | PLAYING;
    scheduler.roots.add(root);
    for (let i = 0; i < registers.length; i++) registers[i].add(root);
    root.stateChanged?.();
  } else {
    for (let i = 0; i < registers.length; i++) registers[i].restart?.(root);
  }
  anchor(root);
  expireMoving(root);
  if (!scheduler.ticker || !needsTicker) return;
  root.startTime = scheduler.ticker.wake();
  if (root.flags & OFFERED) offered.add(root);
}

/** Has the rows that are under way looked at again, so that playing reaches them. */
export function expireMoving({ extras: { index } }: Playable): void {
  if (index) for (const row of index.rows.items) if (row && shownPhase(row) === MOVING) index.rows.expire(row);
}

/** Takes a playing animation off the clock. It has no lanes there any more. */
export function stop(root: Playable): void {
  if (!(root.flags & PLAYING)) return;
  const { scheduler, extras } = root;
  if (root.flags & OFFERED && offered.delete(root)) handoff.compositor?.recall(root);
  if (extras.watchSlot >= 0 || root.flags & WATCHING) new Trip().run(root, root.at, 'edit', false, -root.at, 1);
  root.flags &= ~(PLAYING | RUNNING | ARRIVED);
  root.startTime = null;
  scheduler.roots.remove(root);
  if (extras.index) scheduler.largeRoots.delete(root);
  letAllGo(root);
  if (scheduler.offsets.size) forEachRow(root, restOffsets);
  for (let i = 0; i < registers.length; i++) registers[i].remove(root);
  noteRest(root);
  root.stateChanged?.();
}

/** Brings a running animation to where its clock has it and closes its lanes there, ready for a change. */
export function hold(root: Playable): void {
  if (!(root.flags & RUNNING) || root.flags & DUE) return;
  const { phase } = root.scheduler;
  root.at = positionOf(root);
  anchor(root);
  closeLanes(root);
  // Once a frame's values are written, they must not be written again over what the user has set since.
  if (phase !== 'boundaries' && phase !== 'lanes') return;
  root.flags |= DUE;
  if (root.extras.index?.lanes) runOwnLanes(root, root.at);
  else forEachRow(root, (row) => shownPhase(row) === MOVING && writeHeld(row, root));
  root.flags &= ~DUE;
}

export function closeLanes(root: Playable): void {
  const { index } = root.extras;
  if (!index) for (let row = root.firstRow; row; row = row.next) row.sink.stop(row);
  if (!index || index.lanes) return;
  for (const row of index.rows.items) {
    if (!row || shownPhase(row) !== MOVING) continue;
    row.sink.stop(row);
    index.rows.expire(row);
  }
}

function writeHeld(row: Row, root: Playable): void {
  const mask = row.flags & SHOWN & keptParts(row);
  try {
    liftOffsets(row);
    if (mask && !(row.tween.flags & KILLED)) writeAt(row, mask, new Playhead().at(root.at).enter(row.tween));
  } catch (error) {
    row.fail(error);
  }
}

/** Evaluates the lanes of a large animation, which is `DUE`. */
export function runOwnLanes(root: Playable, position: number): void {
  const { extras, scheduler } = root;
  const { lanes, offsets } = extras.index!;
  handoff.compositor?.touchAll(root);
  for (const stack of offsets) stack.lift();
  for (const stack of scheduler.offsets) stack.lift();
  lanes!.run({ now: position });
}

/** Ends a frame's or a control call's writing. `firstLifted` is what `liftedCount` gave before it. */
export function finishWrites(scheduler: Scheduler, firstLifted: number): void {
  const { composers } = scheduler;
  while (composers.length) for (const composer of composers.splice(0)) composer.compose();
  applyOffsets(firstLifted, scheduler.offsets);
  flushWrites(scheduler);
}

/** For an animation that has played to its end, which it reached at `time` of the update. */
export function arrive(root: Playable, time: number): void {
  root.flags |= ARRIVED;
  letAllGo(root);
  // With nobody to tell, there is no order to keep, and it need not wait for its turn.
  if (!root.completeListeners && !root.extras.events?.waiting && !(root.flags & AUTO_KILL)) finish(root);
  else root.scheduler.events.add(time, root.listedAt, root, root.extras.events, finish);
}

function finish(root: Playable): void {
  // A listener or a setter has given it somewhere else to go.
  if (!(root.flags & ARRIVED)) return;
  if (root.isReplaced?.()) return interrupt(root, 0);
  root.flags &= ~(STARTED | FINISHED_REVERSED | HAS_PLAYED);
  root.flags |= FINISHED | PLACED | (root.flags & REVERSED ? FINISHED_REVERSED : 0);
  stop(root);
  forEachRow(root, forgetLead);
  fireComplete(root);
  if (root.flags & AUTO_KILL && root.flags & FINISHED) root.kill();
}

/** Pauses a playing animation that has no lanes left, because of another. */
export function interrupt(root: Playable, time: number): void {
  announceInterrupt(root, time);
  stopInterrupted(root);
}

/** The same, but nobody hears of it until the next update. The other may yet join a timeline, which undoes it. */
export function interruptQuietly(root: Playable): void {
  if (isHeard(root)) root.scheduler.overwritten.add(root);
  stopInterrupted(root);
}

/** Tells those that were interrupted quietly, and haven't been played or killed since. */
export function announceOverwritten({ overwritten }: Scheduler): void {
  for (const root of overwritten) {
    if ((root.flags & (INTERRUPTED | KILLED)) === INTERRUPTED) announceInterrupt(root, -Infinity);
  }
  overwritten.clear();
}

function isHeard({ extras, flags }: Playable): boolean {
  return extras !== NO_EXTRAS || (flags & AUTO_KILL) !== 0;
}

function stopInterrupted(root: Playable): void {
  root.flags |= INTERRUPTED | HAS_PLAYED;
  stop(root);
}

function announceInterrupt(root: Playable, time: number): void {
  if (!isHeard(root)) return;
  queueEvent(root, time, root, fireInterrupt);
  resolveFinished(root, false);
}

function fireInterrupt(root: Playable): void {
  callListeners(root.extras.interrupt, root);
  if (root.flags & AUTO_KILL && root.flags & INTERRUPTED) root.kill();
}
