import type { AbstractTween } from './abstract-tween';

/** The pass that a raw position lies in, if there were no last one. */
export function passAt(raw: number, duration: number): number {
  return (raw / duration) | 0;
}

export function passStart(pass: number, duration: number): number {
  // The duration may be infinite.
  return pass === 0 ? 0 : pass * duration;
}

/** The raw position at which the last pass ends. */
export function rawEnd({ _loop: loop, _duration: duration }: AbstractTween): number {
  return loop === -1 ? Infinity : passStart(loop, duration) + duration;
}

export function isBackward(reversed: boolean, bounce: boolean, pass: number): boolean {
  return !reversed !== !(bounce && pass % 2);
}

/** The position within its pass of a raw position, which is 0 or more. */
export function positionAt(tween: AbstractTween, raw: number, isEnd: boolean): number {
  const duration = tween._duration;
  const pass = isEnd ? tween._loop : passAt(raw, duration);
  const elapsed = isEnd ? duration : raw - passStart(pass, duration);
  return isBackward(tween._reversed, tween._bounce, pass) ? duration - elapsed : elapsed;
}

/**
 * Hands `_runActionsRange` the stretch of each pass that lies between two raw positions. Returns true if an action
 * moved the tween, which cancels the rest.
 */
export function sweepPasses(
  tween: AbstractTween,
  from: number,
  to: number,
  jump: boolean | undefined,
  includeStart: boolean,
): boolean | void {
  const { _duration: duration, _loop: loop } = tween;
  const reversed = duration !== 0 && tween._reversed;
  const bounce = duration !== 0 && tween._bounce;
  const lastPass = loop === -1 ? Infinity : loop;
  const offsetIn = (raw: number, pass: number): number =>
    pass > lastPass || duration === 0 ? duration : raw - passStart(pass, duration);

  const arrival = offsetIn(to, passAt(to, duration));
  if (jump) return tween._runActionsRange(arrival, arrival, jump, includeStart);
  let departure = offsetIn(from, passAt(from, duration));
  let first = Math.min(passAt(from, duration), lastPass);
  const last = Math.min(passAt(to, duration), lastPass);
  if (first === last && departure === arrival && !includeStart) return;
  // A tween that has not started is at -1.
  if (first < 0) first = departure = 0;

  const direction = from <= to ? 1 : -1;
  const entry = direction > 0 ? 0 : duration;
  const exit = direction > 0 ? duration : 0;
  for (let pass = first; pass === first || (last - pass) * direction >= 0; pass += direction) {
    const isFirst = pass === first;
    const flips = isBackward(reversed, bounce, pass);
    const near = isFirst ? departure : entry;
    const far = pass === last ? arrival : exit;
    // A bounce turns on its edge, whose actions the pass before has run.
    if (bounce && !isFirst && near === far) continue;
    const start = flips ? duration - near : near;
    const end = flips ? duration - far : far;
    if (tween._runActionsRange(start, end, jump, isFirst ? includeStart : !bounce)) return true;
  }
}
