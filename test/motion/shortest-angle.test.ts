import fc from 'fast-check';
import { shortestAngle } from 'tweenlane';
import { expect, test } from 'vitest';

test('it is the same direction as "to", within half a turn of "from"', () => {
  const degrees = fc.integer({ min: -5000, max: 5000 });
  const check = (from, to) => {
    const angle = shortestAngle(from, to, 360);
    return (angle - to) % 360 === 0 && Math.abs(angle - from) <= 180;
  };
  fc.assert(fc.property(degrees, degrees, check), { seed: 1 });
});

test('it takes radians by default, and leaves an angle that is nearest already exactly as it is', () => {
  expect(shortestAngle(0.1, 6)).toBe(6 - 2 * Math.PI);
  expect(shortestAngle(0.1, 0.3)).toBe(0.3);
});
