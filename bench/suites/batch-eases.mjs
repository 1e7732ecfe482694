import { expectNear } from '../harness/expect.mjs';
import { FRAME_MS, timeFrames } from '../harness/frames.mjs';
import { scatter } from '../scenes/arithmetic.mjs';

const SPAN_MS = 1000;

const keys = (count, more) =>
  Array.from({ length: count }, (_, i) => ({
    time: i + 0.6 * scatter(i, 5),
    value: scatter(i, 6),
    inTangent: scatter(i, 7) - 0.5,
    outTangent: scatter(i, 8) - 0.5,
    ...more,
  }));
const points = (count) => Array.from({ length: count }, (_, i) => 1 - Math.exp((-6 * i) / count) * Math.cos(i / 9));

const eases = {
  quadOut: ({ Ease }) => Ease.quadOut,
  ease: ({ Ease }) => Ease.parse('ease'),
  'ease-in-out': ({ Ease }) => Ease.parse('ease-in-out'),
  'vertical bezier': ({ Ease }) => Ease.cubicBezier(1, 0, 0, 1),
  '5 points': ({ Ease }) => Ease.parse('linear(0, 0.7 22%, 1.1 47%, 0.95 71%, 1)'),
  '300 points': ({ Ease }) => Ease.parse(`linear(${points(300)})`),
  '4 keys': ({ AnimationCurve }) => new AnimationCurve(keys(4)),
  '100 keys': ({ AnimationCurve }) => new AnimationCurve(keys(100)),
  'weighted keys': ({ AnimationCurve }) =>
    new AnimationCurve(keys(8, { weightedMode: 'both', inWeight: 0.6, outWeight: 0.2 })),
  'stepped keys': ({ AnimationCurve }) => new AnimationCurve(keys(20, { outTangent: Infinity })),
  pow: ({ Ease }) => Ease.getPowOut(2.5),
};

/** The delay and duration of an item. Staggered items wait, move and rest; random ones all move. */
const timings = {
  staggered: (i, count) => [(i / count) * 600 - 300, SPAN_MS],
  random: (i) => [-1 - scatter(i, 3) * 9000, 10_001 + scatter(i, 4) * 900],
};

function measure({ Batch, Ease }, ease, timing, job) {
  const { count } = job;
  const batch = new Batch({ count, ease });
  const { delay, duration, values } = batch;
  batch.to.fill(1);
  for (let i = 0; i < count; i++) [delay[i], duration[i]] = timing(i, count);
  let time = 0;
  const { frame } = timeFrames(() => batch.evaluate((time = (time + FRAME_MS) % SPAN_MS)), job);
  const progress = Float64Array.from(delay, (start, i) => (time - start) / duration[i]);
  Ease.evaluate(ease, progress).forEach((expected, i) => expectNear('a value', values[i], expected, 1e-5));
  return frame;
}

const contender = (makeEase) => async (job) => {
  const tweenlane = await import('tweenlane');
  const ease = makeEase(tweenlane);
  return Object.fromEntries(
    Object.entries(timings).map(([name, timing]) => [name, (measure(tweenlane, ease, timing, job) * 1e6) / job.count]),
  );
};

export default {
  description:
    'One frame of a batch with one value for each item, by ease, with staggered and with random progress. Ratios are ' +
    'to `quadOut`, so 0.33 is three times its cost.',
  counts: [100, 10_000, 1_000_000],
  columns: Object.keys(timings).flatMap((name) => [
    { title: `${name}, ns/item`, figure: name },
    { title: `${name} ratio`, figure: name, baseline: ['quadOut'] },
  ]),
  contenders: Object.fromEntries(Object.entries(eases).map(([name, makeEase]) => [name, contender(makeEase)])),
};
