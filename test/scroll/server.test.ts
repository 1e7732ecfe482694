import { onScroll, scrollTo } from 'tweenlane/scroll';
import { expect, test } from 'vitest';

test('without a page it can be imported, and says why it cannot be used', () => {
  expect(() => onScroll({})).toThrow('onScroll(): there is no document');
  expect(() => scrollTo(0)).toThrow('scrollTo(): there is no document');
});
