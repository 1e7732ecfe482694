import { FRAME_MS, measureScene, sceneColumns } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, lengthOf, levelOf, tweened } from '../scenes/arithmetic.mjs';
import { makeTargets, TARGET_KINDS } from '../targets/index.mjs';

const LEAP_FRAMES = 600;

const lengthsOf = (i) => [lengthOf(i, 2, 200, 600), lengthOf(i, 3, 100, 300), lengthOf(i, 4, 200, 600)];

function levelAt(i, time) {
  const [there, wait, back] = lengthsOf(i);
  const ms = time % (there + wait + back);
  return ms < there + wait
    ? tweened(i, levelOf(i, 0), levelOf(i, 1), ms / there)
    : tweened(i, levelOf(i, 1), levelOf(i, 0), (ms - there - wait) / back);
}

export async function measureChains(driver, job) {
  const { eases, addLoop, update, wasmBytes } = driver;
  const { targets, propsOf, expectLevel } = await makeTargets(job.targets, job.count, driver);
  let frames = 0;
  const advance = (count) => {
    frames += count;
    update(count * FRAME_MS);
  };
  const scene = {
    wasmBytes,
    create() {
      targets.forEach((target, i) => {
        const [there, wait, back] = lengthsOf(i);
        addLoop(target, propsOf(i, levelOf(i, 1)), there, wait, propsOf(i, levelOf(i, 0)), back, eases[easeOf(i)]);
      });
    },
    // Without this leap, a slow library's few frames would all fall in the first step.
    prepare: () => advance(LEAP_FRAMES),
    frame: () => advance(1),
    check: () => targets.forEach((_, i) => expectLevel(i, levelAt(i, frames * FRAME_MS))),
  };
  return measureScene(scene, job);
}

export default {
  description:
    'Endless loops that move for 200 to 600 ms, wait for 100 to 300 ms, and move back. Ratios are to the fastest peer.',
  counts: [100, 10_000, 50_000],
  targets: TARGET_KINDS,
  columns: sceneColumns('loop', PEERS),
  contenders: libraryContenders(measureChains),
};
