import fc from 'fast-check';
import { PointLight } from 'three';
import { bake, doColor, doMove, doRotate, Ease, Engine, Timeline, Tween } from 'tweenlane';
import { AnimationClip, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, expectSameRotation, idleClip, makeActor, ramp, turn, walkClip } from './stage';

const [walk, bend, idle] = [walkClip(), walkClip(0.7), idleClip()];

/** `fill(timeline, actor, hips)` adds the children. */
function scene(fill, options = {}) {
  const engine = new Engine();
  const { actor, hips } = makeActor();
  actor.rotation.order = 'YXZ';
  const timeline = new Timeline({ engine, paused: true, ...options });
  fill(timeline, actor, hips);
  return { engine, actor, hips, timeline };
}

const walkOf = (actor, options) => new ClipTween(actor, walk, { rootMotion: true, ...options });

describe('a walk, a turn and a walk', () => {
  const turns = {
    'Euler angles': (actor) => doRotate(actor, { y: Math.PI / 2 }, 1000),
    'a quaternion': (actor) => doRotate(actor, turn(0, Math.PI / 2, 0), 1000),
  };
  /** By time: x, z and the heading in quarter turns. */
  const route = { 3500: [2, 2, 1], 1500: [0, 2, 0.5], 500: [0, 1, 0], 2250: [0, 2, 1], 3000: [1, 2, 1], 0: [0, 0, 0] };

  describe.each(Object.keys(turns))('turned by %s', (kind) => {
    const build = () =>
      scene((timeline, actor) => timeline.add(walkOf(actor)).add(turns[kind](actor)).add(walkOf(actor), 2500));
    const expectOnRoute = ([x, z], quaternion, ms) => {
      expectClose([x, z], route[ms].slice(0, 2), 1e-7);
      expectSameRotation(quaternion, turn(0, (route[ms][2] * Math.PI) / 2, 0), 1e-7);
    };

    test('scrubbing about goes round the corner', () => {
      const { actor, timeline } = build();
      for (const ms of [3500, 1500, 3000, 500, 2250, 0, 3000]) {
        timeline.seek(ms);
        expectOnRoute([actor.position.x, actor.position.z], actor.quaternion, ms);
      }
    });

    test('so does baking', () => {
      const { actor, timeline } = build();
      const { columns } = bake(timeline, { fps: 4, targets: { actor } });
      for (const ms of Object.keys(route)) {
        const at = (name, keys) => [...keys].map((key) => columns[`actor.${name}.${key}`][ms / 250]);
        expectOnRoute(at('position', 'xz'), at('quaternion', 'xyzw'), ms);
      }
    });
  });
});

describe('clips and tweens of one property', () => {
  const rise = ramp({ x: [0, 100] });
  function scrub(fill, ...times) {
    const target = { x: -20 };
    const timeline = new Timeline({ paused: true });
    fill(
      timeline,
      (clip, options) => new ClipTween(target, clip, options),
      () => Tween.get(target),
    );
    return times.map((ms) => (timeline.seek(ms), target.x));
  }

  test('a tween that begins in a clip starts from what the clip shows then, and hides it', () => {
    const fill = (timeline, clip, tween) => timeline.add(clip(rise)).add(tween().by({ x: -8 }, 200), 500);
    expect(scrub(fill, 1000, 600, 250)).toEqual([42, 46, 25]);
  });

  test('a clip that begins in a tween blends from what the tween shows then, and hides it after its own end too', () => {
    const fill = (timeline, clip, tween) =>
      timeline.add(tween().to({ x: 380 }, 4000)).add(clip(rise, { blendIn: 500 }), 1000);
    expect(scrub(fill, 3000, 1250, 500)).toEqual([100, (80 + 25) / 2, 30]);
  });

  test('a leading from after a clip ends on what the clip left', () => {
    const fill = (timeline, clip, tween) => timeline.add(clip(rise)).add(tween().from({ x: 0 }, 1000), 1500);
    expect(scrub(fill, 2000, 1250, 500)).toEqual([50, 100, 50]);
  });

  test('a set puts the actor somewhere else for the next walk', () => {
    const { actor, timeline } = scene((timeline, actor) =>
      timeline
        .add(walkOf(actor))
        .add(Tween.get(actor.position).set({ z: 50 }))
        .add(walkOf(actor)),
    );
    expectClose(
      [1500, 500].map((ms) => (timeline.seek(ms), actor.position.z)),
      [51, 1],
    );
  });

  test("doColor starts from a clip's colour", () => {
    const light = new PointLight();
    const track = { path: 'color', type: 'color', colorSpace: 'linear', times: [0, 100], values: [0, 0, 0, 1, 0, 0] };
    const timeline = new Timeline({ paused: true })
      .add(new ClipTween(light, new AnimationClip({ tracks: [track] })))
      .add(doColor(light, 'blue', 100));
    expectClose(bake(timeline, { fps: 20, targets: { light } }).columns['light.color.r'], [0, 0.5, 1, 0.5, 0]);
    timeline.seek(150);
    expectClose(light.color, [0.5, 0, 0.5]);
  });

  test('a tween that is added once the clip has played, or taken out again, leaves the walk where it was', () => {
    const { engine, actor, timeline } = scene((timeline, actor) => timeline.add(walkOf(actor)).play());
    engine.update(1000);
    const slide = doMove(actor, { z: 10 }, 1000);
    timeline.add(slide).pause();
    const zAt = (ms) => (timeline.seek(ms), actor.position.z);
    expectClose([1500, 500, 0, 2000].map(zAt), [6, 1, 0, 10]);
    slide.kill();
    expectClose([750, 0].map(zAt), [1.5, 0]);
  });

  test('incremental loops around both are refused', () => {
    const fill = (timeline, actor) => timeline.add(walkOf(actor)).add(doMove(actor, { x: 1 }, 100));
    const { timeline } = scene(fill, { loop: 1, loopMode: 'incremental' });
    for (const use of [() => bake(timeline), () => timeline.seek(10)]) {
      expect(use).toThrow('incremental loops has both a clip and a tween that move "position"');
    }
  });

  test('any mix depends on the position alone, whether it is sought, played or baked', () => {
    const makers = {
      walk: (actor, _, ms) => walkOf(actor, { duration: ms, loop: true }),
      bend: (actor, _, ms) => new ClipTween(actor, bend, { rootMotion: true, blendIn: ms / 2 }),
      idle: (actor, _, ms) => new ClipTween(actor, idle, { duration: ms, blendIn: 100, blendOut: 100 }),
      slide: (actor, _, ms) => Tween.get(actor.position).by({ x: 1, z: -3 }, ms, Ease.quadOut),
      turn: (actor, _, ms) => doRotate(actor, { y: 1 }, ms),
      crouch: (_, hips, ms) =>
        Tween.get(hips)
          .wait(100)
          .to({ position: { y: 0.2 } }, ms)
          .by({ position: { x: 1 } }, 100),
    };
    const child = fc.record({
      kind: fc.constantFrom(...Object.keys(makers)),
      at: fc.nat(20),
      length: fc.integer({ min: 1, max: 15 }),
      isNested: fc.boolean(),
    });
    const loops = fc.record({ loop: fc.nat(1), loopMode: fc.constantFrom('restart', 'yoyo') });
    const step = fc.tuple(fc.constantFrom('seek', 'play', 'playReverse'), fc.nat(50));
    const NAMES = ['position.x', 'position.z', 'quaternion.y', 'quaternion.w', 'Hips.position.x', 'Hips.position.y'];
    // A quaternion's sign is free, so its two numbers are compared by their product.
    const canonical = ([x, z, y, w, ...rest]) => [x, z, y * w, w * w, ...rest];
    const shownBy = ({ actor: { position, quaternion }, hips }) =>
      canonical([position.x, position.z, quaternion.y, quaternion.w, hips.position.x, hips.position.y]);
    fc.assert(
      fc.property(
        fc.array(child, { minLength: 2, maxLength: 6 }),
        loops,
        fc.array(step, { minLength: 1, maxLength: 6 }),
        (children, options, steps) => {
          const build = () =>
            scene((timeline, actor, hips) => {
              timeline.add(walkOf(actor), 300);
              for (const { kind, at, length, isNested } of children) {
                const animation = makers[kind](actor, hips, length * 100);
                timeline.add(isNested ? new Timeline({ timeScale: 2 }).add(animation, 200) : animation, at * 100);
              }
            }, options);
          const used = build();
          const bakeOf = ({ timeline, actor, hips }, ms) => {
            const { columns } = bake(timeline, { fps: 20, start: ms, end: ms, targets: { actor, 'actor.Hips': hips } });
            return canonical(NAMES.map((name) => columns[`actor.${name}`][0]));
          };
          for (const [action, amount] of steps) {
            used.timeline[action](amount * 100);
            if (action !== 'seek') for (let i = 0; i < 3; i++) used.engine.update(50 * Math.ceil(amount / 4));
          }
          const ms = used.timeline.position;
          const fresh = build();
          const baked = bakeOf(fresh, ms);
          fresh.timeline.seek(ms);
          for (const other of [shownBy(used), baked, bakeOf(used, ms)]) expectClose(other, shownBy(fresh), 1e-6);
        },
      ),
      { seed: 7, numRuns: 150 },
    );
  });
});
