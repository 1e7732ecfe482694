import fc from 'fast-check';
import { Object3D } from 'three';
import { expect, test, vi } from 'vitest';
import { Engine, follow, punch, Scope, spring, Timeline, Tween } from '../../src/index';
import { Container } from '../plugins/pixi';

const physics = { stiffness: 200, damping: 14 };
const line = { duration: 100, ease: 'linear' };

function setUp(options = line, target = { x: 0, y: 0 }, keys = Object.keys(target)) {
  const engine = new Engine();
  return { engine, target, follower: follow(target, keys, { ...options, engine }) };
}

test.each([14, 2 * Math.sqrt(200), 50])('with a damping of %d, it obeys the equation of a spring', (damping) => {
  const { engine, target, follower } = setUp({ stiffness: 200, damping });
  let [x, velocity] = [0, 0];
  for (let frame = 0; frame < 60; frame++) {
    const goal = 100 * Math.sin(frame / 5);
    follower.to(goal, -goal);
    engine.update(16);
    for (let step = 0; step < 1600; step++) x += (velocity += (200 * (goal - x) - damping * velocity) * 1e-5) * 1e-5;
    expect(Math.abs(target.x - x)).toBeLessThan(0.2);
    expect(target.y).toBeCloseTo(-target.x, 9);
  }
});

test('with an ease, each goal is approached from where it is', () => {
  const { engine, target, follower } = setUp({ duration: 100, ease: (t) => t * t });
  follower.to(100, 40);
  engine.update(50);
  follower.to(125, 10);
  engine.update(50);
  expect(target).toEqual({ x: 50, y: 10 });
});

test('a goal that stays is reached exactly and on time, and then nothing plays', () => {
  const onComplete = vi.fn();
  const onChange = vi.fn();
  const { engine, target, follower } = setUp({ duration: 500, bounce: 0.4, onComplete, onChange });
  follower.to(5, 5);
  engine.update(100);
  for (let frame = 0; frame < 50; frame++) {
    expect(onComplete).not.toHaveBeenCalled();
    follower.to(0.1, 0.7);
    engine.update(10);
  }
  expect([target, engine.activeCount, onChange.mock.calls.length]).toEqual([{ x: 0.1, y: 0.7 }, 0, 51]);
  expect(onComplete.mock.calls).toEqual([[follower]]);
});

test('among tweens, punches, assignments and changes of speed, it moves as new springs would, at any frame size', () => {
  const action = fc.record({
    kind: fc.constantFrom('to', 'to', 'to', 'tween', 'spring', 'punch', 'assign', 'speed', 'replay'),
    value: fc.integer({ min: -500, max: 500 }),
    ms: fc.constantFrom(0, 0, 7, 16, 130, 2000),
  });
  const run = (actions, isFollower, frames) => {
    const engine = new Engine();
    const target = { x: 0, y: 0, position: { z: 0 } };
    const follower = follow(target, ['x', 'position.z', 'y'], { ...physics, engine });
    let tween;
    return actions.flatMap(({ kind, value, ms }, i) => {
      const goal = value + i / 64;
      if (kind === 'to' && isFollower) follower.to(goal, 2 * goal, -goal);
      else if (kind === 'to') spring(target, { x: goal, y: -goal, position: { z: 2 * goal } }, { ...physics, engine });
      if (kind === 'tween') tween = Tween.get(target, { engine }).to({ x: value }, 200).wait(200);
      if (kind === 'replay') tween?.restart();
      if (kind === 'spring') spring(target, { y: value }, { engine });
      if (kind === 'punch') punch(target, { x: value }, 100, { engine });
      if (kind === 'assign') target.y = goal;
      if (kind === 'speed') engine.timeScale = 0.5 + Math.abs(value % 3);
      // Two springs at one moment count as two, but a follower's first goal is simply replaced.
      for (let frame = 0; frame < frames; frame++) if (ms || kind === 'to') engine.update((ms || 1) / frames);
      return [target.x, target.y, target.position.z];
    });
  };
  const check = (actions) => {
    const expected = run(actions, false, 1);
    for (const frames of [1, 4])
      run(actions, true, frames).forEach((each, i) => expect(each).toBeCloseTo(expected[i], 2));
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 14, size: 'max' }), check), { seed: 1, numRuns: 400 });
});

test('of a tween and a goal that are given in one frame, the later has the property', () => {
  const { engine, target, follower } = setUp();
  follower.to(100, 100);
  engine.update(50);
  Tween.get(target, { engine }).to({ x: 1000 }, 100);
  follower.to(150, 150);
  engine.update(50);
  expect(target).toEqual({ x: 100, y: 100 });
  follower.to(200, 200);
  Tween.get(target, { engine }).to({ x: 0 }, 100);
  engine.update(50);
  expect(target).toEqual({ x: 50, y: 150 });
});

test('a goal wins over a playing timeline that was restarted before it', () => {
  const { engine, target, follower } = setUp(line, { x: 50, y: 0 });
  const timeline = new Timeline({ engine }).add(Tween.get(target).to({ x: 0 }, 1000));
  follower.to(50, 100);
  engine.update(50);
  timeline.restart();
  follower.to(150, 150);
  engine.update(50);
  expect(target).toEqual({ x: 100, y: 100 });
});

test('a spring that takes over just after a new goal gets the velocity', () => {
  const [a, b] = [true, false].map((isHandedOver) => {
    const { engine, target, follower } = setUp(physics);
    follower.to(100, 100);
    engine.update(50);
    follower.to(-50, -50);
    if (isHandedOver) spring(target, { x: -50 }, { ...physics, engine });
    engine.update(50);
    return target.x;
  });
  expect(a).toBeCloseTo(b, 3);
});

test('jump takes the properties at once, and leaves them at rest', () => {
  const { engine, target, follower } = setUp(physics);
  follower.to(100, 100);
  engine.update(50);
  Tween.get(target, { engine }).to({ x: 0 }, 100);
  engine.update(10);
  follower.to(1, 1).jump(7, 8);
  expect([target, engine.activeCount]).toEqual([{ x: 7, y: 8 }, 0]);
  follower.to(7, 8);
  engine.update(50);
  expect(target).toEqual({ x: 7, y: 8 });
});

test.each([
  ['removeTweens', ({ target }) => Tween.removeTweens(target), 75],
  ['killAll', ({ engine }) => engine.killAll(), 75],
  ['kill', ({ follower }) => follower.kill(), 50],
])('%s stops it', (_, stop, next) => {
  const scene = setUp();
  const { engine, target, follower } = scene;
  follower.to(100, 100);
  engine.update(50);
  Tween.get(target, { engine }).to({ x: 0 }, 100).kill();
  follower.to(0, 0);
  stop(scene);
  engine.update(50);
  expect([target.x, engine.activeCount]).toEqual([50, 0]);
  follower.to(100, 100);
  engine.update(50);
  expect(target.x).toBe(next);
});

test('it is slowed, paused and reverted with the scope that it was made in', () => {
  const engine = new Engine();
  const scope = new Scope({ engine });
  const target = { x: 10 };
  const follower = scope.run(() => follow(target, ['x'], line));
  scope.timeScale = 0.5;
  follower.to(110);
  engine.update(100);
  follower.to(160);
  engine.update(100);
  expect(target.x).toBe(110);
  scope.pause();
  follower.to(0).to(10);
  engine.update(100);
  expect(target.x).toBe(110);
  scope.play();
  engine.update(100);
  expect(target.x).toBe(60);
  scope.revert();
  follower.to(500);
  engine.update(100);
  expect([target.x, engine.activeCount]).toEqual([10, 0]);
});

test('it keeps its velocity through goals that are given while its scope stands still', () => {
  const [moving, ...held] = [{}, { timeScale: 0 }, { pauses: true }].map(({ timeScale = 1, pauses }) => {
    const engine = new Engine();
    const scope = new Scope({ engine });
    const target = { x: 0 };
    const follower = scope.run(() => follow(target, ['x'], physics)).to(100);
    engine.update(50);
    scope.timeScale = timeScale;
    if (pauses) scope.pause();
    for (const goal of [1, 2, 3]) {
      follower.to(goal);
      if (pauses || !timeScale) engine.update(16);
    }
    scope.play().timeScale = 1;
    engine.update(50);
    return target.x;
  });
  for (const each of held) expect(each).toBeCloseTo(moving, 2);
});

test('it moves three.js and PixiJS objects, lists, setters that round, and colours', () => {
  const rounding = { whole: 0, get x() { return this.whole; }, set x(x) { this.whole = Math.round(x); } }; // prettier-ignore
  const cases = [
    [
      new Object3D(),
      ['position.x', 'rotation.y', 'position.z'],
      (o) => o.position.x + o.rotation.y + o.position.z,
      2.25,
    ],
    [new Container(), ['x', 'position.y', 'pivot.x'], (o) => o.position.x + o.y + o.pivot.x, 2.25],
    [new Float32Array(30), [0, 29, 3], (o) => o[0] + o[29] + o[3], 2.25],
    [rounding, ['x'], (o) => o.x, 1],
  ];
  for (const [object, keys, read, expected] of cases) {
    const { engine, follower } = setUp(line, object, keys);
    for (const goal of [0.2, 1.4]) {
      follower.to(...keys.map(() => goal));
      engine.update(50);
    }
    expect(read(object)).toBeCloseTo(expected, 6);
  }
  const { engine, target, follower } = setUp(line, { color: '#000000' });
  for (const goal of ['#ff0000', '#0000ff', '#0000ff']) {
    follower.to(goal);
    engine.update(50);
  }
  expect([target.color, engine.activeCount]).toEqual(['#0000ff', 0]);
});

test('it follows a nested object that has been replaced', () => {
  const { engine, target, follower } = setUp(line, { at: { x: 0 } }, ['at.x']);
  follower.to(100);
  engine.update(50);
  target.at = { x: 10 };
  follower.to(30);
  engine.update(50);
  expect(target.at.x).toBe(20);
});

test('bad input is refused by name, and the follower goes on', () => {
  const { engine, target, follower } = setUp();
  expect(() => follow(target, ['z'])).toThrow('follow(): the target has no property "z"');
  expect(() => follow(target, ['x.y'])).toThrow('no property "x.y"');
  expect(() => follow(target, ['x', 'x'])).toThrow('"x" is given twice');
  expect(() => follow(target, 'x')).toThrow('the keys');
  expect(() => follow(null, ['x'])).toThrow('follow(): the target');
  expect(() => follow(target, ['x'], { loop: true })).toThrow('loop');
  expect(() => follow(target, ['x'], { ease: 'linear', damping: 1 })).toThrow('not both');
  follower.to(100, 100);
  engine.update(25);
  expect(() => follower.to(1)).toThrow('got 1 values; expected 2, for x, y');
  expect(() => follower.to(1, NaN)).toThrow('"y" is NaN');
  expect(() => follower.jump(1, undefined)).toThrow('"y" is undefined');
  engine.update(25);
  expect([target, engine.activeCount]).toEqual([{ x: 50, y: 50 }, 1]);
});
