import { setTimeout as sleep } from 'node:timers/promises';
import { coreMemoryBytes } from 'tweenlane';
import { Group, Tween } from 'tweenlane/tween.js';
import { expect, test } from 'vitest';

/** Finalizers run in a task of their own. */
async function collect() {
  for (let round = 0; round < 3; round++) {
    gc();
    await sleep(1);
  }
}

const start = (group, time = 0) => new Tween({ x: 0, y: 0 }, group).to({ x: 1, y: 1 }, 100).start(time);

test('thousands of groups take little core memory, and give it back when dropped in mid-flight', async () => {
  const sizes = [];
  for (let round = 0; round < 6; round++) {
    for (let i = 0; i < 5000; i++) {
      const group = new Group();
      start(group);
      group.update(10);
    }
    await collect();
    sizes.push(coreMemoryBytes());
  }
  expect(sizes[0]).toBeLessThan(5000 * 300);
  expect(sizes[5]).toBe(sizes[1]);
});

test('a group through which tweens keep passing stays the same size', async () => {
  const group = new Group();
  const sizes = [];
  for (let round = 0, time = 0; round < 4; round++) {
    for (let frame = 0; frame < 100; frame++, time += 25) {
      for (let i = 0; i < 200; i++) start(group, time);
      group.update(time, false);
    }
    await collect();
    sizes.push([coreMemoryBytes(), process.memoryUsage().heapUsed]);
  }
  expect(sizes[3][0]).toBe(sizes[1][0]);
  // 40,000 tweens lie between the two.
  expect(sizes[3][1] - sizes[1][1]).toBeLessThan(40_000 * 20);
});

test('a removed tween and its target can be collected with no further update', async () => {
  const group = new Group();
  for (let i = 0; i < 5; i++) start(group);
  const references = (() => {
    const target = { x: 0 };
    const tween = new Tween(target, group).to({ x: 1 }).onUpdate(() => target);
    tween.start(0);
    for (const time of [10, 20]) group.update(time);
    return [new WeakRef(tween.remove()), new WeakRef(target)];
  })();
  await collect();
  expect(references.map((reference) => reference.deref())).toEqual([undefined, undefined]);
  expect(group.getAll()).toHaveLength(5);
});
