import { expectNear } from '../harness/expect.mjs';
import { frameColumns, timeFrames } from '../harness/frames.mjs';
import { batchEmitter, expectedOf, loopEmitter } from '../scenes/emitter.mjs';

/** Whole, so that a start is exact in 32 bits for the check. */
const FRAME_MS = 16;
const SCENES = {
  falling: { liveShare: 1, turns: false },
  turning: { liveShare: 1, turns: true },
  idle: { liveShare: 0.05, turns: true },
};

const contender = (create, name) => async (job) => {
  const { liveShare, turns } = SCENES[name];
  const live = Math.ceil(job.count * liveShare);
  const emitter = await create(job.count, live, turns);
  let time = 0;
  const figures = timeFrames(() => emitter.frame((time += FRAME_MS)), job);
  const { starts, duration, matrices, colors } = emitter;
  for (let i = 0; i < live; i++) {
    if (!(time - starts[i] < duration[i])) throw new Error(`item ${i} was not respawned`);
    if (starts[i] === time) continue;
    const shown = [matrices[i * 16 + 13], matrices[i * 16], colors[i * 3 + 1]];
    expectedOf(emitter, i, time).forEach((expected, k) => expectNear('a value', shown[k], expected, 0.001));
  }
  return { ...figures, [name]: figures.frame };
};

/** Copies half of the numbers that an item must read and write, which moves as many bytes. */
const memcpy = (numbers) => async (job) => {
  const source = new Float32Array(Math.ceil((job.count * numbers) / 2)).fill(1);
  const copy = new Float32Array(source.length);
  return timeFrames(() => copy.set(source), job);
};

// The clock; position, scale and colour, each with its two ends; and the matrix.
const NUMBERS = 4 + 3 * (3 + 1 + 3) + 16;

export default {
  description:
    'One frame of an emitter with gravity, size and colour over life, respawning and matrices. `turning` adds ' +
    'rotations and a sine ease, and `idle` is that with all but the first twentieth of the pool parked. Ratios are to ' +
    'a JS loop over typed arrays; `memcpy` moves as many bytes as the batch.',
  counts: [1000, 100_000, 1_000_000],
  columns: [
    ...frameColumns('item').filter(({ title }) => title !== 'frame ratio'),
    ...Object.keys(SCENES).map((name) => ({ title: name, figure: name, baseline: [`JS loop ${name}`] })),
  ],
  contenders: {
    ...Object.fromEntries(
      Object.keys(SCENES).flatMap((name) => [
        [`Batch ${name}`, contender(batchEmitter, name)],
        [`JS loop ${name}`, contender(loopEmitter, name)],
      ]),
    ),
    'memcpy falling': memcpy(NUMBERS),
    'memcpy turning': memcpy(NUMBERS + 3 * 4),
  },
};
