import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns, timeFrames } from '../harness/frames.mjs';
import { libraries } from '../libraries/index.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

const MAX_FRAMES = 20_000;
const DURATION_MS = 4 * MAX_FRAMES * FRAME_MS;

/** `add(object, position, quaternion)` starts one object's tween; `update(ms)` advances them all. */
function threeScene({ Euler, Object3D, Quaternion }, count, { add, update, wasmBytes }) {
  const turnOf = (i, salt) =>
    new Quaternion().setFromEuler(new Euler(...[0, 1, 2].map((k) => 6 * scatter(i, salt + k))));
  const placeOf = (i) => ({ x: 100 * scatter(i, 1), y: 100 * scatter(i, 2), z: 100 * scatter(i, 3) });
  const objects = Array.from({ length: count }, () => new Object3D());
  objects.forEach((object, i) => object.quaternion.copy(turnOf(i, 4)));
  const goals = objects.map((_, i) => turnOf(i, 7));
  let time = 0;
  const advance = (ms) => {
    time += ms;
    update(ms);
  };
  return {
    objects,
    maxFrames: MAX_FRAMES,
    wasmBytes,
    create: () => objects.forEach((object, i) => add(object, placeOf(i), goals[i])),
    prepare: () => advance(DURATION_MS / 4),
    frame: () => advance(FRAME_MS),
    check() {
      const progress = time / DURATION_MS;
      objects.forEach(({ position, quaternion }, i) => {
        for (const axis of 'xyz') expectNear(`${axis} of ${i}`, position[axis], placeOf(i)[axis] * progress, 1e-4);
        expectNear(`the turn of ${i}`, quaternion.angleTo(turnOf(i, 4).slerp(goals[i], progress)), 0, 1e-4);
      });
    },
  };
}

const contender = (name, adderOf) => async (job) => {
  const loaded = await libraries[name].load(job.host);
  const scene = threeScene(await import('three'), job.count, adderOf(libraries[name].drive(loaded)));
  return measureScene(scene, job);
};

export default {
  description:
    'three.js objects that each move their position and slerp their quaternion. GSAP has no slerp, so it tweens a ' +
    'number whose `onUpdate` calls that of three.js. The floor only calls `set` on both. Ratios are to GSAP.',
  counts: [10_000],
  columns: sceneColumns('object', ['gsap']),
  contenders: {
    tweenlane: contender('tweenlane', (driver) => ({
      ...driver,
      add: (object, position, quaternion) => driver.add(object, { position, quaternion }, DURATION_MS, driver.eases[0]),
    })),
    gsap: contender('gsap', (driver) => ({
      ...driver,
      add({ position, quaternion }, place, goal) {
        const start = quaternion.clone();
        const turn = { progress: 0 };
        const onChange = () => quaternion.slerpQuaternions(start, goal, turn.progress);
        driver.add(position, place, DURATION_MS, driver.eases[0]);
        driver.add(turn, { progress: 1 }, DURATION_MS, driver.eases[0], { onChange });
      },
    })),
    async floor(job) {
      const { objects } = threeScene(await import('three'), job.count, {});
      const turns = Float64Array.from(objects.flatMap(({ quaternion }) => [...quaternion]));
      await job.host.heapBytes();
      let time = 0;
      const times = timeFrames(() => {
        time += FRAME_MS;
        for (let i = 0; i < objects.length; i++) {
          objects[i].position.set(time, time, time);
          objects[i].quaternion.set(turns[4 * i], turns[4 * i + 1], turns[4 * i + 2], turns[4 * i + 3]);
        }
      }, job);
      for (const { position } of objects) expectNear('x', position.x, time);
      return times;
    },
  },
};
