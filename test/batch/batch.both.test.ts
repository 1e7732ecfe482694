import fc from 'fast-check';
import { AnimationCurve, Batch, Ease } from 'tweenlane';
import { expect, test } from 'vitest';

const NAMED = Object.keys(Ease).filter((name) => /^(?!get).*(In|Out)$/.test(name));
const EASES = [
  ...NAMED.map((name) => Ease[name]),
  Ease.linear,
  Ease.getPowOut(0.4),
  Ease.cubicBezier(0.9, -0.3, 0.1, 1.2),
  Ease.steps(5),
  Ease.parse('linear(0, 0.8 25%, 1)'),
  (p) => 1 - Math.cos((p * Math.PI) / 2),
];

/** The progress of an item, by the definition of a pass. */
function progressAt(elapsed, duration, loops, isYoyo) {
  if (elapsed < 0) return 0;
  const isOver = elapsed >= duration * (loops + 1);
  const forward = isOver ? 1 : (elapsed % duration) / duration;
  const pass = isOver ? loops : Math.floor(elapsed / duration);
  return isYoyo && pass % 2 ? 1 - forward : forward;
}

function oneToHundred(options) {
  const batch = new Batch({ duration: 100, ...options });
  batch.to.fill(100);
  return batch;
}

test('any count, size, loop and ranges of eases are within 1e-5 of the range from the f64 result', () => {
  const plan = fc.record({
    count: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 509, max: 1100 })),
    size: fc.constantFrom(1, 2, 3, 4, 5, 16),
    loop: fc.constantFrom(0, 0, 1, 2, Infinity),
    loopMode: fc.constantFrom('restart', 'yoyo'),
  });
  const share = fc.nat(100).map((n) => n / 100);
  const ranges = fc.array(fc.tuple(fc.constantFrom(...EASES), share, share), { maxLength: 6 });
  const agrees = (options, first, ranges, time, epoch) => {
    const { count, size, loop, loopMode } = options;
    const batch = new Batch({ ...options, ease: first });
    const { from, to, delay, duration } = batch;
    const eases = new Array(count).fill(first);
    for (const [ease, ...shares] of ranges) {
      const [start, end] = shares.sort().map((each) => Math.round(each * count));
      batch.setEase(ease, start, end);
      eases.fill(ease, start, end);
    }
    from.forEach((_, i) => ([from[i], to[i]] = [50 * Math.sin(i), 200 + 50 * Math.cos(i)]));
    delay.forEach((_, i) => ([delay[i], duration[i]] = [300 * Math.sin(7 * i), 400 + 300 * Math.cos(3 * i)]));
    const errors = batch.evaluate(epoch + time / 7).map((value, at) => {
      const i = Math.floor(at / size);
      const eased = eases[i](progressAt(epoch + time / 7 - delay[i], duration[i], loop, loopMode === 'yoyo'));
      return Math.abs((value - from[at]) / (to[at] - from[at]) - eased);
    });
    expect(Math.max(...errors)).toBeLessThan(1e-5);
    batch.dispose();
  };
  const times = [fc.integer({ min: -1000, max: 9000 }), fc.constantFrom(0, 0, 1e9)];
  fc.assert(fc.property(plan, fc.constantFrom(...EASES), ranges, ...times, agrees), { seed: 1, numRuns: 400 });
});

/** At half-way these are 0.25, 0.75 and 0.125, and linear is 0.5. */
const HALVES = new Map([
  [Ease.quadIn, 25],
  [Ease.quadOut, 75],
  [Ease.cubicIn, 12.5],
  [Ease.linear, 50],
]);

test.each([
  ['rising', (nth) => nth],
  ['falling', (nth) => 4999 - nth],
  ['scattered', (nth) => (nth * 1237) % 5000],
])('each of thousands of items keeps the ease that it was given in %s order', (_, itemAt) => {
  const batch = oneToHundred({ count: 5000 });
  const [eases, halves] = [[...HALVES.keys()], [...HALVES.values()]];
  for (let nth = 0; nth < 5000; nth++) batch.setEase(eases[itemAt(nth) % 3], itemAt(nth), itemAt(nth) + 1);
  expect([...batch.evaluate(50)]).toEqual(Array.from({ length: 5000 }, (_, i) => halves[i % 3]));
});

test('of thousands of ranges that overlap, each item has the ease of the last', () => {
  const count = 4000;
  const batch = oneToHundred({ count });
  const expected = new Array(count).fill(50);
  const length = fc.oneof({ arbitrary: fc.nat(3), weight: 400 }, { arbitrary: fc.nat(1000), weight: 1 });
  const changes = fc.noBias(fc.tuple(fc.constantFrom(...HALVES), fc.nat(count), length));
  fc.sample(changes, { seed: 1, numRuns: 30_000 }).forEach(([[ease, half], start, items], nth) => {
    batch.setEase(ease, start, Math.min(start + items, count));
    expected.fill(half, start, start + items);
    if (nth % 2500 > 2497) expect([...batch.evaluate(50)]).toEqual(expected);
  });
});

test('every ease starts on exactly from and ends on exactly to', () => {
  for (const ease of EASES) {
    const batch = new Batch({ count: 5, size: 3, ease, duration: 333.3 });
    batch.delay.fill(1000.1);
    batch.from.forEach((_, i) => ([batch.from[i], batch.to[i]] = [1e6 * i, 0.1 * (i + 1)]));
    expect(batch.evaluate(batch.delay[0])).toEqual(batch.from);
    expect(batch.evaluate(batch.delay[0] + batch.duration[0])).toEqual(batch.to);
  }
});

test.each([{}, { loop: true }, { loop: true, loopMode: 'yoyo' }, { loop: 2 }, { ease: Ease.circOut }])(
  'a duration that is 0, negative or NaN jumps from start to end at the delay, with %o',
  (options) => {
    const batch = oneToHundred({ count: 5, ...options });
    batch.duration.set([0, -0, -5, NaN, -Infinity]);
    batch.delay.fill(10);
    expect([...batch.evaluate(9)]).toEqual([0, 0, 0, 0, 0]);
    expect([...batch.evaluate(10)]).toEqual([100, 100, 100, 100, 100]);
    expect([...batch.evaluate(1e9)]).toEqual([100, 100, 100, 100, 100]);
  },
);

test.each([false, true])('an infinite delay or duration parks an item, and a NaN delay ends it (loop: %s)', (loop) => {
  const batch = oneToHundred({ count: 3, loop });
  batch.delay.set([Infinity, 0, NaN]);
  batch.duration[1] = Infinity;
  expect([...batch.evaluate(50)]).toEqual([0, 0, 100]);
});

test('a keyed curve and a function that evaluates another batch are eases too', () => {
  const curve = new AnimationCurve([
    { time: 0, value: 0, outTangent: 0 },
    { time: 2, value: 1, inTangent: 0 },
  ]);
  const inner = oneToHundred({ count: 9, ease: Ease.quadIn });
  const batch = oneToHundred({ count: 4, ease: curve }).setEase((p) => inner.evaluate(p * 100)[0] / 100, 2);
  expect([...batch.evaluate(25)]).toEqual([15.625, 15.625, 6.25, 6.25]);
});

test('an ease that throws leaves the items from its own on as they were', () => {
  const batch = oneToHundred({ count: 3 });
  batch.evaluate(10);
  batch.setEase(() => NaN, 1, 2);
  expect(() => batch.evaluate(50)).toThrow('is NaN; expected a finite number');
  expect([...batch.values]).toEqual([50, 10, 10]);
});

test('a batch of no items evaluates to nothing', () => {
  expect(new Batch({ count: 0, size: 3 }).setEase(Ease.quadIn).evaluate(5)).toHaveLength(0);
});

test.each([
  [undefined, 'the options is undefined'],
  [{ count: 1.5 }, '"count" is 1.5; expected a whole number from 0 to 100000000'],
  [{ count: '3' }, '"count" is "3"'],
  [{ count: -1 }, '"count" is -1'],
  [{ count: 1, size: 0 }, '"size" is 0'],
  [{ count: 1e8, size: 2 }, '"count" × "size" is 200000000'],
  [{ count: 1, duration: -1 }, '"duration" is -1'],
  [{ count: 1, ease: 'cubicOt' }, 'the ease is "cubicOt"'],
  [{ count: 1, loop: -1 }, '"loop" is -1'],
  [{ count: 1, loopMode: 'incremental' }, `expected 'restart' or 'yoyo'`],
])('the options %o are refused', (options, message) => {
  expect(() => new Batch(options)).toThrow(message);
});

test('a bad range or time is refused', () => {
  const batch = new Batch({ count: 4 });
  expect(() => batch.setEase(Ease.quadIn, 3, 2)).toThrow('setEase(): "end" is 2; expected a whole number from 3 to 4');
  expect(() => batch.setEase(Ease.quadIn, 0, 5)).toThrow('"end" is 5');
  expect(() => batch.evaluate(NaN)).toThrow('evaluate(): the time is NaN');
});
