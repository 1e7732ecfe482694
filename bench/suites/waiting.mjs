import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { libraryContenders } from '../libraries/index.mjs';
import { goalOf, spriteAt, sprites, steadyScene } from '../scenes/steady.mjs';

const MOVING = 1000;
const WAITING_MS = 10;

function measureWaiting(driver, job) {
  const timeline = driver.timeline();
  const add = (target, props, ms, ease) => driver.addTo(timeline, target, props, ms, ease, 0);
  const scene = steadyScene({ ...driver, add }, MOVING);
  const afterTheRun = 20 * scene.maxFrames * FRAME_MS;
  const waiting = sprites(job.count);

  const start = performance.now();
  scene.create();
  waiting.forEach((target, i) => {
    driver.addTo(timeline, target, goalOf(i), WAITING_MS, driver.eases[0], afterTheRun + i * WAITING_MS);
  });
  scene.frame();
  const building = performance.now() - start;

  scene.prepare();
  const times = timeFrames(scene.frame, { ...job, count: MOVING, maxFrames: scene.maxFrames });
  scene.check();
  waiting.forEach((target, i) => expectNear(`x of waiting tween ${i}`, target.x, spriteAt(i).x));
  return { ...times, building, buildingEach: (building * 1e3) / (MOVING + job.count) };
}

export default {
  description: `One timeline with ${MOVING} moving children, and this many that wait. Ratios are to GSAP's timeline.`,
  counts: [1, 100_000, 400_000],
  columns: [
    ...frameColumns('moving tween', ['gsap']),
    { title: 'building ms', figure: 'building' },
    { title: 'µs/child', figure: 'buildingEach' },
  ],
  contenders: libraryContenders(measureWaiting, ['tweenlane', 'gsap']),
};
