import fc from 'fast-check';
import { Vector3 } from 'three';
import { animate, bake, Engine, set, shake, Timeline, Tween } from 'tweenlane';
import { describe, expect, test } from 'vitest';

const dots = (count) => Array.from({ length: count }, () => ({ x: 0, y: 0 }));
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 8));
const xs = (targets) => targets.map(({ x }) => x);

function stage(count = 3) {
  const engine = new Engine();
  const targets = dots(count);
  const go = (props, options = {}) => animate(targets, props, { engine, duration: 100, ...options });
  const run = (ms) => (engine.update(ms), xs(targets));
  return { engine, targets, go, run };
}

describe('targets', () => {
  test('a list is one animation, whose values may be functions at any depth', () => {
    const engine = new Engine();
    const meshes = [0, 1].map(() => ({ position: new Vector3(), alpha: 0, goal: 8 }));
    const props = { position: { x: (_, i) => i * 10, y: 4 }, alpha: (mesh) => mesh.goal };
    const animation = animate(meshes, props, { engine });
    engine.update(150);
    expect(meshes.map(({ position, alpha }) => [position.x, position.y, alpha])).toEqual([
      [0, 2, 4],
      [5, 2, 4],
    ]);
    expect([engine.activeCount, animation.duration, animation.targets]).toEqual([1, 300, meshes]);
  });

  test('sets and iterators are lists, while vectors and arrays of numbers are targets', () => {
    const { engine, targets } = stage();
    const [vector, numbers, floats] = [new Vector3(), [0, 0], new Float32Array(2)];
    const options = { engine, duration: 10 };
    animate(new Set([targets[0]]), { x: 1 }, options);
    animate(targets.slice(1).values(), { x: 2 }, options);
    animate(vector, { x: 3 }, options);
    animate(numbers, [4, 5], options);
    animate(floats, [{ 1: 9 }, { 1: 6 }], options);
    engine.update(10);
    expect([xs(targets), vector.x, numbers, [...floats]]).toEqual([[1, 2, 2], 3, [4, 5], [0, 6]]);
  });

  test('an empty list completes with the next update', async () => {
    const { engine, go } = stage(0);
    const animation = go({ x: 1 }, { stagger: { each: 5, from: 'end' }, from: { x: 0 } });
    engine.update(0);
    expect([await animation, animation.duration]).toEqual([true, 0]);
  });

  test.each([
    [{ z: 1 }, {}, 'animate(), target 0: the target has no property "z"'],
    [{ x: (_, i) => (i < 2 ? 1 : NaN) }, { from: { x: 5 } }, /animate\(\), target 2: "x" is NaN/],
    [{ x: 1, duration: 5 }, {}, 'give it in the options'],
    [{ x: 1 }, { duration: () => -1 }, '"duration"'],
    [{ x: 1 }, { stagger: '5' }, '"stagger"'],
    [{ x: 1 }, { stagger: { from: 7 } }, /^animate\(\): "from"/],
    [{ x: 1 }, { repeat: 1 }, 'here it is loop'],
    [{ x: 1 }, { type: 'spring' }, 'a spring is made by spring()'],
    [{ x: 1 }, { additive: true, from: { x: 0 } }, 'has no "from"'],
    [[{ x: 1, at: 0.5 }, { at: 0.2 }], {}, '"at" of keyframe 1'],
  ])('bad input %# is named, and changes nothing', (props, options, message) => {
    const { engine, go, targets } = stage();
    expect(() => go(props, options)).toThrow(message);
    expect([engine.activeCount, targets]).toEqual([0, dots(3)]);
  });

  test('an item that is no object is named', () => {
    expect(() => animate([{ x: 0 }, null], { x: 1 })).toThrow(/target 1 is null/);
  });
});

describe('timing', () => {
  test('stagger, and delay and duration as functions, place each target in every pass', () => {
    const { go, run } = stage();
    const options = { stagger: 10, delay: (_, i) => i * 10, duration: (_, i) => 100 - i * 25, loop: 1 };
    expect(go({ x: 100 }, options).totalDuration).toBe(200);
    expect(run(50)).toEqual(near([50, 40, 20]));
    expect(run(80)).toEqual(near([30, 40 / 3, 0]));
  });

  test('a stagger takes the options of a group, and a delay that is a number comes once', () => {
    const { go, run } = stage();
    expect(go({ x: 100 }, { stagger: { total: 40, from: 'center' }, delay: 10, loop: 1 }).totalDuration).toBe(290);
    expect(run(60)).toEqual(near([10, 50, 10]));
  });

  test('from shows at once, and a property that is only there goes back to what it had', () => {
    const { go, run, targets } = stage(2);
    const animation = go({ x: 100 }, { from: { x: 50, y: (_, i) => 10 + i * 10 }, stagger: 50 });
    expect(targets.flatMap(Object.values)).toEqual([50, 10, 50, 20]);
    run(50);
    expect(targets.flatMap(Object.values)).toEqual([75, 5, 50, 20]);
    run(100);
    expect(targets.flatMap(Object.values)).toEqual([100, 0, 100, 0]);
    animation.revert();
    expect(targets).toEqual(dots(2));
  });

  test('an entrance that is repeated ends where the first would have', () => {
    const { go, run } = stage(2);
    go({}, { from: { x: 100 }, stagger: 50 });
    run(25);
    go({}, { from: { x: 100 }, stagger: 50 });
    expect(run(500)).toEqual([0, 0]);
  });
});

describe('keyframes', () => {
  test('are spaced evenly between those that have a place, each with its own ease', () => {
    const { go, targets } = stage(1);
    const animation = go([{ x: -30 }, { x: 0, at: 0.8, ease: 'quadIn' }, { x: -5 }]);
    const at = (ms) => (animation.seek(ms), targets[0].x);
    expect([20, 40, 60, 90, 100, 10].map(at)).toEqual(near([-15, -30, -22.5, -2.5, -5, -7.5]));
  });

  test('a property moves on through those that do not name it', () => {
    const engine = new Engine();
    const node = { position: { x: 0, y: 0 }, alpha: 0 };
    const keyframes = [{ position: { x: 10 } }, { position: { y: 8 }, alpha: 1 }, { position: { x: 30 } }, {}];
    animate(node, keyframes, { engine, duration: 400 });
    engine.update(150);
    expect(node).toEqual({ position: { x: 15, y: 6 }, alpha: 0.75 });
  });

  test('one at 0 is where it starts from, at once', () => {
    const { go, run, targets } = stage(2);
    go([{ x: 40, at: 0 }, { y: 1 }, { x: 0 }], { stagger: 25 });
    expect([xs(targets), run(50)]).toEqual([near([40, 40]), near([20, 30])]);
  });
});

describe.each([3, 40, 400])('with %i targets', (count) => {
  const all = (value, exceptions = {}) => near(Array.from({ length: count }, (_, i) => exceptions[i] ?? value));

  test('each loses its properties by itself, and the last loss interrupts', async () => {
    const { engine, go, run, targets } = stage(count);
    const animation = go({ x: 100 });
    run(50);
    Tween.get(targets[1], { engine }).to({ x: 0 }, 50);
    expect([run(25), animation.state]).toEqual([all(75, { 1: 25 }), 'playing']);
    animate(targets.toReversed(), { x: 0 }, { engine, duration: 10 });
    expect([run(10), await animation]).toEqual([all(0), false]);
  });

  test('overwrite stops one target, waiting or not, and no other', () => {
    const { engine, go, run, targets } = stage(count);
    const animation = go({ x: 100, y: 100 }, { delay: () => 20 });
    run(10);
    Tween.get(targets[1], { engine, overwrite: true }).to({ y: 5 }, 5);
    expect([run(60), targets[1].y]).toEqual([all(50, { 1: 0 }), 5]);
    go({ y: 0 }, { overwrite: true, delay: 10 });
    expect([animation.state, run(50)]).toEqual(['paused', all(50, { 1: 0 })]);
  });

  test.each(['playing', 'paused', 'awaited', 'in a timeline'])('removeTweens stops one for good, %s', (how) => {
    const { engine, go, run, targets } = stage(count);
    const animation = go({ x: 100 });
    const root = how === 'in a timeline' ? new Timeline().add(animation) : animation;
    run(20);
    if (how === 'awaited') void animation.finished;
    if (how === 'paused' || how === 'awaited') root.pause();
    Tween.removeTweens(targets[1]);
    root.play();
    expect(run(30)).toEqual(all(50, { 1: 20 }));
    expect(targets.slice(0, 2).map(Tween.hasActiveTweens)).toEqual([true, false]);
    expect(Object.keys(bake(animation).columns)).toHaveLength(count - 1);
    root.restart();
    expect(run(10)).toEqual(all(10, { 1: 20 }));
    Tween.removeTweens(targets);
    expect([animation.state, run(10), engine.activeCount]).toEqual(['killed', all(10, { 1: 20 }), 0]);
    animation.revert();
    expect(xs(targets)).toEqual(all(0));
  });

  test('a target whose part is over is no longer active', () => {
    const { go, run, targets } = stage(count);
    go({ x: 1 }, { stagger: 100 });
    run(150);
    expect(targets.slice(0, 3).map(Tween.hasActiveTweens)).toEqual([false, true, true]);
  });

  test('additive ones add up', () => {
    const { go, run } = stage(count);
    go({ x: 64 }, { additive: true });
    run(50);
    go([{ x: 32 }, { x: 32 }], { additive: true });
    expect([run(25), run(100)]).toEqual([all(64), all(128)]);
  });

  test('in a timeline it takes its ease, and goes on from the child before it', () => {
    const { engine, go, run, targets } = stage(count);
    const timeline = new Timeline({ engine, ease: 'quadIn' }).add(go({ x: 100 })).add(go({ x: 0 }));
    expect([run(50), run(100)]).toEqual([all(25), all(75)]);
    expect(bake(timeline, { fps: 20, targets: { dot: targets[2] } }).columns['dot.x']).toEqual(
      Float64Array.of(0, 25, 100, 75, 0),
    );
  });
});

test('it gives what a tween for each target gives, whatever interrupts it', () => {
  const index = fc.nat(2);
  const action = fc.oneof(
    fc.tuple(fc.constant('run'), fc.integer({ min: 1, max: 60 })),
    fc.tuple(fc.constantFrom('rival', 'overwrite', 'set', 'remove'), index),
  );
  const shape = { count: fc.constantFrom(3, 20, 300), stagger: fc.nat(30), hasFrom: fc.boolean() };
  const property = fc.property(fc.record(shape), fc.array(action, { maxLength: 12 }), (given, actions) => {
    const [one, many] = [stage(given.count), stage(given.count)];
    const delay = (_, i) => (i % 4) * given.stagger;
    const keyframes = [
      { x: 50, y: 10 },
      { x: -20, y: 70 },
    ];
    one.go(keyframes, { delay, from: given.hasFrom ? { x: 9, y: 9 } : undefined });
    many.targets.forEach((target, i) => {
      const tween = Tween.get(target, { engine: many.engine }).wait(delay(target, i));
      (given.hasFrom ? tween.fromTo({ x: 9, y: 9 }, keyframes[0], 50) : tween.to(keyframes[0], 50)).to(
        keyframes[1],
        50,
      );
    });
    for (const [kind, number] of [...actions, ['run', 300]]) {
      for (const { engine, targets } of [one, many]) {
        if (kind === 'run') engine.update(number + 1 / 64);
        else if (kind === 'set') set(targets[number], { x: 3 });
        else if (kind === 'remove') Tween.removeTweens(targets[number]);
        else Tween.get(targets[number], { engine, overwrite: kind === 'overwrite' }).to({ x: 200 }, 40);
      }
      const [found, expected] = [one, many].map(({ targets }) => targets.slice(0, 8).flatMap(Object.values));
      expect(found).toEqual(near(expected));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

describe('set', () => {
  test('assigns any values at once, and starts nothing', () => {
    const targets = [0, 1].map(() => ({ x: 0, label: '', position: new Vector3() }));
    set(targets, { x: (_, i) => i + 1, label: 'on', position: { y: 2 } });
    expect(targets).toEqual([1, 2].map((x) => ({ x, label: 'on', position: new Vector3(0, 2, 0) })));
    expect(Engine.default.activeCount).toBe(0);
  });

  test('takes the properties from what is moving them, in every engine', async () => {
    const { go, run, targets } = stage(2);
    const other = new Engine();
    go({ x: 100 });
    const tween = Tween.get(targets[0], { engine: other }).to({ y: 100 }, 100);
    run(50);
    other.update(50);
    set(targets[0], { x: 7, y: 8 });
    other.update(10);
    expect([run(10), targets[0].y, await tween]).toEqual([[7, 60], 8, false]);
  });

  test('with overwrite, it stops what is waiting too', () => {
    const { go, run, targets } = stage(2);
    go({ x: 100 }, { delay: 10 });
    set(targets[0], { x: 7 }, { overwrite: true });
    expect(run(60)).toEqual([7, 50]);
  });

  test('goes under a shake', () => {
    const { engine, run, targets } = stage(1);
    shake(targets[0], { x: 10 }, 100, { engine });
    run(30);
    set(targets, { x: 500 });
    expect(run(100)).toEqual(near([500]));
  });

  test('names a bad key, and assigns nothing', () => {
    const targets = [{ x: 0 }, {}];
    expect(() => set(targets, { x: 1 })).toThrow('set(), target 1: the target has no property "x"');
    expect(targets[0].x).toBe(0);
  });
});

test("a keyframe's function names only the parts of an object that it returns", () => {
  const engine = new Engine();
  const nodes = [0, 1].map(() => ({ position: { x: 0, y: 0 } }));
  const keyframes = [{ position: (_, i) => (i ? { y: 40 } : { x: 40 }) }, { position: { x: 100, y: 100 } }];
  animate(nodes, keyframes, { engine, duration: 100 });
  const positions = (ms) => (engine.update(ms), nodes.map(({ position }) => ({ ...position })));
  expect(positions(25)).toEqual([
    { x: 20, y: 25 },
    { x: 25, y: 20 },
  ]);
  expect(positions(50)).toEqual([
    { x: 70, y: 75 },
    { x: 75, y: 70 },
  ]);
});

test.each([
  [[{ x: 1, duration: 5 }], /"duration"; give duration in the options$/],
  [{ x: 1, easing: 'linear' }, /"easing"; give ease in the options$/],
  [{ x: '+=5' }, /give a number and additive: true$/],
])("the error for %o speaks of animate's own options", (props, hint) => {
  expect(() => animate({ x: 0 }, props, { engine: new Engine() })).toThrow(hint);
});

test('removeTweens refuses a selector, which would stop nothing', () => {
  expect(() => Tween.removeTweens('.card')).toThrow('not a selector');
});
