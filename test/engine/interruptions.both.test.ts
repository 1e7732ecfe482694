import { Engine, Tween } from 'tweenlane';
import { describe, expect, test, vi } from 'vitest';
import { ramp, stage, trace } from './stage';

/** `{ x: 0, y: 0 }`, which calls `onX` after each write of x. */
function watched(onX) {
  const set = (values, key, value) => Reflect.set(values, key, value) && (key === 'x' && onX(value), true);
  return new Proxy({ x: 0, y: 0 }, { set });
}

describe('a setter that controls its own tween', () => {
  test('complete() at the end of a step leaves the ends of the later steps', () => {
    const engine = new Engine();
    const target = watched((x) => x === 8 && tween.complete());
    const tween = Tween.get(target, { engine }).to({ x: 8, y: 8 }, 8).wait(8).by({ y: 1 }, 8);
    for (const delta of [4, 5]) engine.update(delta);
    expect([{ ...target }, tween.state]).toEqual([{ x: 8, y: 9 }, 'finished']);
  });

  test.each(['pause', 'complete', 'kill', 'playReverse'])(
    '%s() on every write does not recurse for ever',
    (control) => {
      const engine = new Engine();
      const onX = vi.fn(() => tween[control]());
      const tween = Tween.get(watched(onX), { engine }).to({ x: 8, y: 8 }, 8).to({ x: 0, y: 0 }, 8);
      engine.update(12);
      expect(onX.mock.calls.length).toBeLessThan(10);
    },
  );

  test('a control from the last write of the tween that it takes over keeps its steps in order', () => {
    const engine = new Engine();
    let armed = false;
    const target = watched(() => {
      if (armed) tween.timeScale = 2;
    });
    Tween.get(target, { engine }).to({ x: 64 }, 64);
    const tween = Tween.get(target, { engine }).wait(8).by({ x: 1, y: 1 }, 0).by({ x: 2, y: 2 }, 0).wait(99);
    engine.update(4);
    armed = true;
    engine.update(8);
    expect({ ...target }).toEqual({ x: 11, y: 3 });
  });

  test('a kill during complete() leaves nothing playing', () => {
    const engine = new Engine();
    const target = watched(() => (onX.shift() ?? (() => {}))());
    const tween = Tween.get(target, { engine }).to({ x: 8 }, 8);
    const onX = [() => tween.complete(), () => tween.kill()];
    engine.update(1);
    expect([tween.state, engine.activeCount]).toEqual(['killed', 0]);
  });
});

describe('controls that are repeated or out of turn', () => {
  test('a second complete() on an endless loop does nothing', () => {
    const { log, tween } = ramp({ loop: true });
    tween.complete().complete();
    expect(log).toEqual(['start', 'complete']);
  });

  test('calls on frame boundaries fire on their own frame, in both directions', () => {
    const { engine, log, tween, note } = stage({ onStart: undefined, onComplete: undefined });
    const frames = Array.from({ length: 60 }, (_, i) => i + 1);
    for (const frame of frames) tween.wait(1000 / 60).call(note(frame));
    const play = () => trace(engine, Array(60).fill(1000 / 60), () => log.splice(0)).slice(0, 59);
    expect(play()).toEqual(frames.slice(0, 59).map((frame) => [frame]));
    tween.seek((59 * 1000) / 60).playReverse();
    expect(play().slice(0, 58)).toEqual(frames.slice(0, 58).map((frame) => [59 - frame]));
  });

  test('a value set by hand after a frame survives pause() and kill()', () => {
    for (const control of ['pause', 'kill']) {
      const { engine, target, tween } = ramp();
      engine.update(16);
      target.x = -1;
      tween[control]();
      engine.update(16);
      expect(target.x).toBe(-1);
    }
  });

  test('a takeover at the start of a step gives the same values at any frame size', () => {
    const valuesAt = (deltas) => {
      const { engine, target } = ramp();
      Tween.get(target, { engine }).wait(40).by({ x: -32 }, 64);
      return trace(engine, deltas, () => target.x).at(-1);
    };
    expect([[72], [8, 64], [39, 33], [40, 32], [41, 31]].map(valuesAt)).toEqual(Array(5).fill(24));
  });

  test.each([[[30, 70]], [[10, 20, 70]], [[25, 20, 55]]])(
    'the step that begins last wins, whichever was made first: %j',
    (deltas) => {
      const { engine, target, tween } = stage();
      tween.wait(40).to({ x: 0 }, 120);
      Tween.get(target, { engine }).wait(20).to({ x: 200 }, 200);
      expect(trace(engine, deltas, () => target.x).at(-1)).toBeCloseTo(10, 9);
    },
  );

  test.each([[[100]], [[10, 90]], [[30, 70]]])(
    'a short step takes over for good, even inside one frame: %j',
    (deltas) => {
      const { engine, target } = ramp();
      Tween.get(target, { engine }).wait(20).to({ x: -1 }, 20);
      expect(trace(engine, [...deltas, 10], () => target.x).slice(-2)).toEqual([-1, -1]);
    },
  );

  test.each([[[1, 63]], [[16, 48]]])(
    'of two tweens made together, the later starts from the original: %j',
    (deltas) => {
      const { engine, target, tween } = stage();
      tween.to({ x: 100 }, 32);
      Tween.get(target, { engine }).to({ x: -128 }, 128);
      expect(trace(engine, deltas, () => target.x).at(-1)).toBe(-64);
    },
  );

  test('a from that is taken over before its first update shows its value to the taker', () => {
    const { engine, target, tween } = stage();
    tween.from({ x: 64 }, 64);
    Tween.get(target, { engine }).to({ x: 128 }, 64);
    engine.update(32);
    expect(target.x).toBe(96);
  });

  test('removeTweens reaches all engines even if a kill listener throws', () => {
    const target = { x: 0 };
    const tweens = [0, 1, 2].map((i) =>
      Tween.get(target, { engine: new Engine(), onKill: () => i === 1 && JSON.parse('{') }).wait(9),
    );
    expect(() => Tween.removeTweens(target)).toThrow(SyntaxError);
    expect(tweens.map(({ state }) => state)).toEqual(Array(3).fill('killed'));
  });

  test('removeAllTweens stops all engines even if a kill listener throws', () => {
    const all = [ramp({ onKill: () => JSON.parse('{') }), ramp()];
    expect(() => Tween.removeAllTweens()).toThrow(SyntaxError);
    expect(all.map(({ tween }) => tween.state)).toEqual(['killed', 'killed']);
  });
});
