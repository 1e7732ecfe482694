import { AnimationCurve, coreMemoryBytes, Ease } from 'tweenlane';
import { expect, test } from 'vitest';

test('the core starts when an ease is first evaluated, not when it is imported or made', () => {
  const ease = Ease.parse('ease-in-out');
  new AnimationCurve([{ time: 0, value: 1 }]);
  expect(coreMemoryBytes()).toBe(0);
  expect(ease(0.5)).toBeCloseTo(0.5, 12);
  expect(coreMemoryBytes()).toBeGreaterThan(0);
});
