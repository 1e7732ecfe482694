import { bake, Batch, Engine, Timeline } from 'tweenlane';
import { expect, test } from 'vitest';

function stage(options = {}) {
  const batch = new Batch({ count: 2, duration: 100, ...options });
  batch.to.fill(100);
  batch.delay[1] = 100;
  return { batch, engine: new Engine(), shown: () => [...batch.values] };
}

test('it lasts until the last item ends, and its listeners see the new values', () => {
  const { batch, engine, shown } = stage();
  const log = [];
  const tween = batch.toTween({ engine, onChange: () => log.push(shown()), onComplete: () => log.push('done') });
  expect(tween.duration).toBe(200);
  for (let i = 0; i < 4; i++) engine.update(75);
  expect(log).toEqual([[75, 0], [100, 50], [100, 100], 'done']);
});

test('durations written after toTween, and items respawned while it plays, are waited for', () => {
  const { batch, engine, shown } = stage();
  const tween = batch.toTween({ engine });
  batch.duration[1] = 200;
  engine.update(250);
  expect(shown()).toEqual([100, 75]);
  batch.delay[0] = 275;
  engine.update(75);
  expect([tween.state, shown()]).toEqual(['playing', [50, 100]]);
  engine.update(50);
  expect([tween.state, shown()]).toEqual(['finished', [100, 100]]);
});

test('it seeks, reverses, pauses and nests', () => {
  const { batch, engine, shown } = stage();
  const tween = batch.toTween({ engine }).seek(150);
  expect(shown()).toEqual([100, 50]);
  tween.playReverse();
  engine.update(75);
  tween.pause();
  engine.update(75);
  expect(shown()).toEqual([75, 0]);
  const timeline = new Timeline({ engine }).add(Object.assign(tween, { reversed: false, timeScale: 2 }), 50);
  engine.update(62.5);
  engine.update(12.5);
  expect([timeline.duration, shown()]).toEqual([150, [50, 0]]);
});

test('an endless batch gives an endless tween, unless a duration is given', () => {
  const { batch, engine, shown } = stage({ loop: true });
  expect(batch.toTween({ engine, paused: true, duration: 500 }).duration).toBe(500);
  expect(batch.toTween({ engine }).duration).toBe(Infinity);
  engine.update(1e9);
  engine.update(25);
  expect(shown()).toEqual([25, 25]);
});

test('disposing of the batch kills its tween, and so does an ease that throws', () => {
  const [first, second] = [stage(), stage({ ease: () => NaN })];
  const tweens = [first, second].map(({ batch }) => batch.toTween({ engine: first.engine }));
  first.batch.dispose();
  expect(() => first.engine.update(10)).toThrow('expected a finite number');
  expect(tweens.map(({ state }) => state)).toEqual(['killed', 'killed']);
});

test('baking gives a column for each value, and leaves the values as they were', () => {
  const { batch, engine, shown } = stage();
  batch.evaluate(25);
  const timeline = new Timeline({ engine }).add(batch.toTween({ engine, loop: 1, loopMode: 'yoyo' }), 50);
  const { columns } = bake(timeline, { fps: 20, targets: { batch } });
  expect([...columns['batch.values.0']]).toEqual([0, 0, 50, 100, 100, 100, 100, 100, 50, 0]);
  expect([...columns['batch.values.1']]).toEqual([0, 0, 0, 0, 50, 100, 50, 0, 0, 0]);
  expect(shown()).toEqual([25, 0]);
});
