import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Tween } from 'tweenlane';

test('takeovers between waiting tweens and chains come out the same at any frame size', () => {
  const step = fc.record({
    wait: fc.nat(60),
    ms: fc.integer({ min: 1, max: 80 }),
    x: fc.integer({ min: -99, max: 99 }),
  });
  const chains = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 });

  // Steps in the order they begin. One that finds another tween's step under way takes x from that tween for good.
  function expectedAt(chains, time) {
    const moves = chains.flatMap((chain, tween) => {
      let end = tween / 8;
      return chain.map(({ wait, ms, x }) => ({ tween, x, ms, start: (end += wait + ms) - ms }));
    });
    const lost = new Set();
    let current;
    const valueAt = (at) =>
      current ? current.from + (current.x - current.from) * Math.min(1, (at - current.start) / current.ms) : 0;
    for (const move of moves.sort((a, b) => a.start - b.start)) {
      if (move.start > time || lost.has(move.tween)) continue;
      if (current && move.start < current.start + current.ms) lost.add(current.tween);
      current = { ...move, from: valueAt(move.start) };
    }
    return valueAt(time);
  }

  fc.assert(
    fc.property(chains, fc.array(fc.nat(200), { minLength: 1, maxLength: 8 }), (chains, deltas) => {
      const [engine, target] = [new Engine(), { x: 0 }];
      chains.forEach((chain, i) => {
        const tween = Tween.get(target, { engine }).wait(i / 8);
        for (const { wait, ms, x } of chain) tween.wait(wait).to({ x }, ms);
      });
      let time = 0;
      for (const delta of deltas) {
        engine.update(delta);
        expect(target.x).toBeCloseTo(expectedAt(chains, (time += delta)), 7);
      }
    }),
    { seed: 11, numRuns: 2000 },
  );
});

test.each([[[16, 48]], [[64]]])(
  'of two tweens made together the later wins from the start, in frames of %j',
  (deltas) => {
    const [engine, target] = [new Engine(), { x: 0 }];
    Tween.get(target, { engine }).to({ x: 100 }, 32);
    Tween.get(target, { engine }).to({ x: -128 }, 128);
    for (const delta of deltas) engine.update(delta);
    expect(target.x).toBe(-64);
  },
);

test.each([{}, { onLoop() {} }])(
  'a yoyo that a frame left on its turning point loses to a new tween (%o)',
  (options) => {
    const engine = new Engine();
    const box = { x: 0 };
    Tween.get(box, { engine, loop: true, loopMode: 'yoyo', ...options }).to({ x: 100 }, 100);
    engine.update(100);
    Tween.get(box, { engine }).to({ x: 200 }, 100);
    engine.update(50);
    expect(box.x).toBe(150);
    engine.update(500);
    expect(box.x).toBe(200);
  },
);
