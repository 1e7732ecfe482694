import { drawPath, pathData, pathPoints } from 'tweenlane/svg';
import { expect, test } from 'vitest';

test('path data is read where there is no page, and a selector says what it lacks', () => {
  expect(pathPoints('m1 2h10v5').at(-1)).toEqual({ x: 11, y: 7 });
  expect(pathData('M0 0H1')).toBe('M0 0H1');
  expect(() => drawPath('path')).toThrow(/drawPath\(\): there is no document/);
});
