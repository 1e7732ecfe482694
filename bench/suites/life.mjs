import { frameColumns, timeFrames } from '../harness/frames.mjs';
import { dropInContenders, libraryContenders, PEERS } from '../libraries/index.mjs';
import { lifeScene, LONGEST_MS, SHORTEST_MS, WAVES } from '../scenes/life.mjs';
import { makeTargets, TARGET_KINDS } from '../targets/index.mjs';

export async function measureLife(driver, job) {
  const { frame, check } = lifeScene(driver, job.count, await makeTargets(job.targets, job.count * WAVES, driver));
  // Twice as long as other suites, so that p99 sees several collections.
  const times = timeFrames(frame, { ...job, seconds: job.seconds * 2 });
  check();
  return times;
}

export default {
  description:
    `In every frame this many tweens start on pooled targets. Each lasts ${SHORTEST_MS} to ${LONGEST_MS} ms and calls ` +
    '`onComplete`. Ratios are to the fastest peer.',
  counts: [10, 1000, 4000],
  targets: TARGET_KINDS,
  columns: [...frameColumns('new tween', PEERS), { title: 'p99 ratio', figure: 'p99', baseline: PEERS }],
  contenders: { ...libraryContenders(measureLife), ...dropInContenders(measureLife) },
};
