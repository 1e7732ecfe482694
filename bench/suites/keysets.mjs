import { FRAME_MS, frameColumns, measureScene } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened } from '../scenes/arithmetic.mjs';
import { steadyScene } from '../scenes/steady.mjs';

const KEY_SETS = 200;
const TWEENS_PER_SET = 20;
const FRAMES_PER_SET = 15;

/** One to four keys that no other set has. */
const valuesOf = (set, value) =>
  Object.fromEntries(Array.from({ length: 1 + (set % 4) }, (_, key) => [`set${set}key${key}`, value + key]));

/** Plays each key set to its end, one after another, for long enough that the JIT learns from it. */
function playHistory({ eases, add, update }) {
  for (let set = 0; set < KEY_SETS; set++) {
    const targets = Array.from({ length: TWEENS_PER_SET }, () => valuesOf(set, 0.5));
    targets.forEach((target, i) =>
      add(target, valuesOf(set, 9.5), (FRAMES_PER_SET - 0.5) * FRAME_MS, eases[easeOf(i)]),
    );
    for (let frame = 0; frame < FRAMES_PER_SET; frame++) update(FRAME_MS);
    targets.forEach((target, i) => expectTweened(i, target, valuesOf(set, 0.5), valuesOf(set, 9.5), 1));
  }
}

export default {
  description: `The steady workload, after tweens of ${KEY_SETS} other key sets have run. Ratios are to the fastest peer.`,
  counts: [10_000, 100_000],
  columns: frameColumns('tween', PEERS),
  contenders: libraryContenders((driver, job) => {
    playHistory(driver);
    return measureScene(steadyScene(driver, job.count), job);
  }),
};
