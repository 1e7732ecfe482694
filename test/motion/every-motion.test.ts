import fc from 'fast-check';
import { Ease, Engine, followPath, inertia, punch, shake, shortestAngle, spring, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';

const points = [
  [0, 0],
  [40, 90],
  [100, 10],
];
const motions = {
  spring: (target, options) => spring(target, { position: { x: 80, y: 2 } }, { damping: 9, velocity: 300, ...options }),
  inertia: (target, options) => inertia(target, { position: { x: { velocity: 900, snap: 50 }, y: -40 } }, options),
  shake: (target, options) => shake(target, { position: { x: 9, y: 4 } }, 700, { seed: 1, ...options }),
  punch: (target, options) => punch(target, { position: { x: 9, y: 4 } }, 700, options),
  followPath: (target, options) => followPath(target, points, 700, { ease: Ease.quadInOut, ...options }),
};
const plain = () => ({ position: { x: 1, y: 2 } });

function expectSamePlace(target, other) {
  expect(target.position.x).toBeCloseTo(other.position.x, 4);
  expect(target.position.y).toBeCloseTo(other.position.y, 4);
}

describe.each(Object.entries(motions))('%s', (name, make) => {
  test('played in frames of any size, it is where seeking puts it', () => {
    const check = (frames, loopMode) => {
      const engine = new Engine();
      const played = make(plain(), { engine, loop: 2, loopMode });
      const sought = make(plain(), { engine, loop: 2, loopMode, paused: true });
      for (const ms of frames) {
        engine.update(ms);
        expectSamePlace(played.target, sought.seek(played.position).target);
      }
    };
    const frames = fc.array(
      fc.integer({ min: 0, max: 6000 }).map((tenths) => tenths / 10),
      { maxLength: 30, size: 'max' },
    );
    fc.assert(fc.property(frames, fc.constantFrom('restart', 'yoyo', 'incremental'), check), { seed: 1, numRuns: 40 });
  });

  test('played back, it ends on exactly its start', () => {
    const engine = new Engine();
    const motion = make({ position: { x: 0, y: 0 } }, { engine });
    engine.update(130);
    expect(motion.target.position.x).not.toBe(0);
    motion.playReverse();
    engine.update(200);
    expect([motion.state, motion.target.position]).toEqual(['finished', { x: 0, y: 0 }]);
  });

  test('it moves a vector behind a getter that returns copies', () => {
    const engine = new Engine();
    let stored = { x: 1, y: 2 };
    const node = {
      get position() {
        return { ...stored };
      },
      set position(value) {
        stored = value;
      },
    };
    make(node, { engine });
    const { target } = make(plain(), { engine });
    for (const ms of [100, 250, 5000]) {
      engine.update(ms);
      expectSamePlace(node, target);
    }
  });

  test("it moves a plugin's numbers", () => {
    const engine = new Engine();
    const text = {
      name: 'text',
      handles: () => false,
      bind: ({ key, given }) => ({
        read: (target) => [[parseFloat(target[key])], [given]],
        write: (target, [number]) => (target[key] = `${number}px`),
      }),
    };
    const styled = make({ position: { x: '1px', y: '2px' } }, { engine, plugins: { x: text, y: text } }).target;
    const { target } = make(plain(), { engine });
    for (const ms of [100, 250, 5000]) {
      engine.update(ms);
      expect(styled.position).toEqual({ x: `${target.position.x}px`, y: `${target.position.y}px` });
    }
  });

  test.skipIf(/shake|punch/.test(name))('a tween takes one property over, and the other goes on', () => {
    const engine = new Engine();
    const [{ target }, { target: alone }] = [make(plain(), { engine }), make(plain(), { engine })];
    engine.update(100);
    Tween.get(target, { engine }).to({ position: { x: -5 } }, 50);
    engine.update(120);
    expect(target.position).toEqual({ x: -5, y: alone.position.y });
  });
});

const it = { x: 0, y: 0 };
test.each([
  [(o) => spring(null, { x: 1 }, o), 'spring(): the target is null'],
  [(o) => spring(it, { z: 1 }, o), 'spring(): the target has no property "z"'],
  [(o) => spring(it, { x: NaN }, o), 'spring(): "x" is NaN'],
  [(o) => spring(it, { x: 1 }, { ...o, damping: 0 }), 'spring(): "damping" is 0'],
  [(o) => spring(it, { x: 1 }, { ...o, damping: 1e-30 }), 'spring(): the damping ratio is'],
  [(o) => spring(it, { x: 1 }, { ...o, bounce: 1 }), 'spring(): "bounce" is 1'],
  [(o) => spring(it, { x: 1 }, { ...o, bounce: 0.2, mass: 2 }), 'but not both'],
  [(o) => spring(it, { x: 1 }, { ...o, velocity: { x: '3' } }), 'spring(): "velocity.x" is "3"'],
  [(o) => spring(it, { x: 1 }, { ...o, velocity: { y: 3 } }), '"velocity" has "y"'],
  [() => spring(it, { x: 1 }, 500), 'spring(): the options is 500'],
  [(o) => inertia(it, { x: { velocity: Infinity } }, o), 'inertia(): "x.velocity" is Infinity'],
  [(o) => inertia(it, { x: { speed: 1 } }, o), 'inertia(): a key of "x" is "speed"'],
  [(o) => inertia(it, { x: { snap: 0 } }, o), 'inertia(): "x.snap" is 0'],
  [(o) => inertia(it, { x: { snap: [] } }, o), 'a list of one number or more'],
  [(o) => inertia(it, { x: { min: 2, max: 1 } }, o), 'inertia(): "x.max" is 1'],
  [(o) => inertia(it, JSON.parse('{"__proto__":{"x":1}}'), o), 'inertia(): a key is "__proto__"'],
  [(o) => shake(it, { x: 1 }, -1, o), 'shake(): the duration is -1'],
  [(o) => shake(it, { x: 1 }, 1e12, o), 'loop a shorter shake'],
  [(o) => punch(it, { x: 1 }, 1, { ...o, swings: 1.5 }), 'punch(): "swings" is 1.5'],
  [(o) => followPath(it, [], 1, o), 'followPath(): the number of points is 0'],
  [(o) => followPath(it, [[0, 0], { x: 1 }], 1, o), 'followPath(): "y" of point 1 is undefined'],
  [
    (o) =>
      followPath(
        it,
        [
          [0, 0],
          [1, 1, 1],
        ],
        1,
        o,
      ),
    'point 1 is 3; expected 2',
  ],
  [(o) => followPath(it, points, 1, { ...o, orient: true }), 'followPath(): the target has no property "rotation"'],
  [() => shortestAngle(0, 1, 0), 'shortestAngle(): "fullTurn" is 0'],
])('bad input is refused by name, and leaves nothing playing: %#', (call, message) => {
  const engine = new Engine();
  expect(() => call({ engine })).toThrow(message);
  expect(engine.activeCount).toBe(0);
});

test('a snap function that gives no number is reported, and the target is left alone', () => {
  const engine = new Engine();
  const motion = inertia({ x: 3 }, { x: { velocity: 50, snap: () => NaN } }, { engine });
  expect(() => engine.update(16)).toThrow('inertia(): the result of "x.snap" is NaN');
  expect([motion.state, motion.target.x]).toEqual(['killed', 3]);
});
