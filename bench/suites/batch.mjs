import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, frameColumns, timeFrames } from '../harness/frames.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

const SPAN_MS = 1000;
const TURN = (2 * Math.PI) / 3;
const formulas = {
  cubicOut: (p) => 1 - (1 - p) * (1 - p) * (1 - p),
  elasticOut: (p) => (p === 0 || p === 1 ? p : Math.exp(-10 * Math.LN2 * p) * Math.sin((10 * p - 0.75) * TURN) + 1),
};

/** Every item is under way all through the span of time that the frames go round in. */
function fill({ from, to, delay, duration }) {
  for (let i = 0; i < from.length; i++) [from[i], to[i]] = [scatter(i, 1) * 800, scatter(i, 2) * 800];
  for (let i = 0; i < delay.length; i++)
    [delay[i], duration[i]] = [-1 - scatter(i, 3) * 900, 2000 + scatter(i, 4) * 900];
}

function plainArrays(count, size) {
  const [from, to, values, delay, duration] = [size, size, size, 1, 1].map((each) => new Float32Array(count * each));
  return { from, to, values, delay, duration };
}

/** What one would write by hand for each size. A process runs one ease, so its call is inlined. */
const loops = {
  1({ from, to, values, delay, duration }, ease, time) {
    for (let i = 0; i < delay.length; i++) {
      const p = (time - delay[i]) / duration[i];
      values[i] = from[i] + (to[i] - from[i]) * ease(p < 0 ? 0 : p > 1 ? 1 : p);
    }
  },
  3({ from, to, values, delay, duration }, ease, time) {
    for (let i = 0, at = 0; i < delay.length; i++, at += 3) {
      const p = (time - delay[i]) / duration[i];
      const eased = ease(p < 0 ? 0 : p > 1 ? 1 : p);
      values[at] = from[at] + (to[at] - from[at]) * eased;
      values[at + 1] = from[at + 1] + (to[at + 1] - from[at + 1]) * eased;
      values[at + 2] = from[at + 2] + (to[at + 2] - from[at + 2]) * eased;
    }
  },
};

function measure(arrays, size, ease, evaluate, job) {
  fill(arrays);
  let time = 0;
  const figures = timeFrames(() => evaluate((time = (time + FRAME_MS) % SPAN_MS)), job);
  const { from, to, values, delay, duration } = arrays;
  values.forEach((value, at) => {
    const i = Math.floor(at / size);
    const expected = from[at] + (to[at] - from[at]) * formulas[ease]((time - delay[i]) / duration[i]);
    expectNear('a value', value, expected, 0.008);
  });
  return figures;
}

const scenes = Object.keys(formulas).flatMap((ease) =>
  [1, 3].map((size) => ({ ease, size, name: `${ease} ×${size}` })),
);

function sceneContenders({ ease, size, name }) {
  const itemsIn = (job) => Math.floor(job.count / size);
  const named = (figures) => ({ ...figures, [name]: figures.frame });
  return {
    async [`Batch ${name}`](job) {
      const { Batch, Ease } = await import('tweenlane');
      const batch = new Batch({ count: itemsIn(job), size, ease: Ease[ease] });
      return named(measure(batch, size, ease, (time) => batch.evaluate(time), job));
    },
    async [`JS loop ${name}`](job) {
      const arrays = plainArrays(itemsIn(job), size);
      const [loop, formula] = [loops[size], formulas[ease]];
      return named(measure(arrays, size, ease, (time) => loop(arrays, formula, time), job));
    },
  };
}

/** A frame reads `from`, `to`, `delay` and `duration` and writes `values`. A copy of half those bytes moves as many. */
const memcpy = (size) => async (job) => {
  const source = new Float32Array(Math.floor((job.count * (3 + 2 / size)) / 2)).fill(1);
  const copy = new Float32Array(source.length);
  return timeFrames(() => copy.set(source), job);
};

export default {
  description:
    'One frame of a batch whose items have their own delays and durations, with one or three values each. Counts are ' +
    'values. Ratios are to a JS loop over typed arrays; `memcpy` moves the same number of bytes.',
  counts: [10_000, 1_000_000, 3_000_000, 10_000_000],
  columns: [
    ...frameColumns('value').filter(({ title }) => title !== 'frame ratio'),
    ...scenes.map(({ name }) => ({ title: name, figure: name, baseline: [`JS loop ${name}`] })),
  ],
  contenders: Object.assign(...scenes.map(sceneContenders), { 'memcpy ×1': memcpy(1), 'memcpy ×3': memcpy(3) }),
};
