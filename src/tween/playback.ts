// Ties a top-level animation to its engine's clock: starting, stopping, advancing and jumping.
import { clamp } from '../core/clamp';
import { flushWrites } from '../plugins/after-writes';
import type { AbstractTween } from './abstract-tween';
import { AT_ONCE } from './agenda';
import { EPSILON, type Clock } from './clock';
import {
  ARRIVED,
  AUTO_KILL,
  DUE,
  FINISHED,
  FINISHED_REVERSED,
  KILLED,
  PLACED,
  PLAYING,
  REVERSED,
  RUNNING,
  STARTED,
} from './flags';
import { NO_EXTRAS } from './options';
import { AFTER, BEFORE, fireComplete, passStart, render, renderAt, renderedPosition, tidy } from './playhead';
import { followSignal, ignoreSignal } from './signals';
import { Walk } from './walk';

function speedOf(root: AbstractTween): number {
  return root.flags & REVERSED ? -root.extras.timeScale : root.extras.timeScale;
}

function within(root: AbstractTween, position: number): number {
  return clamp(position, root.totalDuration);
}

/** Where the clock has a playing animation at `time`, or at the present. */
export function clockPosition(root: AbstractTween, time?: number): number {
  const speed = speedOf(root);
  if (!speed) return within(root, renderedPosition(root));
  const { clock, totalDuration } = root;
  const position = tidy(((time ?? clock.now) - clock.origins[root.alarm]) * speed);
  const isAtEnd = Math.abs(totalDuration - position) < EPSILON * Math.max(1, speed);
  return isAtEnd ? totalDuration : within(root, position);
}

export function positionOfRoot(root: AbstractTween): number {
  return root.flags & RUNNING ? clockPosition(root) : within(root, renderedPosition(root));
}

/** Has a playing animation carry on from where it was last rendered. */
export function anchor(root: AbstractTween): void {
  if (!(root.flags & PLAYING)) return;
  const { clock } = root;
  const speed = speedOf(root);
  root.flags &= ~(RUNNING | ARRIVED);
  clock.setAlarm(root, AT_ONCE);
  clock.origins[root.alarm] = speed && clock.now - within(root, renderedPosition(root)) / speed;
}

export function start(root: AbstractTween): void {
  const { engine } = root;
  if (root.flags & FINISHED) followSignal(root);
  if (!(root.flags & PLAYING)) {
    root.flags = (root.flags & ~FINISHED) | PLAYING;
    engine.playing++;
    engine.index?.add(root);
  }
  anchor(root);
  if (engine.ticker) root.clock.setBirth(root, engine.ticker.wake());
}

export function stop(root: AbstractTween): void {
  if (!(root.flags & PLAYING)) return;
  root.unpack?.();
  root.flags &= ~(PLAYING | RUNNING | ARRIVED | DUE);
  root.clock.clearAlarm(root);
  root.engine.playing--;
  root.engine.index?.remove(root);
}

/** Begins a walk on which `position` is reached at the clock's present time. */
function walkTo(root: AbstractTween, position: number): Walk {
  const walk = Walk.begin(root);
  const speed = speedOf(root);
  const isOnClock = speed !== 0 && (root.flags & RUNNING) !== 0;
  walk.speed = speed || (root.flags & REVERSED ? -1 : 1);
  walk.origin = isOnClock ? walk.clock.origins[root.alarm] : walk.clock.now - position / walk.speed;
  return walk;
}

/** Steps outside the edge that a run leaves from, so that the calls on that edge are crossed. */
function backOff(root: AbstractTween, walk: Walk): void {
  if (!(root.flags & PLACED)) return;
  root.flags &= ~PLACED;
  const position = within(root, renderedPosition(root));
  if (root.flags & REVERSED ? position === root.totalDuration : position === 0) {
    render(root, root.flags & REVERSED ? AFTER : BEFORE, walk);
  }
}

/** A reversed animation that has no length to play back through undoes its steps by leaving them. */
function destination(root: AbstractTween, position: number): number {
  const leaves = root.flags & REVERSED && !position && (!root.totalDuration || root.elapsed === BEFORE);
  return leaves ? BEFORE : position;
}

/** Brings the animations on the clock's agenda up to the present. */
export function crossBoundaries({ agenda }: Clock): void {
  for (let root = agenda.take(); root; root = agenda.take()) if (root.flags & DUE) crossBoundary(root, agenda.time);
}

/**
 * A tween goes from boundary to boundary, taking turns with all others by time, so that takeovers come out the same
 * at any frame size. From its first loop edge on it goes straight to the present, as timelines always do.
 */
export function crossBoundary(root: AbstractTween, time: number): void {
  const { clock } = root;
  if (root.shortCut && !root.pass && speedOf(root) > 0 && time < clock.now) {
    const position = Math.max(within(root, root.elapsed), time === AT_ONCE ? 0 : clockPosition(root, time));
    if (position < root.duration - EPSILON) {
      advance(root, position);
      const next = root.flags & RUNNING ? clock.alarmOf(root) : Infinity;
      if (next <= clock.now + EPSILON) root.markDue(clock.agenda, next > time ? next : clock.now);
      return;
    }
  }
  advance(root, clockPosition(root));
}

function advance(root: AbstractTween, position: number): void {
  // The short cut may have run a getter that took the animation off the clock.
  if (!root.shortCut?.(position) && root.flags & DUE) walkOn(root, position);
  if (root.extras.loops) root.cycle?.();
}

function walkOn(root: AbstractTween, position: number): void {
  const arrives = root.flags & REVERSED ? position === 0 : position === root.totalDuration;
  root.flags |= RUNNING;
  const walk = walkTo(root, position);
  backOff(root, walk);
  walk.isPlaying = walk.announcesChange = true;
  walk.isLive = !arrives && root.extras.timeScale > 0;
  render(root, destination(root, position), walk);
  if (arrives) root.flags |= ARRIVED;
  const finishesNow = arrives && isUnheard(root);
  if (arrives && !finishesNow) walk.queue(position, root, finish);
  walk.end();
  if (finishesNow) finish(root);
}

/** Renders a running animation where its clock has it and closes its lanes, ready for a change. */
export function hold(root: AbstractTween): void {
  if (!(root.flags & RUNNING)) return;
  const position = clockPosition(root);
  const { phase } = root.engine;
  const walk = walkTo(root, position);
  walk.isPlaying = true;
  // Once a frame's values are written, they must not be written again over what the user has set since.
  walk.writes = phase === 'boundaries' || phase === 'lanes';
  if (!(root.flags & ARRIVED)) render(root, position, walk);
  anchor(root);
  walk.end();
}

/** Puts the animation at `position` without playing what lies between, and fires only `change`. */
export function jump(root: AbstractTween, position: number, then: () => void): void {
  const { engine } = root;
  const firstEvent = engine.events.length;
  if (root.extras !== NO_EXTRAS) root.extras.jumps++;
  root.flags = (root.flags & ~RUNNING) | PLACED;
  const walk = walkTo(root, within(root, position));
  walk.announcesChange = walk.rewrites = true;
  render(root, position, walk);
  then();
  walk.end();
  flushWrites(engine);
  engine.events.fire(firstEvent);
}

/** Plays to the end in one step. An endless animation ends with the pass that it is in. */
export function runToEnd(root: AbstractTween): void {
  const { engine, duration, totalDuration } = root;
  hold(root);
  if (root.flags & KILLED) return;
  start(root);
  const firstEvent = engine.events.length;
  engine.events.bringForward(root);
  const isEndless = totalDuration === Infinity && !(root.flags & REVERSED);
  const elapsed = duration < Infinity ? Math.max(duration, root.elapsed) : Math.max(0, root.elapsed);
  const end = root.flags & REVERSED ? 0 : isEndless ? passStart(root, root.pass) + elapsed : totalDuration;
  const walk = walkTo(root, end);
  backOff(root, walk);
  walk.isPlaying = walk.announcesChange = true;
  if (isEndless) renderAt(root, root.pass, elapsed, walk);
  else render(root, destination(root, end), walk);
  root.flags |= ARRIVED;
  walk.queue(end, root, finish);
  walk.end();
  flushWrites(engine);
  engine.events.fire(firstEvent);
}

/** With nobody to tell, there is no order to keep, and it can finish without waiting for its turn. */
export function isUnheard({ extras, flags }: AbstractTween): boolean {
  return !extras.queued && !extras.complete && !(flags & AUTO_KILL);
}

export function finish(root: AbstractTween): void {
  // A listener or a setter has given it somewhere else to go.
  if (!(root.flags & ARRIVED)) return;
  stop(root);
  root.flags &= ~(STARTED | FINISHED_REVERSED);
  root.flags |= FINISHED | PLACED | (root.flags & REVERSED ? FINISHED_REVERSED : 0);
  if (root.extras !== NO_EXTRAS) {
    ignoreSignal(root);
    fireComplete(root);
  }
  if (root.flags & AUTO_KILL && root.flags & FINISHED) root.kill();
}
