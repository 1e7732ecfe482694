import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, measureScene, sceneColumns } from '../harness/frames.mjs';
import { goalOf, spriteAt, sprites } from '../scenes/steady.mjs';

/** Long enough to outlast the run. */
const SECONDS = 4000;
/** A critically damped spring of this frequency, in radians a second, comes to rest in about that time. */
const FREQUENCY = 9.5 / SECONDS;
const physics = { stiffness: FREQUENCY ** 2, damping: 2 * FREQUENCY };

const springAt = (distance, velocity, t) =>
  distance - (distance + (FREQUENCY * distance - velocity) * t) * Math.exp(-FREQUENCY * t);

/** `add` makes one animation; `movedBy` gives how far a property should have come after some seconds. */
const contender = (add, movedBy) => async (job) => {
  const library = await import('tweenlane');
  const engine = new library.Engine();
  const targets = sprites(job.count);
  let ms = 0;
  const scene = {
    maxFrames: Math.floor((SECONDS * 900) / FRAME_MS),
    wasmBytes: library.coreMemoryBytes,
    create: () => targets.forEach((target, i) => add(library, target, i, engine)),
    frame() {
      ms += FRAME_MS;
      engine.update(FRAME_MS);
    },
    check() {
      targets.forEach((target, i) => {
        const [from, to] = [spriteAt(i), goalOf(i)];
        for (const key in from) {
          const distance = to[key] - from[key];
          const expected = from[key] + movedBy(distance, i, ms / 1000);
          expectNear(key, target[key], expected, 0.002 * (Math.abs(distance) + 1));
        }
      });
    },
  };
  return measureScene(scene, job);
};

const velocityOf = (i) => FREQUENCY / (1 + (i % 100));

export default {
  description: 'Springs of `{ x, y, alpha }`, from rest and each with its own velocity. Ratios are to tweens.',
  counts: [10_000],
  columns: sceneColumns('object', ['tweens']),
  contenders: {
    tweens: contender(
      ({ Tween, Ease }, target, i, engine) => Tween.get(target, { engine }).to(goalOf(i), SECONDS * 1000, Ease.quadOut),
      (distance, _, t) => distance * (1 - (1 - t / SECONDS) ** 2),
    ),
    springs: contender(
      ({ spring }, target, i, engine) => spring(target, goalOf(i), { ...physics, engine }),
      (distance, _, t) => springAt(distance, 0, t),
    ),
    'thrown springs': contender(
      ({ spring }, target, i, engine) => spring(target, goalOf(i), { ...physics, velocity: velocityOf(i), engine }),
      (distance, i, t) => springAt(distance, velocityOf(i), t),
    ),
  },
};
