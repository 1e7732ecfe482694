import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { dropInContenders, libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, lengthOf, tweened } from '../scenes/arithmetic.mjs';
import { levelOf, makeTargets, TARGET_KINDS } from '../targets/index.mjs';

const [SHORTEST_MS, LONGEST_MS] = [200, 600];
/** Targets come from a pool, a wave of them in each frame. A wave's turn comes again when all its tweens are over. */
const WAVES = Math.ceil(LONGEST_MS / FRAME_MS) + 1;

const durationOf = (i) => lengthOf(i, 2, SHORTEST_MS, LONGEST_MS);
const nthTween = (frame) => Math.floor(frame / WAVES) + 1;

export async function measureLife(driver, job) {
  const { eases, add, update } = driver;
  const { count } = job;
  const { targets, propsOf, expectLevel } = await makeTargets(job.targets, count * WAVES, driver);
  let frames = 0;
  let completions = 0;
  const extras = { onComplete: () => void completions++ };

  function frame() {
    const first = (frames % WAVES) * count;
    const nth = nthTween(frames++);
    for (let i = first; i < first + count; i++) {
      add(targets[i], propsOf(i, levelOf(i, nth)), durationOf(i), eases[easeOf(i)], extras);
    }
    update(FRAME_MS);
  }

  while (frames < WAVES) frame();
  // Twice as long as other suites, so that p99 sees several collections.
  const times = timeFrames(frame, { ...job, seconds: job.seconds * 2 });

  let playing = 0;
  for (let age = 1; age <= WAVES; age++) {
    const first = ((frames - age) % WAVES) * count;
    const nth = nthTween(frames - age);
    for (let i = first; i < first + count; i++) {
      const progress = (age * FRAME_MS) / durationOf(i);
      if (progress < 1) playing++;
      expectLevel(i, tweened(i, levelOf(i, nth - 1), levelOf(i, nth), progress));
    }
  }
  expectNear('the number of onComplete calls', completions, frames * count - playing);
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
