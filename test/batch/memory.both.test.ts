import { Batch, Engine, Tween } from 'tweenlane';
import { expect, test, vi } from 'vitest';

/** An item takes 20 bytes, and up to 16 small batches have a memory of 64 KiB. */
function expectLittleHeld(batches) {
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  const held = sum([...new Set(batches.map((batch) => batch.values.buffer))].map((buffer) => buffer.byteLength));
  expect(held).toBeLessThan(2 * 20 * sum(batches.map((batch) => batch.count)) + 2 ** 21);
  for (const batch of batches) batch.dispose();
}

test('1,000 small batches live at once, and the first view is right after 100,000 tweens and a large batch', () => {
  const batches = Array.from({ length: 1000 }, () => new Batch({ count: 101, size: 3, duration: 100 }));
  const { values } = batches[0];
  batches.forEach((batch, i) => batch.to.fill(2 * (i + 1)));
  const engine = new Engine();
  for (let i = 0; i < 100_000; i++) Tween.get({ x: 0 }, { engine }).to({ x: 1 }, 100);
  engine.update(10);
  const large = new Batch({ count: 1_000_000, size: 3 });
  for (const batch of batches) batch.evaluate(50);
  expect(batches[0].values).toBe(values);
  expect([...values]).toEqual(new Array(303).fill(1));
  expect(batches.every((batch, i) => batch.values.every((value) => value === i + 1))).toBe(true);
  for (const batch of [large, ...batches]) batch.dispose();
});

test('300 batches of 2 MB live at once, though Chromium allows 124 memories', () => {
  const batches = Array.from({ length: 300 }, () => new Batch({ count: 100_000 }));
  for (const i of [0, 150, 299]) {
    batches[i].to[99_999] = i + 1;
    expect(batches[i].evaluate(0)[99_999]).toBe(i + 1);
  }
  for (const batch of batches) batch.dispose();
});

test('making and disposing of 500 large batches takes one memory, and each starts from zeros', () => {
  const made = vi.spyOn(WebAssembly, 'Instance');
  for (let i = 0; i < 500; i++) {
    const batch = new Batch({ count: 100_000 });
    expect([batch.to[99_999], batch.values[99_999]]).toEqual([0, 0]);
    batch.to[99_999] = batch.values[99_999] = 7;
    batch.dispose();
  }
  expect(made.mock.calls.length).toBeLessThanOrEqual(1);
  made.mockRestore();
});

test.each([
  ['small', () => 2200, () => 10],
  ['as large', () => 2200, () => 2200],
  ['of mixed sizes', (i) => 1 + ((i * 7919) % 9000), (i) => 1 + ((i * 31) % 3000)],
])(
  'batches that are kept among 16,000 disposed ones, and are %s, hold only their own memory',
  (_, passing, lasting) => {
    const kept = [];
    for (let i = 0; i < 16_000; i++) {
      const batch = new Batch({ count: passing(i) });
      if (i % 50 === 0) kept.push(new Batch({ count: lasting(i) }));
      batch.dispose();
    }
    expectLittleHeld(kept);
  },
);

test('the batches that are left of 4,000 that lived at once hold only their own memory', () => {
  const batches = Array.from({ length: 4000 }, () => new Batch({ count: 2200 }));
  batches.forEach((batch, i) => i % 50 && batch.dispose());
  expectLittleHeld(batches.filter((batch) => !batch.disposed));
});

test('batches beyond the limit on memories give the same results, also when an ease evaluates or disposes of one', () => {
  const make = (ease) => {
    const batch = new Batch({ count: 701, size: 3, duration: 100, ease });
    batch.to.forEach((_, i, to) => (to[i] = i));
    return batch;
  };
  const crowd = Array.from({ length: 80 }, () => make('linear'));
  const inner = make('quadIn');
  const outer = make((t) => {
    inner.evaluate(50);
    outer.from[0] = 8;
    return t;
  });
  expect(outer.evaluate(50).subarray(1)).toEqual(outer.to.subarray(1).map((to) => to / 2));
  expect(inner.values).toEqual(inner.to.map((to) => to / 4));
  expect(outer.from[0]).toBe(8);
  const doomed = make((t) => (doomed.dispose(), t));
  expect(() => doomed.evaluate(50)).toThrow('disposed');
  for (const batch of [...crowd, inner, outer]) batch.dispose();
  expect(new Batch({ count: 701, size: 3 }).evaluate(0).every((value) => value === 0)).toBe(true);
});

test('2,000 batches that are dropped without dispose never use up the memories', () => {
  for (let i = 0; i < 2000; i++) expect(new Batch({ count: 100_000 }).values).toHaveLength(100_000);
});

test.each([10, 100_000, 20_000_000])("old views of %i items, and their subarrays, can't reach a new batch", (count) => {
  const old = new Batch({ count });
  const views = [old.from, old.to.subarray(1), old.values, old.delay, old.duration];
  old.dispose();
  const batch = new Batch({ count });
  for (const view of views) view[1] = 9;
  expect(
    [batch.from, batch.to, batch.values, batch.delay, batch.duration].flatMap((view) => [view[1], view[2]]),
  ).toEqual(new Array(10).fill(0));
  batch.dispose();
});

test('after dispose, all but dispose throws', () => {
  const batch = new Batch({ count: 1 });
  batch.dispose();
  batch.dispose();
  for (const key of ['from', 'to', 'delay', 'duration', 'values']) {
    expect(() => batch[key]).toThrow(`${key}: the batch has been disposed`);
  }
  for (const key of ['evaluate', 'setEase', 'toTween']) {
    expect(() => batch[key](0)).toThrow(`${key}(): the batch has been disposed`);
  }
});

test('running out of memory is a clear error that leaves other batches whole', () => {
  const batch = new Batch({ count: 2, duration: 10 });
  batch.to.fill(10);
  const full = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('could not allocate memory');
  });
  expect(() => new Batch({ count: 100_000_000 })).toThrow('new Batch(): out of memory');
  full.mockRestore();
  expect([...batch.evaluate(5)]).toEqual([5, 5]);
});
