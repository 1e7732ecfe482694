import fc from 'fast-check';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { Batch, type BatchChannel, type BatchChannelOptions, Ease, Engine, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const EASES = [
  ...Object.keys(Ease)
    .filter((name) => /^(?!get).*(In|Out)$/.test(name))
    .map((name) => Ease[name]),
  Ease.linear,
  Ease.cubicBezier(0.7, -0.3, 0.2, 1.2),
  Ease.steps(5),
  Ease.parse('linear(0, 0.8 25%, 1)'),
  (p) => 1 - Math.cos((p * Math.PI) / 2),
];

const engine = new Engine();
const ease = fc.nat(EASES.length - 1);
const plans = fc.record({
  seed: fc.integer({ min: 1, max: 2 ** 30 }),
  count: fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 2, 3, 511, 513, 1030)),
  loop: fc.constantFrom(0, 0, 1, 2, true),
  loopMode: fc.constantFrom('restart', 'yoyo'),
  eases: fc.tuple(ease, ease, ease, ease),
  positionSize: fc.constantFrom(2, 3),
  scaleSize: fc.constantFrom(0, 1, 3),
  turns: fc.boolean(),
  otherSize: fc.integer({ min: 1, max: 9 }),
  keyedSize: fc.integer({ min: 1, max: 4 }),
});
const check = (numRuns, run) => fc.assert(fc.property(plans, run), { seed: 15, numRuns });

function randomFrom(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function fillItem(batch, i, random) {
  for (const [name, { from, to, size }] of Object.entries<BatchChannel>(batch.channels)) {
    for (const array of [from, to]) {
      const numbers = Array.from({ length: size }, () => random() * 2 - 1);
      const length = name === 'quaternion' ? Math.hypot(...numbers) : 1;
      numbers.forEach((number, k) => (array[i * size + k] = number / length));
    }
  }
}

/** Values lie between -1 and 1, and first passes end before 1,500 ms. */
function create(plan) {
  const random = randomFrom(plan.seed);
  const vector = (length) => Array.from({ length }, () => random() * 2 - 1);
  const [first, second, third, fourth] = plan.eases.map((index) => EASES[index]);
  const channels: Record<string, BatchChannelOptions> = {
    position: { size: plan.positionSize, ease: first, acceleration: vector(plan.positionSize) },
    other: { size: plan.otherSize, ease: second },
    keyed: { ease: third, over: [0.1, 0.3, 0.55, 0.9].map((progress) => [progress, vector(plan.keyedSize)]) },
  };
  if (plan.turns) channels.quaternion = { rotation: true, ease: fourth };
  if (plan.scaleSize) channels.scale = { size: plan.scaleSize, ease: second };
  const batch = new Batch({ count: plan.count, loop: plan.loop, loopMode: plan.loopMode, channels, matrices: true });
  for (let i = 0; i < plan.count; i++) {
    batch.delay[i] = random() * 500;
    batch.duration[i] = 100 + random() * 900;
    fillItem(batch, i, random);
  }
  return { batch, channels, random };
}

/** How far a tween with an item's timing has come at `time`. */
function tweened(batch, i, { loop, loopMode }, time, easing) {
  const target = { x: 0 };
  const tween = Tween.get(target, { engine, paused: true, loop, loopMode });
  tween.to({ x: 1 }, batch.duration[i], easing).seek(Math.max(0, time - batch.delay[i]));
  tween.kill();
  return target.x;
}

function keyAt(keys, progress, k) {
  const next = keys.findIndex(([at]) => at > progress);
  if (next <= 0) return keys.at(next)[1][k];
  const [[start, a], [end, b]] = [keys[next - 1], keys[next]];
  return a[k] + ((b[k] - a[k]) * (progress - start)) / (end - start);
}

const itemOf = (array, i, size) => [...array.subarray(i * size, (i + 1) * size)];
const gap = (a, b) => Math.max(...a.map((number, k) => Math.abs(number - b[k])));
const resultsOf = (batch) => [
  batch.matrices,
  ...Object.values<BatchChannel>(batch.channels).map(({ values }) => values),
];
const isSame = (a, b) => a.every((array, n) => array.every((number, k) => number === b[n][k]));

test('values are a tween’s, rotations are three.js’s slerp, and matrices are its compose', () => {
  check(150, (plan) => {
    const { batch, channels, random } = create(plan);
    // The first and last items, and some between.
    const items = [0, 1, 2, 3].flatMap((n) => [n, plan.count - 1 - n, Math.floor(random() * plan.count)]);
    for (const time of [random() * 600, random() * 1500, random() * 4000]) {
      batch.evaluate(time);
      for (const i of items.filter((index) => index >= 0 && index < plan.count)) {
        const progress = tweened(batch, i, plan, time, Ease.linear);
        const seconds = (progress * batch.duration[i]) / 1000;
        const shown: Record<string, number[]> = { quaternion: [0, 0, 0, 1], scale: [1] };
        for (const [name, { ease, over, acceleration, rotation }] of Object.entries<BatchChannelOptions>(channels)) {
          const { size, ...channel } = batch.channels[name];
          const [from, to, values] = [channel.from, channel.to, channel.values].map((all) => itemOf(all, i, size));
          const eased = tweened(batch, i, plan, time, ease);
          shown[name] = values;
          if (rotation) {
            const turn = new Quaternion(...from).slerp(new Quaternion(...to), eased).toArray();
            const opposite = turn.map((number) => -number);
            expect(Math.min(gap(values, turn), gap(values, opposite)), name).toBeLessThan(2e-5);
            continue;
          }
          const expected = from.map(
            (start, k) =>
              (start + (to[k] - start) * eased) * (over ? keyAt(over, progress, k) : 1) +
              ((acceleration?.[k] ?? 0) * seconds ** 2) / 2,
          );
          expect(gap(values, expected), name).toBeLessThan(2e-5);
        }
        const [x, y = x, z = x] = shown.scale;
        const place = new Vector3(...shown.position);
        const { elements } = new Matrix4().compose(place, new Quaternion(...shown.quaternion), new Vector3(x, y, z));
        expect(gap(itemOf(batch.matrices, i, 16), elements)).toBeLessThan(1e-5);
      }
    }
    batch.dispose();
  });
});

test.each([
  ['with a memory of its own', 0],
  ['that is copied', 40],
])('a batch %s gives what a new one gives, after any times and writes', (_, crowd) => {
  const others = Array.from({ length: crowd }, () => new Batch({ count: 30_000 }));
  check(30, (plan) => {
    const { batch, random } = create(plan);
    if (crowd) expect(batch.matrices.buffer.byteLength % 65536).not.toBe(0);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const easings = [];
    let time = -1;
    for (let step = 0; step < 12; step++) {
      // Most steps find every item at rest, at the time of the step before.
      if (random() < 0.4) time = pick([-1, 9000, 9000, random() * 1500]);
      const i = pick([0, plan.count - 1, Math.floor(random() * plan.count)]);
      const name = pick(Object.keys(batch.channels));
      const channel = batch.channels[name];
      batch.evaluate(time);
      pick([
        () => fillItem(batch, i, random),
        () => (channel.from[(i + 1) * channel.size - 1] = random()),
        () => (channel.to[(i + 1) * channel.size - 1] = random()),
        () => (batch.duration[i] = random() * 1000),
        () => (batch.delay[i] = pick([Infinity, -5000, 0])),
        () => batch.start(i, pick([-5000, 8900, 20_000])),
        () => easings.push([name, (p) => 0.25 + p / 2, i, i + 1]) && channel.setEase(easings.at(-1)[1], i, i + 1),
      ])();
      batch.evaluate(time);

      const fresh = create(plan).batch;
      for (const key of ['delay', 'duration']) fresh[key].set(batch[key]);
      for (const [key, { from, to }] of Object.entries(batch.channels)) {
        fresh.channels[key].from.set(from);
        fresh.channels[key].to.set(to);
      }
      for (const [key, easing, start, end] of easings) fresh.channels[key].setEase(easing, start, end);
      fresh.evaluate(time);
      expect(isSame(resultsOf(batch), resultsOf(fresh)), `step ${step}`).toBe(true);
      fresh.dispose();
    }
    batch.dispose();
  });
  for (const other of others) other.dispose();
});

test('retargeting, however often, moves nothing at that time', () => {
  check(60, (plan) => {
    const { batch, random } = create(plan);
    for (let round = 0, time = 0; round < 3; round++) {
      batch.evaluate((time += random() * 900));
      const before = resultsOf(batch).map((array) => [...array]);
      batch.retarget(time);
      for (const { to } of Object.values(batch.channels)) to.forEach((_, k) => (to[k] = random()));
      batch.evaluate(time);
      resultsOf(batch).forEach((array, n) => expect(gap(before[n], array)).toBeLessThan(1e-5));
    }
    batch.dispose();
  });
});
