import { setTimeout } from 'node:timers/promises';
import { Batch } from 'tweenlane';
import { expect, test } from 'vitest';

async function collect() {
  for (let i = 0; i < 3; i++) await setTimeout().then(() => globalThis.gc());
}

test('a dropped batch keeps its memory while a subarray of it is held, and no longer', async () => {
  let view = new Batch({ count: 1000 }).values.subarray(5).fill(3);
  const buffer = new WeakRef(view.buffer);
  await collect();
  new Batch({ count: 1000 }).values.fill(8);
  expect([...view]).toEqual(new Array(995).fill(3));
  view = null;
  await collect();
  expect([view, buffer.deref()]).toEqual([null, undefined]);
});
