import fc from 'fast-check';
import { Ease } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { back, bezier, elasticOut, formulas, fromIn, grid, worstError } from './formulas';

const inputs = [...grid(4000), 1e-12, 1e-8, 1e-5, 0.5 - 1e-7, 0.5 + 1e-7, 1 - 1e-7];
const between = (min, max) => fc.double({ min, max, noNaN: true });
const unit = fc.oneof(
  fc.constantFrom(0, 1),
  fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000),
);

describe.each(Object.keys(formulas))('%s', (name) => {
  test('is within 1e-12 of its closed formula', () => {
    expect(worstError(Ease[name], formulas[name], inputs)).toBeLessThan(1e-12);
  });

  test('is within 2e-6 of it in single precision', () => {
    const narrow = Float32Array.from(inputs);
    const eased = Ease.evaluate(Ease[name], narrow);
    expect(worstError((_, i) => eased[i], formulas[name], narrow)).toBeLessThan(2e-6);
  });

  test('is exactly 0 at 0 and 1 at 1, holds those outside, and takes NaN as 0', () => {
    const edges = [0, -0, 1, -3, 7, -Infinity, Infinity, NaN];
    const expected = [0, 0, 1, 0, 1, 0, 1, 0];
    expect(edges.map(Ease[name])).toEqual(expected);
    expect([...Ease.evaluate(Ease[name], Float32Array.from(edges))]).toEqual(expected);
  });
});

describe.each(['In', 'Out', 'InOut'])('the %s factories', (direction) => {
  const follows = (ease, shape) => {
    expect(worstError(ease, fromIn(shape)[direction], grid(100))).toBeLessThan(1e-11);
    expect([ease(0), ease(1), ...Ease.evaluate(ease, Float32Array.of(0, 1))]).toEqual([0, 1, 0, 1]);
  };

  test('give any power', () => {
    const check = (power) => follows(Ease[`getPow${direction}`](power), (t) => t ** power);
    fc.assert(fc.property(between(1e-3, 1e4), check), { seed: 1 });
  });

  test('give any amount of back', () => {
    const scale = direction === 'InOut' ? 1.525 : 1;
    const check = (amount) => follows(Ease[`getBack${direction}`](amount), back(amount * scale));
    fc.assert(fc.property(between(-20, 20), check), { seed: 2 });
  });

  test('give any elastic amplitude and period', () => {
    const check = (amplitude, period) =>
      follows(
        Ease[`getElastic${direction}`](amplitude, period),
        (t) => 1 - elasticOut(Math.max(amplitude, 1), period)(1 - t),
      );
    fc.assert(fc.property(between(0, 5), between(0.05, 2), check), { seed: 3 });
  });

  test('default to the named eases', () => {
    expect(worstError(Ease[`getBack${direction}`](), formulas[`back${direction}`], inputs)).toBeLessThan(1e-12);
    expect(worstError(Ease[`getElastic${direction}`](), formulas[`elastic${direction}`], inputs)).toBeLessThan(1e-12);
  });
});

test('a cubic Bézier passes through its own points, at flat and vertical tangents too', () => {
  const check = (x1, y1, x2, y2) => {
    const ease = Ease.cubicBezier(x1, y1, x2, y2);
    const along = (s) => ease(bezier(0, x1, x2, 1, s));
    expect(worstError(along, (s) => bezier(0, y1, y2, 1, s), grid(200))).toBeLessThan(1e-9);
    expect([ease(0), ease(1), ease(NaN)]).toEqual([0, 1, 0]);
  };
  fc.assert(fc.property(unit, between(-3, 3), unit, between(-3, 3), check), { seed: 4, numRuns: 500 });
});

test('equal parameters give the same ease, and nearly equal ones do not', () => {
  expect(Ease.cubicBezier(0.25, 0.1, 0.25, 1)).toBe(Ease.parse('ease'));
  expect(Ease.parse('linear(0, 0.3, 1)')).toBe(Ease.parse('linear(0, 0.3, 1)'));
  expect(Ease.getPowIn(2.5)).toBe(Ease.getPowIn(2.5));
  expect(Ease.getPowIn(2.5 + 1e-12)).not.toBe(Ease.getPowIn(2.5));
});

test('an ease stays right after thousands of others were made and used', () => {
  const kept = Ease.getPowIn(1.5);
  for (let i = 1; i < 3000; i++) expect(Ease.steps(i)(0.5)).toBe(Math.floor(i / 2) / i);
  expect(kept(0.25)).toBeCloseTo(0.125, 12);
  expect(Ease.getPowIn(1.5)).not.toBe(kept);
});

test.each([
  [() => Ease.getPowIn(0), 'getPowIn(): the exponent is 0'],
  [() => Ease.getBackOut(NaN), 'getBackOut(): the amount is NaN'],
  [() => Ease.getElasticInOut(1, 0), 'getElasticInOut(): the period is 0'],
  [() => Ease.cubicBezier(1.5, 0, 1, 1), 'x1 is 1.5; expected a number from 0 to 1'],
  [() => Ease.cubicBezier(0, 0, 1), 'y2 is undefined'],
  [() => Ease.steps(2.5), 'the count is 2.5'],
  [() => Ease.steps(1, 'jump-none'), '2 or more'],
  [() => Ease.steps(2, 'middle'), 'the position is "middle"'],
])('a bad parameter is refused by name (%#)', (make, message) => {
  expect(make).toThrow(message);
});
