import fc from 'fast-check';
import { Engine, followPath, inertia, punch, shake, spring, Timeline, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const line = [
  [5, 5],
  [30, 60],
  [80, 0],
];
const makers = [
  (target) => Tween.get(target).to({ x: 100, y: -20 }, 600),
  (target) => spring(target, { x: -40, y: 0 }, { duration: 700, bounce: 0.5 }),
  (target) => inertia(target, { x: { max: 500 }, y: 300 }, { timeConstant: 100 }),
  (target) => shake(target, { x: 5, y: 5 }, 400, { seed: 1 }),
  (target) => punch(target, { x: 9 }, 400),
  (target) => followPath(target, line, 500),
];

test('overlapping motions in a timeline give the same values played as sought in any order', () => {
  const children = fc.array(fc.tuple(fc.nat(makers.length - 1), fc.integer({ min: 1, max: 900 })), { minLength: 2 });
  const check = (children, frames) => {
    const engine = new Engine();
    const build = (target, paused) =>
      children.reduce((all, [kind, at]) => all.add(makers[kind](target), at), new Timeline({ engine, paused }));
    const played = { x: 1, y: 2 };
    const sought = { x: 1, y: 2 };
    const [playing, seeking] = [build(played, false), build(sought, true)];
    for (const ms of frames) {
      engine.update(ms);
      seeking.seek(Infinity).seek(playing.position);
      expect(played.x).toBeCloseTo(sought.x, 2);
      expect(played.y).toBeCloseTo(sought.y, 2);
    }
    seeking.revert();
    expect(sought).toEqual({ x: 1, y: 2 });
  };
  fc.assert(fc.property(children, fc.array(fc.nat(300), { minLength: 8 }), check), { seed: 1, numRuns: 200 });
});

test('a spring that overlaps a tween in a timeline keeps its velocity, in its own time', () => {
  const target = { x: 0 };
  const timeline = new Timeline({ paused: true })
    .add(Tween.get(target).to({ x: 1000 }, 1000))
    .add(spring(target, { x: 300 }, { timeScale: 2 }), 300);
  timeline.seek(300.001);
  expect((target.x - 300) * 1e6).toBeCloseTo(1000, 0);
});

test('each incremental pass of a path starts where the last one ended, wherever the target was at first', () => {
  const target = { x: -999, y: -999 };
  followPath(target, line, 100, { loop: 2, loopMode: 'incremental' }).complete();
  expect(target).toEqual({ x: 5 + 3 * 75, y: 5 - 3 * 5 });
});
