// What the control calls do to a top-level animation. Each runs inside `Scheduler.control`.
import { Playhead } from '../time/playhead';
import { BEFORE, EPSILON, passStart, totalOf } from '../time/timing';
import { Crossing } from './crossing';
import { resolveFinished } from './events';
import { DUE, HAS_FOLDED, HAS_LOST, KILLED, OVERWRITES, PLACED, PLAYING, REVERSED } from './flags';
import { handoff } from './handoff';
import { forgetLead } from './leads';
import { callListeners } from './listeners';
import { liftedCount, liftOffsets, unfoldAll } from './offsets';
import { overwriteAll } from './overwrite';
import { ownExtras, rootOf, type Playable } from './playable';
import { positionOf } from './position';
import { BEGUN, OFFSET, type Row } from './row';
import { writeFound } from './row-values';
import type { Scheduler } from './scheduler';
import { letAllGo, regain } from './takeover';
import { compareRows } from './tracks';
import { anchor, closeLanes, expireMoving, finishWrites, hold, moveToBack, start, stop } from './transitions';

const head = /* @__PURE__ */ new Playhead();

/** Runs `work`, which may write values and queue events, and then sees both through. */
export function perform(scheduler: Scheduler, work: () => void): void {
  const firstEvent = scheduler.events.length;
  const firstLifted = liftedCount();
  try {
    work();
  } finally {
    finishWrites(scheduler, firstLifted);
  }
  scheduler.runDeferred();
  scheduler.events.fire(firstEvent);
}

/** `perform`, for a caller that isn't inside a control call. It throws the errors that nobody has handled. */
export function performGuarded(scheduler: Scheduler, work: () => void): void {
  scheduler.guard(() => perform(scheduler, work));
}

/** Plays it on as the animation that was started last, with all that it has lost. */
export function play(root: Playable): void {
  if (!(root.flags & PLAYING)) {
    regain(root);
    start(root);
  } else {
    if (root.flags & HAS_LOST) {
      hold(root);
      regain(root);
      letAllGo(root);
      expireMoving(root);
    }
    moveToBack(root);
  }
  if (root.flags & HAS_FOLDED) perform(root.scheduler, () => unfoldAll(root));
  if (root.flags & OVERWRITES) perform(root.scheduler, () => overwriteAll(root));
}

export function pause(root: Playable): void {
  hold(root);
  if (!(root.flags & PLAYING)) return;
  stop(root);
  callListeners(root.extras.pause, root);
}

/** Puts the animation at `position` without playing what lies between. `before` and `after` run around the writing. */
export function jump(root: Playable, position: number, before?: () => void, after?: () => void): void {
  perform(root.scheduler, () => {
    root.extras.events?.cancel();
    root.at = positionOf(root);
    anchor(root);
    closeForJump(root);
    root.jumping?.(position);
    before?.();
    Crossing.single(root, position, 'seek');
    if (root.flags & KILLED) return;
    root.flags |= PLACED;
    if (root.flags & PLAYING) start(root);
    after?.();
  });
}

function closeForJump(root: Playable): void {
  if (root.flags & PLAYING) closeLanes(root);
  letAllGo(root);
  if (root.flags & HAS_FOLDED) unfoldAll(root);
}

/** Plays to the end in one step. An endless animation ends with the pass that it is in. */
export function runToEnd(root: Playable): void {
  hold(root);
  if (root.flags & KILLED) return;
  perform(root.scheduler, () => {
    const { timing, length, extras } = root;
    start(root);
    if (extras.events?.waiting) root.scheduler.events.bringForward(extras.events);
    if (root.flags & REVERSED || totalOf(root) < Infinity) {
      return Crossing.single(root, root.flags & REVERSED ? 0 : totalOf(root), 'play');
    }
    const { pass } = new Playhead().within(root, root.at, extras.lastPass < 0 ? 0 : -1);
    const isResting = root.at > passStart(root, pass) + length + EPSILON;
    if (length === Infinity || isResting) return Crossing.single(root, Math.max(root.at, 0), 'play');
    root.timing = { ...timing, loops: pass };
    root.extras.index?.rows.expireAll();
    Crossing.single(root, totalOf(root), 'play');
    root.timing = { ...timing, timeScale: root.timing.timeScale };
    root.extras.index?.rows.expireAll();
    ownExtras(root).lastPass = pass;
  });
}

/** Kills any animation, with all inside it. */
export function kill(animation: Playable, reverts: boolean): void {
  const killed: Playable[] = [];
  const rows: Row[] = [];
  animation.visit((each) => {
    if (!(each.flags & KILLED)) killed.push(each);
    for (let row = each.firstRow; row; row = row.next) rows.push(row);
  });
  if (reverts) rows.sort(compareRows);
  for (const each of killed) each.flags |= KILLED;
  perform(animation.scheduler, () => {
    if (animation.placement) {
      animation.placement.remove();
    } else {
      animation.at = positionOf(animation);
      animation.extras.events?.cancel();
      animation.flags &= ~DUE;
      stop(animation);
    }
    for (const row of rows) {
      row.sink.stop(row);
      row.sink.edited?.(row, true);
      forgetLead(row);
      if (row.flags & OFFSET) liftOffsets(row, !reverts);
    }
    if (reverts) for (const row of rows.reverse()) putBack(row);
  });
  for (const each of killed) {
    resolveFinished(each, false);
    each.stateChanged?.();
  }
  for (const each of killed.reverse()) callListeners(each.extras.kill, each, true);
}

export function putBack(row: Row, parts = (1 << row.sink.parts) - 1): void {
  if (!(row.flags & BEGUN)) return;
  try {
    liftOffsets(row);
    writeFound(row, parts);
    row.flags &= ~BEGUN;
  } catch (error) {
    row.tween.scheduler.report(error, row.tween);
  }
}

/** Whether a change at `time` of `animation` is one that its top-level ancestor has played past. */
export function isBehind(animation: Playable, time: number): boolean {
  const root = rootOf(animation);
  handoff.compositor?.catchUp(root.scheduler);
  if (root.at === BEFORE) return false;
  const { passes, returning, time: now } = head.at(positionOf(root)).enter(animation);
  head.clear();
  return passes > 0 || returning !== null || now > time + EPSILON;
}
