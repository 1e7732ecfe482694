// The faults of tween.js that the migration page lists. Each case gives the right answer here and another there.
import * as original from '@tweenjs/tween.js';
import * as ours from 'tweenlane/tween.js';
import { expect, test } from 'vitest';

/** Plays `{ x: 0 }` to `goal` in 100 ms. Each step is a time to update to, or a function of the tween. */
const play =
  (goal, ...steps) =>
  ({ Group, Tween }) => {
    const box = { x: 0 };
    const group = new Group();
    const tween = new Tween(box, group).to({ x: goal }, 100);
    for (const step of steps) {
      if (typeof step === 'number') group.update(step);
      else step(tween);
    }
    return box.x;
  };
const loop = (tween) => tween.repeat(Infinity).start(0);
const yoyo = (tween) => loop(tween.yoyo(true));

const cases = {
  'a yoyo does not flash as it turns': [play(100, yoyo, 96, 112), 88],
  'a relative repeat does not flash': [play('+100', loop, 96, 112), 112],
  'a yoyo keeps its phase over skipped passes': [play(100, yoyo, 210, 220), 20],
  'a relative repeat counts skipped passes': [play('+100', loop, 310, 320), 320],
  'the last repeat does not flash at its very end': [play(100, (tween) => tween.repeat(1).start(0), 200), 100],
  'end() completes after a fractional start': [
    ({ Tween }) => {
      let completions = 0;
      new Tween({})
        .duration(100)
        .onComplete(() => completions++)
        .start(28.2)
        .end();
      return completions;
    },
    1,
  ],
  'end() shows the end of a pass that another follows': [play(100, (tween) => tween.repeat(1).start(28.3).end()), 100],
  'a negative delay does not wrap round': [play(100, (tween) => tween.delay(-20).start(0), 70), 90],
  'an endless duration writes no NaN': [play(100, (tween) => tween.duration(Infinity).start(0), 70), 0],
  'unsigned text repeats as a number does': [play('100', loop, 100, 125), 25],
  'to() after a yoyo goes to the new goal': [
    play(100, yoyo, 100, (tween) => tween.stop().to({ x: 40 }, 100).repeat(0).start(0), 100),
    40,
  ],
  'a restarted list does not go by its old start': [
    play(
      [100],
      (tween) => tween.start(0),
      50,
      (tween) => tween.stop().startFromCurrentValues(0),
      50,
    ),
    75,
  ],
  'a yoyo leaves a dynamic goal alone': [
    ({ Tween }) => {
      const goal = { x: 100 };
      yoyo(new Tween({ x: 0 }).to(goal, 100).dynamic(true)).update(110);
      return goal.x;
    },
    100,
  ],
  'nested relative text comes back in a yoyo': [
    ({ Tween }) => {
      const box = { at: { x: 0 } };
      const tween = yoyo(new Tween(box).to({ at: { x: '+100' } }, 100));
      for (const time of [100, 125]) tween.update(time);
      return box.at.x;
    },
    75,
  ],
  'a typed array moves to an array of values': [
    ({ Tween }) => {
      const box = { row: new Float32Array(2) };
      new Tween(box)
        .to({ row: [4, 8] }, 100)
        .start(0)
        .update(50);
      return box.row[1];
    },
    4,
  ],
  'a closed Catmull-Rom list can be overshot': [({ Interpolation }) => Interpolation.CatmullRom([0, 9, 0], 1.5), 9],
  'a group cannot remove the tween of another': [
    ({ Group, Tween }) => {
      const group = new Group();
      const tween = new Tween({}, group);
      new Group().remove(tween);
      tween.remove();
      return group.getAll().length;
    },
    0,
  ],
};

test.each(Object.entries(cases))('%s', (_, [run, right]) => {
  expect(run(ours)).toBeCloseTo(right, 9);
  expect(Math.abs(run(original) - right) < 1e-6).toBe(false);
});

test.each([
  ['end()', (tween) => tween.end()],
  ['its own update at its end', (tween, _, end) => tween.update(end)],
  ["its group's update at its end", (_, group, end) => group.update(end)],
])('%s ends a pass exactly, whenever that began', (_, finish) => {
  for (let i = 1; i <= 600; i++) {
    const [start, delay, duration, repeats] = [i * 16.7, (i % 7) * 0.1, 100 + (i % 5) / 3, i % 2];
    const box = { x: 0 };
    const events = [];
    const group = new ours.Group();
    // In a group, it is either the first of a stretch of tweens or a later one.
    if (i % 3) new ours.Tween({ x: 0 }, group).to({ x: 1 }, 1000).start(start);
    const tween = new ours.Tween(box, group).to({ x: 100 }, duration).delay(delay).repeat(repeats);
    tween.onRepeat(() => events.push('repeat')).onComplete(() => events.push('complete'));
    tween.start(start);
    group.update(start + 50);
    finish(tween, group, start + delay + duration);
    expect([box.x, events], `from ${start}`).toEqual([100, [repeats ? 'repeat' : 'complete']]);
  }
});
