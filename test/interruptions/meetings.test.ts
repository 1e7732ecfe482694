// Features that are each right alone, where two of them meet.
import { punch, set, shake, spring, Timeline, Tween, TweenGroup } from 'tweenlane';
import { AnimationClip, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { Container } from '../plugins/pixi';
import { expectNear, FRAMES, scene } from './scene';

describe.each(FRAMES)('in frames of %d ms', (frame) => {
  test("a timeline's later step starts from both properties that a loose tween has moved since", () => {
    const { engine, tween, run } = scene(frame);
    tween({ delay: 100 }).to({ x: 72, y: 29 }, 100);
    new Timeline({ engine }).add(tween().to({ y: 7 }, 50)).add(tween().by({ x: 1, y: 1 }, 100), 280);
    expectNear(run(500), { x: 73, y: 30 });
  });

  test('sets that are played back are undone before a later step reads', () => {
    const { tween, run } = scene(frame);
    const sets = tween().set({ x: 42 }).set({ x: 9 });
    run(50);
    tween().wait(200).by({ x: 10 }, 100);
    sets.playReverse();
    expectNear(run(500), { x: 10 });
  });

  test('a lead that reads again ends where it would have, whatever offset has ended meanwhile', () => {
    const { engine, tween, run } = scene(frame);
    tween({ additive: true }).by({ y: 98 }, 100);
    new Timeline({ engine }).add(tween().to({ x: 18 }, 150)).add(tween().from({ x: 43, y: 59 }, 70));
    expectNear(run(500), { x: 18, y: 0 });
  });

  test('an incremental child that has lost a property goes on with its others', () => {
    const { engine, tween, run } = scene(frame);
    tween({ delay: 70 }).by({ y: 62 }, 100);
    const child = tween({ loop: 1, loopMode: 'incremental' }).to({ y: 7 }, 150).set({ x: 27, y: 68 });
    new Timeline({ engine }).add(child).add(tween().to({ y: 7 }, 50), 70);
    expectNear(run(330), { x: 54, y: 7 });
  });

  test("a step starts from what a loop shows in its present pass, and not from the last one's set", () => {
    const { tween, run } = scene(frame);
    tween({ loop: 3 }).to({ x: 4 }, 8).wait(32).set({ x: 1 });
    run(32);
    tween().wait(32).by({ x: 1 }, 32);
    expectNear(run(100), { x: 5 });
  });

  test('a spring takes no velocity from a step that has been played back to its start', () => {
    const { engine, target, tween, run } = scene(frame);
    const back = tween().to({ x: 100 }, 100);
    run(20);
    back.playReverse();
    spring(target, { x: 0 }, { engine, delay: 50 });
    expectNear(run(100), { x: 0 });
  });

  test('a timeline that ends with a clip that rests between its passes writes no more', () => {
    const { engine, target, run } = scene(frame);
    const clip = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: [0, 32], values: [0, 9] }] });
    new Timeline({ engine }).add(new ClipTween(target, clip, { engine, loop: 2, loopDelay: 8 }));
    expectNear(run(200), { x: 9 });
    target.x = -1;
    expectNear(run(200), { x: -1 });
  });

  test('a child starts from what its looping sibling shows on the way back', () => {
    const { engine, tween, run } = scene(frame);
    new Timeline({ engine })
      .add(tween({ loop: 1, loopMode: 'yoyo' }).to({ x: 4 }, 32).wait(32).set({ x: 1 }))
      .add(tween().by({ x: 1 }, 8), 85);
    run(40);
    expectNear(run(100), { x: 5 });
  });

  test('a step keeps what the program has assigned to one property, while its tween moves the other', () => {
    const { target, tween, run } = scene(frame);
    tween().to({ x: 1 }, 10).to({ y: 1 }, 50).wait(20).by({ x: 1, y: 1 }, 10);
    run(30);
    target.x = 100;
    expectNear(run(100), { x: 101, y: 2 });
  });

  test('an offset that ends keeps its gain when it cancels the one under it', () => {
    const { tween, run } = scene(frame);
    tween({ additive: true }).by({ y: 40 }, 200);
    tween({ additive: true }).by({ y: -20 }, 100);
    run(100);
    expectNear(run(100), { y: 20 });
  });

  test('a step starts from what a loop has written over an assignment', () => {
    const { target, tween, run } = scene(frame);
    tween({ loop: true }).to({ x: 4 }, 10).wait(40);
    run(30);
    target.x = 100;
    tween().wait(50).by({ x: 1 }, 10);
    expectNear(run(100), { x: 5 });
  });

  test('a clip that lies over a looping timeline of clips keeps showing as they come and go', () => {
    const { engine, target, run } = scene(frame);
    const slot = (end) => {
      const clip = new AnimationClip({ tracks: [{ path: 'x', type: 'number', times: [0, 32], values: [0, end] }] });
      return new ClipTween(target, clip, { engine, blendIn: 0 });
    };
    new Timeline({ engine }).add(new Timeline({ engine, loop: 2 }).add(slot(5), 21).add(slot(7), 64)).add(slot(-1), 0);
    for (const ms of [60, 40, 60, 200]) expectNear(run(ms), { x: -1 });
  });

  const entrances = {
    delayed: ({ tween }) => tween({ delay: 100 }).from({ alpha: 0 }, 100),
    'after another step': ({ tween }) => tween().to({ y: 5 }, 10).from({ alpha: 0 }, 100),
    staggered: ({ tween, target }) =>
      TweenGroup.stagger([{ alpha: 1 }, { alpha: 1 }, target], (card) => tween({}, card).from({ alpha: 0 }, 100), {
        each: 50,
      }),
  };

  test.each(Object.keys(entrances))('an entrance that is %s ends in full, however often it is repeated', (name) => {
    for (const gap of [20, 40, 70, 120]) {
      const stage = scene(frame, { alpha: 1, y: 0 });
      for (let i = 0; i < 4; i++) {
        entrances[name](stage);
        stage.run(gap);
      }
      expectNear(stage.run(1000), { alpha: 1 });
    }
  });

  test('a from that interrupts a fromTo ends on its goal', () => {
    const { tween, run } = scene(frame);
    tween().fromTo({ x: 0 }, { x: 1 }, 100);
    run(30);
    tween().from({ x: 0 }, 100);
    expectNear(run(200), { x: 1 });
  });

  test('punches that overwrite each other leave nothing behind', () => {
    const { engine, target, run } = scene(frame, { scale: 1 });
    for (let i = 0; i < 5; i++) {
      punch(target, { scale: 0.2 }, 500, { engine, overwrite: true });
      run(50);
    }
    expectNear(run(1000), { scale: 1 });
  });

  test('a shake that is overwritten on one property leaves nothing on the other', () => {
    const { engine, target, tween, run } = scene(frame, { x: 0, y: 100 });
    shake(target, { x: 9, y: 9 }, 500, { engine, seed: 1 });
    run(50);
    tween({ overwrite: true }).to({ x: 5 }, 100);
    expectNear(run(1000), { x: 5, y: 100 });
  });

  test('additive tweens that have ended stay on top of a moving property, and can be played back', () => {
    const { tween, run } = scene(frame);
    tween().to({ x: 1000 }, 1000);
    const nudges = [1, 2, 4].map((x) => tween({ additive: true }).by({ x }, 100));
    expectNear(run(200), { x: 207 });
    nudges[1].playReverse();
    expectNear(run(50), { x: 256 });
    nudges[2].restart();
    expectNear(run(50), { x: 303 });
    nudges[0].revert();
    expectNear(run(1000), { x: 1004 });
  });
});

test('a spring that overwrites another takes over its velocity', () => {
  const [plain, overwriting] = [false, true].map((overwrite) => {
    const { engine, target, run } = scene();
    for (let i = 0; i < 10; i++) {
      spring(target, { x: 100, y: -50 }, { engine, overwrite });
      run(16);
    }
    return target;
  });
  expect(plain.x).toBeGreaterThan(50);
  expectNear(overwriting, plain);
});

test("a spring takes each of a clip's properties over at its own value and velocity", () => {
  const [fromClip, fromTween] = [true, false].map((isClip) => {
    const { engine, target, tween, run } = scene();
    const tracks = Object.entries({ x: 100, y: -40 }).map(([path, end]) => ({
      path,
      type: 'number',
      times: [0, 100],
      values: [0, end],
    }));
    if (isClip) new ClipTween(target, new AnimationClip({ tracks }), { engine });
    else tween().to({ x: 100, y: -40 }, 100);
    run(50);
    spring(target, { x: 0, y: 0 }, { engine });
    return run(30);
  });
  expectNear(fromClip, fromTween, 4);
});

test('of two clips in a timeline, the one that begins later shows, counting its delay', () => {
  const { engine, target, run } = scene();
  const clip = (values, options) => {
    const tracks = [{ path: 'x', type: 'number', times: [0, 100], values }];
    return new ClipTween(target, new AnimationClip({ tracks }), { blendIn: 0, ...options });
  };
  new Timeline({ engine }).add(clip([0, 100], { delay: 50 }), 0).add(clip([500, 600]), 20);
  expect([run(40).x, run(40).x, run(100).x].map(Math.round)).toEqual([520, 30, 100]);
});

test('overwrite finds a step whose nested object was replaced before it began', () => {
  const { target, tween, run } = scene(Infinity, { position: { x: 0, y: 0 } });
  tween({ overwrite: true }).to({ position: { x: 100, y: 100 } }, 100);
  target.position = { x: 0, y: 0 };
  run(50);
  tween({ overwrite: true, delay: 500 }).to({ position: { x: 0 } }, 100);
  expectNear(run(100).position, { x: 50, y: 50 });
});

test.each([1, 7, 30])(
  "a looping timeline's clip that has lost a property never shows again, in frames of %d ms",
  (frame) => {
    const { engine, target, tween, run } = scene(frame);
    const clip = (values) => {
      const tracks = [{ path: 'x', type: 'number', times: [0, 100], values }];
      return new ClipTween(target, new AnimationClip({ tracks }), { blendIn: 0 });
    };
    new Timeline({ engine, loop: 1 }).add(clip([1000, 2000])).add(clip([5, 5]));
    run(50);
    tween().to({ x: 5 }, 10);
    expectNear(run(200), { x: 5 });
  },
);

test('a child that overwrites takes nothing from its siblings', () => {
  const { engine, tween, run } = scene();
  new Timeline({ engine }).add(tween().to({ x: 100 }, 100)).add(tween({ overwrite: true }).to({ x: 0 }, 100));
  expect([run(50).x, run(100).x]).toEqual([50, 50]);
});

test('what a child overwrites before it joins a paused timeline hears nothing of it', async () => {
  const { engine, tween, run, logged, log } = scene();
  const loose = tween({ autoKill: true, ...logged() }).to({ x: 100 }, 100);
  const { finished } = loose;
  run(20);
  new Timeline({ engine, paused: true }).add(tween({ overwrite: true }).to({ x: 0 }, 100));
  expectNear(run(30), { x: 50 });
  run(50);
  expect([log, await finished]).toEqual([['start', 'complete', 'kill'], true]);
});

test('nor does a sibling that was made before it', async () => {
  const { engine, tween, run, logged, log } = scene();
  const first = tween({ autoKill: true, ...logged() }).to({ x: 100 }, 100);
  const { finished } = first;
  const second = tween({ overwrite: true }).to({ x: 0 }, 100);
  new Timeline({ engine }).add(first).add(second);
  expectNear(run(150), { x: 50 });
  expect([log, await finished]).toEqual([['start', 'complete'], true]);
});

test('the default engine tells what a listener has overwritten, even when nothing plays any more', async () => {
  const target = { x: 0 };
  const endless = Tween.get(target, { loop: true }).to({ x: 1 }, 100);
  Tween.get({}).call(() => set(target, { x: 5 }, { overwrite: true }));
  expect([await endless.finished, target.x]).toEqual([false, 5]);
});

test('a child that overwrites does so when its paused timeline plays', () => {
  const { engine, tween, run } = scene();
  const loose = tween().to({ x: 100 }, 100);
  run(20);
  const timeline = new Timeline({ engine, paused: true }).add(tween({ overwrite: true }).wait(50).by({ x: 5 }, 100));
  expect([run(30).x, loose.state]).toEqual([50, 'playing']);
  timeline.play();
  expect([loose.state, run(500).x]).toEqual(['paused', 55]);
});

test('shakes can be removed from an object that has just been destroyed', () => {
  const { engine, tween, run } = scene();
  const sprite = new Container();
  for (const seed of [1, 2]) shake(sprite, { x: 3 }, 200, { engine, seed });
  tween({}, sprite).to({ x: 9 }, 200);
  run(40);
  sprite.on('destroyed', () => Tween.removeTweens(sprite));
  sprite.destroy();
  run(40);
  expect(engine.activeCount).toBe(0);
});

test('a timeline refuses to be additive', () => {
  expect(() => new Timeline({ engine: scene().engine, additive: true })).toThrow(/give it to the children/);
});

test('an additive tween that has ended over a loop is let go of', async () => {
  const { tween, run } = scene();
  tween({ loop: true }).to({ x: 1 }, 1000);
  const ended = new WeakRef(tween({ additive: true }).by({ x: 1 }, 30));
  tween({ additive: true }).by({ x: 2 }, 30);
  run(100);
  await new Promise((resolve) => setTimeout(resolve));
  globalThis.gc();
  expect([!ended.deref(), run(400).x]).toEqual([true, 3.5]);
});
