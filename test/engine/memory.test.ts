import { getHeapSpaceStatistics, GCProfiler } from 'node:v8';
import { coreMemoryBytes, Ease, Engine, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { collect, footprint } from './collect';

describe('what is let go', () => {
  const endings = {
    finished: (_, engine) => engine.update(100),
    completed: (tween) => tween.complete(),
    paused: (tween) => tween.pause(),
    'paused and sought': (tween) => tween.pause().seek(70),
    killed: (tween) => tween.kill(),
    removed: (tween) => Tween.removeTweens(tween.target),
    failed: (tween, engine) => Object.freeze(tween.target) && engine.update(1),
    'taken over, then finished': (tween, engine) => {
      Tween.get(tween.target, { engine }).to({ x: 5 }, 20);
      for (const delta of [10, 100]) engine.update(delta);
    },
  };

  describe.each([false, true])('with a long-lived signal: %s', (hasSignal) => {
    // A signal has to hold a paused tween, to fire its `kill`.
    const cases = Object.keys(endings).filter((ending) => !hasSignal || !ending.startsWith('paused'));
    test.each(cases)('a tween that is %s, and its target', async (ending) => {
      const engine = new Engine({ onError: () => {} });
      const { signal } = hasSignal ? new AbortController() : {};
      Tween.get({ x: 0 }, { engine, loop: true, signal }).to({ x: 1 }, 1000);
      const references = (() => {
        const target = { x: 0, y: 0, at: { z: 0 } };
        const tween = Tween.get(target, { engine, signal, onChange: () => target, onComplete: () => target });
        tween.to({ x: 1, y: 1, at: { z: 1 } }, 100, (t) => t + 0 * target.x).call(() => target);
        engine.update(10);
        expect(Tween.hasActiveTweens(target)).toBe(true);
        endings[ending](tween, engine);
        return [tween, target, target.at].map((each) => new WeakRef(each));
      })();
      await collect();
      expect(references.filter((reference) => reference.deref()).length).toBe(0);
      expect([engine.activeCount, signal?.aborted ?? false]).toEqual([1, false]);
    });
  });

  test('but a playing tween that nobody holds plays on', async () => {
    const engine = new Engine();
    const values = [];
    Tween.value(0, 4, 4, (value) => values.push(value), { engine });
    engine.update(1);
    await collect();
    engine.update(1);
    expect(values).toEqual([1, 2]);
  });

  test('an engine that is dropped while it plays, with its targets and its share of the core', async () => {
    const playAndDrop = () => {
      const engine = new Engine();
      const targets = Array.from({ length: 5000 }, () => ({ x: 0, y: 0 }));
      targets.forEach((target, i) =>
        Tween.get(target, { engine }).to({ x: 1, y: 1 }, 100, Ease.getPowIn(1 + i / 5000)),
      );
      engine.update(1);
      return [new WeakRef(engine), new WeakRef(targets[0])];
    };
    const references = playAndDrop();
    const { core } = await footprint();
    expect(references.filter((reference) => reference.deref()).length).toBe(0);
    for (let round = 0; round < 10; round++) {
      playAndDrop();
      await collect();
    }
    // Each round takes over 300 kB. A finalizer may be a round late.
    expect(coreMemoryBytes()).toBeLessThanOrEqual(core + 2 ** 20);
  });
});

test('steady frames allocate nothing', () => {
  const engine = new Engine();
  const eases = [Ease.linear, Ease.cubicOut, Ease.sineInOut, Ease.elasticOut];
  const elements = new Float32Array(100);
  let changes = 0;
  const onChange = () => void changes++;
  for (let i = 0; i < 100; i++) {
    const options = { engine, ignoreTimeScale: i % 2 === 0, onChange };
    Tween.get({ x: 0.5, y: 0.5, at: { z: 0.5 } }, options).to({ x: 1, y: 2, at: { z: 3 } }, 1e9, eases[i % 4]);
    Tween.get(elements, { engine }).to({ [i]: 1 }, 1e9);
  }
  const FRAMES = 10_000;
  const youngBytes = () =>
    getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space').space_used_size;
  function bytesPerFrame() {
    const profiler = new GCProfiler();
    profiler.start();
    const before = youngBytes();
    for (let frame = 0; frame < FRAMES; frame++) engine.update(16);
    const bytes = youngBytes() - before;
    return profiler.stop().statistics.length ? Infinity : bytes / FRAMES;
  }
  // Until V8 has optimised the frame, it boxes numbers. The smallest object is 12 bytes, so 1 is room for the probe.
  let bytes = Infinity;
  let rounds = 0;
  for (; rounds < 40 && bytes >= 1; rounds++) bytes = bytesPerFrame();
  expect(bytes).toBeLessThan(1);
  expect(changes).toBe(100 * FRAMES * rounds);
});
