import fc from 'fast-check';
import { animate, bake, Engine, Scope, set, shake, spring, Timeline, Tween } from 'tweenlane';
import { AnimationComponent, ClipTween } from 'tweenlane/clips';
import { describe, expect, test, vi } from 'vitest';
import { ramp } from '../clips/stage';
import { collect } from '../engine/collect';

function stage() {
  const engine = new Engine();
  const scope = new Scope({ engine });
  const [a, b] = [0, 1].map(() => ({ x: 0, y: 0 }));
  const slide = (target, options = {}, x = 100) => scope.run(() => Tween.get(target, options).to({ x }, 100));
  const run = (ms) => (engine.update(ms), [a.x, b.x].map((x) => +x.toFixed(8)));
  return { engine, scope, a, b, slide, run };
}

describe('what belongs to it', () => {
  test('is what is made while it runs, with its engine as the default', () => {
    const { engine, scope, a, slide } = stage();
    const other = new Engine();
    const [inside, named] = [slide(a), slide(a, { engine: other })];
    expect(() => scope.run(() => Tween.get(null))).toThrow();
    const outside = Tween.get(a, { paused: true });
    expect([inside.engine === engine, named.engine === other, outside.engine === Engine.default]).not.toContain(false);
    scope.kill();
    expect([inside, named, outside].map(({ state }) => state)).toEqual(['killed', 'killed', 'paused']);
  });

  test('is also what its listeners make, and not what the listeners of others make', () => {
    const { engine, scope, a, b, slide } = stage();
    const made = [];
    const onComplete = () => made.push(Tween.get({}, { engine }).wait(500));
    slide(a, { onComplete });
    scope.run(() => new Timeline().call(onComplete));
    Tween.get(b, { engine, onComplete }).wait(150);
    scope.run(() => engine.update(200));
    scope.kill();
    expect(made.map(({ state }) => state)).toEqual(['killed', 'killed', 'playing']);
  });

  test('bad input is named', () => {
    expect(() => new Scope({ engine: {} })).toThrow('"engine"');
    expect(() => new Scope().run(5)).toThrow('run()');
    expect(() => (new Scope().timeScale = -1)).toThrow('"timeScale"');
  });
});

describe('pause and play', () => {
  test('one scene waits while the rest goes on', () => {
    const { engine, scope, a, b, slide, run } = stage();
    const tween = slide(a);
    Tween.get(b, { engine }).to({ x: 100 }, 100);
    run(20);
    scope.pause();
    expect([run(30), tween.state, scope.paused]).toEqual([[20, 50], 'paused', true]);
    scope.play();
    expect(run(10)).toEqual([30, 60]);
  });

  test('play resumes only what the scope paused, in its own direction', () => {
    const { scope, a, b, slide, run } = stage();
    const [backward, before, during, never] = [slide(a), slide(b), slide({ x: 0 }), slide({ x: 0 }, { paused: true })];
    run(50);
    backward.playReverse();
    before.pause();
    scope.pause();
    during.pause();
    scope.play();
    expect([run(10), during.state, never.state]).toEqual([[40, 50], 'paused', 'paused']);
  });

  test('resuming takes back nothing that was lost', () => {
    const { engine, scope, a, run } = stage();
    scope.run(() => Tween.get(a).to({ x: 100, y: 100 }, 100));
    run(10);
    Tween.get(a, { engine }).to({ x: -5 }, 5);
    run(10);
    scope.pause().play();
    expect([run(10)[0], a.y]).toEqual([-5, expect.closeTo(30)]);
  });

  test('what starts in a paused scope waits, except for set', () => {
    const { engine, scope, a, b, slide, run } = stage();
    const again = slide(a);
    run(100);
    scope.pause();
    again.restart();
    scope.run(() => (spring(b, { x: 9 }, { duration: 20 }), set(b, { y: 4 })));
    expect([run(50), b.y, engine.activeCount]).toEqual([[0, 0], 4, 0]);
    scope.play();
    expect([run(50)[0], run(1000)[1]]).toEqual([50, 9]);
  });

  test("a component's fade goes on from where it was", () => {
    const [paused, steady] = [stage(), stage()];
    for (const { engine, scope, a, run } of [paused, steady]) {
      const component = new AnimationComponent(a, { engine });
      component.add(ramp({ x: [0, 100] }, 100), 'up').add(ramp({ x: [0, -100] }, 100), 'down');
      scope.run(() => component.play('up'));
      run(20);
      scope.run(() => component.play('down', { fade: 50 }));
      run(20);
    }
    paused.scope.pause();
    expect(paused.run(500)).toEqual(steady.run(0));
    paused.scope.play();
    expect([paused.run(10), paused.run(40)]).toEqual([steady.run(10), steady.run(40)]);
  });
});

describe('timeScale', () => {
  test('multiplies that of each animation, which keeps its own', () => {
    const { scope, a, b, slide, run } = stage();
    const tween = slide(a, { timeScale: 2 });
    slide(b, { ignoreTimeScale: true });
    run(10);
    scope.timeScale = 0.25;
    expect([run(20), tween.timeScale]).toEqual([[30, 30], 2]);
    tween.timeScale = 4;
    expect(run(10)).toEqual([40, 40]);
    scope.timeScale = 0;
    expect(run(10)).toEqual([40, 50]);
    scope.pause().timeScale = 0.5;
    scope.play();
    expect(run(10)).toEqual([60, 60]);
  });

  test('counts once for the children of a timeline, and nested scopes multiply', () => {
    const { scope, a, b, slide, run } = stage();
    scope.timeScale = 0.5;
    const timeline = scope.run(() => new Timeline().add(slide(a)));
    const inner = scope.run(() => new Scope());
    inner.timeScale = 0.5;
    inner.run(() => animate(b, { x: 100 }, { duration: 100 }));
    expect([run(40), timeline.duration]).toEqual([[20, 10], 100]);
    inner.pause();
    scope.pause().play();
    expect(run(40)).toEqual([40, 10]);
    inner.play();
    scope.pause();
    expect(run(40)).toEqual([40, 10]);
    scope.revert();
    expect(run(40)).toEqual([0, 0]);
  });
});

describe('kill', () => {
  test('ends the paused, the finished and the children of other timelines, and the scope can be used again', async () => {
    const { engine, scope, a, b, slide, run } = stage();
    const onKill = vi.fn();
    const finished = slide({ x: 0 });
    run(100);
    const [paused, unplayed, child] = [slide(a, { onKill }), slide(a, { paused: true }), slide(b)];
    const timeline = new Timeline({ engine }).add(child).add(Tween.get({}).wait(100));
    run(30);
    scope.pause().kill().play();
    expect([onKill.mock.calls.length, await paused, timeline.children.length]).toEqual([1, false, 1]);
    expect([finished.restart().state, unplayed.state, run(10)]).toEqual(['killed', 'killed', [30, 30]]);
    slide(a, {}, 130);
    expect(run(10)).toEqual([40, 30]);
  });

  test('also ends what kill listeners make, and goes on after an error', () => {
    const { engine, scope, a, b, slide } = stage();
    slide(a, { onKill: () => slide(a) });
    slide(b, { onKill: () => JSON.parse('{') });
    expect(() => scope.kill()).toThrow(SyntaxError);
    expect(engine.activeCount).toBe(0);
  });
});

describe('revert', () => {
  test('puts back what was there first, whichever animation was made first', () => {
    const { scope, a, b, slide, run } = stage();
    a.x = 7;
    slide(a, { delay: 150 }, -50);
    slide(a, { autoKill: true });
    scope.run(() => Tween.get(b, { additive: true }).by({ x: 64 }, 10));
    run(200);
    a.y = 3;
    scope.kill().revert();
    expect([run(100), a.y]).toEqual([[7, 0], 3]);
  });

  test('undoes sets, colours, clips and a paused shake', () => {
    const { scope, a, b, run } = stage();
    const sprite = { label: 'old', tint: 0x102030 };
    scope.run(() => {
      set(sprite, { label: 'new' });
      bake(animate(sprite, { tint: 'red' }, { duration: 10 }));
      new ClipTween(a, ramp({ x: [5, 100] }, 20));
      Tween.get(a, { delay: 25 }).to({ x: -1 }, 100);
      shake(b, { x: 10 }, 100);
    });
    run(37);
    scope.pause().revert();
    expect([run(0), sprite]).toEqual([[0, 0], { label: 'old', tint: 0x102030 }]);
  });

  test('undoes any mix of animations', () => {
    const makers = [
      (target, delay) => Tween.get(target, { delay }).to({ x: 9, y: 4 }, 40),
      (target, delay) => Tween.get(target, { delay }).from({ y: -3 }, 40),
      (target, delay) => Tween.get(target, { delay, additive: true }).by({ x: 5 }, 40),
      (target, delay) => animate(target, { x: 6 }, { delay, from: { x: 50 }, duration: 30, overwrite: true }),
      (target, delay) => new Timeline().add(Tween.get(target).by({ y: 2 }, 30), delay),
      (target, delay) => shake(target, { x: 5 }, 30, { delay }),
      (target, delay) => spring(target, { y: 20 }, { delay }),
      (target) => set(target, { x: 77 }),
    ];
    const steps = fc.array(fc.tuple(fc.nat(makers.length - 1), fc.nat(40), fc.nat(50)), { maxLength: 6 });
    const property = fc.property(steps, fc.boolean(), (list, killsFirst) => {
      const { engine, scope } = stage();
      const target = { x: 1, y: 2 };
      for (const [kind, delay, ms] of list) {
        scope.run(() => makers[kind](target, delay));
        if (ms > 10) engine.update(ms);
      }
      if (killsFirst) scope.kill();
      scope.revert();
      expect([target.x, target.y, engine.activeCount]).toEqual([expect.closeTo(1, 9), expect.closeTo(2, 9), 0]);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('needs neither the animations that are over nor targets that are gone', async () => {
    const { scope, a, b, slide, run } = stage();
    const child = () => {
      const tween = slide(b);
      scope.run(() => new Timeline().add(tween));
      return tween;
    };
    const refs = [() => slide(a), () => slide(a, { delay: 10 }), child, () => slide({ x: 0 }).target].map(
      (make) => new WeakRef(make()),
    );
    run(50);
    run(100);
    run(1);
    await collect();
    expect(refs.map((ref) => !ref.deref())).not.toContain(false);
    scope.revert();
    expect(run(0)).toEqual([0, 0]);
  });
});
