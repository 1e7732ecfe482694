import { Ease, Engine, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { ramp, stage, trace } from './stage';

const HOUR = 3_600_000;

describe('an animation of no duration', () => {
  const chains = {
    to: (tween) => tween.to({ x: 5 }, 0),
    by: (tween) => tween.by({ x: 5 }, 0),
    set: (tween) => tween.set({ x: 5 }),
    'two steps': (tween) => tween.to({ x: 2 }, 0).wait(0).by({ x: 3 }, 0),
  };

  test.each(Object.keys(chains))('%s ends in an update of 0 ms, and again after restart()', async (name) => {
    const { engine, target, log, tween } = stage();
    chains[name](tween);
    for (let run = 0; run < 2; run++) {
      const finished = tween.finished;
      engine.update(0);
      engine.update(0);
      expect([target.x, log.splice(0), await finished]).toEqual([5, ['start', 'complete'], true]);
      target.x = -1;
      tween.restart();
    }
  });

  test('a tween of no steps, or of calls only, completes', () => {
    const empty = stage();
    const calls = stage({ engine: empty.engine });
    calls.tween.call(calls.note('a')).call(calls.note('b'));
    empty.engine.update(0);
    expect(empty.log).toEqual(['start', 'complete']);
    expect(calls.log).toEqual(['start', 'a', 'b', 'complete']);
    expect(empty.tween.progress).toBe(1);
  });

  test.each(['restart', 'yoyo', 'incremental'])('an endless %s loop on it does not hang', (loopMode) => {
    const { engine, target, tween } = stage({ loop: true, loopMode });
    tween.to({ x: 5 }, 0);
    engine.update(16);
    engine.update(HOUR);
    expect([target.x, tween.position, tween.progress].every(Number.isFinite)).toBe(true);
  });
});

describe('loops', () => {
  test('a yoyo seen at 96 ms and 112 ms shows 96 and 88', () => {
    const { engine, target, tween } = stage({ loop: 1, loopMode: 'yoyo' });
    tween.to({ x: 100 }, 100);
    const [first, second] = trace(engine, [96, 16], () => target.x);
    expect(first).toBeCloseTo(96, 10);
    expect(second).toBeCloseTo(88, 10);
  });

  test('a yoyo pass is the forward pass with time running backward', () => {
    const { engine, target, tween } = stage({ loop: 1, loopMode: 'yoyo' });
    tween.to({ x: 64 }, 128, Ease.quadIn);
    expect(trace(engine, [32, 192], () => target.x)).toEqual([4, 4]);
  });

  test.each([
    ['restart', [32, 0, 32, 32, 128]],
    ['yoyo', [32, 128, 96, 32, 128]],
    ['incremental', [32, 128, 160, 288, 384]],
  ])('loop: 2 plays three passes in %s mode', (loopMode, values) => {
    const { engine, target, log, tween } = ramp({ loop: 2, loopMode });
    expect(trace(engine, [32, 96, 32, 128, 500], () => target.x)).toEqual(values);
    expect(log).toEqual(['start', 'loop', 'loop', 'complete']);
    expect([tween.duration, tween.totalDuration, tween.position]).toEqual([128, 384, 384]);
  });

  test('loopDelay holds the end value between passes, and not after the last', () => {
    const { engine, target, tween } = ramp({ loop: 1, loopDelay: 64 });
    expect(tween.totalDuration).toBe(320);
    expect(trace(engine, [160, 48, 112], () => target.x)).toEqual([128, 16, 128]);
    expect(tween.state).toBe('finished');
  });

  test.each([HOUR, HOUR * 1e6])('an update of %d ms fires the calls of the passes left and entered', (jump) => {
    const { engine, target, log, tween, note } = stage({ loop: true });
    tween.to({ x: 20 }, 20).call(note('early')).to({ x: 80 }, 60).call(note('late')).to({ x: 100 }, 20);
    engine.update(50);
    log.length = 0;
    engine.update(jump);
    expect(target.x).toBeCloseTo(50, 6);
    expect(log).toEqual(['late', 'loop', 'early']);
    expect(tween.totalDuration).toBe(Infinity);
  });

  test('an endless loop of an inexact length does not drift', () => {
    const { engine, target, tween } = stage({ loop: true });
    tween.to({ x: 1 }, 100 / 3);
    for (let frame = 0; frame < 100_000; frame++) engine.update(16);
    engine.update(10);
    expect(target.x).toBeCloseTo(0.3, 8);
  });
});

describe('exactness', () => {
  test.each([7, 60, 240])('a chain shows the same values at %d frames a second', (fps) => {
    const { engine, target, tween } = stage();
    tween.to({ x: 10 }, 333).wait(111).by({ x: 100 }, 1112, Ease.quadIn).to({ x: 0 }, 888);
    const second = () => trace(engine, Array(fps).fill(1000 / fps), () => target.x).at(-1);
    expect(second()).toBeCloseTo(35, 9);
    expect(second()).toBeCloseTo(55, 9);
  });

  const families = ['quad', 'cubic', 'quart', 'quint', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce'];
  const names = ['linear', ...families.flatMap((family) => ['In', 'Out', 'InOut'].map((side) => family + side))];

  test.each(names)('%s ends on exactly its end, and comes back to exactly its start', (name) => {
    const engine = new Engine();
    const [start, end] = [
      { a: 0.1, b: 1, c: 1e15 },
      { a: 0.3, b: 1e15, c: 0.1 },
    ];
    const [once, yoyo] = [{ ...start }, { ...start }];
    const tween = Tween.get(once, { engine }).to(end, 100, Ease[name]);
    Tween.get(yoyo, { engine, loop: 1, loopMode: 'yoyo' }).to(end, 100, Ease[name]);
    for (const delta of [33, 33, 34]) engine.update(delta);
    expect([once, yoyo]).toEqual([end, end]);
    tween.playReverse();
    for (const delta of [33, 33, 40]) engine.update(delta);
    expect([once, yoyo]).toEqual([start, start]);
  });

  test.each([false, true])('a tween made after a month is as exact as the first (engine busy: %s)', (busy) => {
    const valuesAfter = (age) => {
      const engine = new Engine();
      if (busy) ramp({ engine, loop: true });
      for (let hour = 0; hour < age; hour++) engine.update(HOUR + 0.1);
      const { target, tween } = stage({ engine });
      tween.to({ x: 1 }, 1);
      return trace(engine, [0.1, 0.2, 0.3], () => target.x);
    };
    valuesAfter(24 * 31).forEach((value, i) => expect(value).toBeCloseTo([0.1, 0.3, 0.6][i], 9));
  });

  test.each([10, 24, 30, 60, 90, 120, 144])('a tween of one second ends on frame %d at that rate', (fps) => {
    const { engine, tween } = stage();
    tween.to({ x: 1 }, 1000);
    expect(trace(engine, Array(fps).fill(1000 / fps), () => tween.state).slice(-2)).toEqual(['playing', 'finished']);
  });
});

describe('time scales', () => {
  test('those of the engine and the animation multiply, and change without a jump', () => {
    const { engine, target, tween } = ramp({ timeScale: 2 });
    engine.update(8);
    engine.timeScale = 0.25;
    engine.update(8);
    expect(target.x).toBe(20);
    tween.timeScale = 0;
    engine.update(1000);
    expect([target.x, tween.state]).toEqual([20, 'playing']);
    tween.timeScale = 8;
    engine.update(8);
    expect([target.x, tween.position]).toEqual([36, 36]);
  });

  test('ignoreTimeScale plays on while the engine stands still', () => {
    const game = ramp();
    const menu = ramp({ engine: game.engine, ignoreTimeScale: true, timeScale: 2 });
    game.engine.timeScale = 0;
    game.engine.update(16);
    expect([game.target.x, menu.target.x]).toEqual([0, 32]);
  });

  test('maxDelta caps one step, and there is no cap by default', () => {
    const { engine, target, tween } = stage();
    tween.to({ x: 2 * HOUR }, 2 * HOUR);
    engine.update(HOUR);
    engine.maxDelta = 100;
    engine.update(HOUR);
    expect(target.x).toBeCloseTo(HOUR + 100, 6);
  });
});
