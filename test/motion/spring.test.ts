import fc from 'fast-check';
import { Color, Euler, Quaternion, Vector3 } from 'three';
import { bake, coreMemoryBytes, Ease, Engine, inertia, spring, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';

const between = (min, max) => fc.double({ min, max, noNaN: true });

/** Runge-Kutta on m x'' = -k (x - goal) - c x'. Returns the position and the velocity. */
function integrate({ stiffness = 170, damping = 26, mass = 1 }, [x, v], goal, ms) {
  const pull = (x, v) => (-stiffness * (x - goal) - damping * v) / mass;
  const steps = Math.ceil(ms * 2);
  for (let i = 0, h = ms / 1000 / steps; i < steps; i++) {
    const a1 = pull(x, v);
    const a2 = pull(x + (h / 2) * v, v + (h / 2) * a1);
    const a3 = pull(x + (h / 2) * (v + (h / 2) * a1), v + (h / 2) * a2);
    const a4 = pull(x + h * (v + (h / 2) * a2), v + h * a3);
    [x, v] = [x + h * v + ((h * h) / 6) * (a1 + a2 + a3), v + (h / 6) * (a1 + 2 * a2 + 2 * a3 + a4)];
  }
  return [x, v];
}

/** Units a second over the next microsecond. */
function velocityOf(engine, read) {
  const before = read();
  engine.update(0.001);
  return (read() - before) * 1e6;
}

test('a thrown spring bakes the values that it plays', () => {
  const [engine, dot] = [new Engine(), { x: 0, y: 5 }];
  const tween = spring(dot, { x: 10, y: 5 }, { duration: 1000, bounce: 0.3, velocity: { x: -90, y: 40 }, engine });
  const { columns } = bake(tween, { fps: 10, targets: { dot } });
  for (let frame = 1; frame <= 10; frame++) {
    engine.update(100);
    for (const key in dot) expect(columns[`dot.${key}`][frame]).toBeCloseTo(dot[key], 9);
  }
});

test('thrown springs, springs from rest and tweens share lanes, and play as they seek', () => {
  const engine = new Engine();
  const make = (target, i, options) => {
    if (i % 3 === 0) return Tween.get(target, options).to({ x: 10, y: 0, z: 5 }, 100 + i);
    const velocity = i % 3 === 1 ? { x: i, y: -3 * i } : undefined;
    return spring(
      target,
      { x: 10, y: 0, z: 5 },
      { duration: 100 + i, bounce: (i % 5) / 4 - 0.5, velocity, ...options },
    );
  };
  const targets = Array.from({ length: 300 }, () => ({ x: 0, y: 0, z: 0 }));
  targets.forEach((target, i) => make(target, i, { engine }));
  for (let time = 50; time <= 400; time += 50) {
    engine.update(50);
    targets.forEach((target, i) => {
      const sought = { x: 0, y: 0, z: 0 };
      make(sought, i, { engine, paused: true }).seek(time);
      for (const key in target) expect(target[key]).toBeCloseTo(sought[key], 9);
    });
  }
});

test('a spring of any damping follows its equation of motion, and ends on exactly its goal with no jump', () => {
  const ratio = fc.oneof(between(0.1, 4), fc.constantFrom(1, 1 - 2e-6, 1 + 2e-6, 1 - 1e-12));
  const place = between(-500, 500);
  const check = (stiffness, mass, ratio, from, goal, velocity) => {
    const physics = { stiffness, mass, damping: 2 * ratio * Math.sqrt(stiffness * mass) };
    const target = { x: from };
    const motion = spring(target, { x: goal }, { ...physics, velocity, engine: new Engine() });
    const size = Math.abs(goal - from) + Math.abs(velocity) / Math.sqrt(stiffness / mass);
    let state = [from, velocity];
    for (let i = 1; i <= 20; i++) {
      state = integrate(physics, state, goal, motion.duration / 20);
      motion.seek((motion.duration * i) / 20);
      expect(Math.abs(target.x - state[0])).toBeLessThan(size * 0.003 + 1e-9);
    }
    motion.seek(motion.duration - 1e-4);
    expect(Math.abs(target.x - goal)).toBeLessThan(size * 1e-7 + 1e-9);
    motion.complete();
    expect(target.x + 0).toBe(goal + 0);
  };
  const property = fc.property(between(30, 900), between(0.5, 3), ratio, place, place, between(-3000, 3000), check);
  fc.assert(property, { seed: 1 });
});

test.each([
  [0.5, Math.exp(-Math.PI / Math.sqrt(3))],
  [0, 0],
  [-0.5, 0],
])('a bounce of %d overshoots as its damping ratio says, and lasts the duration given', (bounce, overshoot) => {
  const target = { x: 0 };
  const motion = spring(target, { x: 1 }, { duration: 600, bounce, engine: new Engine() });
  const values = Array.from({ length: 601 }, (_, ms) => motion.seek(ms).target.x);
  expect(motion.duration).toBe(600);
  expect(Math.max(...values) - 1).toBeCloseTo(overshoot, 2);
});

test('each property may have its own velocity, at any depth', () => {
  const engine = new Engine();
  const target = { alpha: 0, position: { x: 0, y: 0 } };
  spring(target, { alpha: 1, position: { x: 0, y: 5 } }, { velocity: { position: { x: 300, y: -40 } }, engine });
  engine.update(0.001);
  expect([target.alpha, target.position.x, target.position.y].map((x) => Math.round(x * 1e6))).toEqual([0, 300, -40]);
});

describe('a spring that takes over', () => {
  test.each([
    ['a tween', (target, engine) => Tween.get(target, { engine }).to({ y: 9, x: 1000 }, 1000, Ease.quadIn), 400],
    ['a faster tween', (target, engine) => Tween.get(target, { engine, timeScale: 2 }).to({ x: 500 }, 1000), 1000],
    ['a reversed tween', (t, engine) => Tween.get(t, { engine }).to({ x: 500 }, 1000).seek(900).playReverse(), -500],
    ['a stepped tween', (target, engine) => Tween.get(target, { engine }).to({ x: 50 }, 1000, Ease.steps(5)), 0],
    ['a spring', (target, engine) => spring(target, { x: 100 }, { engine }), integrate({}, [0, 0], 100, 200)[1]],
    ['inertia', (target, engine) => inertia(target, { x: 800 }, { engine }), 800 * Math.exp(-200 / 325)],
  ])('from %s keeps its velocity, even if it is at its goal already', (_, start, velocity) => {
    for (const distance of [-70, 0, 1e-12]) {
      const engine = new Engine();
      const target = { x: 0, y: 0 };
      start(target, engine);
      engine.update(200);
      const goal = target.x + distance;
      spring(target, { x: goal }, { engine });
      expect(Math.abs(velocityOf(engine, () => target.x) - velocity)).toBeLessThan(0.5);
      engine.update(5000);
      expect(target.x).toBe(goal);
    }
  });

  test('uses a velocity that is given instead', () => {
    const engine = new Engine();
    const target = { x: 0 };
    Tween.get(target, { engine }).to({ x: 1000 }, 1000);
    engine.update(100);
    spring(target, { x: 0 }, { velocity: 0, engine });
    expect(velocityOf(engine, () => target.x)).toBeCloseTo(0, 1);
  });

  test('on every pointer move, however many there are in a frame, moves as one mass on one spring', () => {
    const frame = fc.tuple(between(4, 40), fc.array(between(-300, 300), { maxLength: 3 }));
    const check = (frames) => {
      const engine = new Engine();
      const target = { position: { x: 0 } };
      let state = [0, 0];
      let goal = 0;
      for (const [ms, goals] of frames) {
        for (goal of goals) spring(target, { position: { x: goal } }, { engine });
        engine.update(ms);
        state = integrate({}, state, goal, ms);
        expect(Math.abs(target.position.x - state[0])).toBeLessThan(1);
      }
    };
    fc.assert(fc.property(fc.array(frame, { minLength: 120, maxLength: 150 }), check), { seed: 2, numRuns: 20 });
  });
});

test('springs with velocities of their own give their memory in the core back', () => {
  const engine = new Engine();
  const run = (round) => {
    for (let i = 0; i < 5000; i++) spring({ x: 0 }, { x: 1 }, { velocity: i + round / 10, engine });
    for (const ms of [16, 2000, 16]) engine.update(ms);
    return coreMemoryBytes();
  };
  run(0);
  const bytes = run(1);
  for (let round = 2; round < 8; round++) expect(run(round)).toBe(bytes);
});

test('vectors, quaternions and colours spring along the same curve as a number', () => {
  const engine = new Engine();
  const physics = { duration: 800, bounce: 0.4, engine };
  const target = { share: 0, scale: new Vector3(), quaternion: new Quaternion(), color: new Color(0, 0, 0) };
  const turned = (angle) => new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle);
  spring(target, { share: 1, scale: 2, quaternion: turned(1), color: new Color(0.5, 0, 0) }, physics);
  engine.update(200);
  expect(target.share).toBeGreaterThan(0.5);
  expect(target.scale.z).toBeCloseTo(2 * target.share, 9);
  expect(target.quaternion.angleTo(turned(target.share))).toBeCloseTo(0, 6);
  expect(target.color.r).toBeCloseTo(target.share / 2, 9);
});

test.each([
  ['a list, by axis', [2, 2, 2], { y: 50 }],
  ['a list, as a list', [2, 2, 2], [0, 50, 0]],
  ['one number, as a vector', 2, new Vector3(0, 50, 0)],
  ['an Euler, by axis', new Euler(2, 2, 2), { y: 50 }],
])('a vector whose goal is %s takes a velocity for each axis', (_, goal, velocity) => {
  const node = { scale: new Vector3() };
  spring(node, { scale: goal }, { paused: true, velocity: { scale: velocity } }).seek(100);
  expect(node.scale.x).toBeCloseTo(integrate({}, [0, 0], 2, 100)[0], 2);
  expect(node.scale.y).toBeCloseTo(integrate({}, [0, 50], 2, 100)[0], 2);
});

test.each([
  [0, false, 0],
  [0.1, false, 100],
  [0.1, true, 1000],
])(
  'it keeps the velocity that shows, across a time scale of %d that only one ignores',
  (scale, ignoreTimeScale, shown) => {
    const engine = new Engine();
    const box = { x: 0 };
    Tween.get(box, { engine, ignoreTimeScale }).to({ x: 100 }, 100);
    engine.update(50);
    engine.timeScale = scale;
    spring(box, { x: 0 }, { engine, ignoreTimeScale: !ignoreTimeScale });
    engine.update(0.001);
    expect((box.x - 50) * 1e6).toBeCloseTo(shown, 1);
  },
);
