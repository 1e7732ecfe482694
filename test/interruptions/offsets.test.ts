import { punch, shake, Scope, spring, Timeline, Tween } from 'tweenlane';
import { ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { ramp } from '../clips/stage';
import { expectNear, FRAMES, outcome, scene } from './scene';

const offsets = {
  shake: ({ engine, target }, options) => shake(target, { x: 20 }, 300, { engine, seed: 7, ...options }),
  punch: ({ engine, target }, options) => punch(target, { x: 20 }, 300, { engine, ...options }),
  'by step': ({ tween }, options) => tween({ additive: true, ...options }).by({ x: 30 }, 300),
};

/** What the offset adds after a time, when nothing else moves. */
function alone(kind, ms) {
  const stage = scene();
  offsets[kind](stage);
  return stage.run(ms).x;
}

describe.each(FRAMES)('in frames of %d ms', (frame) => {
  describe.each(Object.keys(offsets))('a %s', (kind) => {
    const [soon, last] = [() => alone(kind, 110), kind === 'by step' ? 30 : 0];

    // Each moves x by 1 in a millisecond, for a second.
    const movers = {
      tween: ({ tween }) => tween().to({ x: 1000 }, 1000),
      timeline: ({ engine, tween }) => new Timeline({ engine }).add(tween().to({ x: 1000 }, 1000)),
      clip: ({ engine, target }) => new ClipTween(target, ramp({ x: [0, 1000] }), { engine }),
      'tween of additive steps': ({ tween }) => tween({ additive: true }).by({ x: 1000 }, 1000),
    };

    test.each(Object.keys(movers))('lies on a %s, and both complete', async (mover) => {
      const stage = scene(frame);
      const move = movers[mover](stage);
      stage.run(200);
      const offset = offsets[kind](stage);
      expectNear(stage.run(110), { x: 310 + soon() });
      expectNear(stage.run(1000), { x: 1000 + last });
      expect([await outcome(move.finished), await outcome(offset.finished)]).toEqual([true, true]);
    });

    test('lies on a spring', () => {
      const [stage, plain] = [scene(frame), scene()];
      for (const { engine, target } of [stage, plain]) spring(target, { x: 500 }, { engine });
      offsets[kind](stage);
      expectNear(stage.run(110), { x: plain.run(110).x + soon() });
      expectNear(stage.run(5000), { x: 500 + last });
    });

    test('lies on a looping pulse, which pulses on', () => {
      const stage = scene(frame);
      stage.tween({ loop: true, loopMode: 'yoyo' }).to({ x: 100 }, 100);
      stage.run(50);
      offsets[kind](stage);
      expectNear(stage.run(110), { x: 40 + soon() });
      expectNear(stage.run(515), { x: 75 + last });
    });

    test('stays on top of a step that begins under it, which starts from the value without it', () => {
      const stage = scene(frame);
      offsets[kind](stage, stage.logged());
      stage.tween().wait(60).to({ x: 500 }, 500);
      expectNear(stage.run(110), { x: 50 + soon() });
      expectNear(stage.run(1000), { x: 500 + last });
      expect(stage.log).toEqual(['start', 'complete']);
    });

    test('is part of the start of a step that begins once it has ended', () => {
      const stage = scene(frame);
      offsets[kind](stage);
      stage.tween().wait(350).to({ x: 500 }, 100);
      expectNear(stage.run(400), { x: (last + 500) / 2 });
      expectNear(stage.run(100), { x: 500 });
    });

    test('stays on top when one tween takes over from another under it', () => {
      const stage = scene(frame);
      stage.tween().to({ x: 1000 }, 1000);
      offsets[kind](stage);
      stage.tween().wait(60).by({ x: -1000 }, 1000);
      expectNear(stage.run(110), { x: 10 + soon() });
    });

    test('adds up with another of its kind', () => {
      const stage = scene(frame);
      offsets[kind](stage);
      stage.run(70);
      offsets[kind](stage);
      expectNear(stage.run(110), { x: alone(kind, 180) + soon() });
      expectNear(stage.run(500), { x: 2 * last });
    });

    test('lies on a tween from inside a timeline', () => {
      const stage = scene(frame);
      stage.tween().to({ x: 1000 }, 1000);
      new Timeline({ engine: stage.engine }).add(offsets[kind](stage), 200);
      expectNear(stage.run(310), { x: 310 + soon() });
      expectNear(stage.run(1000), { x: 1000 + last });
    });

    test('is interrupted by overwrite', () => {
      const stage = scene(frame);
      offsets[kind](stage, stage.logged());
      stage.run(110);
      stage.tween({ overwrite: true }).to({ x: 500 }, 100);
      expectNear(stage.run(500), { x: 500 });
      expect(stage.log).toEqual(['start', 'interrupt']);
    });
  });

  test('a punch during a pop-in ends at full size', () => {
    const { engine, target, tween, run } = scene(frame, { scale: 0 });
    tween().to({ scale: 1 }, 300);
    run(100);
    punch(target, { scale: 0.2 }, 300, { engine });
    expectNear(run(400), { scale: 1 });
  });

  test('two additive steps of 64 end at 128', () => {
    const { tween, run } = scene(frame);
    tween({ additive: true }).by({ y: 64 }, 200);
    run(100);
    tween({ additive: true }).by({ y: 64 }, 200);
    expectNear(run(50), { y: 48 + 16 });
    expectNear(run(150), { y: 128 });
  });

  test("an additive tween's to steps still take over", () => {
    const { tween, run } = scene(frame);
    const first = tween().to({ x: 1000 }, 1000);
    tween({ additive: true }).wait(100).to({ x: -1 }, 100);
    expectNear(run(1200), { x: -1 });
    expect(first.state).toBe('paused');
  });

  test('an additive step that is played back takes its own share away', () => {
    const { tween, run } = scene(frame);
    const first = tween({ additive: true }).by({ y: 64 }, 200);
    tween({ additive: true }).by({ y: 10 }, 400);
    run(100);
    first.playReverse();
    expectNear(run(400), { y: 10 });
  });
});

test.each(Object.keys(offsets))('what the program adds in each frame adds up under a %s', (kind) => {
  const stage = scene();
  offsets[kind](stage);
  for (let frame = 1; frame <= 60; frame++) {
    stage.target.x += 10;
    expectNear(stage.run(10), { x: 10 * frame + alone(kind, 10 * frame) });
  }
  expectNear(stage.target, { x: kind === 'by step' ? 630 : 600 });
});

test('seeking an additive step that another has started from adds only what the seek changes', () => {
  const { tween, run } = scene();
  const first = tween({ additive: true }).by({ y: 64 }, 200);
  run(200);
  tween().to({ y: 164 }, 100);
  run(50);
  first.seek(200);
  expectNear(run(25), { y: 139 });
  first.seek(100);
  expectNear(run(25), { y: 164 - 32 });
});

test('a killed additive step leaves the target as it is', () => {
  const { tween, run } = scene();
  const first = tween({ additive: true }).by({ y: 64 }, 200);
  tween({ additive: true }).by({ y: 10 }, 400);
  run(100);
  first.kill();
  expectNear(run(400), { y: 42 });
});

describe.each(['shake', 'punch'])('a %s leaves nothing behind', (kind) => {
  const endings = {
    kill: ({ offset }) => offset.kill(),
    removeTweens: ({ target }) => Tween.removeTweens(target),
    killAll: ({ engine }) => engine.killAll(),
    'a signal': ({ controller }) => controller.abort(),
    'killing its scope': ({ scope }) => scope.kill(),
  };

  describe.each(['playing', 'paused', 'in a timeline', 'in a paused timeline'])('when it is %s', (how) => {
    test.each(Object.keys(endings))('and is ended by %s', (ending) => {
      const stage = scene();
      const { engine, target } = stage;
      const [scope, controller] = [new Scope(), new AbortController()];
      const offset = scope.run(() => offsets[kind](stage, { signal: controller.signal }));
      const root = how.includes('timeline') ? new Timeline({ engine }).add(offset) : offset;
      expect(Math.abs(stage.run(110).x)).toBeGreaterThan(0.1);
      if (how.includes('paused')) root.pause();
      target.x += 5;
      endings[ending]({ engine, target, offset, scope, controller });
      expectNear(target, { x: 5 });
      expectNear(stage.run(500), { x: 5 });
    });
  });

  test('when it is killed beside another, which goes on', () => {
    const stage = scene();
    const first = offsets[kind](stage);
    stage.run(70);
    offsets[kind](stage);
    stage.run(110);
    first.kill();
    expectNear(stage.target, { x: alone(kind, 110) });
    expect(stage.run(500).x).toBe(0);
  });
});

test('offsets reach nested numbers, however they are named', () => {
  const { engine, target, tween, run } = scene(Infinity, { position: { x: 0, y: 0 } });
  tween().to({ position: { x: 1000 } }, 1000);
  run(200);
  offsets.shake({ engine, target: target.position });
  expectNear(run(110).position, { x: 310 + alone('shake', 110) });
  expectNear(run(1000).position, { x: 1000 });
});
