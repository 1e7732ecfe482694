// Where `animate`, `set`, followers and scopes meet the rest.
import { animate, follow, Scope, set, Timeline } from 'tweenlane';
import { describe, expect, test } from 'vitest';
import { expectNear, FRAMES, scene } from '../interruptions/scene';

async function isCollected(ref) {
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  return !ref.deref();
}

describe.each(FRAMES)('in frames of %d ms', (frame) => {
  test("a timeline's property stays where overwrite has stopped it", () => {
    const { engine, target, tween, run } = scene(frame);
    const steps = animate(target, [{ x: 10 }, { x: 20 }, { x: 100 }], { engine, duration: 75 });
    new Timeline({ engine }).add(steps).add(tween().wait(200));
    run(60);
    tween({ delay: 80, overwrite: true }).by({ x: 1 }, 10);
    expectNear(run(400), { x: 53 });
  });

  test.each([0, [0, 0], () => ({ x: 0, y: 0 })])('an axis that only from: %s names goes back to its value', (p) => {
    const { engine, target, run } = scene(frame, { p: { x: 1, y: 2 } });
    animate(target, { p: { x: 5 } }, { engine, duration: 200, from: { p } });
    expect(target.p).toEqual({ x: 0, y: 0 });
    expectNear(run(100).p, { x: 2.5, y: 1 });
    expectNear(run(100).p, { x: 5, y: 2 });
  });
});

describe.each(
  Object.entries({
    set: ({ target }) => set(target, { x: 1 }),
    jump: ({ engine, target }) => follow(target, ['x'], { engine }).jump(1),
  }),
)('%s', (_, assign) => {
  test('interrupts a tween that was made earlier in the same frame', () => {
    const stage = scene();
    stage.tween(stage.logged()).from({ x: 100 }, 100).to({ x: 50 }, 100);
    assign(stage);
    expect([stage.run(500).x, stage.log]).toEqual([1, ['interrupt']]);
  });

  test('leaves it its other properties, and leaves later and waiting tweens alone', () => {
    const stage = scene();
    stage.tween().to({ x: 100, y: 100 }, 100);
    stage.tween({ delay: 200 }).by({ x: 10 }, 100);
    assign(stage);
    stage.tween().by({ x: 1 }, 10);
    expect(stage.run(500)).toEqual({ x: 12, y: 100 });
  });
});

describe('a follower that is given the same goal in every frame', () => {
  const cases = {
    number: [{ x: 0 }, 'x', () => 100],
    colour: [{ color: '#000000' }, 'color', () => '#ff0000'],
    object: [{ p: { x: 0, y: 0 } }, 'p', () => ({ x: 100, y: 0 })],
  };

  test.each(Object.keys(cases))('comes to rest on a %s once', (name) => {
    const [start, key, goal] = cases[name];
    const { engine, target, log, note, run } = scene(Infinity, structuredClone(start));
    const follower = follow(target, [key], { engine, duration: 300, ease: 'quadInOut', onComplete: note('rest') });
    for (let i = 0; i < 100; i++) {
      follower.to(goal());
      run(16);
    }
    expect([log, engine.activeCount]).toEqual([['rest'], 0]);
  });

  test('sets out again when the value or the goal has changed, or a tween is about to change it', () => {
    const { engine, target, tween, run } = scene(Infinity, { p: { x: 0, y: 0 } });
    const goal = { x: 100, y: 0 };
    const follower = follow(target, ['p'], { engine, duration: 100, ease: 'linear' });
    const changes = [() => {}, () => (target.p.x = 0), () => (goal.x = 50), () => tween().to({ p: { x: -9 } }, 500)];
    const ends = changes.map((change) => {
      change();
      follower.to(goal);
      return run(1000).p.x;
    });
    expect(ends).toEqual([100, 100, 50, 50]);
  });
});

test('a scope lets go of followers at rest and of idle scopes, and still kills them', async () => {
  const { engine, target, run } = scene();
  const scope = new Scope({ engine });
  const make = () => scope.run(() => new Scope().run(() => follow({ x: 0 }, ['x']).to(1)));
  const kept = scope.run(() => new Scope().run(() => follow(target, ['x']).to(1)));
  const follower = new WeakRef(make());
  const inner = new WeakRef(scope.run(() => new Scope().run((own) => (animate({ x: 0 }, { x: 1 }), own))));
  for (let i = 0; i < 50; i++) {
    make();
    run(5000);
  }
  expect([await isCollected(follower), await isCollected(inner)]).toEqual([true, true]);
  kept.to(2);
  scope.pause();
  expect(run(5000).x).toBe(1);
  scope.kill().play();
  kept.to(3);
  expect(run(5000).x).toBe(1);
});

test('a scope refuses an engine in place of its options', () => {
  expect(() => new Scope(scene().engine)).toThrow(/\{ engine \}/);
});
