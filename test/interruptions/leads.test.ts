// A `from` that no other movement comes before shows its values at once.
import { Timeline, Tween, TweenGroup } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { expectNear, FRAMES, scene } from './scene';

describe.each(FRAMES)('in frames of %d ms', (frame) => {
  test.each([2, 5])('%i fade-ins, each at 30% of the one before, end where the first would have', (count) => {
    const { target, tween, run } = scene(frame, { alpha: 1 });
    for (let i = 0; i < count; i++) {
      tween().from({ alpha: 0 }, 100);
      expectNear(target, { alpha: 0 });
      expectNear(run(30), { alpha: 0.3 });
    }
    expectNear(run(200), { alpha: 1 });
  });

  test('two fade-ins that are made together end where the first would have', () => {
    const { tween, run } = scene(frame, { alpha: 1 });
    tween().from({ alpha: 0 }, 100);
    tween().from({ alpha: 0.5 }, 100);
    expectNear(run(50), { alpha: 0.75 });
    expectNear(run(200), { alpha: 1 });
  });

  test('a waiting from shows over the set of an earlier tween, and ends on it', () => {
    const { tween, run } = scene(frame);
    tween().set({ x: 200 });
    tween().wait(60).from({ x: 50 }, 100);
    expectNear(run(30), { x: 50 });
    expectNear(run(80), { x: 125 });
    expectNear(run(200), { x: 200 });
  });

  test('a from after a set hides the waiting cards of a stagger', () => {
    const { engine, run } = scene(frame);
    const cards = Array.from({ length: 3 }, () => ({ opacity: 1, transformOrigin: 'center' }));
    const enter = (card) => Tween.get(card).set({ transformOrigin: 'top' }).from({ opacity: 0 }, 100);
    const opacities = () => cards.map(({ opacity }) => opacity);
    TweenGroup.stagger(cards, enter, { engine, each: 100 });
    expectNear(opacities(), [0, 0, 0]);
    run(50);
    expectNear(opacities(), [0.5, 0, 0]);
    run(100);
    expectNear(opacities(), [1, 0.5, 0]);
    run(200);
    expect(cards).toEqual(Array(3).fill({ opacity: 1, transformOrigin: 'top' }));
  });

  test('a from after a delay shows at once', () => {
    const { target, tween, run } = scene(frame, { alpha: 1 });
    tween({ delay: 100 }).from({ alpha: 0 }, 100);
    expectNear(target, { alpha: 0 });
    expectNear(run(50), { alpha: 0 });
    expectNear(run(100), { alpha: 0.5 });
  });

  test("a timeline's from does not show before an earlier child of that property", () => {
    const { engine, target, tween, run } = scene(frame);
    const timeline = new Timeline({ engine, paused: true })
      .add(tween().to({ x: 500 }, 100))
      .add(tween().from({ x: 100 }, 100));
    expectNear(target, { x: 0 });
    timeline.seek(0);
    expectNear(target, { x: 0 });
    timeline.play();
    expectNear(run(50), { x: 250 });
    expectNear(run(100), { x: 300 });
    expectNear(run(100), { x: 500 });
  });
});

test('an entrance that is put before two others ends on the value that the first of them was hiding', () => {
  const { engine, tween, run } = scene(Infinity, { x: 1 });
  new Timeline({ engine })
    .add(tween().from({ x: 50 }, 100), 200)
    .add(tween().from({ x: 60 }, 100), 300)
    .add(tween().from({ x: 71 }, 100), 0);
  expect([run(50).x, run(100).x, run(500).x]).toEqual([36, 1, 1]);
});

test('a waiting entrance goes on showing its start when a later from is preceded by a set of its own', () => {
  const { engine, tween, run } = scene(Infinity, { x: 1 });
  new Timeline({ engine })
    .add(tween().from({ x: 51 }, 100), 100)
    .add(new Timeline({ engine }).add(tween().set({ x: 7 }).from({ x: 17 }, 100)), 300);
  expect([run(50).x, run(100).x, run(200).x]).toEqual([51, 26, 12]);
});
