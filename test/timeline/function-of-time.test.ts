import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ease, Engine, Timeline, Tween } from 'tweenlane';
import { build, callsOf, EASES, startTargets, totalOf, trees } from './random-tree';

const runs = { seed: Number(process.env.MODEL_SEED ?? 20261231), numRuns: Number(process.env.RUNS ?? 400) };
const share = fc.integer({ min: 0, max: 64 }).map((n) => n / 64);
const frames = fc.array(fc.oneof(fc.integer({ min: 0, max: 40 }), fc.constantFrom(4, 8, 16, 300, 1000 / 60)), {
  minLength: 1,
  maxLength: 25,
});

function expectSame(actual, expected, message) {
  actual.forEach((target, i) => {
    for (const key in target) expect(target[key], `${message}: ${key} of target ${i}`).toBeCloseTo(expected[i][key], 7);
  });
}

function firstSeek(tree, position) {
  const targets = startTargets();
  build(tree, targets, new Engine()).pause().seek(position);
  return targets;
}

test('playing to a time, in any frame sizes, gives what a first seek there gives', () => {
  fc.assert(
    fc.property(trees(), frames, (tree, deltas) => {
      const [engine, targets] = [new Engine(), startTargets()];
      const root = build(tree, targets, engine);
      let time = 0;
      for (const delta of deltas) {
        engine.update(delta);
        time = Math.min(time + delta, totalOf(tree));
        expect(root.position).toBeCloseTo(time, 7);
        expectSame(targets, firstSeek(tree, time), `at ${time}`);
      }
    }),
    runs,
  );
});

test('the values depend on the position alone, however it was reached', () => {
  const action = fc.oneof(
    fc.record({ seek: share }),
    fc.record({ update: fc.integer({ min: 0, max: 60 }) }),
    fc.record({ update: fc.constantFrom(4, 8, 16) }),
    fc.record({ control: fc.constantFrom('play', 'playReverse', 'pause', 'complete', 'restart') }),
    fc.record({ timeScale: fc.constantFrom(0, 0.5, 1, 4) }),
  );
  fc.assert(
    fc.property(trees(), fc.array(action, { maxLength: 25, size: 'max' }), (tree, actions) => {
      fc.pre(totalOf(tree) > 0);
      const [engine, targets] = [new Engine(), startTargets()];
      const root = build(tree, targets, engine).seek(0);
      for (const { seek, update, control, timeScale } of actions) {
        if (seek !== undefined) root.seek(seek * root.totalDuration);
        if (update !== undefined) engine.update(update);
        if (timeScale !== undefined) root.timeScale = timeScale;
        if (control) root[control]();
        if (control === 'restart') engine.update(0);
        expectSame(targets, firstSeek(tree, root.position), `at ${root.position}`);
      }
    }),
    runs,
  );
});

test('each call fires once, in the frame that reaches it and in the order of arrival, in both directions', () => {
  // The shortest pass there can be is 1 ms, so frames of up to that skip none.
  const small = fc.array(fc.constantFrom(0.25, 0.5, 0.75), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(trees({ modes: ['restart', 'incremental'] }), small, fc.boolean(), (tree, deltas, isBackward) => {
      const total = totalOf(tree);
      fc.pre(total < 1500);
      const engine = new Engine();
      const fired = [];
      const root = build(tree, startTargets(), engine, (name) => fired.push({ name, position: root.position }));
      if (isBackward) root.seek(total).playReverse();
      for (let i = 0; root.state === 'playing'; i++) engine.update(deltas[i % deltas.length]);

      const expected = callsOf(tree).sort((a, b) => (isBackward ? b.time - a.time : a.time - b.time));
      expect(fired.map(({ name }) => name).sort()).toEqual(expected.map(({ name }) => name).sort());
      const times = fired.map(({ name, position }) => {
        const [{ time }] = expected.splice(
          expected.findIndex((call) => call.name === name),
          1,
        );
        const lateness = isBackward ? time - position : position - time;
        expect(lateness).toBeGreaterThanOrEqual(0);
        expect(lateness).toBeLessThanOrEqual(0.75);
        return isBackward ? -time : time;
      });
      expect(times).toEqual([...times].sort((a, b) => a - b));
    }),
    { ...runs, numRuns: runs.numRuns / 2 },
  );
});

test('one update over a whole tree without loops fires its calls in the order of their times', () => {
  const withoutLoops = (node) => ({
    ...node,
    loop: 0,
    children: node.children?.map((child) => ({ ...child, node: withoutLoops(child.node) })),
  });
  fc.assert(
    fc.property(trees().map(withoutLoops), fc.boolean(), (tree, isBackward) => {
      const engine = new Engine();
      const timeOf = new Map(callsOf(tree).map(({ name, time }) => [name, isBackward ? -time : time]));
      const fired = [];
      const root = build(tree, startTargets(), engine, (name) => fired.push(name));
      if (isBackward) root.seek(root.totalDuration).playReverse();
      engine.update(1e6);
      expect([...fired].sort()).toEqual([...timeOf.keys()].sort());
      expect(fired.map((name) => timeOf.get(name))).toEqual([...timeOf.values()].sort((a, b) => a - b));
    }),
    runs,
  );
});

test('among overlapping children, the last to start shows, and it starts from what showed then', () => {
  const child = fc.record({
    at: fc.nat(100),
    ms: fc.integer({ min: 1, max: 100 }),
    to: fc.integer({ min: -100, max: 100 }),
    ease: fc.constantFrom(...Object.keys(EASES)),
  });
  const valueAt = (children, time) => {
    const index = children.findLastIndex(({ at }) => at <= time);
    if (index < 0) return 5;
    const { at, ms, to, ease } = children[index];
    const from = valueAt(children.slice(0, index), at);
    return from + (to - from) * EASES[ease](Math.min(1, (time - at) / ms));
  };
  fc.assert(
    fc.property(fc.array(child, { maxLength: 6 }), frames, (children, deltas) => {
      const [engine, target] = [new Engine(), { x: 5 }];
      const timeline = new Timeline({ engine });
      for (const { at, ms, to, ease } of children) {
        timeline.add(Tween.get(target, { engine }).to({ x: to }, ms, Ease[ease]), at);
      }
      const inOrder = [...children].sort((a, b) => a.at - b.at);
      let time = 0;
      for (const delta of deltas) {
        engine.update(delta);
        expect(target.x).toBeCloseTo(valueAt(inOrder, (time += delta)), 7);
      }
    }),
    runs,
  );
});

test('lengths that no binary fraction holds give the values and calls of exact ones', () => {
  const THIRD = 25 / 24;
  const stretch = (node) =>
    JSON.parse(JSON.stringify(node), (key, value) => {
      if (key === 'calls') return value.map((at) => at * THIRD);
      return ['ms', 'at', 'loopDelay'].includes(key) ? value * THIRD : value;
    });
  const deltas = fc.array(fc.constantFrom(2, 4, 8, 8, 16, 40, -1), { minLength: 10, maxLength: 40 });
  fc.assert(
    fc.property(trees(), deltas, (tree, deltas) => {
      const [exact, inexact] = [1, THIRD].map((unit) => {
        const [engine, targets, calls] = [new Engine(), startTargets(), []];
        const root = build(unit === 1 ? tree : stretch(tree), targets, engine, (name) => calls.push(name));
        const step = (delta) => (delta < 0 ? (root.reversed = !root.reversed) : engine.update(delta * unit));
        return { targets, calls, step };
      });
      for (const delta of deltas) {
        exact.step(delta);
        inexact.step(delta);
        expectSame(inexact.targets, exact.targets, 'with inexact lengths');
        expect(inexact.calls.splice(0).sort()).toEqual(exact.calls.splice(0).sort());
      }
    }),
    runs,
  );
});

test("a frame that lands exactly on a pass's end doesn't change what its loop delay shows", () => {
  const [engine, target] = [new Engine(), { x: 1 }];
  const child = Tween.get(target, { engine }).set({ x: 5 }).wait(10).playReverse();
  const timeline = new Timeline({ engine, loop: 1, loopDelay: 10 }).add(child);
  engine.update(10);
  engine.update(5);
  expect([timeline.position, target.x]).toEqual([15, 1]);
});
