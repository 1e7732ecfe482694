import fc from 'fast-check';
import { AnimationCurve, Batch, coreMemoryBytes, Ease, Engine, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const MS = 1000;
const between = (min, max) => fc.integer({ min: min * 1e4, max: max * 1e4 }).map((n) => n / 1e4);
const unit = fc.oneof(between(0, 1), fc.constantFrom(0, 1, 0.5, 0.25, 0.3, 0.3001));
const tangent = fc.oneof(between(-8, 8), fc.constantFrom(0, 40, Infinity));
const key = fc.record({
  time: unit,
  value: between(-1, 2),
  inTangent: tangent,
  outTangent: tangent,
  inWeight: unit,
  outWeight: unit,
  weightedMode: fc.constantFrom('none', 'in', 'out', 'both'),
});
const list = (item, maxLength) => fc.array(item, { minLength: 2, maxLength, size: 'max' });
const linear = (points) =>
  Ease.parse(
    `linear(${points.sort((a, b) => a[1] - b[1]).map(([value, at]) => `${value} ${(at * 100).toFixed(2)}%`)})`,
  );
const KINDS = {
  'cubic-bezier()': fc.tuple(unit, between(-2, 3), unit, between(-2, 3)).map((handles) => Ease.cubicBezier(...handles)),
  'CSS names': fc.constantFrom('ease', 'ease-in', 'ease-out', 'ease-in-out', 'cubic-bezier(1,0,0,1)').map(Ease.parse),
  'few points': list(fc.tuple(between(-1, 2), unit), 6).map(linear),
  'many points': list(fc.tuple(between(-1, 2), unit), 400).map(linear),
  'few keys': fc.array(key, { maxLength: 5 }).map((keys) => new AnimationCurve(keys)),
  'many keys': list(key, 150).map((keys) => new AnimationCurve(keys)),
  powers: fc
    .tuple(fc.constantFrom('In', 'Out', 'InOut'), fc.oneof(between(0.125, 6), fc.constant(5000)))
    .map(([direction, exponent]) => Ease[`getPow${direction}`](exponent)),
};

/** Lines that go on past their points reach values so large that their own rounding to 32 bits shows. */
const isNear = (value, exact) => Math.abs(value - exact) < Math.max(1e-5, Math.abs(exact) * 2 ** -22);

/** A batch from 0 to 1, whose items are this many milliseconds along at time 0. */
function batchAt(ease, elapsed) {
  const batch = new Batch({ count: elapsed.length, duration: MS, ease });
  batch.to.fill(1);
  batch.delay.set(elapsed.map((ms) => -ms));
  return batch;
}

test.each(Object.keys(KINDS))('%s: items follow the ease, also on and beside its keys', (kind) => {
  // Every tenth of a millisecond, which is where the keys are.
  const elapsed = Array.from({ length: 10_003 }, (_, i) => (i - 1) / 10);
  fc.assert(
    fc.property(KINDS[kind], between(0, 1), (ease, shift) => {
      const batch = batchAt(ease, elapsed);
      for (const time of [0, 1e-10, -1e-10, 7e-7, -7e-7, shift / 10]) {
        const progress = Float64Array.from(batch.delay, (delay) => (time - delay) / MS);
        const exact = Ease.evaluate(ease, progress);
        const isWrong = (value, i) =>
          progress[i] <= 0 || progress[i] >= 1 ? value !== Math.fround(exact[i]) : !isNear(value, exact[i]);
        expect(batch.evaluate(time).findIndex(isWrong)).toBe(-1);
      }
      batch.dispose();
    }),
    { seed: 15, numRuns: 40 },
  );
});

test.each(Object.keys(KINDS))('%s: an item matches a tween, and is the same alone and in a crowd', (kind) => {
  fc.assert(
    fc.property(KINDS[kind], list(fc.integer({ min: 1, max: MS }), 9), (ease, elapsed) => {
      const alone = elapsed.map((ms) => batchAt(ease, [ms]).evaluate(0)[0]);
      const crowd = batchAt(ease, [...elapsed, ...Array.from({ length: 3000 }, (_, i) => i / 3)]);
      for (let pass = 0; pass < 2; pass++) expect([...crowd.evaluate(0).subarray(0, alone.length)]).toEqual(alone);
      elapsed.forEach((ms, i) => {
        const engine = new Engine();
        const target = { x: 0 };
        Tween.get(target, { engine }).to({ x: 1 }, MS, ease);
        engine.update(ms);
        expect(isNear(alone[i], target.x), `${alone[i]} for ${target.x}`).toBe(true);
      });
    }),
    { seed: 16, numRuns: 25 },
  );
});

test('eases that come and go take little memory', () => {
  const batch = batchAt(Ease.linear, new Array(70).fill(400));
  const before = coreMemoryBytes();
  for (let i = 0; i < 8000; i++) batch.setEase(Ease.cubicBezier(0.1, i / 8000, 0.6, 1)).evaluate(0);
  expect(coreMemoryBytes() - before).toBeLessThan(12e6);
});

test('thousands of eases that stay in use all get their tables, and give the same results in every frame', () => {
  const [eases, each] = [4000, 70];
  const elapsed = Array.from({ length: eases * each }, (_, i) => 400 + (i % each) / 10);
  const batch = batchAt(Ease.linear, elapsed);
  const before = coreMemoryBytes();
  for (let i = 0; i < eases; i++) batch.setEase(Ease.cubicBezier(0.1, i / eases, 0.6, 1), i * each, (i + 1) * each);
  const first = batch.evaluate(0).slice();
  batch.evaluate(300);
  expect(batch.evaluate(0).findIndex((value, i) => value !== first[i])).toBe(-1);
  expect(first[1000 * each]).toBeCloseTo(Ease.cubicBezier(0.1, 0.25, 0.6, 1)(0.4), 5);
  // Each table has 256 cells of 16 bytes.
  expect(coreMemoryBytes()).toBeGreaterThan(eases * 256 * 16);
  expect(coreMemoryBytes() - before).toBeLessThan(24e6);
});
