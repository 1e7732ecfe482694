import fc from 'fast-check';
import { Engine, inertia, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const between = (min, max) => fc.double({ min, max, noNaN: true });

function glide(from, how, options = {}) {
  const target = { x: from };
  const motion = inertia(target, { x: how }, { engine: new Engine(), ...options });
  const at = (ms) => motion.seek(ms).target.x;
  const values = Array.from({ length: 201 }, (_, i) => at((motion.duration * i) / 200));
  return { at, values, rest: at(Infinity), velocity: (at(0.001) - from) * 1e6 };
}

test('a free glide loses its speed exponentially', () => {
  const { at, rest } = glide(10, 1000, { timeConstant: 200 });
  expect(rest).toBeCloseTo(210, 9);
  for (const ms of [50, 200, 700]) expect(at(ms)).toBeCloseTo(10 + 200 * (1 - Math.exp(-ms / 200)), 0);
});

test.each([
  ['the nearest multiple of a step', 0, { velocity: 1000, snap: 100 }, 300],
  ['the nearest of a list', 0, { velocity: 1000, snap: [900, 0, 400] }, 400],
  ['what a function says', 0, { velocity: 1000, snap: (rest) => Math.ceil(rest / 50) * 50 }, 350],
  ['a bound', 0, { velocity: -1000, min: -20 }, -20],
  ['the last step within its bounds', 0, { velocity: 1000, snap: 100, max: 290 }, 200],
  ['a bound that is a step but for rounding', 0, { velocity: 9, snap: 0.1, max: 0.3 }, 0.3],
  ['the last of a list within its bounds', 0, { velocity: 1000, snap: [100, 300], max: 290 }, 100],
  ['the nearest step, with no velocity', 140, { velocity: 0, snap: 100 }, 100],
  ['its start, with nothing to move it', 7, {}, 7],
  ['the bound that it starts beyond', 150, { velocity: 500, max: 100 }, 100],
  ['a point inside, when thrown back in', 150, { velocity: -1000, min: 0, max: 100, snap: 50 }, 0],
])('a glide rests on %s', (_, from, how, rest) => {
  expect(glide(from, how).rest).toBe(rest);
});

test('a glide over a snap point or more starts at its velocity and only slows down', () => {
  const check = (from, speed, sign) => {
    const { values, velocity, rest } = glide(from, { velocity: speed * sign, snap: 50 });
    expect(velocity / (speed * sign)).toBeCloseTo(1, 3);
    expect(Math.abs(rest % 50)).toBe(0);
    const steps = values.slice(1).map((value, i) => (value - values[i]) * sign);
    expect(steps.every((step, i) => step >= 0 && step <= (steps[i - 1] ?? Infinity))).toBe(true);
  };
  fc.assert(fc.property(between(-500, 500), between(160, 9000), fc.constantFrom(1, -1), check), { seed: 1 });
});

test('a glide never goes further out of bounds than it starts', () => {
  const check = (from, velocity, snap) => {
    const { values, rest } = glide(from, { velocity, snap, min: 0, max: 100 });
    expect(Math.min(...values)).toBeGreaterThanOrEqual(Math.min(from, 0) - 1e-9);
    expect(Math.max(...values)).toBeLessThanOrEqual(Math.max(from, 100) + 1e-9);
    expect(rest >= 0 && rest <= 100).toBe(true);
  };
  const from = fc.oneof(between(-50, 150), fc.integer({ min: -5, max: 105 }));
  const velocity = fc.oneof(between(-3000, 3000), fc.integer({ min: -3000, max: 3000 }));
  const snap = fc.constantFrom(undefined, 30, 100, [50], [-10, 500]);
  fc.assert(fc.property(from, velocity, snap, check), { seed: 2, numRuns: 300 });
});

test('a nudge too weak to reach the next snap point starts at its velocity and comes back', () => {
  const { velocity, rest } = glide(100, { velocity: 60, snap: 100 });
  expect([Math.round(velocity), rest]).toEqual([60, 100]);
});

test('with no velocity given, it glides on from the animation that it takes over', () => {
  const engine = new Engine();
  const target = { x: 0 };
  Tween.get(target, { engine }).to({ x: 1000 }, 1000);
  engine.update(100);
  inertia(target, { x: {} }, { engine });
  engine.update(5000);
  expect(target.x).toBeCloseTo(100 + 325, 3);
});

test('a target may have nested properties called "min" and "velocity"', () => {
  const target = { box: { min: { x: 0 }, velocity: 0 } };
  inertia(target, { box: { min: { x: { velocity: 1000, snap: 100 } }, velocity: { min: 4 } } }).complete();
  expect(target.box).toEqual({ min: { x: 300 }, velocity: 4 });
});
