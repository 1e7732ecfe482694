import { FRAME_MS, frameColumns, timePasses } from '../harness/frames.mjs';
import { libraryContenders, TIMELINE_PEERS, WITH_TIMELINES } from '../libraries/index.mjs';
import { easeOf, lengthOf, levelOf, tweened } from '../scenes/arithmetic.mjs';
import { makeTargets, TARGET_KINDS } from '../targets/index.mjs';

/** A timeline only grows, so each is played for this many frames and then replaced. */
const FRAMES = 240;

const durationOf = (i) => lengthOf(i, 2, 200, 600);

async function measureAppending(driver, job) {
  const { eases, addTo, update } = driver;
  const { count } = job;
  const { targets, propsOf, expectLevel, reset } = await makeTargets(job.targets, count * FRAMES, driver);
  let timeline;
  let frames;
  const scene = {
    frames: FRAMES,
    begin() {
      if (timeline) driver.kill(timeline);
      reset();
      timeline = driver.timeline();
      frames = 0;
    },
    frame() {
      for (let i = frames * count; i < (frames + 1) * count; i++) {
        addTo(timeline, targets[i], propsOf(i, levelOf(i, 1)), durationOf(i), eases[easeOf(i)], frames * FRAME_MS);
      }
      frames++;
      update(FRAME_MS);
    },
    check() {
      targets.forEach((_, i) => {
        const age = frames - Math.floor(i / count);
        expectLevel(i, tweened(i, levelOf(i, 0), levelOf(i, 1), (age * FRAME_MS) / durationOf(i)));
      });
    },
  };
  return timePasses(scene, job);
}

export default {
  description:
    `In each of ${FRAMES} frames, a playing timeline gains this many tweens of 200 to 600 ms at its playhead, each on ` +
    'a target of its own. Ratios are to the fastest peer.',
  counts: [2, 20, 100],
  targets: TARGET_KINDS,
  columns: frameColumns('new tween', TIMELINE_PEERS),
  contenders: libraryContenders(measureAppending, WITH_TIMELINES),
};
