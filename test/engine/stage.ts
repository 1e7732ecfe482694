import { Engine, Tween } from 'tweenlane';

/** Listener options that append each event's name to `log`. `change` is left out: it fires on most frames. */
export function logTo(log, prefix = '') {
  const names = ['Start', 'Loop', 'Pause', 'Complete', 'Kill'];
  return Object.fromEntries(names.map((name) => [`on${name}`, () => log.push(prefix + name.toLowerCase())]));
}

/** An engine, and on it an empty tween of `{ x: 0, y: 0 }` whose events go to `log`. */
export function stage(options = {}) {
  const engine = options.engine ?? new Engine();
  const target = { x: 0, y: 0 };
  const log = [];
  const tween = Tween.get(target, { engine, ...logTo(log), ...options });
  return { engine, target, log, tween, note: (text) => () => log.push(text) };
}

/** A stage whose tween takes x from 0 to 128 in 128 ms, so that x tells the time exactly. */
export function ramp(options = {}) {
  const made = stage(options);
  made.tween.to({ x: 128 }, 128);
  return made;
}

/** The value of `read()` after each update. */
export function trace(engine, deltas, read) {
  return deltas.map((delta) => {
    engine.update(delta);
    return read();
  });
}
