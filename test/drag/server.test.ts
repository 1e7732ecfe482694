import { draggable } from 'tweenlane/drag';
import { expect, test } from 'vitest';

test('the entry loads on a server, and a call there says that there is no document', () => {
  expect(() => draggable('.sheet')).toThrow(/draggable\(\): there is no document/);
});
