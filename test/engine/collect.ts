import { setTimeout as sleep } from 'node:timers/promises';
import { coreMemoryBytes } from 'tweenlane';

/** A WeakRef holds its object until the task ends, and finalizers run in a task of their own. */
export async function collect() {
  for (let round = 0; round < 3; round++) {
    await sleep(1);
    gc();
  }
}

export async function footprint() {
  await collect();
  return { heap: process.memoryUsage().heapUsed, core: coreMemoryBytes() };
}
