import fc from 'fast-check';
import { Euler, Object3D, Quaternion, Vector3, Vector4 } from 'three';
import { Ease, Engine, Timeline, Tween, TwQuatPlugin } from 'tweenlane';
import { expect, test, vi } from 'vitest';
import { play } from './play';

const turn = (angle, axis = new Vector3(0, 1, 0)) => new Quaternion().setFromAxisAngle(axis, angle);
const angle = fc.integer({ min: -3141, max: 3141 }).map((n) => n / 1000);
const rotation = fc.tuple(angle, angle, angle).map((angles) => new Quaternion().setFromEuler(new Euler(...angles)));

function expectRotation(actual, expected, digits = 9) {
  const sign = Math.sign(expected.dot(new Quaternion(...actual)));
  [...expected].forEach((number, i) => expect([...actual][i] * sign).toBeCloseTo(number, digits));
}

test('slerp agrees with three.js, at unit length, also past the ends', () => {
  const property = fc.property(rotation, rotation, fc.integer({ min: 1, max: 99 }), (from, to, ms) => {
    // Near each other three.js blends in a straight line, and half a turn apart either way is as short.
    fc.pre(from.angleTo(to) > 0.1 && from.angleTo(to) < 3.14);
    for (const ease of [Ease.linear, Ease.backInOut]) {
      const { q } = play({ q: from.clone() }, 'to', { q: to }, ms, { ease });
      expectRotation(q, from.clone().slerp(to, ease(ms / 100)));
      expect(q.length()).toBeCloseTo(1, 10);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('opposite signs, other lengths and nearly equal rotations go the short way', () => {
  expectRotation(play({ q: turn(0) }, 'to', { q: [...turn(1)].map((n) => -3 * n) }, 25).q, turn(0.25));
  expectRotation(play({ q: turn(1) }, 'to', { q: turn(1 + 2e-9) }, 50).q, turn(1 + 1e-9), 11);
  expect([...play({ q: turn(1) }, 'to', { q: [0, 0, 0, 2] }, 100).q]).toEqual([0, 0, 0, 1]);
});

test('a three.js object gets one set a frame, and its Euler angles follow', () => {
  const engine = new Engine();
  const object = new Object3D();
  const set = vi.spyOn(object.quaternion, 'set');
  Tween.get(object, { engine }).to({ quaternion: new Euler(0, 1, 0) }, 100);
  for (let i = 0; i < 3; i++) engine.update(10);
  expect(set).toHaveBeenCalledTimes(3);
  expect(object.rotation.y).toBeCloseTo(0.3, 9);
});

test('by and incremental loops compose rotations', () => {
  const start = turn(1, new Vector3(1, 0, 0));
  const { q } = play({ q: start.clone() }, 'by', { q: turn(0.8) }, 750, { loop: true, loopMode: 'incremental' });
  expectRotation(q, start.clone().multiply(turn(6)));
});

test('four plain numbers are a rotation when the option or the value given says so', () => {
  const plugins = { q: TwQuatPlugin };
  expectRotation(play({ q: [0, 0, 0, 1] }, 'to', { q: [...turn(2)] }, 25, { plugins }).q, turn(0.5));
  expectRotation(play({ q: new Vector4() }, 'to', { q: turn(2) }, 25).q, turn(0.5));
});

test('a quaternion behind a copying getter reaches the setter', () => {
  let kept = turn(0);
  const node = Object.defineProperty({}, 'q', { get: () => kept.clone(), set: (q) => (kept = q) });
  play(node, 'to', { q: turn(2) }, 25);
  expectRotation(kept, turn(0.5));
});

test('a later tween takes the rotation over', () => {
  const engine = new Engine();
  const target = { q: turn(0) };
  Tween.get(target, { engine }).to({ q: turn(2) }, 1000);
  engine.update(500);
  Tween.get(target, { engine }).to({ q: turn(0) }, 100);
  engine.update(100);
  engine.update(100);
  expectRotation(target.q, turn(0));
});

test.each([[[0, 0, 0, 0]], [{ x: 1 }], [[0, NaN, 0, 1]], [1]])('%j is refused as a rotation', (q) => {
  expect(() => play({ q: turn(0) }, 'to', { q }, 0)).toThrow(/to\(\): "q" is .*expected a quaternion/);
});

test('a timeline of turns gives one answer, however it is scrubbed', () => {
  const target = { q: turn(0) };
  const timeline = new Timeline({ engine: new Engine(), paused: true })
    .add(Tween.get(target).to({ q: turn(2) }, 200))
    .add(Tween.get(target).by({ q: turn(1) }, 100), 50);
  for (const [ms, angle] of [
    [100, 1],
    [25, 0.25],
    [125, 1.25],
    [0, 0],
  ])
    expectRotation(timeline.seek(ms) && target.q, turn(angle));
});
