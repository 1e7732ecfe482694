import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import * as anime from '../libraries/anime.mjs';
import * as gsap from '../libraries/gsap.mjs';
import { spriteAt, sprites } from '../scenes/steady.mjs';

const DURATION_MS = 400;
const PHYSICS = { stiffness: 170, damping: 26 };

const goalX = (i, frame) => 400 + 0.25 * (i % 100) + 300 * Math.sin(frame / 40);
const goalY = (i, frame) => 300 + 0.25 * (i % 70) + 200 * Math.cos(frame / 30);

/** Each takes a number's state through one frame. */
function alongEase(state, goal) {
  state.value += (goal - state.value) * (1 - (1 - FRAME_MS / DURATION_MS) ** 2);
}

function onSpring(state, goal) {
  const [decay, t] = [PHYSICS.damping / 2, FRAME_MS / 1000];
  const turning = Math.sqrt(PHYSICS.stiffness - decay ** 2);
  const [a, b] = [state.value - goal, (state.velocity + decay * (state.value - goal)) / turning];
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => Math.exp(-decay * t) * wave(turning * t));
  state.value = goal + a * cos + b * sin;
  state.velocity = (turning * b - decay * a) * cos - (turning * a + decay * b) * sin;
}

/** `prepare` gives `aim(i, x, y)` and `update(ms)` for the targets. */
const contender = (advance, tolerance, prepare) => async (job) => {
  const { count } = job;
  const targets = sprites(count);
  const { aim, update } = await prepare(targets);
  let frames = 0;
  const times = timeFrames(() => {
    const [x, y] = [goalX(0, frames), goalY(0, frames)];
    for (let i = 0; i < count; i++) aim(i, x + 0.25 * (i % 100), y + 0.25 * (i % 70));
    update(FRAME_MS);
    frames++;
  }, job);
  targets.forEach((target, i) => {
    for (const [key, goalOf] of Object.entries({ x: goalX, y: goalY })) {
      const state = { value: spriteAt(i)[key], velocity: 0 };
      // What lies further back has died away.
      for (let frame = Math.max(0, frames - 200); frame < frames; frame++) advance(state, goalOf(i, frame));
      expectNear(key, target[key], state.value, tolerance);
    }
  });
  return times;
};

const followers = (options) => async (targets) => {
  const { Engine, follow } = await import('tweenlane');
  const engine = new Engine();
  const all = targets.map((target) => follow(target, ['x', 'y'], { ...options, engine }));
  return { aim: (i, x, y) => all[i].to(x, y), update: (ms) => engine.update(ms) };
};

export default {
  description:
    `Each target's \`x\` and \`y\` chase a goal that moves in every frame, along an ease of ${DURATION_MS} ms or on ` +
    'a spring. GSAP uses `quickTo`, and anime.js `createAnimatable`. Ratios are to the fastest peer.',
  counts: [10, 1000, 20_000],
  columns: frameColumns('target', ['gsap', 'anime.js']),
  contenders: {
    tweenlane: contender(alongEase, 0.01, followers({ duration: DURATION_MS, ease: 'quadOut' })),
    'tweenlane spring': contender(onSpring, 0.5, followers(PHYSICS)),
    gsap: contender(alongEase, 0.01, async (targets) => {
      const library = await gsap.load();
      const { update } = gsap.drive(library);
      const [xs, ys] = ['x', 'y'].map((key) =>
        targets.map((target) =>
          library.gsap.quickTo(target, key, { duration: DURATION_MS / 1000, ease: 'power1.out' }),
        ),
      );
      return { aim: (i, x, y) => (xs[i](x), ys[i](y)), update };
    }),
    'anime.js': contender(alongEase, 0.01, async (targets) => {
      const library = await anime.load();
      const { update } = anime.drive(library);
      const all = targets.map((target) =>
        library.createAnimatable(target, { x: DURATION_MS, y: DURATION_MS, ease: 'outQuad' }),
      );
      return { aim: (i, x, y) => all[i].x(x).y(y), update };
    }),
  },
};
