import fc from 'fast-check';
import { Group, Vector3 } from 'three';
import { bake, Engine, Timeline, Tween } from 'tweenlane';
import { AnimationClip, bakeRootMotion, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import {
  arc,
  expectClose,
  expectSameRotation,
  idleClip,
  makeActor,
  named,
  snapshot,
  turn,
  walkClip,
} from '../clips/stage';

const BEND = 0.7;

/** A straight walk, a faster turning one that blends in over it, and an idle that blends in over that. */
function cutscene(hooks = {}) {
  const engine = new Engine();
  const { actor, hips } = makeActor();
  actor.position.set(5, 0, -3);
  actor.quaternion.copy(turn(0, 1, 0));
  const timeline = new Timeline({ engine })
    .add(new ClipTween(actor, walkClip(), { loop: true, duration: 2500, rootMotion: 'Hips', ...hooks }), 100)
    .add(new ClipTween(actor, walkClip(BEND), { speed: 2, loop: 3, rootMotion: true, ...hooks }), '-=300')
    .add(new ClipTween(actor, idleClip(), hooks), '-=400');
  return { engine, actor, hips, timeline };
}

describe('a cutscene with root motion', () => {
  test('a clip lasts its length ÷ speed, or loops to fill its slot', () => {
    expect(cutscene().timeline.children.map((child) => child.totalDuration)).toEqual([2500, 2000, 1000]);
  });

  test('a walk carries the actor from where it stands, the way it faces', () => {
    const { actor, timeline } = cutscene();
    timeline.seek(2100);
    expectClose(actor.position, [5 + 4 * Math.sin(1), 0, -3 + 4 * Math.cos(1)]);
  });

  test.each([7, 60, 240])('playing at %i frames a second puts the actor where one seek does', (fps) => {
    const played = cutscene();
    for (let frame = 1; played.timeline.state === 'playing'; frame++) {
      played.engine.update(1000 / fps);
      if (frame % Math.ceil(fps / 7) && played.timeline.state === 'playing') continue;
      const sought = cutscene();
      sought.timeline.seek((frame * 1000) / fps);
      expectClose(snapshot(played.actor), snapshot(sought.actor), 1e-8);
    }
  });

  test('pose and place depend on the position alone, whatever was played and sought before', () => {
    const step = fc.tuple(fc.constantFrom('seek', 'play', 'playReverse'), fc.integer({ min: 0, max: 5000 }));
    fc.assert(
      fc.property(fc.array(step, { minLength: 1, maxLength: 8 }), (steps) => {
        const { engine, actor, timeline } = cutscene();
        for (const [action, ms] of steps) {
          timeline[action](ms);
          if (action !== 'seek') engine.update(ms / 3);
        }
        const fresh = cutscene();
        fresh.timeline.seek(timeline.position);
        expectClose(snapshot(actor), snapshot(fresh.actor), 1e-8);
      }),
      { seed: 8, numRuns: 150 },
    );
  });

  test('a thousand loops of a turning walk stay on their circle and on the floor', () => {
    for (const step of [1e6, 40]) {
      const engine = new Engine();
      const { actor, hips } = makeActor();
      new Timeline({ engine }).add(
        new ClipTween(actor, walkClip(BEND), { loop: true, duration: 1e6, rootMotion: true }),
      );
      while (engine.activeCount) engine.update(step);
      expectClose(actor.position, arc(BEND, 1000));
      expect(actor.position.y).toBe(0);
      expectSameRotation(actor.quaternion, turn(0, BEND * 1000, 0));
      expectClose(hips.position, [0, 1.02, 0]);
      expectSameRotation(hips.quaternion, turn(0.15, 0, 0));
    }
  });

  test('the hips go through the world just as the unbaked clip has them, under a turned and scaled armature', () => {
    const build = () => {
      const { hips } = makeActor();
      const armature = named(new Group(), 'Armature', hips);
      armature.quaternion.copy(turn(-1.2, 0.4, 0));
      armature.scale.setScalar(0.5);
      armature.position.set(1, 2, 3);
      const actor = named(new Group(), '', armature);
      actor.scale.setScalar(3);
      return { actor, hips };
    };
    const [carried, plain] = [build(), build()];
    const tweens = [carried, plain].map(
      ({ actor }, i) => new ClipTween(actor, walkClip(BEND), { paused: true, rootMotion: !i }),
    );
    for (const ms of [0, 250, 600, 1000]) {
      for (const tween of tweens) tween.seek(ms);
      for (const { hips } of [carried, plain]) hips.updateWorldMatrix(true, false);
      expectClose(carried.hips.matrixWorld.elements, plain.hips.matrixWorld.elements);
    }
    expect(carried.actor.position.y).toBe(0);
    expect(carried.actor.position.length()).toBeGreaterThan(1);
  });

  test('a walk that blends into an idle slows evenly, and never slides back', () => {
    const { actor } = makeActor();
    const timeline = new Timeline({ paused: true })
      .add(new ClipTween(actor, walkClip(), { rootMotion: true }))
      .add(new ClipTween(actor, idleClip()), 600);
    for (const ms of [600, 700, 800, 1000, 1600]) {
      const into = Math.min(ms - 600, 400) / 1000;
      timeline.seek(ms);
      expectClose(actor.position, [0, 0, 1.2 + 2 * (into - into ** 2 / 0.8)]);
    }
  });

  test('the next cutscene goes on from the place and blends from the pose that the last one left', () => {
    const { engine, actor, hips, timeline } = cutscene();
    const next = new Timeline({ engine, paused: true });
    next.add(new ClipTween(actor, walkClip(), { rootMotion: true, blendIn: 500 }));
    timeline.on('complete', () => next.play());
    engine.update(timeline.duration);
    const [left, place] = [snapshot(actor), actor.position.clone()];
    engine.update(0);
    expectClose(snapshot(actor), left);
    engine.update(250);
    expectClose([hips.position.y], [(0.9 + 1.005) / 2]);
    expectClose(actor.position, new Vector3(0, 0, 0.5).applyQuaternion(actor.quaternion).add(place));
  });

  test('cutscenes inside a longer timeline carry on from one another, at their own speeds', () => {
    const { actor } = makeActor();
    const scene = (options) => new Timeline(options).add(new ClipTween(actor, walkClip(BEND), { rootMotion: true }));
    const film = new Timeline({ paused: true })
      .add(scene({ timeScale: 2 }))
      .add(scene({ loop: 2, loopMode: 'incremental' }))
      .add(scene({ loop: 1, loopMode: 'yoyo' }));
    for (const [ms, walked] of [
      [5500, 4],
      [250, 0.5],
      [3000, 3.5],
      [4750, 4.75],
      [0, 0],
    ]) {
      film.seek(ms);
      expectClose(actor.position, arc(BEND, walked));
    }
  });

  test('root motion baked ahead of time into the saved file gives the same cutscene', () => {
    const saved = JSON.stringify(bakeRootMotion(walkClip(BEND), { root: 'Hips', fps: 60 }));
    const clip = AnimationClip.fromJSON(saved);
    expect(clip.rootMotion.times).toHaveLength(61);
    const { actor } = makeActor();
    new ClipTween(actor, clip, { paused: true, loop: true }).seek(7350);
    expectClose(actor.position, arc(BEND, 7.35));
    expect(bakeRootMotion(clip)).toBe(clip);
  });

  test('hooks that bake are fired once each, and baking fires none', () => {
    const log = [];
    const hook = (name) => (tween) => {
      log.push(name);
      bakeRootMotion(walkClip(), { actor: tween.target });
      bake(tween.parent, { fps: 5 });
    };
    const { engine } = cutscene({ onEnter: hook('enter'), onExit: hook('exit') });
    while (engine.activeCount) engine.update(100);
    expect(log).toEqual(['enter', 'enter', 'exit', 'enter', 'exit', 'exit']);
  });

  test('bake gives the frames that seeking gives, and leaves the actor alone', () => {
    const { actor, hips, timeline } = cutscene();
    timeline.seek(1234);
    const before = snapshot(actor);
    const { times, columns } = bake(timeline, { fps: 10, targets: { actor } });
    expect(snapshot(actor)).toEqual(before);
    const names = ['position.x', 'position.z', 'quaternion.y', 'Hips.position.y', 'Hips.quaternion.x'];
    times.forEach((ms, frame) => {
      timeline.seek(ms);
      expectClose(
        names.map((name) => columns[`actor.${name}`][frame]),
        [actor.position.x, actor.position.z, actor.quaternion.y, hips.position.y, hips.quaternion.x],
      );
    });
    expect(Object.keys(bake(timeline, { targets: { hips } }).columns)).toContain('hips.position.y');
  });

  test('a walk starts where a tween before it has put the actor, when sought and when baked', () => {
    const { actor } = makeActor();
    const timeline = new Timeline({ paused: true })
      .add(Tween.get(actor.position).to({ z: 10 }, 1000))
      .add(new ClipTween(actor, walkClip(), { rootMotion: true }), 1500);
    const expected = [0, 5, 10, 10, 11, 12];
    expectClose(bake(timeline, { fps: 2, targets: { actor } }).columns['actor.position.z'], expected);
    for (const frame of [5, 1, 4, 2, 5, 0, 3]) {
      timeline.seek(frame * 500);
      expectClose([actor.position.z], [expected[frame]]);
    }
  });
});
