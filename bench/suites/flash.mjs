import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { libraries, PEERS } from '../libraries/index.mjs';
import { easeOf } from '../scenes/arithmetic.mjs';
import { expectTint, makeParticles, randomTint, tintContenders } from '../scenes/tints.mjs';

const DURATION_MS = 150;
/** Particles come from a pool, a wave of them in each frame. A wave's turn comes again when its tweens are over. */
const WAVES = Math.ceil(DURATION_MS / FRAME_MS) + 1;

/** Times `start(particle, index, nth)` for a wave and then `update`, and has `check(tint, index, nth, progress)` look at all. */
async function measureWaves({ start, update, check }, job) {
  const { count } = job;
  const particles = await makeParticles(count * WAVES, (i) => randomTint(i, 0));
  const nthIn = (frame) => Math.floor(frame / WAVES) + 1;
  let frames = 0;
  function frame() {
    const first = (frames % WAVES) * count;
    const nth = nthIn(frames++);
    for (let i = first; i < first + count; i++) start(particles[i], i, nth);
    update(FRAME_MS, particles);
  }

  while (frames < WAVES) frame();
  const times = timeFrames(frame, job);
  for (let age = 1; age <= WAVES; age++) {
    const first = ((frames - age) % WAVES) * count;
    for (let i = first; i < first + count; i++) {
      check(particles[i].tint, i, nthIn(frames - age), (age * FRAME_MS) / DURATION_MS);
    }
  }
  return times;
}

function measureTweens({ eases, tint, update }, job) {
  const start = (particle, i, nth) => tint(particle, randomTint(i, nth), DURATION_MS, eases[easeOf(i)]);
  const check = (shown, i, nth, progress) => expectTint(i, shown, randomTint(i, nth - 1), randomTint(i, nth), progress);
  return measureWaves({ start, update, check }, job);
}

async function measureFlashes(job) {
  const loaded = await libraries.tweenlane.load();
  const { engine, eases, update } = libraries.tweenlane.drive(loaded);
  const start = (particle, i, nth) =>
    loaded.flash(particle, randomTint(i, nth), DURATION_MS, { engine, ease: eases[easeOf(i)] });
  const check = (shown, i, nth, progress) =>
    expectTint(i, shown, randomTint(i, 0), randomTint(i, nth), 1 - Math.abs(2 * progress - 1));
  return measureWaves({ start, update, check }, job);
}

function floor(job) {
  const tints = new Int32Array(job.count * WAVES);
  const start = (_, i, nth) => (tints[i] = randomTint(i, nth));
  const update = (_, particles) => {
    for (let i = 0; i < tints.length; i++) particles[i].tint = tints[i];
  };
  const check = (shown, i, nth) => expectNear(`tint ${i}`, shown, randomTint(i, nth));
  return measureWaves({ start, update, check }, job);
}

export default {
  description:
    `In every frame this many tint tweens of ${DURATION_MS} ms start on pooled PixiJS particles. The peers tween a ` +
    'share, and mix the tint by hand in a callback. `flash` does more: it goes there and back, over whatever colour ' +
    'lies under it. The floor only stores the tints. Ratios are to the fastest peer.',
  counts: [200, 5000],
  columns: frameColumns('new tween', PEERS),
  contenders: { ...tintContenders(measureTweens), 'tweenlane flash': measureFlashes, floor },
};
