import type { Loose } from './classes';
import type { Tween } from './tween';

/** One `call`, `set`, `play` or `pause`. */
export interface TweenAction {
  next: TweenAction | null;
  prev: TweenAction | null;
  t: number;
  d: number;
  scope: Loose;
  funct: (...params: Loose[]) => unknown;
  params: Loose[];
}

export function appendAction(tween: Tween, scope: Loose, funct: TweenAction['funct'], params: Loose[]): void {
  const last = tween._actionTail;
  tween._actionTail = { next: null, prev: last, t: tween._duration, d: 0, scope, funct, params };
  if (last) last.next = tween._actionTail;
  tween._actionHead ??= tween._actionTail;
}

/** Runs the actions between two positions, and returns true if one of them moved the tween. */
export function runActions(tween: Tween, from: number, to: number, includeStart: boolean): true | void {
  const { position } = tween;
  const link = from > to ? 'prev' : 'next';
  for (let action = from > to ? tween._actionTail : tween._actionHead; action; action = action[link]) {
    const { t } = action;
    if (t === to || (t === from ? includeStart : t > Math.min(from, to) && t < Math.max(from, to))) {
      action.funct.apply(action.scope, action.params);
      if (tween.position !== position) return true;
    }
  }
}
