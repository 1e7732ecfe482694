import { bake, Engine, flash, Timeline, Tween } from 'tweenlane';
import { expect, test } from 'vitest';

const RED = { r: 1, g: 0, b: 0, a: 1 };

/** Checks the colour at `time` as baking, a ranged bake, one seek, many seeks and playing give it. */
function expectColor(fill, time, expected, options = {}) {
  const stage = () => {
    const engine = new Engine();
    const lamp = { color: { r: 0, g: 0.5, b: 1, a: 1 } };
    const timeline = new Timeline({ engine, ...options });
    fill(timeline, () => Tween.get(lamp, { engine }));
    return { engine, lamp, timeline };
  };
  const baked = ({ timeline, lamp }, start) => {
    const { columns } = bake(timeline, { fps: 20, targets: { lamp }, start, end: time });
    for (const key of 'rgba') lamp.color[key] = columns[`lamp.color.${key}`].at(-1);
  };
  const ways = {
    bake: (staged) => baked(staged, 0),
    range: (staged) => baked(staged, time),
    seek: ({ timeline }) => timeline.seek(time),
    scrub: ({ timeline }) => [50, 150, timeline.totalDuration, time].forEach((each) => timeline.seek(each)),
    play: ({ engine }) => Array.from({ length: 5 }, () => engine.update(time / 5)),
  };
  for (const [name, way] of Object.entries(ways)) {
    const staged = stage();
    way(staged);
    expect(Object.values(staged.lamp.color), name).toEqual(expected.map((number) => expect.closeTo(number, 9)));
  }
}

test('a step starts from where a colour stopped when one of its channels was taken', () => {
  const fill = (timeline, tween) =>
    timeline
      .add(tween().to({ color: RED }, 400), 0)
      .add(tween().to({ color: { g: 1 } }, 50), 100)
      .add(tween().to({ color: RED }, 100), 300);
  expectColor(fill, 250, [0.25, 1, 0.75, 1]);
  expectColor(fill, 350, [0.625, 0.5, 0.375, 1]);
});

test('a channel that begins together with its colour, and is added later, wins', () => {
  const fill = (timeline, tween) =>
    timeline
      .add(tween().to({ color: RED }, 100), 0)
      .add(tween().to({ color: { g: 1 } }, 50), 0)
      .add(tween().to({ color: RED }, 100), 200);
  expectColor(fill, 250, [0.5, 0.5, 0.5, 1]);
});

test('a from of a colour does not lead if one of its channels moves before it', () => {
  const fill = (timeline, tween) =>
    timeline.add(tween().to({ color: { g: 1 } }, 100), 0).add(tween().from({ color: RED }, 100), 200);
  expectColor(fill, 50, [0, 0.75, 1, 1]);
  expectColor(fill, 300, [0, 1, 1, 1]);
});

test.each([
  ['a from of its colour', (tween) => tween.from({ color: RED }, 100)],
  ['a set and a from', (tween) => tween.set({ color: RED }).from({ color: { g: 0 } }, 100)],
])('a from of a channel still leads when %s comes later', (_, later) => {
  const fill = (timeline, tween) => timeline.add(tween().from({ color: { g: 1 } }, 100), 100).add(later(tween()), 300);
  expectColor(fill, 50, [0, 1, 1, 1]);
});

test('a colour starts from a channel that is out of range', () => {
  const fill = (timeline, tween) =>
    timeline.add(tween().to({ color: { g: -1 } }, 100), 0).add(tween().to({ color: RED }, 100), 100);
  expectColor(fill, 100, [0, -1, 1, 1]);
});

test('a colour that an incremental loop fades out takes no hue from an end of its step', () => {
  const fill = (timeline, tween) => timeline.add(tween().to({ color: { ...RED, a: 0.5 } }, 100));
  expectColor(fill, 200, [0, 0, 0, 0], { loop: 1, loopMode: 'incremental' });
});

test('a bake leaves nothing behind in a flash that has begun', () => {
  const engine = new Engine();
  const lamp = { color: { r: 0, g: 0.5, b: 1, a: 1 } };
  const timeline = new Timeline({ engine })
    .add(flash(lamp, 'red', 50, { engine, loop: 1, loopDelay: 150 }), 50)
    .add(Tween.get(lamp, { engine }).to({ color: { g: 0 } }, 50), 150);
  engine.update(120);
  for (let i = 0; i < 2; i++) expect(bake(timeline, { targets: { lamp } }).columns['lamp.color.g'][0]).toBe(0.5);
});

test('a channel that leads keeps its start under an offset, when another of its step does not lead', () => {
  const engine = new Engine();
  const color = { r: 1, g: 1 };
  const timeline = new Timeline({ engine })
    .add(Tween.get(color, { engine, additive: true }).by({ r: 0.25 }, 100), 0)
    .add(Tween.get(color, { engine }).to({ g: 0.5 }, 100), 0)
    .add(Tween.get(color, { engine }).from({ r: 0, g: 0 }, 100), 200);
  expect([...bake(timeline, { fps: 10, targets: { color } }).columns['color.r']]).toEqual([0, 0.25, 0.25, 1.25]);
  for (const time of [300, 0]) timeline.seek(time);
  expect(color.r).toBe(0);
});
