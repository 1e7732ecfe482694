import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Timeline, Tween, TweenGroup } from 'tweenlane';

test('whatever is added, removed, killed or retimed while a tree plays, each child shows its place in it', () => {
  const action = fc.record({
    kind: fc.constantFrom('add', 'add', 'add', 'nest', 'remove', 'kill', 'scale', 'turn', 'update', 'update', 'seek'),
    pick: fc.nat(),
    at: fc.nat(60),
    ms: fc.integer({ min: 1, max: 60 }),
    fromCall: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
      const engine = new Engine();
      const root = new Timeline({ engine }).add(Tween.get({}, { engine }).wait(5000));
      const starts = new Map();
      const isInTree = (each) => each === root || (each.parent !== null && isInTree(each.parent));
      const timeOf = (each) =>
        each === root
          ? root.position
          : Math.min(each.duration, (timeOf(each.parent) - starts.get(each)) * each.timeScale);

      const apply = ({ kind, pick, at, ms }) => {
        const children = [...starts.keys()].filter(isInTree);
        const timelines = [root, ...children.filter((each) => each instanceof Timeline)];
        const child = children[pick % children.length];
        if (kind === 'add' || kind === 'nest') {
          const made = kind === 'add' ? Tween.get({ x: 0 }, { engine }).to({ x: ms }, ms) : new Timeline({ engine });
          timelines[pick % timelines.length].add(made, at);
          starts.set(made, at);
        }
        if (kind === 'remove') child?.parent.remove(child);
        if (kind === 'kill') child?.kill();
        if (kind === 'scale' && child) child.timeScale = ms % 2 ? 2 : 0.5;
        if (kind === 'turn') root[root.reversed ? 'play' : 'playReverse']();
        if (kind === 'seek') root.seek(at).play();
      };

      for (const each of actions) {
        if (each.fromCall) Tween.get({}, { engine }).call(() => apply(each));
        else apply(each);
        if (each.fromCall || each.kind === 'update') engine.update(each.at / 4);
        for (const tween of starts.keys()) {
          if (tween instanceof Tween && isInTree(tween))
            expect(tween.target.x).toBeCloseTo(Math.max(0, timeOf(tween)), 7);
        }
      }
      root.kill();
      expect(engine.activeCount).toBe(0);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('a child that is sped up begins sooner, and so gives way to one that now begins after it', () => {
  const box = { x: 0 };
  const timeline = new Timeline({ paused: true });
  const sped = Tween.get(box).wait(100).to({ x: 100 }, 100);
  timeline
    .add(sped)
    .add(Tween.get(box).to({ x: -1 }, 10), 80)
    .seek(0);
  sped.timeScale = 2;
  timeline.seek(85);
  // The sped child's step runs from 50 to 100 ms, so the other starts from 60.
  expect(box.x).toBeCloseTo((60 - 1) / 2, 9);
});

test('the duration is the latest end, however the children shrink, grow and leave', () => {
  const change = fc.record({ pick: fc.nat(), scale: fc.constantFrom(0, 0.5, 1, 2, 4), at: fc.nat(20) });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 80, size: 'max' }), (changes) => {
      const timeline = new Timeline({ paused: true });
      const starts = new Map();
      for (const { pick, scale, at } of changes) {
        const child = pick % 3 ? timeline.children[pick % timeline.children.length] : undefined;
        if (!child) starts.set(timeline.add(Tween.get({}).wait(16), at).children.at(-1), at);
        else if (scale) child.timeScale = scale;
        else timeline.remove(child);
        const ends = timeline.children.map((each) => starts.get(each) + 16 / each.timeScale);
        expect(timeline.duration).toBe(Math.max(0, ...ends));
      }
    }),
    { seed: 4 },
  );
});

test('a child at the greatest depth tells its state', () => {
  const engine = new Engine();
  const leaf = Tween.get({ x: 0 }, { engine }).to({ x: 1 }, 100);
  for (let depth = 0, top = leaf; depth < 500; depth++) top = new Timeline({ engine }).add(top);
  engine.update(50);
  expect(leaf.state).toBe('playing');
  engine.update(50);
  expect(leaf.state).toBe('finished');
});

test('a group refuses a tween in place of a list, and stagger a number in place of its options', () => {
  const make = () => Tween.get({}, { paused: true }).wait(10);
  expect(() => new TweenGroup(make())).toThrow('new TweenGroup(): the children is an object; expected a list');
  expect(() => TweenGroup.stagger([1], make, 50)).toThrow('stagger(): the options is 50; expected an object');
});

test('a stagger that fails half-way moves nothing', () => {
  const engine = new Engine();
  const boxes = [{ x: 0 }, {}];
  expect(() => TweenGroup.stagger(boxes, (box) => Tween.get(box, { engine }).to({ x: 1 }, 10), { engine })).toThrow(
    '"x"',
  );
  engine.update(5);
  expect([boxes[0].x, engine.activeCount]).toEqual([0, 0]);
});
