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
    const [end, k, rate, damping, c, a, b] = params;
    const [w, m] = [damping === 'under' ? rate : 0, damping === 'over' ? rate : 0];
    const record = new EaseRecord(EASE_SPRING, [end, k, w, m, c, a, b]);
    const second = (t) => (m ? Math.exp(-m * t) : Math.exp(-k * t) * (w ? Math.sin(w * t) : t));
    const formula = (t) => c + a * Math.exp(-k * t) * Math.cos(w * t) + b * second(t);
    expect(worstError((t) => record.valueAt(t), formula, grid(50).slice(1, -1))).toBeLessThan(1e-10);
    expect([record.valueAt(0), record.valueAt(1)]).toEqual([0, end]);
  };
  const damping = fc.constantFrom('under', 'critical', 'over');
  fc.assert(fc.property(fc.tuple(size, rate, between(1e-3, 2000), damping, size, size, size), check), { seed: 1 });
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
