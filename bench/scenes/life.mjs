import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS } from '../harness/frames.mjs';
import { easeOf, lengthOf, levelOf, tweened } from './arithmetic.mjs';

export const [SHORTEST_MS, LONGEST_MS] = [200, 600];
/** Targets come from a pool, a wave of them in each frame. A wave's turn comes again when all its tweens are over. */
export const WAVES = Math.ceil(LONGEST_MS / FRAME_MS) + 1;

const durationOf = (i) => lengthOf(i, 2, SHORTEST_MS, LONGEST_MS);
const nthTween = (frame) => Math.floor(frame / WAVES) + 1;

/**
 * Starts `count` short tweens in every frame, and has played until as many end. The pool has `count * WAVES` targets,
 * in the form that `makeTargets` gives.
 */
export function lifeScene({ eases, add, update }, count, { targets, propsOf, expectLevel }) {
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

  function check() {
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
  }

  while (frames < WAVES) frame();
  return { frame, check };
}
