import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { libraryContenders, PEERS } from '../libraries/index.mjs';
import { easeOf, expectTweened } from '../scenes/arithmetic.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

const DURATION_MS = 160;
const LIFE_FRAMES = Math.ceil(DURATION_MS / FRAME_MS);
/** Targets come from a pool, a wave of them in each frame, and rest a little between tweens. */
const WAVES = LIFE_FRAMES + 2;

/** Where target `i` is after its nth tween: it goes there and back. */
const placeAfter = (i, nth) => (nth % 2 === 1 ? goalOf(i) : spriteAt(i));
const nthTween = (frame) => Math.floor(frame / WAVES) + 1;

function measureChurn({ eases, add, update }, job) {
  const { count } = job;
  const targets = sprites(count * WAVES);
  let frames = 0;
  let completions = 0;
  const extras = { onComplete: () => void completions++ };

  function frame() {
    const first = (frames % WAVES) * count;
    const nth = nthTween(frames++);
    for (let i = first; i < first + count; i++) {
      add(targets[i], placeAfter(i, nth), DURATION_MS, eases[easeOf(i)], extras);
    }
    update(FRAME_MS);
  }

  while (frames < WAVES) frame();
  const times = timeFrames(frame, { ...job, seconds: job.seconds * 2 });

  for (let age = 1; age <= WAVES; age++) {
    const first = ((frames - age) % WAVES) * count;
    const nth = nthTween(frames - age);
    const progress = Math.min(1, (age * FRAME_MS) / DURATION_MS);
    for (let i = first; i < first + count; i++) {
      expectTweened(i, targets[i], placeAfter(i, nth - 1), placeAfter(i, nth), progress);
    }
  }
  expectNear('the number of onComplete calls', completions, (frames - LIFE_FRAMES + 1) * count);
  return times;
}

export default {
  description:
    `In every frame this many tweens are made, and as many finish and call \`onComplete\`; each lives for ` +
    `${LIFE_FRAMES} frames. Ratios are to the fastest peer.`,
  counts: [2000],
  columns: [...frameColumns('new tween', PEERS), { title: 'p99 ratio', figure: 'p99', baseline: PEERS }],
  contenders: libraryContenders(measureChurn),
};
