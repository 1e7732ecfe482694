import { frameColumns } from '../harness/frames.mjs';
import { median, percentile } from '../harness/percentile.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { floorScene, steadyScene } from '../scenes/steady.mjs';

const OTHER_WORK_BYTES = 64 * 2 ** 20;
const CACHE_LINE = 64;
const WARM_UP_FRAMES = 10;
const MIN_SAMPLES = 15;

async function measureBetweenOtherWork(scene, { count, seconds, host }) {
  const memory = new Uint8Array(OTHER_WORK_BYTES);
  scene.create?.();
  scene.prepare?.();
  await host.heapBytes();
  for (let i = 0; i < WARM_UP_FRAMES; i++) scene.frame();
  const times = [];
  for (const end = performance.now() + seconds * 1000; times.length < MIN_SAMPLES || performance.now() < end;) {
    for (let i = 0; i < memory.length; i += CACHE_LINE) memory[i]++;
    const start = performance.now();
    scene.frame();
    times.push(performance.now() - start);
  }
  scene.check();
  return { frame: median(times), p99: percentile(times, 0.99), nsEach: (median(times) * 1e6) / count };
}

export default {
  description:
    'The steady suite, with a pass over 64 MB between frames, as where drawing empties the caches. Ratios are to the ' +
    'fastest peer.',
  counts: [10_000, 100_000],
  columns: frameColumns('tween', PEERS),
  contenders: {
    ...libraryContenders((driver, job) => measureBetweenOtherWork(steadyScene(driver, job.count), job)),
    floor: (job) => measureBetweenOtherWork(floorScene(job.count), job),
  },
};
