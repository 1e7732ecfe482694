// Records that no public name makes on its own.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EASE_BEZIER, EASE_ELASTIC, EASE_IN_OUT, EASE_OPEN_END, EASE_SINE, EASE_SPRING } from '../../src/core/abi';
import { EaseRecord } from '../../src/core/ease-record';
import { allocate, f64, kernels } from '../../src/core/heap';
import { grid, worstError } from './formulas';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('a spring follows its closed form, and is exact at both ends', () => {
  const [size, rate] = [between(-5, 5), between(0, 2000)];
  const check = (params) => {
    const [end, c, slope, k, w, a, b, d, m, g] = params;
    const record = new EaseRecord(EASE_SPRING, params);
    const formula = (t) =>
      c + slope * t + Math.exp(-k * t) * (a * Math.cos(w * t) + b * Math.sin(w * t) + d * t) + g * Math.exp(-m * t);
    expect(worstError((t) => record.valueAt(t), formula, grid(50).slice(1, -1))).toBeLessThan(1e-10);
    expect([record.valueAt(0), record.valueAt(1)]).toEqual([0, end]);
  };
  fc.assert(fc.property(fc.tuple(size, size, size, rate, rate, size, size, size, rate, size), check), { seed: 1 });
});

test('an elastic ease can have a phase for each half, and open ends', () => {
  const record = new EaseRecord(EASE_ELASTIC + EASE_IN_OUT + EASE_OPEN_END, [2, 3, -1 / 6, 1 / 6]);
  const swing = (w, phase) => 2 ** (-10 * w) * Math.cos(2 * Math.PI * (3 * w + phase));
  const formula = (t) => (t < 0.5 ? swing(1 - 2 * t, -1 / 6) : 1 - swing(2 * t - 1, 1 / 6));
  expect(worstError((t) => record.valueAt(t), formula, grid(100))).toBeLessThan(1e-12);
});

test('easing a range of f32 numbers leaves its neighbours alone', () => {
  const values = allocate(64);
  for (const record of [new EaseRecord(EASE_SINE), new EaseRecord(EASE_BEZIER, [0.5, 0, 1, 0.5])]) {
    const pointer = record.pin();
    const view = new Float32Array(f64.buffer, values, 12);
    for (let count = 0; count < 7; count++) {
      view.fill(9);
      kernels.easeF32(pointer, values + 4, count);
      expect([...view]).toEqual(Array.from(view, (_, i) => (i >= 1 && i <= count ? 1 : 9)));
    }
  }
});
