import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, Timeline, Tween } from 'tweenlane';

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
