import fc from 'fast-check';
import { PointLight } from 'three';
import { doColor, doRotate, Engine, Timeline, Tween } from 'tweenlane';
import { AnimationClip, AnimationComponent, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, expectSameRotation, makeActor, ramp, turn, walkClip } from './stage';

const rise = ramp({ x: [0, 100], y: [0, 10] });

const players = {
  'a component': (target, clip, options) =>
    new AnimationComponent(target, { clips: { clip }, engine: options.engine }).play('clip', options),
  'a ClipTween': (target, clip, options) => new ClipTween(target, clip, options),
  'a timeline': (target, clip, options) => new Timeline(options).add(new ClipTween(target, clip)),
};

describe.each(Object.keys(players))('a loose tween and a clip in %s', (kind) => {
  function scene(target = { x: -20, y: -20 }) {
    const engine = new Engine();
    return {
      engine,
      target,
      play: (clip = rise, options = {}) => players[kind](target, clip, { engine, ...options }),
      tween: (object = target) => Tween.get(object, { engine }),
      after: (ms) => (engine.update(ms), [target.x, target.y]),
    };
  }

  test('the tween takes its property until the clip is played again, and the other tracks go on', () => {
    const { play, tween, after } = scene();
    const clip = play(rise, { loop: true });
    after(200);
    tween().to({ x: -80 }, 100);
    expectClose([...after(50), ...after(450), ...after(500)], [-30, 2.5, -80, 7, -80, 2]);
    clip.seek(100);
    expectClose(after(100), [-80, 2]);
    clip.play();
    expectClose(after(100), [30, 3]);
  });

  test.each([1, 2, 7, 100])('the tween starts from what the clip shows at that moment, in %i frames', (frames) => {
    const { play, tween, after, target } = scene();
    play();
    tween().wait(250).by({ x: -1000 }, 1000);
    for (let i = 0; i < frames; i++) after(1100 / frames);
    expectClose([target.x, target.y], [25 - 850, 10]);
  });

  test('a tween that begins as the clip ends starts from its last pose, and takes nothing from it', () => {
    const { play, tween, after } = scene();
    const clip = play();
    tween().wait(1000).by({ x: 100 }, 100);
    after(900);
    expectClose(after(150), [150, 10]);
    clip.restart();
    expectClose(after(300), [30, 3]);
  });

  test('of two that are made together, the later wins', () => {
    const [first, second] = [scene(), scene()];
    first.play();
    first.tween().to({ x: -100 }, 1000);
    second.tween().to({ x: -100 }, 1000);
    second.play();
    expectClose([...first.after(500), ...second.after(500)], [-50, 5, 50, 5]);
  });

  test('a tween wins over both an older tween and a clip that was started just before it', () => {
    const { play, tween, after } = scene();
    tween().to({ x: 380 }, 4000);
    after(100);
    play();
    tween().to({ x: -100 }, 1000);
    expectClose(after(500), [-50, 5]);
  });

  test('a clip that starts in a tween takes its properties, and the tween keeps the rest', () => {
    const { play, tween, after } = scene();
    tween().to({ x: 380, y: 380 }, 4000);
    after(1000);
    play(ramp({ x: [0, 100] }));
    expectClose([...after(500), ...after(500), ...after(1000)], [50, 130, 100, 180, 100, 280]);
  });

  test('a restarted clip moves all its tracks again', () => {
    const { play, tween, after } = scene();
    const clip = play();
    after(200);
    tween().to({ x: -80 }, 5000);
    after(200);
    clip.restart();
    expectClose(after(300), [30, 3]);
  });

  test('a paused clip loses nothing, and neither does one of another engine', () => {
    const { play, tween, after, target } = scene();
    const clip = play();
    after(100);
    Tween.get(target, { engine: new Engine() }).to({ y: 0 }, 10).complete();
    clip.pause();
    tween().to({ x: 0 }, 1000);
    after(100);
    clip.play();
    expectClose(after(100), [20, 2]);
  });

  test('an item of a list, and a vector behind a setter, are taken too', () => {
    let at = { x: 0, y: 0 };
    const { play, tween, engine, target } = scene({
      list: [0, 0],
      get at() {
        return { ...at };
      },
      set at(value) {
        at = value;
      },
    });
    const keys = { type: 'vector', times: [0, 1000], values: [0, 0, 100, 100] };
    play(new AnimationClip({ tracks: ['list', 'at'].map((path) => ({ path, ...keys })) }));
    engine.update(100);
    tween(target.list).to({ 1: -10 }, 200);
    tween().to({ at: { x: -10 } }, 200);
    engine.update(100);
    expectClose([...target.list, at.x, at.y], [20, 0, 0, 20]);
  });

  test("a tween of a node's Euler angles takes the clip's quaternion", () => {
    const { actor, hips } = makeActor();
    const { play, engine } = scene(actor);
    const values = [...turn(0, 0, 0), ...turn(0, 1, 0)];
    play(new AnimationClip({ tracks: [{ path: 'Hips/quaternion', type: 'quaternion', times: [0, 1000], values }] }));
    engine.update(500);
    doRotate(hips, { y: -0.5 }, 100, { engine });
    engine.update(25);
    expectSameRotation(hips.quaternion, turn(0, 0.25, 0), 1e-7);
  });

  test("doColor takes all of a clip's colour", () => {
    const { play, engine, target } = scene(new PointLight());
    const track = { path: 'color', type: 'color', colorSpace: 'linear', times: [0, 900], values: [1, 0, 0, 1, 0, 0] };
    play(new AnimationClip({ tracks: [track] }));
    engine.update(100);
    doColor(target, 'blue', 100, { engine });
    engine.update(200);
    expectClose(target.color, [0, 0, 1]);
  });
});

test('the next play fades in from where the tween left the property', () => {
  const engine = new Engine();
  const target = { x: 0, y: 0 };
  const component = new AnimationComponent(target, { engine, clips: { rise, hold: ramp({ x: [60, 60] }) } });
  component.play('rise');
  engine.update(100);
  Tween.get(target, { engine }).to({ x: -40 }, 100);
  engine.update(200);
  component.play('hold', { fade: 200 });
  expectClose(
    [100, 200].map((ms) => (engine.update(ms), target.x)),
    [10, 60],
  );
});

test("a tween steers a component's root motion, which walks on from there", () => {
  const engine = new Engine();
  const { actor } = makeActor();
  new AnimationComponent(actor, { engine, clips: { walk: walkClip() }, rootMotion: true }).play('walk', { loop: true });
  engine.update(500);
  Tween.get(actor.position, { engine }).set({ z: 50 });
  engine.update(0);
  engine.update(500);
  expectClose([actor.position.z], [51]);
});

test("a timeline's later clip takes its property from a loose tween only when it begins, in frames of any size", () => {
  for (const frames of [1, 3, 30]) {
    const engine = new Engine();
    const target = { x: 0, y: 0 };
    new Timeline({ engine })
      .add(new ClipTween(target, ramp({ x: [0, 100] })))
      .add(new ClipTween(target, ramp({ y: [500, 600] })));
    Tween.get(target, { engine }).wait(100).to({ y: -4000 }, 4000);
    if (frames > 1) {
      engine.update(500);
      expectClose([target.x, target.y], [50, -400]);
    }
    for (let i = 0; i < frames; i++) engine.update((frames > 1 ? 1000 : 1500) / frames);
    expectClose([target.y], [550]);
    engine.update(1500);
    expect(target.y).toBe(600);
  }
});

describe.each([1, 3, 30])('in %i frames, a clip blends in from where a loose tween has a property', (frames) => {
  const hold = ramp({ y: [500, 500] });
  const yAfter = (ms, build) => {
    const engine = new Engine();
    const target = { x: 0, y: 0 };
    Tween.get(target, { engine }).wait(100).to({ y: -4000 }, 4000);
    engine.update(200);
    build(target, engine);
    for (let i = 0; i < frames; i++) engine.update(ms / frames);
    return [target.y];
  };

  test("as a component's fade", () => {
    const fade = (target, engine) =>
      new AnimationComponent(target, { engine, clips: { hold } }).play('hold', { fade: 200 });
    expectClose(yAfter(100, fade), [(500 - 100) / 2]);
  });

  test.each([0, 1])('after %i clips of its timeline', (earlier) => {
    const cutscene = (target, engine) => {
      const timeline = new Timeline({ engine }).add(new ClipTween(target, hold, { blendIn: 200 }), 1010);
      if (earlier) timeline.add(new ClipTween(target, ramp({ x: [0, 100] })), 0);
    };
    expectClose(yAfter(1110, cutscene), [(500 - 1110) / 2]);
  });
});

test("a timeline's clip blends in from where a tween left what it took from the clip before", () => {
  const engine = new Engine();
  const target = { x: 0, y: 0 };
  new Timeline({ engine })
    .add(new ClipTween(target, rise))
    .add(new ClipTween(target, ramp({ x: [60, 60], y: [20, 20] }), { blendIn: 200 }));
  Tween.get(target, { engine }).wait(100).to({ x: -40 }, 100);
  for (let i = 0; i < 11; i++) engine.update(100);
  expectClose([target.x, target.y], [10, 15]);
});

test('any loose tweens and delayed clips of one object come out the same at any frame size', () => {
  const part = fc.record({
    isClip: fc.boolean(),
    keys: fc.subarray(['x', 'y'], { minLength: 1 }),
    at: fc.nat(9),
    length: fc.integer({ min: 1, max: 9 }),
  });
  const outcome = (parts, frames) => {
    const engine = new Engine();
    const target = { x: 1, y: 2 };
    const timeline = new Timeline({ engine });
    parts.forEach(({ isClip, keys, at, length }, i) => {
      const moves = (value) => Object.fromEntries(keys.map((key) => [key, value]));
      // No two boundaries coincide.
      const [start, ms] = [at * 100 + i * 7 + 1, length * 100 + 3];
      if (isClip) timeline.add(new ClipTween(target, ramp(moves([i * 100, i * 100 + 50]), ms), { blendIn: 0 }), start);
      else Tween.get(target, { engine }).wait(start).by(moves(-1000), ms);
    });
    for (let i = 0; i < frames; i++) engine.update(1260 / frames);
    return [target.x, target.y];
  };
  fc.assert(
    fc.property(fc.array(part, { minLength: 2, maxLength: 5 }), fc.constantFrom(1, 3, 14), (parts, frames) =>
      expectClose(outcome(parts, frames), outcome(parts, 1260 / 2), 1e-6),
    ),
    { seed: 11, numRuns: 300 },
  );
});
