import { Engine, Tween } from 'tweenlane';

/** Plays one step of 100 ms for `ms` milliseconds, and returns the target. */
export function play(target, step, props, ms, { ease = undefined, ...options } = {}) {
  const engine = new Engine();
  Tween.get(target, { engine, ...options })[step](props, 100, ease);
  engine.update(ms);
  return target;
}
