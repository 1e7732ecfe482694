import { Engine, punch, shake } from 'tweenlane';
import { expect, test } from 'vitest';

const engine = new Engine();
const frames = (motion) => Array.from({ length: motion.duration + 1 }, (_, ms) => ({ ...motion.seek(ms).target }));
const shaken = (amounts, options, ms = 1000) => frames(shake({ x: 0, y: 0 }, amounts, ms, { engine, ...options }));
const xs = (states) => states.map(({ x }) => x);
const reach = (values) => Math.max(...values.map(Math.abs));

test('a seed gives the same shake whatever else is shaken, and another seed or none gives another', () => {
  const first = xs(shaken({ x: 10 }, { seed: 1 }));
  expect(xs(shaken({ y: 3, x: 10 }, { seed: 1 }))).toEqual(first);
  expect(xs(shaken({ x: 10 }, { seed: 1.5 }))).not.toEqual(first);
  expect(shaken({ x: 10 }, {})).not.toEqual(shaken({ x: 10 }, {}));
});

test('properties shake independently', () => {
  const states = shaken({ x: 1, y: 1 }, { seed: 3, fade: false, frequency: 100 }, 10_000);
  const sum = (term) => states.reduce((total, state) => total + term(state), 0);
  expect(Math.abs(sum(({ x, y }) => x * y) / sum(({ x }) => x * x))).toBeLessThan(0.15);
});

test('a shake stays within its amount, keeps its frequency, and dies away unless told not to', () => {
  const values = xs(shaken({ x: 10 }, { seed: 4, frequency: 20 }));
  expect(reach(values)).toBeLessThanOrEqual(10);
  expect(reach(values)).toBeGreaterThan(4);
  expect(reach(values.slice(900))).toBeLessThan(2);
  expect(values.filter((value, i) => value * values[i - 1] < 0)).toHaveLength(39);
  expect(reach(xs(shaken({ x: 10 }, { seed: 4, fade: false })).slice(900))).toBeGreaterThan(3.9);
});

test('a punch reaches its amount, and each swing is a share of the one before', () => {
  const values = xs(frames(punch({ x: 1 }, { x: 0.2 }, 3000, { swings: 3, elasticity: 0.5, engine })));
  expect(Math.max(...values)).toBeCloseTo(1.2, 5);
  expect(Math.min(...values)).toBeCloseTo(0.9, 5);
  expect(Math.max(...values.slice(2000))).toBeCloseTo(1.05, 5);
});

test.each([shake, punch])('%o ends on exactly its start, however often another comes on top', (motion) => {
  for (const [times, gap] of [
    [1, 0],
    [5, 70],
    [100, 8],
  ]) {
    const engine = new Engine();
    const target = { scale: 0.1 + 0.2 };
    for (let i = 0; i < times; i++) {
      const before = target.scale;
      motion(target, { scale: 0.2 }, 400, { engine, seed: i });
      engine.update(0);
      expect(target.scale).toBeCloseTo(before, 12);
      engine.update(gap);
    }
    engine.update(400);
    expect(target.scale).toBe(0.1 + 0.2);
  }
});
