// What the random programs don't reach. Each test runs on the original too.
import * as original from '@tweenjs/tween.js';
import * as ours from 'tweenlane/tween.js';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomSource } from '../random-source';

afterEach(() => vi.restoreAllMocks());

describe.each([
  ['tween.js', original],
  ['the drop-in', ours],
])('%s', (_, { Group, Tween }) => {
  /** A group of tweens from 0 to 100 in 100 ms, one for each target, that is past its first frame. */
  function playing(...targets) {
    const group = new Group();
    const tweens = targets.map((target) => new Tween(target, group).to({ x: 100 }, 100).start(0));
    group.update(0);
    return { group, tweens };
  }

  function withSetter(set) {
    return Object.defineProperty({}, 'x', { get: () => 0, set });
  }

  test('takes the time from performance.now() when given none', () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(500);
    const box = { x: 0 };
    const group = new Group(new Tween(box).to({ x: 100 }, 100).start());
    clock.mockReturnValue(530);
    group.update();
    expect(box.x).toBe(30);
  });

  test('starts a tween on its update while autoStartOnUpdate is set', () => {
    const tween = new Tween({ x: 0 }).to({ x: 1 });
    expect(tween.update(0)).toBe(false);
    Tween.autoStartOnUpdate = true;
    const result = tween.update(0);
    Tween.autoStartOnUpdate = false;
    expect([result, tween.isPlaying()]).toEqual([true, true]);
  });

  test('moves the keys that a goal inherits, and copies them at the start', () => {
    const box = { x: 0, y: 0 };
    const defaults = { x: 100 };
    const tween = new Tween(box).to(Object.assign(Object.create(defaults), { y: 10 }), 100).start(0);
    defaults.x = 0;
    tween.update(50);
    expect(box).toEqual({ x: 50, y: 5 });
  });

  test("calls a subclass's update in every frame", () => {
    const times = [];
    class Logged extends Tween {
      update(time) {
        times.push(time);
        return super.update(time);
      }
    }
    const group = new Group(new Logged({ x: 0 }).to({ x: 1 }).start(0));
    for (const time of [1, 2, 3]) group.update(time);
    expect(times).toEqual([1, 2, 3]);
  });

  test("lets a setter's error out of the update, before later tweens, and goes on at the next", () => {
    const [first, last] = [{ x: 0 }, { x: 0 }];
    const faulty = withSetter((value) => {
      if (value === 50) throw new Error('destroyed');
    });
    const { group } = playing(first, faulty, last);
    expect(() => group.update(50)).toThrow('destroyed');
    expect([first.x, last.x]).toEqual([50, 0]);
    group.update(75);
    expect([first.x, last.x]).toEqual([75, 75]);
  });

  test('writes nothing for a tween that an earlier setter has stopped', () => {
    const box = { x: 0 };
    const { group, tweens } = playing(
      withSetter((value) => value && tweens[1].stop()),
      box,
    );
    group.update(50);
    expect(box.x).toBe(0);
  });

  test('keeps the order of creation when old tweens join a crowded group', () => {
    const order = [];
    const tweens = Array.from({ length: 3000 }, (_, i) =>
      new Tween(withSetter(() => order.push(i))).to({ x: 1 }, 100).start(0),
    );
    const group = new Group();
    const expectOrder = (isIn) => {
      for (const time of [10, 20]) {
        order.length = 0;
        group.update(time);
        expect(order).toEqual([...tweens.keys()].filter(isIn));
      }
    };
    group.add(...tweens.filter((_, i) => i % 5 === 0));
    expectOrder((i) => i % 5 === 0);
    group.add(...tweens.toReversed());
    expectOrder(() => true);
    group.remove(...tweens.filter((_, i) => i % 100));
    expectOrder((i) => i % 100 === 0);
  });

  test('moves exactly the members of a crowded group that tweens keep leaving and rejoining', () => {
    const { below, chance } = randomSource(1);
    const targets = Array.from({ length: 900 }, (_, i) => (i % 7 ? { x: 0 } : { x: 0, y: 0, z: 0, w: 0, v: 0 }));
    const goalOf = (target, i) => Object.fromEntries(Object.keys(target).map((key) => [key, 128 * i]));
    const tweens = targets.map((target, i) => new Tween(target).to(goalOf(target, i), 128).start(0));
    const group = new Group();
    const expected = targets.map(() => 0);
    const members = new Set();
    for (let time = 1; time < 128; time++) {
      const joins = [0.9, 0.5, 0.02, 0.7][time >> 5];
      for (let changes = below(300); changes > 0; changes--) {
        const i = below(900);
        if (chance(joins)) {
          members.add(i);
          group.add(tweens[i]);
        } else if (members.delete(i)) {
          group.remove(tweens[i]);
        }
      }
      group.update(time);
      for (const i of members) expected[i] = time * i;
      expect(targets.map(({ x, v = x }) => v)).toEqual(expected);
    }
  });

  test('moves long arrays, many wide objects at once, and a number named prototype', () => {
    const row = Array(1000).fill(0);
    const fields = (value) => Object.fromEntries(Array.from({ length: 120 }, (_, i) => [`k${i}`, value + i]));
    const wide = Array.from({ length: 200 }, (_, i) => ({ ...fields(i), prototype: 0 }));
    const group = new Group(new Tween(row).to(Array(1000).fill(8), 100).start(0));
    wide.forEach((target, i) => new Tween(target, group).to({ ...fields(i + 8), prototype: 8 }, 100).start(0));
    for (const time of [0, 25]) group.update(time);
    expect(row).toEqual(Array(1000).fill(2));
    expect(wide).toEqual(wide.map((_, i) => ({ ...fields(i + 2), prototype: 2 })));
  });

  test('moves a number that is added to a nested object of a dynamic goal', () => {
    const box = { at: { x: 0, y: 20 } };
    const goal = { at: { x: 100 } };
    const tween = new Tween(box).dynamic(true).to(goal, 100).start(0);
    goal.at.y = 40;
    tween.update(50);
    expect(box.at).toEqual({ x: 50, y: 30 });
  });

  test('lets no goal from JSON reach a prototype', () => {
    const box = { x: 0 };
    new Tween(box).to(JSON.parse('{ "__proto__": { "polluted": 1 }, "x": 1 }'), 0).start(0).update(0);
    expect([box.x, box.polluted, {}.polluted]).toEqual([1, undefined, undefined]);
  });
});
