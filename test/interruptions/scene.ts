import { Engine, Tween } from 'tweenlane';
import { expect } from 'vitest';

/** Frames of 144 and 60 a second, slow ones, and one frame for each `run`. */
export const FRAMES = [1, 1000 / 144, 1000 / 60, 160, 250, Infinity];

/** An engine and a target. `run` plays for a time in frames of at most `frame` ms, and returns the target. */
export function scene(frame = Infinity, target = { x: 0, y: 0 }) {
  const [engine, log] = [new Engine(), []];
  const names = ['Start', 'Pause', 'Interrupt', 'Complete', 'Kill'];
  return {
    engine,
    target,
    log,
    note: (text) => () => log.push(text),
    /** Listener options that append their events to `log`. */
    logged: (prefix = '') =>
      Object.fromEntries(names.map((name) => [`on${name}`, () => log.push(prefix + name.toLowerCase())])),
    tween: (options = {}, object = target) => Tween.get(object, { engine, ...options }),
    run(ms) {
      for (; ms > frame; ms -= frame) engine.update(frame);
      engine.update(ms);
      return target;
    },
  };
}

/** The numbers named agree but for rounding. */
export function expectNear(actual, wanted, digits = 6) {
  for (const key in wanted) expect(actual[key], key).toBeCloseTo(wanted[key], digits);
}

/** What a promise gives by the next task, or 'pending'. */
export const outcome = (promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, 0, 'pending'))]);
