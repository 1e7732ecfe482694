import { animate, Batch, doMove, followPath, punch, shake, spring, Timeline, Tween, TweenGroup } from 'tweenlane';
import { ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { ramp } from '../clips/stage';
import { expectNear, FRAMES, outcome, scene } from '../interruptions/scene';

const line = [
  [0, 0],
  [100, 0],
];

// Each moves x for 100 ms.
const kinds = {
  tween: ({ tween }, options) => tween(options).to({ x: 100 }, 100),
  timeline: ({ engine, tween }, options) => new Timeline({ engine, ...options }).add(tween().to({ x: 100 }, 100)),
  stagger: ({ engine, target }, options) =>
    TweenGroup.stagger([target], (each) => Tween.get(each).to({ x: 100 }, 100), { engine, each: 0, ...options }),
  multi: ({ engine, target }, options) => animate([target], { x: 100 }, { engine, duration: 100, ...options }),
  shortcut: ({ engine, target }, options) => doMove(target, { x: 100 }, 100, { engine, ...options }),
  spring: ({ engine, target }, options) => spring(target, { x: 100 }, { engine, duration: 100, ...options }),
  shake: ({ engine, target }, options) => shake(target, { x: 100 }, 100, { engine, seed: 1, ...options }),
  punch: ({ engine, target }, options) => punch(target, { x: 100 }, 100, { engine, ...options }),
  path: ({ engine, target }, options) => followPath(target, line, 100, { engine, ...options }),
  clip: ({ engine, target }, options) => new ClipTween(target, ramp({ x: [0, 100] }, 100), { engine, ...options }),
};

describe.each(Object.keys(kinds))('a %s', (kind) => {
  const make = kinds[kind];

  test('with a delay waits, then starts and moves as it would have', () => {
    const [delayed, prompt] = [scene(), scene()];
    const animation = make(delayed, { delay: 50, ...delayed.logged() });
    make(prompt, {});
    expect([delayed.run(49).x, delayed.log, animation.totalDuration]).toEqual([0, [], expect.closeTo(150)]);
    expectNear(delayed.run(31), prompt.run(30));
    expect([delayed.log, animation.position]).toEqual([['start'], 80]);
  });

  test('can be awaited, and gives whether it completed', async () => {
    const [first, second] = [scene(), scene()];
    const [completed, killed] = [make(first, {}), make(second, {})];
    const results = Promise.all([completed, killed]);
    first.run(50);
    expect(await outcome(completed)).toBe('pending');
    first.run(51);
    killed.kill();
    expect([await outcome(results), await outcome(completed)]).toEqual([[true, false], true]);
  });

  test.each([0, 30, 200])('that is reverted after %i ms is killed, and puts back what was there', (ms) => {
    const stage = scene(Infinity, { x: 7, y: 3 });
    const animation = make(stage, {});
    stage.run(ms);
    expect(animation.revert()).toBe(animation);
    expectNear(stage.target, { x: 7, y: 3 });
    expectNear(stage.run(50), { x: 7, y: 3 });
    expect([animation.state, stage.engine.activeCount]).toEqual(['killed', 0]);
  });
});

describe('delay', () => {
  test.each(FRAMES)('is not repeated by loops, in frames of %d ms', (frame) => {
    const { tween, run } = scene(frame);
    const animation = tween({ delay: 50, loop: 2, loopDelay: 10 }).to({ x: 100 }, 100);
    expect([animation.duration, animation.totalDuration]).toEqual([100, 370]);
    expectNear(run(185), { x: 25 });
    expectNear(run(110), { x: 25 });
  });

  test('is part of the position, and restart() waits for it again', () => {
    const { target, tween, run } = scene();
    const animation = tween({ delay: 100 }).to({ x: 100 }, 100);
    animation.seek(150);
    expect([target.x, animation.progress]).toEqual([50, 0.75]);
    animation.restart();
    expect([run(100).x, run(25).x]).toEqual([0, 25]);
  });

  test('runs at the time scale, and holds back sets and calls', () => {
    const { tween, run, log, logged, note } = scene();
    tween({ delay: 100, timeScale: 2, ...logged() })
      .set({ x: 5 })
      .call(note('call'));
    expect([run(49).x, [...log]]).toEqual([0, []]);
    expect([run(1).x, log]).toEqual([5, ['start', 'call', 'complete']]);
  });

  test("lengthens a child's slot", () => {
    const { engine, tween, run } = scene();
    new Timeline({ engine }).add(tween({ delay: 50 }).to({ x: 100 }, 100)).add(tween().to({ y: 100 }, 100));
    expect([{ ...run(75) }, run(100)]).toEqual([
      { x: 25, y: 0 },
      { x: 100, y: 25 },
    ]);
  });

  test('holds nothing, and the step starts from what is there when it is over', () => {
    const { tween, run } = scene();
    tween({ delay: 100 }).by({ x: 1 }, 100);
    tween().to({ x: 1000 }, 1000);
    expectNear(run(2000), { x: 101 });
  });

  test.each([-1, NaN, '5'])('of %o is an error', (delay) => {
    expect(() => scene().tween({ delay })).toThrow('delay');
  });
});

describe('the ease option', () => {
  test('is the default of every step, and a step may have its own', () => {
    const { tween, run } = scene(Infinity, { x: 0, y: 100, z: 0 });
    tween({ ease: 'quadIn' })
      .to({ x: 100 }, 100)
      .by({ x: 100 }, 100)
      .from({ y: 0 }, 100)
      .fromTo({ z: 0 }, { z: 100 }, 100)
      .to({ x: 300 }, 100, 'linear');
    expectNear([run(50).x, run(100).x, run(100).y, run(100).z, run(100).x], [25, 125, 25, 25, 250]);
  });

  test("is the default of a timeline's children, at any depth, unless they or their steps have one", () => {
    const { engine, tween, run } = scene(Infinity, { child: 0, deep: 0, own: 0, step: 0, inner: 0 });
    new Timeline({ engine, ease: 'quadIn' })
      .add(tween().to({ child: 100 }, 100), 0)
      .add(new Timeline().add(tween().to({ deep: 100 }, 100)), 0)
      .add(tween({ ease: 'cubicIn' }).to({ own: 100 }, 100), 0)
      .add(tween().to({ step: 100 }, 100, 'linear'), 0)
      .add(new Timeline({ ease: 'quadOut' }).add(tween().to({ inner: 100 }, 100)), 0);
    expectNear(run(50), { child: 25, deep: 25, own: 12.5, step: 50, inner: 75 });
  });

  test("leaves a child spring's and a child clip's own curves alone", () => {
    for (const kind of ['spring', 'clip']) {
      const [nested, loose] = [scene(), scene()];
      new Timeline({ engine: nested.engine, ease: 'quadIn' }).add(kinds[kind](nested, {}));
      kinds[kind](loose, {});
      expectNear(nested.run(30), loose.run(30));
    }
  });
});

describe('an ease as text', () => {
  // Each gives the value, out of 100, after 60 of 100 ms.
  const places = {
    to: ({ tween, run }, ease) => (tween().to({ x: 100 }, 100, ease), run(60).x),
    by: ({ tween, run }, ease) => (tween().by({ x: 100 }, 100, ease), run(60).x),
    from: ({ tween, run }, ease) => (tween().from({ x: -100 }, 100, ease), run(60).x + 100),
    fromTo: ({ tween, run }, ease) => (tween().fromTo({ x: 0 }, { x: 100 }, 100, ease), run(60).x),
    ...Object.fromEntries(
      ['tween', 'timeline', 'shortcut', 'path'].map((kind) => [
        `the options of a ${kind}`,
        (stage, ease) => (kinds[kind](stage, { ease }), stage.run(60).x),
      ]),
    ),
    'Tween.value': ({ engine, target, run }, ease) => {
      Tween.value(0, 100, 100, (value) => (target.x = value), { engine, ease });
      return run(60).x;
    },
    "a stagger's spread": ({ engine }, ease) => {
      const targets = Array.from({ length: 6 }, () => ({ x: 0 }));
      TweenGroup.stagger(targets, (each) => Tween.get(each).to({ x: 100 }, 100, 'linear'), {
        engine,
        total: 100,
        ease,
      });
      engine.update(100);
      return 100 - targets[3].x;
    },
    'a batch': (_, ease) => batchValue(new Batch({ count: 1, duration: 100, ease })),
    'Batch.setEase': (_, ease) => {
      const batch = new Batch({ count: 1, duration: 100 });
      batch.setEase(ease);
      return batchValue(batch);
    },
  };

  function batchValue(batch) {
    batch.to.fill(100);
    const [value] = batch.evaluate(60);
    batch.dispose();
    return value;
  }

  describe.each(Object.keys(places))('in %s', (place) => {
    test.each([
      ['cubicOut', 93.6],
      ['steps(4)', 50],
      ['linear(0, 0.8 50%, 1)', 84],
      ['cubic-bezier(0.25, 0.25, 0.75, 0.75)', 60],
    ])('may be %s', (ease, value) => {
      expect(places[place](scene(), ease)).toBeCloseTo(value, 2);
    });

    test('is an error that quotes it when it is no ease', () => {
      expect(() => places[place](scene(), 'wobbly')).toThrow('wobbly');
    });
  });
});

describe('fromTo', () => {
  test('moves between its two values, wherever the target was, and shows the first at once', () => {
    const { target, tween, run } = scene(Infinity, { x: 500, position: { y: 500 } });
    tween()
      .wait(50)
      .fromTo({ x: 10, position: { y: 1 } }, { x: 20, position: { y: 3 } }, 100);
    expect(target).toEqual({ x: 10, position: { y: 1 } });
    expect(run(100)).toEqual({ x: 15, position: { y: 2 } });
    expect(run(100)).toEqual({ x: 20, position: { y: 3 } });
  });

  test('after another move, jumps when it is reached, and going back undoes the jump', () => {
    const { target, tween, run } = scene();
    const animation = tween().to({ x: 100 }, 100).wait(50).fromTo({ x: -10 }, { x: -20 }, 100);
    expect([target.x, run(125).x, run(75).x]).toEqual([0, 100, -15]);
    animation.seek(125);
    expect(target.x).toBe(100);
  });

  test('moves a key that only the second props have from where it is', () => {
    const { tween, run } = scene(Infinity, { x: 500, y: 4 });
    tween().fromTo({ x: 0 }, { x: 10, y: 8 }, 100);
    expect(run(50)).toEqual({ x: 5, y: 6 });
  });

  test('blends colours', () => {
    const { tween, run } = scene(Infinity, { tint: 0xffffff });
    tween().fromTo({ tint: 0x200000 }, { tint: 0x400020 }, 100);
    expect(run(50).tint).toBe(0x300010);
  });

  test.each(FRAMES)('interrupts another, and keeps its own two values, in frames of %d ms', (frame) => {
    const { tween, run } = scene(frame);
    const first = tween().fromTo({ x: 0 }, { x: 100 }, 100);
    run(30);
    tween().fromTo({ x: 10 }, { x: 20 }, 100);
    expectNear(run(50), { x: 15 });
    expectNear(run(200), { x: 20 });
    expect(first.state).toBe('paused');
  });

  test('with a bad value in either props, throws and changes nothing', () => {
    const { target, tween } = scene();
    const animation = tween();
    expect(() => animation.fromTo({ x: NaN }, { x: 1 }, 100)).toThrow('"x"');
    expect(() => animation.fromTo({ x: 5 }, { x: NaN }, 100)).toThrow('"x"');
    expect([target.x, animation.duration]).toEqual([0, 0]);
  });
});

describe('await', () => {
  test('waits for the run that is under way', async () => {
    const { tween, run } = scene();
    const animation = tween().to({ x: 100 }, 100);
    run(100);
    expect(await outcome(animation)).toBe(true);
    animation.restart();
    expect(await outcome(animation)).toBe('pending');
  });

  test('gives false when it is interrupted or reverted', async () => {
    const { tween, run } = scene();
    const [interrupted, reverted] = [tween().to({ x: 100 }, 100), tween().wait(10).to({ x: 0 }, 100)];
    const results = Promise.all([interrupted, reverted]);
    run(50);
    reverted.revert();
    expect(await outcome(results)).toEqual([false, false]);
  });

  test('then() chains as a promise does', async () => {
    const { tween, run } = scene();
    const result = tween()
      .wait(10)
      .then((completed) => `${completed}`)
      .then((text) => text.length);
    run(10);
    expect(await result).toBe(4);
  });
});

describe('revert', () => {
  test('puts back what was there before it first wrote, not when it was made', () => {
    const { target, tween, run } = scene();
    const animation = tween().wait(50).to({ x: 100 }, 100).to({ y: 100 }, 100);
    run(10);
    Object.assign(target, { x: 7, y: 8 });
    run(90);
    animation.revert();
    expect(target).toEqual({ x: 7, y: 8 });
  });

  test.each([
    ['from', (tween) => tween.wait(50).from({ x: 50 }, 100)],
    ['fromTo', (tween) => tween.wait(50).fromTo({ x: 50 }, { x: 60 }, 100)],
  ])('undoes what a leading %s showed', (_, addSteps) => {
    for (const ms of [undefined, 10, 100, 200]) {
      const { target, tween, run } = scene(Infinity, { x: 7 });
      const animation = addSteps(tween());
      if (ms) run(ms);
      animation.revert();
      expect(target.x).toBe(7);
    }
  });

  test('undoes sets, colours and the passes of an incremental loop, and fires only kill', () => {
    const { target, tween, run, log, logged, note } = scene(Infinity, { x: 1, color: 'tomato', name: 'old' });
    const animation = tween({ loop: true, loopMode: 'incremental', ...logged() })
      .set({ name: 'new' })
      .call(note('call'))
      .by({ x: 10 }, 100);
    const fade = tween().to({ color: 'blue' }, 1000);
    run(350);
    log.length = 0;
    animation.revert();
    fade.revert();
    expect([target, log]).toEqual([{ x: 1, color: 'tomato', name: 'old' }, ['kill']]);
  });

  test("undoes a timeline's children in the right order, and kills them", () => {
    const { engine, target, tween, run } = scene(Infinity, { x: 1, y: 2 });
    const children = [tween().to({ x: 10 }, 100), tween().from({ y: 9 }, 100), tween().by({ x: 5, y: 5 }, 100)];
    const timeline = children.reduce((all, child) => all.add(child), new Timeline({ engine }));
    run(250);
    timeline.revert();
    expect([target, children.map(({ state }) => state)]).toEqual([{ x: 1, y: 2 }, Array(3).fill('killed')]);
  });

  test('of the later tween and then the earlier one goes back through both', () => {
    const { target, tween, run } = scene();
    const [first, second] = [tween().to({ x: 100 }, 100), tween().wait(30).to({ x: -100 }, 100)];
    run(80);
    second.revert();
    expectNear(target, { x: 30 });
    first.revert();
    expectNear(target, { x: 0 });
  });

  test('of an offset takes away only that', () => {
    const { tween, run } = scene();
    tween().to({ x: 100 }, 100);
    const offset = tween({ additive: true }).by({ x: 1000 }, 100);
    run(50);
    offset.revert();
    expectNear(run(0), { x: 50 });
    expectNear(run(100), { x: 100 });
  });

  test('a second time does nothing', () => {
    const { target, tween, run } = scene();
    const animation = tween().to({ x: 100 }, 100);
    run(50);
    animation.revert();
    target.x = 9;
    animation.revert();
    expect(target.x).toBe(9);
  });
});

describe('overwrite', () => {
  test.each(['tween', 'shortcut', 'spring', 'shake', 'path', 'clip'])(
    'interrupts a waiting %s at once',
    async (kind) => {
      const stage = scene();
      const waiting = kinds[kind](stage, { delay: 200, ...stage.logged() });
      stage.run(10);
      stage.tween({ overwrite: true }).to({ x: -5 }, 100);
      expect([waiting.state, stage.log]).toEqual(['paused', []]);
      expect([stage.run(1000).x, stage.log, await outcome(waiting)]).toEqual([-5, ['interrupt'], false]);
    },
  );

  test.each(['tween', 'shortcut', 'spring', 'path', 'clip'])('is an option of a %s', (kind) => {
    const stage = scene();
    stage.tween().wait(200).to({ x: -5 }, 100);
    kinds[kind](stage, { overwrite: true });
    expectNear(stage.run(1000), { x: 100 });
  });

  test('interrupts the whole tween, before its own step is reached', () => {
    const { tween, run } = scene();
    tween().to({ x: 100, y: 100 }, 100);
    run(30);
    tween({ overwrite: true }).wait(100).by({ x: 1 }, 100);
    expectNear(run(500), { x: 31, y: 30 });
  });

  test('leaves other properties, other objects and paused tweens alone', () => {
    const { tween, run, log, logged } = scene();
    const others = [tween().to({ y: 1 }, 100), tween({}, { x: 0 }).to({ x: 1 }, 100)];
    const paused = tween({ paused: true, ...logged() }).to({ x: 100 }, 100);
    tween({ overwrite: true }).to({ x: 0 }, 10).to({ x: 0 }, 10);
    run(50);
    expect([others.map(({ state }) => state), log]).toEqual([['playing', 'playing'], []]);
    paused.play();
    expectNear(run(25), { x: 25 });
  });

  test("takes the property from a timeline's children, waiting or not, and the timeline plays on", () => {
    const { engine, tween, run } = scene();
    const timeline = new Timeline({ engine }).add(tween().to({ x: 9 }, 100)).add(tween().to({ x: 99, y: 99 }, 100));
    run(50);
    tween({ overwrite: true }).to({ x: -5 }, 10);
    expect([run(500), timeline.state]).toEqual([{ x: -5, y: 99 }, 'finished']);
  });

  test.each(['play', 'restart'])('acts again on %s()', (control) => {
    const { tween, run } = scene();
    const animation = tween({ overwrite: true }).to({ x: 100 }, 100);
    run(50);
    animation.pause();
    const waiting = tween().wait(200).to({ x: -5 }, 100);
    animation[control]();
    expect([waiting.state, run(1000).x]).toEqual(['paused', 100]);
  });

  test('does not shield a tween from later ones', () => {
    const { tween, run } = scene();
    tween({ overwrite: true }).to({ x: 100 }, 100);
    tween().wait(50).to({ x: -5 }, 10);
    expectNear(run(500), { x: -5 });
  });

  test('leaves the loser able to play again', () => {
    const { tween, run } = scene();
    const loser = tween().wait(100).to({ x: 100 }, 100);
    tween({ overwrite: true }).to({ x: 50 }, 10);
    run(500);
    loser.play();
    expectNear(run(150), { x: 75 });
  });
});

test('onInterrupt and on() both hear of each interruption, until off()', () => {
  const { tween, run, log, note } = scene();
  const listener = note('on');
  const animation = tween({ onInterrupt: note('option') }).to({ x: 100 }, 100);
  animation.on('interrupt', listener);
  for (let round = 0; round < 2; round++) {
    run(10);
    tween().to({ x: 0 }, 10);
    run(20);
    animation.off('interrupt', listener);
    animation.play();
  }
  expect(log).toEqual(['option', 'on', 'option']);
});
