import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS } from '../harness/frames.mjs';
import { columns, drivers, measureBoxes, METHOD } from '../scenes/elements.mjs';

const DURATION_MS = 400;
/** The share of the way to its goal that a follower goes in a frame. */
const SHARE = 1 - (1 - FRAME_MS / DURATION_MS) ** 2;

const goalX = (i, frame) => 300 + 4 * (i % 50) + 300 * Math.sin(frame / 40);
const goalY = (i, frame) => 200 + 4 * (i % 41) + 200 * Math.cos(frame / 30);

/** `makeFollower(driver, box)` returns `to(x, y)` and `stop()`. */
const contender = (name, makeFollower) => async (job) => {
  const driver = await drivers[name]();
  return measureBoxes((boxes) => {
    const followers = boxes.map((box) => makeFollower(driver, box));
    let frames = 0;
    function frame() {
      const [x, y] = [goalX(0, frames), goalY(0, frames)];
      for (let i = 0; i < followers.length; i++) followers[i].to(x + 4 * (i % 50), y + 4 * (i % 41));
      driver.update(FRAME_MS);
      frames++;
    }
    const check = () =>
      boxes.forEach((box, i) => {
        const matrix = new DOMMatrix(getComputedStyle(box).transform);
        for (const [cell, goalOf] of Object.entries({ e: goalX, f: goalY })) {
          let value = 0;
          // What lies further back has died away.
          for (let at = Math.max(0, frames - 200); at < frames; at++) value += (goalOf(i, at) - value) * SHARE;
          expectNear(`${cell} of box ${i}`, matrix[cell], value, 0.05);
        }
      });
    return { frame, check, stop: () => followers.forEach((follower) => follower.stop()) };
  }, job);
};

function quickTo({ library: { gsap } }, box) {
  const [toX, toY] = ['x', 'y'].map((key) =>
    gsap.quickTo(box, key, { duration: DURATION_MS / 1000, ease: 'power1.out' }),
  );
  return { to: (x, y) => (toX(x), toY(y)), stop: () => [toX, toY].forEach(({ tween }) => tween.kill()) };
}

export default {
  description:
    "Each element's `x` and `y` chase a goal that moves in every frame. GSAP uses `quickTo`, and anime.js " +
    `\`createAnimatable\`. ${METHOD}`,
  hosts: ['chromium'],
  counts: [20, 2000],
  columns,
  contenders: {
    tweenlane: contender('tweenlane', ({ library, engine }, box) => {
      const follower = library.follow(box, ['x', 'y'], { duration: DURATION_MS, ease: 'quadOut', engine });
      return { to: (x, y) => follower.to(x, y), stop: () => follower.kill() };
    }),
    gsap: contender('gsap', quickTo),
    'gsap 2D': contender('gsap 2D', quickTo),
    'anime.js': contender('anime.js', ({ library }, box) => {
      const animatable = library.createAnimatable(box, { x: DURATION_MS, y: DURATION_MS, ease: 'outQuad' });
      return { to: (x, y) => animatable.x(x).y(y), stop: () => animatable.revert() };
    }),
  },
};
