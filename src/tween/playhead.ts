// Turns a position into a pass and a time within it, and finds the events between two positions. Playing,
// reversing, seeking, completing and nesting all come through `render`.
import { clamp } from '../core/clamp';
import type { AbstractTween } from './abstract-tween';
import { AT_ONCE } from './agenda';
import { EPSILON } from './clock';
import { callListeners } from './events';
import { DUE, LIVE, STARTED } from './flags';
import type { Walk } from './walk';

/** Positions and times outside an animation: nothing of it has begun, or all of it has been left behind. */
export const BEFORE = -Infinity;
export const AFTER = Infinity;

/** Removes rounding noise, so that 0.1 + 0.2 ms meets a boundary at 0.3 ms. */
export function tidy(time: number): number {
  const rounded = Math.round(time * 1e6) / 1e6;
  return Math.abs(time - rounded) < EPSILON ? rounded : time;
}

/** From the start of one pass to the start of the next. */
export function periodOf(animation: AbstractTween): number {
  return animation.duration + animation.extras.loopDelay;
}

export function passStart(animation: AbstractTween, pass: number): number {
  return pass && pass * periodOf(animation);
}

export function passAt(animation: AbstractTween, position: number): number {
  const { loops } = animation.extras;
  if (!loops || position <= 0) return 0;
  const period = periodOf(animation);
  if (!period || period === Infinity) return 0;
  const pass = Math.floor(position / period);
  return Math.min(loops, tidy(position - pass * period - period) >= 0 ? pass + 1 : pass);
}

/** How far into `pass` the position is, its loop delay included. */
export function elapsedAt(animation: AbstractTween, pass: number, position: number): number {
  if (position === AFTER) return position;
  if (pass && position >= animation.totalDuration) return animation.duration;
  const elapsed = pass ? Math.max(0, tidy(position - passStart(animation, pass))) : position;
  return Math.abs(elapsed - animation.duration) < EPSILON ? animation.duration : elapsed;
}

export function isMirrored(animation: AbstractTween, pass: number): boolean {
  return pass % 2 === 1 && animation.extras.loopMode === 'yoyo';
}

/** The time that the animation's content shows, `elapsed` into a pass. */
export function timeIn(animation: AbstractTween, pass: number, elapsed: number): number {
  const { duration } = animation;
  // A yoyo rests on its turning point, so that a call there fires once.
  if (elapsed > duration) elapsed = elapsed < AFTER && animation.extras.loopMode === 'yoyo' ? duration : AFTER;
  if (!isMirrored(animation, pass)) return elapsed;
  return elapsed ? tidy(duration - elapsed) : duration;
}

export function timeAt(animation: AbstractTween, position: number): number {
  const pass = passAt(animation, position);
  return timeIn(animation, pass, elapsedAt(animation, pass, position));
}

/** Where the animation was last rendered. Between boundaries, the clock runs ahead of this. */
export function renderedPosition(animation: AbstractTween): number {
  return animation.pass ? tidy(passStart(animation, animation.pass) + animation.elapsed) : animation.elapsed;
}

export function render(animation: AbstractTween, position: number, walk: Walk): void {
  const pass = passAt(animation, position);
  renderAt(animation, pass, elapsedAt(animation, pass, position), walk);
}

/** `walk.origin` and `walk.speed` must map this animation's position onto the clock. */
export function renderAt(animation: AbstractTween, pass: number, elapsed: number, walk: Walk): void {
  const { extras, placement } = animation;
  const total = animation.totalDuration;
  const from = renderedPosition(animation);
  const to = pass ? tidy(passStart(animation, pass) + elapsed) : elapsed;
  const isForward = walk.speed > 0;
  const isInside = to > BEFORE && to < AFTER;
  const travels = !placement || (isForward ? from < total && to >= 0 : from > 0 && to <= total);
  animation.flags &= ~DUE;

  if (walk.isPlaying && travels && !(animation.flags & STARTED)) {
    animation.flags |= STARTED;
    if (extras.start) walk.queue(clamp(from, total), animation, fireStart);
  }
  if (pass !== animation.pass) changePass(animation, pass, walk);
  const isLive = walk.isLive && isInside;
  const boundary = moveTo(animation, pass, elapsed, walk, isLive);

  const ends = isForward ? to >= total : to <= 0;
  const clock = walk.clock;
  if (isLive) {
    const alarm = walk.timeOf(boundary);
    // What rests on a boundary, as a yoyo does at its turn, goes on before anything that is started after this frame.
    clock.setAlarm(animation, Math.abs(alarm - clock.now) < EPSILON ? AT_ONCE : alarm);
    if (extras.change && !(placement && ends)) clock.watchers.watch(animation);
  } else if (placement) {
    clock.clearAlarm(animation);
  }
  if (extras.change && (!isLive || (placement && ends))) {
    const isOwed = clock.watchers.unwatch(animation);
    const isNews = walk.announcesChange && (!placement || (walk.isPlaying ? travels : from !== to));
    if ((isOwed || isNews) && extras.changedIn !== walk.id) {
      extras.changedIn = walk.id;
      walk.queue(clamp(to, total), animation, fireChange);
    }
  }
  if (!placement) return;
  if (walk.isPlaying && travels && ends && (extras.complete || extras.waiting)) {
    walk.queue(isForward ? total : 0, animation, fireComplete);
  }
  if (!isInside || (walk.isPlaying && ends)) animation.flags &= ~STARTED;
}

/** Plays out the pass that is left and jumps to the edge of the new one. Passes between them fire nothing. */
function changePass(animation: AbstractTween, pass: number, walk: Walk): void {
  const left = animation.pass;
  const isForward = pass > left;
  const turns = animation.extras.loopMode === 'yoyo' && Math.abs(pass - left) === 1;
  const edge = turns ? (isForward ? animation.duration : 0) : isForward ? AFTER : BEFORE;
  moveTo(animation, left, edge, walk, false);
  const { isPlaying, announcesChange } = walk;
  if (isPlaying && animation.extras.loop) {
    walk.queue(passStart(animation, isForward ? left + 1 : left), animation, fireLoop);
  }
  if (turns) return;
  walk.isPlaying = walk.announcesChange = false;
  moveTo(animation, pass, isForward ? BEFORE : AFTER, walk, false);
  walk.isPlaying = isPlaying;
  walk.announcesChange = announcesChange;
}

/** Renders the content, and returns the position of the next boundary in the direction of travel. */
function moveTo(animation: AbstractTween, pass: number, elapsed: number, walk: Walk, isLive: boolean): number {
  const { origin, speed, isLive: wasLive } = walk;
  const { duration } = animation;
  const from = timeIn(animation, animation.pass, animation.elapsed);
  const start = passStart(animation, pass);
  const mirrored = isMirrored(animation, pass);
  const rests = elapsed > duration || (elapsed === duration && speed > 0);
  animation.pass = pass;
  animation.elapsed = elapsed;

  walk.origin = origin + (mirrored ? start + duration : start) / speed;
  walk.speed = mirrored ? -speed : speed;
  walk.isLive = isLive && !rests;
  const boundary = animation.renderPass(from, timeIn(animation, pass, elapsed), walk);
  animation.flags = walk.isLive ? animation.flags | LIVE : animation.flags & ~LIVE;
  walk.origin = origin;
  walk.speed = speed;
  walk.isLive = wasLive;

  if (rests) return start + (speed > 0 && elapsed > duration ? periodOf(animation) : duration);
  return start + (mirrored ? duration - boundary : boundary);
}

export function fireStart(animation: AbstractTween): void {
  callListeners(animation.extras.start, animation, false);
}

export function fireLoop(animation: AbstractTween): void {
  callListeners(animation.extras.loop, animation, false);
}

function fireChange(animation: AbstractTween): void {
  // One that is moving again gets its `change` with the other watchers.
  if (animation.extras.watchSlot < 0) callListeners(animation.extras.change, animation, false);
}

export function resolveFinished({ extras }: AbstractTween, ended: boolean): void {
  if (!extras.waiting) return;
  extras.waiting.resolve(ended);
  extras.waiting = null;
}

export function fireComplete(animation: AbstractTween): void {
  resolveFinished(animation, true);
  callListeners(animation.extras.complete, animation, false);
}
