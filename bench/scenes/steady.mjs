import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS } from '../harness/frames.mjs';
import { easeOf, expectTweened, scatter } from './arithmetic.mjs';

export const spriteAt = (i) => ({ x: scatter(i, 1) * 800, y: scatter(i, 2) * 600, alpha: scatter(i, 3) });
export const goalOf = (i) => ({ x: scatter(i, 4) * 800, y: scatter(i, 5) * 600, alpha: scatter(i, 6) });
export const sprites = (count) => Array.from({ length: count }, (_, i) => spriteAt(i));

/**
 * Tweens of `{ x, y, alpha }` that outlast the run, however many frames a library gets through. One untimed leap
 * spreads them along their eases, so that slow and fast libraries work on the same parts of the curves.
 */
export function steadyScene({ eases, add, update, wasmBytes }, count) {
  const targets = sprites(count);
  const maxFrames = Math.max(1000, Math.ceil(2e8 / count));
  const spanMs = Math.ceil(maxFrames * FRAME_MS);
  const durationOf = (i) => Math.ceil(spanMs * (3.1 + 9 * scatter(i, 7) ** 2));
  let leapMs = 0;
  let frames = 0;
  return {
    targets,
    maxFrames,
    wasmBytes,
    create() {
      for (let i = 0; i < count; i++) add(targets[i], goalOf(i), durationOf(i), eases[easeOf(i)]);
    },
    prepare: () => update((leapMs = 2 * spanMs)),
    frame() {
      frames++;
      update(FRAME_MS);
    },
    check(tolerance) {
      const time = leapMs + frames * FRAME_MS;
      targets.forEach((target, i) => expectTweened(i, target, spriteAt(i), goalOf(i), time / durationOf(i), tolerance));
    },
  };
}

/** What no library can beat: storing three numbers in each target, and nothing else. */
export function floorScene(count, targets = sprites(count)) {
  let frames = 0;
  return {
    frame() {
      const time = ++frames * FRAME_MS;
      for (let i = 0; i < count; i++) {
        const target = targets[i];
        target.x = time;
        target.y = time + 1;
        target.alpha = time + 2;
      }
    },
    check() {
      for (const { x, y, alpha } of targets) expectNear('x + y + alpha', x + y + alpha, 3 * frames * FRAME_MS + 3);
    },
  };
}
