import { frameColumns, measureScene } from '../harness/frames.mjs';
import { libraries, libraryContenders, PEERS } from '../libraries/index.mjs';
import { steadyScene } from '../scenes/steady.mjs';

const KEYS = ['x', 'y', 'alpha'];
/** 1e-5 of the widest range. */
const F32_TOLERANCE = 0.008;

/** The steady scene, with its tweens gathered into one batch that has a range for each ease. */
async function batchScene(count) {
  const tweenlane = await libraries.tweenlane.load();
  const { eases } = libraries.tweenlane.drive(tweenlane);
  const batch = new tweenlane.Batch({ count, size: KEYS.length });
  const items = [];
  let time = 0;
  const add = (target, props, ms, ease) => items.push({ target, props, ms, ease });
  const scene = steadyScene({ eases, add, update: (deltaMs) => batch.evaluate((time += deltaMs)) }, count);
  const forEachValue = (visitor) =>
    items.forEach((item, i) => KEYS.forEach((key, k) => visitor(item, key, i * KEYS.length + k)));
  return {
    ...scene,
    create() {
      scene.create();
      items.sort((a, b) => eases.indexOf(a.ease) - eases.indexOf(b.ease));
      items.forEach(({ ms, ease }, i) => (batch.setEase(ease, i, i + 1).duration[i] = ms));
      forEachValue(({ target, props }, key, at) => ([batch.from[at], batch.to[at]] = [target[key], props[key]]));
    },
    check() {
      forEachValue(({ target }, key, at) => (target[key] = batch.values[at]));
      scene.check(F32_TOLERANCE);
    },
  };
}

export default {
  description:
    'The items of the steady suite as one batch, and as tweens of each peer. Ratios are to the fastest peer.',
  counts: [3333, 100_000],
  columns: frameColumns('item', PEERS),
  contenders: {
    Batch: async (job) => measureScene(await batchScene(job.count), job),
    ...libraryContenders((driver, job) => measureScene(steadyScene(driver, job.count), job), PEERS),
  },
};
