import fc from 'fast-check';
import { AnimationCurve, Ease } from 'tweenlane';
import { expect, test } from 'vitest';
import { bezier, grid, worstError } from './formulas';

const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10);
const anyKey = fc.record({
  time: tenths(-50, 50),
  value: tenths(-50, 50),
  inTangent: tenths(-30, 30),
  outTangent: tenths(-30, 30),
  inWeight: tenths(0, 10),
  outWeight: tenths(0, 10),
  weightedMode: fc.constantFrom('none', 'in', 'out', 'both'),
});
const anyKeys = fc.uniqueArray(anyKey, { minLength: 2, maxLength: 9, selector: (key) => key.time });

function eachSegment(keys, check) {
  const curve = new AnimationCurve(keys);
  const sorted = keys.toSorted((a, b) => a.time - b.time);
  sorted.slice(1).forEach((b, i) => check(curve, sorted[i], b, b.time - sorted[i].time));
}

const line = [
  { time: 1, value: 10, outTangent: 10 },
  { time: 3, value: 30, inTangent: 10 },
];

test('unweighted keys are joined by Hermite segments, whatever their weights say', () => {
  const check = (curve, a, b, span) => {
    const hermite = (t) =>
      (2 * t ** 3 - 3 * t ** 2 + 1) * a.value +
      (t ** 3 - 2 * t ** 2 + t) * span * a.outTangent +
      (3 * t ** 2 - 2 * t ** 3) * b.value +
      (t ** 3 - t ** 2) * span * b.inTangent;
    expect(worstError((t) => curve.evaluate(a.time + t * span), hermite, grid(10))).toBeLessThan(1e-11);
  };
  const unweighted = anyKeys.map((keys) => keys.map((key) => ({ ...key, weightedMode: 'none' })));
  fc.assert(
    fc.property(unweighted, (keys) => eachSegment(keys, check)),
    { seed: 1 },
  );
});

test('weighted keys are joined by Bézier segments, which meet each key exactly', () => {
  const check = (curve, a, b, span) => {
    const leave = span * (/out|both/.test(a.weightedMode) ? a.outWeight : 1 / 3);
    const arrive = span * (/in|both/.test(b.weightedMode) ? b.inWeight : 1 / 3);
    const time = (s) => bezier(a.time, a.time + leave, b.time - arrive, b.time, s);
    const value = (s) => bezier(a.value, a.value + leave * a.outTangent, b.value - arrive * b.inTangent, b.value, s);
    expect(worstError((s) => curve.evaluate(time(s)), value, grid(11))).toBeLessThan(1e-9);
    expect([curve.evaluate(a.time), curve.evaluate(b.time)]).toEqual([a.value, b.value]);
  };
  fc.assert(
    fc.property(anyKeys, (keys) => eachSegment(keys, check)),
    { seed: 2 },
  );
});

test.each([
  [Infinity, 0],
  [0, Infinity],
  [-Infinity, Infinity],
])('tangents of %d and %d hold a value until the next key', (outTangent, inTangent) => {
  const curve = new AnimationCurve([
    { time: 0, value: 2, outTangent },
    { time: 0.3, value: 5, inTangent },
  ]);
  expect([0, 0.1, 0.2999, 0.3].map((time) => curve.evaluate(time))).toEqual([2, 2, 2, 5]);
});

test('two keys at one time make a jump', () => {
  const curve = new AnimationCurve([0, 1, 1, 2].map((time, i) => ({ time, value: i < 2 ? 3 : 7 })));
  expect([0.999, 1, 1.001].map((time) => curve.evaluate(time))).toEqual([3, 7, 7]);
});

test.each([
  ['clamp', [10, 10], [30, 30]],
  ['loop', [25, 25], [15, 15]],
  ['pingPong', [15, 25], [25, 15]],
])('%s wraps each side by itself', (wrap, before, after) => {
  const sample = (options) => [0.5, -1.5, 3.5, 5.5].map((time) => new AnimationCurve(line, options).evaluate(time));
  expect(sample({ preWrap: wrap })).toEqual([...before, 30, 30].map((value) => expect.closeTo(value, 12)));
  expect(sample({ postWrap: wrap })).toEqual([10, 10, ...after].map((value) => expect.closeTo(value, 12)));
});

test('a curve with no keys is 0, and one with one key is level', () => {
  const options = { preWrap: 'loop', postWrap: 'pingPong' };
  for (const time of [-5, 1, 9]) {
    expect(new AnimationCurve([], options).evaluate(time)).toBe(0);
    expect(new AnimationCurve([line[0]], options).evaluate(time)).toBe(10);
  }
});

test('as an ease, progress runs from the first key to the last', () => {
  const eased = Ease.evaluate(new AnimationCurve(line, { postWrap: 'loop' }), Float64Array.of(0, 0.25, 1, 2, NaN));
  expect([...eased]).toEqual([10, expect.closeTo(15, 12), 30, 30, 10]);
});

test('its keys are frozen copies', () => {
  const keys = structuredClone(line);
  const curve = new AnimationCurve(keys);
  keys[0].value = 0;
  expect(curve.keys[0]).toMatchObject(line[0]);
  expect(() => (curve.keys[0].value = 0)).toThrow(TypeError);
  expect(() => curve.keys.pop()).toThrow(TypeError);
});

test('it survives JSON, with its infinite tangents and wraps', () => {
  const keys = [...line, { time: 4, value: 0, inTangent: Infinity, outTangent: -Infinity }];
  const curve = new AnimationCurve(keys, { postWrap: 'loop' });
  const copy = AnimationCurve.fromJSON(JSON.parse(JSON.stringify(curve)));
  expect(copy.keys).toEqual(curve.keys);
  expect(copy.evaluate(6.5)).toBe(30);
});

test.each([
  [() => new AnimationCurve({}), 'the list of keys is an object'],
  [() => new AnimationCurve([null]), 'keys[0] is null'],
  [() => new AnimationCurve([line[0], { time: 2 }]), 'keys[1].value is undefined'],
  [() => new AnimationCurve([{ ...line[0], inTangent: null }]), 'keys[0].inTangent is null'],
  [() => new AnimationCurve([{ ...line[0], weightedMode: 3 }]), 'keys[0].weightedMode is 3'],
  [() => new AnimationCurve(line, { preWrap: 'repeat' }), 'preWrap is "repeat"'],
  [() => new AnimationCurve(line).evaluate(NaN), 'the time is NaN'],
  [() => AnimationCurve.fromJSON(line), 'expected an object with keys'],
])('bad input is refused by name (%#)', (make, message) => {
  expect(make).toThrow(message);
});
