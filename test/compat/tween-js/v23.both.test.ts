// What sets tween.js 18 to 23 apart from 25, and what the random programs don't reach.
import * as original18 from 'tween.js-18';
import * as original from 'tween.js-23';
import * as ours25 from 'tweenlane/tween.js';
import * as ours from 'tweenlane/tween.js/v23';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { reactive } from '../../reactive';
import { randomSource } from '../random-source';

afterEach(() => {
  for (const library of [original18, original, ours, ours25]) library.removeAll();
  vi.restoreAllMocks();
});

const slide = (tween) => tween.to({ x: 100 }, 100).start(0);

describe.each([
  ['tween.js 23.1', original],
  ['the drop-in', ours],
])('%s', (_, { add, getAll, Group, Tween, update }) => {
  test('keeps a tween in the global group only while it runs', () => {
    const tween = new Tween({ x: 0 }).to({ x: 1 }, 100);
    const steps = [() => {}, () => tween.start(0), () => tween.pause(0), () => tween.resume(0), () => update(100)];
    expect(steps.map((step) => (step(), getAll().length))).toEqual([0, 1, 0, 1, 0]);
    expect(update(200)).toBe(false);
  });

  test('leaves a tween out of every group for `false`', () => {
    const box = { x: 0 };
    slide(new Tween(box, false));
    expect([update(50), box.x]).toEqual([false, 0]);
  });

  test('can go back in time with `preserve`', () => {
    const box = { x: 0 };
    slide(new Tween(box));
    expect([50, 150, 25, 75].map((time) => (update(time, true), box.x))).toEqual([50, 100, 25, 75]);
  });

  test('moves a tween from each of the groups that it is in', () => {
    const box = { x: 0 };
    const group = new Group();
    const tween = slide(new Tween(box));
    group.add(tween);
    for (const time of [10, 20]) for (const each of [update, (time) => group.update(time)]) each(time);
    tween.pause(20);
    group.update(30);
    expect([box.x, getAll(), group.getAll()]).toEqual([20, [], [tween]]);
  });

  test('has the private fields that apps read', () => {
    const box = { x: 0 };
    const seen = [];
    new Tween(box)
      .to({ x: 100 }, 100)
      .delay(5)
      .onUpdate(function () {
        seen.push(this._object.x, this._isPlaying, this._isPaused, this._duration, this._startTime, this._valuesEnd.x);
      })
      .start(0);
    update(30);
    expect(seen).toEqual([25, true, false, 100, 5, 100]);
  });

  test.each([
    ['_duration', (tween) => (tween._duration = 200), 25],
    ['_startTime', (tween) => (tween._startTime += 25), 25],
    ['_valuesEnd', (tween) => (tween._valuesEnd = { x: 300 }), 150],
    ['a value of _valuesEnd', (tween) => (tween._valuesEnd.x = 300), 150],
  ])('follows a change to %s', (_, change, expected) => {
    const box = { x: 0 };
    const tween = slide(new Tween(box));
    for (const time of [10, 20]) update(time);
    change(tween);
    update(50);
    expect(box.x).toBe(expected);
  });

  test('takes `add` as a callback of forEach', () => {
    const tweens = [new Tween({}), new Tween({})];
    tweens.forEach(add);
    expect(getAll()).toEqual(tweens);
  });

  test('keeps a crowd in the order of creation while its tweens pause and resume', () => {
    const { below, chance } = randomSource(2);
    const order = [];
    const tweens = Array.from({ length: 1500 }, (_, i) =>
      new Tween(Object.defineProperty({}, 'x', { get: () => 0, set: (x) => order.push([i, Math.round(x)]) }))
        .to({ x: 128 * i }, 128)
        .start(0),
    );
    for (let time = 1; time < 128; time++) {
      const resumes = [0.1, 0.9, 0.5, 0.98][time >> 5];
      for (let changes = below(400); changes > 0; changes--)
        tweens[below(1500)][chance(resumes) ? 'resume' : 'pause'](0);
      order.length = 0;
      update(time);
      expect(order.join()).toBe(tweens.flatMap((tween, i) => (tween.isPaused() ? [] : [i, time * i])).join());
    }
  });
});

describe.each([
  ['tween.js 18.6', original18],
  ['the drop-in', ours],
])('%s', (_, { Easing, Tween, update }) => {
  test('gives a playing tween a new goal, and keeps its start and its duration', () => {
    const box = { x: 0 };
    const tween = slide(new Tween(box));
    for (const time of [10, 20]) update(time);
    tween.to({ x: 200 }).start(20);
    expect([50, 75, 100].map((time) => (update(time), box.x))).toEqual([100, 150, 200]);
  });

  test('lets an app add eases', () => {
    Easing.Root = { Out: Math.sqrt };
    Easing.Cubic.Root = Math.cbrt;
    const boxes = [Easing.Root.Out, Easing.Cubic.Root].map((ease) => slide(new Tween({ x: 0 }).easing(ease))._object);
    update(100 / 64);
    expect(boxes).toEqual([{ x: 12.5 }, { x: 25 }]);
  });
});

test.each([ours, ours25])("tweens and groups work from inside Vue's reactive state", ({ Group, Tween }) => {
  const boxes = [{ x: 0 }, { x: 0 }];
  const group = new Group();
  const state = reactive({ group, tweens: [] });
  for (const box of boxes) state.tweens.push(slide(new Tween(box, state.group)));
  group.add(state.tweens[0]);
  state.group.update(25);
  group.remove(state.tweens[1]);
  state.group.update(50);
  expect([boxes[0].x, boxes[1].x, group.getAll().length]).toEqual([50, 25, 1]);
});

test('end() on an endless loop writes the end value, where tween.js 23.1 writes NaN', () => {
  const ends = [ours, original].map(({ Tween }) => {
    const box = { x: 0 };
    slide(new Tween(box).repeat(Infinity)).end();
    return box.x;
  });
  expect(ends).toEqual([100, NaN]);
});

test('a start time given as text counts from now, as in tween.js 18', () => {
  vi.spyOn(performance, 'now').mockReturnValue(1000);
  const box = { x: 0 };
  new ours.Tween(box).to({ x: 100 }, 100).start('+500');
  ours.update(1525);
  expect(box.x).toBe(25);
});

test('the two entries each have a global group, on a clock of its own', () => {
  const [older, newer] = [{ x: 0 }, { x: 0 }];
  slide(new ours.Tween(older)).onUpdate(() => ours25.update(75));
  slide(new ours25.Tween(newer, true));
  for (const time of [10, 25]) ours.update(time);
  expect([older.x, newer.x, ours.getAll().length, ours25.getAll().length]).toEqual([25, 75, 1, 1]);
});

test('tweens of the two entries can be chained', () => {
  const box = { x: 0 };
  slide(new ours25.Tween(box, true)).chain(new ours.Tween(box).to({ x: 0 }, 100));
  ours25.update(125);
  ours.update(125);
  expect(box.x).toBe(75);
});
