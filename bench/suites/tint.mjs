import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns, timeFrames } from '../harness/frames.mjs';
import { PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened, scatter } from '../scenes/arithmetic.mjs';
import { expectTint, makeParticles, randomTint, tintContenders } from '../scenes/tints.mjs';

const MAX_FRAMES = 20_000;
const DURATION_MS = 4 * MAX_FRAMES * FRAME_MS;

const startOf = (i) => randomTint(i, 1);
const goalOf = (i) => randomTint(i, 2);
const placeOf = (i) => ({ x: 800 * scatter(i, 3), y: 600 * scatter(i, 4) });

async function measureTint({ eases, moveAndTint, update, wasmBytes }, job) {
  const particles = await makeParticles(job.count, startOf);
  let time = 0;
  const advance = (ms) => {
    time += ms;
    update(ms);
  };
  const create = () =>
    particles.forEach((particle, i) => {
      const { x, y } = placeOf(i);
      moveAndTint(particle, x, y, goalOf(i), DURATION_MS, eases[easeOf(i)]);
    });
  const check = () =>
    particles.forEach((particle, i) => {
      expectTweened(i, particle, { x: 0, y: 0 }, placeOf(i), time / DURATION_MS);
      expectTint(i, particle.tint, startOf(i), goalOf(i), time / DURATION_MS);
    });
  const prepare = () => advance(DURATION_MS / 4);
  return measureScene(
    { maxFrames: MAX_FRAMES, wasmBytes, create, prepare, frame: () => advance(FRAME_MS), check },
    job,
  );
}

async function floor(job) {
  const particles = await makeParticles(job.count, startOf);
  const tints = Int32Array.from(particles, (_, i) => goalOf(i));
  for (const particle of particles) particle.x = particle.y = FRAME_MS;
  await job.host.heapBytes();
  let time = 0;
  const times = timeFrames(() => {
    const now = (time += FRAME_MS);
    for (let i = 0; i < particles.length; i++) {
      particles[i].x = particles[i].y = now;
      particles[i].tint = tints[i];
    }
  }, job);
  particles.forEach(({ x, tint }, i) => expectNear('x plus the tint', x + tint, time + tints[i]));
  return times;
}

export default {
  description:
    'PixiJS particles that each move `x`, `y` and `tint`. The peers tween a share, and mix the tint by hand in a ' +
    'callback. The floor only stores the three. Ratios are to the fastest peer.',
  counts: [200, 20_000],
  columns: sceneColumns('particle', PEERS),
  contenders: { ...tintContenders(measureTint), floor },
};
