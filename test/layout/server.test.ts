import { expect, test } from 'vitest';

test('the entry loads with no page, and a selector says why it cannot be found', async () => {
  const { captureLayout } = await import('tweenlane/layout');
  expect(() => captureLayout('li')).toThrow('captureLayout(): there is no document');
});
