import * as anime from './anime.mjs';
import * as createjs from './createjs.mjs';
import * as gsap from './gsap.mjs';
import * as tweenJs from './tween-js.mjs';
import * as tweenlane from './tweenlane.mjs';

/**
 * Each library has `load(host)`, which imports it, and `drive(loaded)`, which puts it on a manual clock and returns:
 * - `eases`: its own form of each ease in scenes/arithmetic.mjs, in that order;
 * - `add(target, props, ms, ease, extras?)`: starts a tween, and returns it. It may keep or change `props`. `extras`
 *   may hold `loop: true`, `onChange` and `onComplete`;
 * - `addMany(targets, props, ms, ease)`, if it has one call for many targets. Each of `props` is `(target, i) => value`;
 * - `makeWay(tween)`: whatever must be done to a tween before a new one moves its properties;
 * - `addLoop(target, first, firstMs, waitMs, second, secondMs, ease)`: starts an endless loop of a move to the props
 *   `first`, a wait, and a move to the props `second`;
 * - `update(deltaMs)`;
 * - `wasmBytes()`, if it has WebAssembly memory;
 * - `nestsProps`, if it is to be given `mesh, { position: { x } }` where the others get `mesh.position, { x }`.
 *
 * Those with timelines also return:
 * - `timeline({ paused }?)`: a new one. `nest(parent, child)`, where they nest, puts one at the start of another;
 * - `addTo(timeline, target, props, ms, ease, atMs)`: puts a tween in it, after the target's earlier ones;
 * - `seek(timeline, ms)` and `kill(timeline)`.
 */
export const libraries = { tweenlane, 'tween.js': tweenJs, createjs, gsap, 'anime.js': anime };

export const PEERS = Object.keys(libraries).filter((name) => name !== 'tweenlane');

export const WITH_TIMELINES = Object.keys(libraries).filter((name) => name !== 'tween.js');
export const TIMELINE_PEERS = PEERS.filter((name) => WITH_TIMELINES.includes(name));

/** A contender for each of the named libraries, which runs `measure(driver, job)`. */
export function libraryContenders(measure, names = Object.keys(libraries)) {
  const contender =
    ({ load, drive }) =>
    async (job) =>
      measure(drive(await load(job.host)), job);
  return Object.fromEntries(names.map((name) => [name, contender(libraries[name])]));
}

/** Contenders that run `measure` on the drop-ins. That of tween.js runs in a `Group`, and also with each tween alone. */
export const dropInContenders = (measure) => ({
  'tweenlane/tween.js': async (job) => measure(tweenJs.driveGroup(await import('tweenlane/tween.js')), job),
  'tweenlane/tween.js-alone': async (job) => measure(tweenJs.drive(await import('tweenlane/tween.js')), job),
  'tweenlane/createjs': async (job) => measure(createjs.drive((await import('tweenlane/createjs')).default), job),
});
