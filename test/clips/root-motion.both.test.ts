import { Group } from 'three';
import { AnimationClip, bakeRootMotion, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { arc, expectClose, expectSameRotation, makeActor, ramp, turn, walkClip } from './stage';

const clipOf = (...tracks) =>
  new AnimationClip({ name: 'Move', tracks: tracks.map((track) => ({ times: [0, 1000], ...track })) });

function placeAfter(clip, ms, options = {}) {
  const parts = makeActor();
  new ClipTween(parts.actor, clip, { paused: true, loop: true, ...options }).seek(ms);
  return parts;
}

describe('bakeRootMotion', () => {
  test('the way across the floor becomes root motion, and height and pitch stay in the pose', () => {
    const baked = bakeRootMotion(walkClip(0.7), { root: 'Hips' });
    const { positions, angles } = baked.rootMotion;
    expectClose([...positions.slice(-3), angles.at(-1)], [...arc(0.7, 1), 0.7]);
    expectClose(baked.sample(1000)['Hips/position'], [0, 1.02, 0]);
    expectSameRotation(baked.sample(1000)['Hips/quaternion'], turn(0.15, 0, 0));
  });

  test('it keeps the name, length, loop, events and other tracks, and leaves its clip as it was', () => {
    const clip = walkClip(0, { loop: true, duration: 1200, events: [{ time: 5, name: 'step' }] });
    const { tracks, ...rest } = clip.toJSON();
    const baked = bakeRootMotion(clip).toJSON();
    expect(baked).toMatchObject(rest);
    expect(baked.tracks).toContainEqual(tracks[2]);
    expect(clip.toJSON()).toEqual({ tracks, ...rest });
  });

  test('it has every frame and every key of the root, so no corner is cut', () => {
    const clip = clipOf({ path: 'Hips/position.x', type: 'number', times: [0, 130, 600], values: [0, 5, 0] });
    const { times, positions } = bakeRootMotion(clip, { fps: 4 }).rootMotion;
    expect([times, positions[3]]).toEqual([[0, 130, 250, 500, 600], 5]);
  });

  test('a spin goes on past a whole turn', () => {
    const clip = clipOf({ path: 'Hips/quaternion', type: 'euler', values: [0, 0, 0, 0, 900, 0] });
    expectClose(bakeRootMotion(clip, { root: 'Hips' }).rootMotion.angles.slice(-1), [5 * Math.PI]);
  });

  test('a somersault goes straight on, and does not turn the actor', () => {
    const clip = clipOf(
      { path: 'Hips/position', type: 'vector', values: [0, 1, 0, 0, 1, 3] },
      { path: 'Hips/quaternion', type: 'euler', values: [0, 0, 0, 360, 0, 0] },
    );
    for (const ms of [500, 750, 10_000]) {
      const { actor } = placeAfter(clip, ms, { rootMotion: true });
      expectClose(actor.position, [0, 0, 0.003 * ms]);
      expectSameRotation(actor.quaternion, [0, 0, 0, 1]);
    }
  });

  test('with turns off, the actor only slides and the turning stays in the pose', () => {
    const { actor, hips } = placeAfter(walkClip(0.7), 2500, { rootMotion: { turns: false } });
    expectClose(
      actor.position,
      arc(0.7, 1).map((n, i) => 2 * n + arc(0.7, 0.5)[i]),
    );
    expectClose([...actor.quaternion, ...hips.quaternion], [0, 0, 0, 1, ...turn(0.125, 0.35, 0)]);
  });

  test.each(['x', 'y', 'z'])('with %s up, a step and a quarter turn walk round a square on that floor', (up) => {
    const axis = 'xyz'.indexOf(up);
    const vector = (...numbers) => [0, 1, 2].map((i) => numbers[(i + 3 - axis) % 3]);
    const clip = clipOf(
      { path: 'Hips/position', type: 'vector', values: [0, 0, 0, ...vector(0.1, 1, 0)] },
      { path: 'Hips/quaternion', type: 'euler', values: [0, 0, 0, ...vector(90, 0, 0)] },
    );
    const corners = [1, 2, 3, 4].flatMap((n) => [...placeAfter(clip, n * 1000, { rootMotion: { up } }).actor.position]);
    expectClose(corners, [...vector(0, 1, 0), ...vector(0, 1, 1), ...vector(0, 0, 1), 0, 0, 0]);
  });

  test('the default root is the topmost node whose position moves', () => {
    const clip = clipOf(
      { path: 'Rig/Hips/Hand/position', type: 'vector', values: [0, 0, 0, 9, 0, 0] },
      { path: 'Rig/position', type: 'vector', values: [1, 1, 1, 1, 1, 1] },
      { path: 'Rig/Hips/position', type: 'vector', values: [0, 0, 0, 0, 0, 2] },
    );
    const ends = [{}, { root: 'Hand' }, { root: 'Rig' }].map((options) =>
      bakeRootMotion(clip, options).rootMotion.positions.slice(-3),
    );
    expect(ends).toEqual([
      [0, 0, 2],
      [9, 0, 2],
      [0, 0, 0],
    ]);
  });

  test('actors of one kind share the clip that is baked on entry', () => {
    const clip = walkClip();
    const [first, second] = [0, 1].map(
      () => new ClipTween(makeActor().actor, clip, { paused: true, rootMotion: true }),
    );
    expect(first.clip).toBe(second.clip);
  });

  test('a baked clip plays on the spot with rootMotion off', () => {
    const { actor, hips } = placeAfter(bakeRootMotion(walkClip()), 1500, { rootMotion: false });
    expectClose([...actor.position, ...hips.position], [0, 0, 0, 0, 1.01, 0]);
  });

  test('a plain object with only a position is carried too', () => {
    const actor = { position: [1, 0, 1], Hips: { position: { x: 0 } } };
    new ClipTween(actor, ramp({ 'Hips/position.x': [0, 2] }), { paused: true, loop: true, rootMotion: true }).seek(
      2500,
    );
    expectClose([...actor.position, actor.Hips.position.x], [6, 0, 1, 0]);
  });

  test.each([
    [walkClip(), { root: 'Hip' }, 'the clip "Walk" has no position or quaternion track for "Hip"'],
    [
      clipOf({ path: 'Arm/quaternion', type: 'euler', values: [0, 0, 0, 0, 90, 0] }),
      {},
      'the clip "Move" has no position track',
    ],
    [ramp({ 'position.x': [0, 1] }), {}, 'the root is the actor itself'],
    [walkClip(), { actor: new Group() }, 'the actor has no node "Hips"'],
    [walkClip(), { fps: 0 }, '"fps" is 0'],
    [walkClip(), { fps: 1e9 }, 'the number of frames is 1000000000; expected at most 1000000'],
    [walkClip(), { up: 'w' }, '"up" is "w"'],
  ])('what can not be baked gets an error that says why (%#)', (clip, options, message) => {
    expect(() => bakeRootMotion(clip, options)).toThrow(`bakeRootMotion(): ${message}`);
  });
});
