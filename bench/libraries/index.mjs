import * as anime from './anime.mjs';
import * as createjs from './createjs.mjs';
import * as gsap from './gsap.mjs';
import * as tweenJs from './tween-js.mjs';
import * as tweenlane from './tweenlane.mjs';

/**
 * Each library has `load(host)`, which imports it, and `drive(loaded)`, which puts it on a manual clock and returns:
 * - `eases`: its own form of each ease in scenes/arithmetic.mjs, in that order;
 * - `add(target, props, ms, ease, extras?)`: starts a tween. It may keep or change `props`. `extras` may hold
 *   `loop: true`, `onChange` and `onComplete`;
 * - `update(deltaMs)`;
 * - `wasmBytes()`, if it has WebAssembly memory.
 */
export const libraries = { tweenlane, 'tween.js': tweenJs, createjs, gsap, 'anime.js': anime };

export const PEERS = Object.keys(libraries).filter((name) => name !== 'tweenlane');

/** A contender for each of the named libraries, which runs `measure(driver, job)`. */
export function libraryContenders(measure, names = Object.keys(libraries)) {
  const contender =
    ({ load, drive }) =>
    async (job) =>
      measure(drive(await load(job.host)), job);
  return Object.fromEntries(names.map((name) => [name, contender(libraries[name])]));
}
