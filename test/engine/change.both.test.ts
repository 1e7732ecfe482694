import { describe, expect, test } from 'vitest';
import { ramp, stage, trace } from './stage';

describe('change', () => {
  test.each(['restart', 'yoyo', 'incremental'])(
    'fires once in each frame of a %s loop, on its edges too',
    (loopMode) => {
      let changes = 0;
      const { engine, tween } = stage({ loop: 9, loopMode, onChange: () => changes++ });
      tween.to({ x: 1 }, 8).to({ y: 1 }, 8);
      expect(trace(engine, [4, 4, 8, 1, 40, 3, 500, 1], () => changes)).toEqual([1, 2, 3, 4, 5, 6, 7, 7]);
    },
  );

  test('can be listened to, and let go, in mid-flight', () => {
    const { engine, target, tween } = ramp();
    const seen = [];
    const look = () => seen.push(target.x);
    engine.update(8);
    tween.on('change', look);
    trace(engine, [8, 8], () => {});
    tween.off('change', look);
    engine.update(8);
    expect(seen).toEqual([16, 24]);
  });

  test('is silent while paused or while the engine stands still', () => {
    let changes = 0;
    const { engine, tween } = ramp({ onChange: () => changes++ });
    engine.update(8);
    engine.timeScale = 0;
    engine.update(8);
    engine.timeScale = 1;
    tween.pause();
    engine.update(8);
    expect(changes).toBe(1);
  });

  test('does not fire twice when a call turns the tween round or changes its speed', () => {
    for (const act of [(tween) => tween.playReverse(), (tween) => (tween.timeScale = 2)]) {
      let changes = 0;
      const { engine, tween } = stage({ onChange: () => changes++ });
      tween.to({ x: 1 }, 8).call(act).to({ x: 2 }, 64);
      expect(trace(engine, [4, 28, 4], () => changes)).toEqual([1, 2, 3]);
    }
  });
});
