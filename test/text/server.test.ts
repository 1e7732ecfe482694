import { countUp, splitText, typeText } from 'tweenlane/text';
import { expect, test } from 'vitest';

test('with no document, empty lists do nothing and a selector is named', () => {
  const { lines, revert } = splitText([], { by: 'lines' });
  revert();
  expect([lines, countUp([]).duration, typeText([]).duration]).toEqual([[], 0, 0]);
  expect(() => splitText('h1')).toThrow(/no document.*"h1"/);
});
