import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { dropInContenders, libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, levelOf, tweened } from '../scenes/arithmetic.mjs';
import { makeTargets, TARGET_KINDS } from '../targets/index.mjs';

const DURATION_MS = 300;

async function measureRetargeting(driver, job) {
  const { eases, add, makeWay, update } = driver;
  const { count } = job;
  const { targets, propsOf, expectLevel } = await makeTargets(job.targets, count, driver);
  const start = (i, nth) => add(targets[i], propsOf(i, levelOf(i, nth)), DURATION_MS, eases[easeOf(i)]);
  const tweens = targets.map((_, i) => start(i, 1));
  update(FRAME_MS);
  let frames = 1;

  function frame() {
    frames++;
    for (let i = 0; i < count; i++) {
      makeWay(tweens[i]);
      tweens[i] = start(i, frames);
    }
    update(FRAME_MS);
  }

  // A library may keep a replaced tween until its time is up, and only then has its full load.
  while (frames * FRAME_MS < DURATION_MS) frame();
  const times = timeFrames(frame, job);

  for (let i = 0; i < count; i++) {
    let level = levelOf(i, 0);
    for (let nth = 1; nth <= frames; nth++) level = tweened(i, level, levelOf(i, nth), FRAME_MS / DURATION_MS);
    expectLevel(i, level);
  }
  return times;
}

export default {
  description:
    `In every frame each target gets a new tween of ${DURATION_MS} ms to a new goal. The peers stop the old tween ` +
    'first, and tweenlane takes over from it. Ratios are to the fastest peer.',
  counts: [10, 1000, 10_000],
  targets: TARGET_KINDS,
  columns: frameColumns('target', PEERS),
  contenders: { ...libraryContenders(measureRetargeting), ...dropInContenders(measureRetargeting) },
};
