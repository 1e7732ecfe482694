import { Bone, Group, Mesh, Vector3 } from 'three';
import { Engine, Timeline } from 'tweenlane';
import { AnimationClip, AnimationComponent, bakeRootMotion, ClipTween } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { randomSource } from '../compat/random-source';
import { expectClose, named, turn } from './stage';

const track = (path, type, values, more = {}) => ({ path, type, times: [0, 1000], values, ...more });
const clipOf = (name, ...tracks) => new AnimationClip({ name, tracks });
const bone = (name, ...children) => named(new Bone(), name, ...children);
const pointOf = (actor, name) => [...actor.getObjectByName(name).getWorldPosition(new Vector3())];
const matrixOf = (actor, name) => {
  actor.updateMatrixWorld();
  return actor.getObjectByName(name).matrixWorld.clone();
};

/** Each plays clips of one second after each other, and gives a function that goes on to a later time. */
const players = {
  component(actor, clips, rootMotion) {
    const engine = new Engine();
    const component = new AnimationComponent(actor, { clips, engine, rootMotion });
    let [now, begun] = [0, 0];
    return (time) => {
      for (; begun * 1000 < time; begun++) {
        engine.update(begun * 1000 - now);
        now = begun * 1000;
        component.play(clips[begun].name);
      }
      engine.update(time - now);
      now = time;
    };
  },
  timeline(actor, clips, rootMotion) {
    const timeline = new Timeline({ paused: true });
    for (const clip of clips) {
      const isPlaced = clip.tracks.some(({ path }) => path.includes('position'));
      timeline.add(new ClipTween(actor, clip, { rootMotion: isPlaced && rootMotion }));
    }
    return (time) => timeline.seek(time);
  },
  'timeline that is built from its end'(actor, clips, rootMotion) {
    const timeline = new Timeline({ paused: true });
    for (const clip of clips.toReversed()) {
      const isPlaced = clip.tracks.some(({ path }) => path.includes('position'));
      timeline.add(new ClipTween(actor, clip, { rootMotion: isPlaced && rootMotion }), clips.indexOf(clip) * 1000);
    }
    return (time) => timeline.seek(time);
  },
};

function makeRig(hips = 'Hips') {
  const legs = ['L', 'R'].map((side) => bone(`Leg${side}`, bone(`Foot${side}`)));
  const body = bone(hips, bone('Spine', bone('Head')), ...legs);
  return named(new Group(), 'Actor', bone('Root', bone('FootIK'), body, bone('Pole')), named(new Mesh(), 'Skin'));
}

describe.each(Object.entries(players))('on a %s', (_, play) => {
  const rootTurn = track('Root/quaternion', 'euler', [0, 0, 0, 0, 90, 0]);
  const stand = track('Hips/position', 'vector', [0, 1, 0, 0, 1, 0]);
  const walk = track('Hips/position', 'vector', [0, 1, 0, 0, 1, 2]);
  const setBack = track('Root/quaternion', 'euler', [0, 0, 0, 0, 0, 0]);

  test.each([
    ['sets it back', [rootTurn], [setBack, walk]],
    ['sets it back, and the first has a track for the hips', [rootTurn, stand], [setBack, walk]],
    ['has no track for it', [rootTurn], [walk]],
    ['has no track for it, and it was turned by its Euler angle', [track('Root/rotation.y', 'number', [0, 1])], [walk]],
  ])('after a clip has turned a node above the root, a walk goes its own way if it %s', (_, first, second) => {
    const actor = makeRig();
    play(actor, [clipOf('Turn', ...first), clipOf('Walk', ...second)], true)(1750);
    expectClose([...actor.position, ...pointOf(actor, 'Hips')], [0, 0, 1.5, 0, 1, 1.5]);
    expectClose(actor.getObjectByName('Hips').getWorldQuaternion(turn(0, 0, 0)), [0, 0, 0, 1]);
  });

  test.each(['Hips', 'Bone.001'])('the body under %s stands while only a helper or a limb travels', (hips) => {
    for (const helper of ['FootIK', 'FootL']) {
      for (const body of [[], [{ ...stand, path: `${hips}/position` }]]) {
        const actor = makeRig(hips);
        play(actor, [clipOf('Kick', track(`${helper}/position.z`, 'number', [0, 2]), ...body)], true)(500);
        expectClose([...actor.position, pointOf(actor, 'Head')[2], pointOf(actor, helper)[2]], [0, 0, 0, 0, 1]);
      }
    }
  });

  test('a node above the hips that only bobs is not taken for the root', () => {
    const actor = makeRig();
    play(actor, [clipOf('Walk', track('Root/position.y', 'number', [0, 0.2]), walk)], true)(500);
    expectClose([...actor.position, ...pointOf(actor, 'Hips')], [0, 0, 1, 0, 1.1, 1]);
  });

  test.each(Array.from({ length: 40 }, (_, seed) => seed))('random rig %i moves as its clip was authored', (seed) => {
    const { random } = randomSource(seed + 1);
    const within = (reach) => (random() * 2 - 1) * reach;
    const three = (reach) => [within(reach), within(reach), within(reach)];
    const hips = seed % 2 ? 'Hips' : 'Body';
    const above = ['A', 'B', 'C'].slice(0, 1 + (seed % 3));
    const rests = above.map(() => ({ at: three(1), angles: three(3), size: 1 + within(0.5), flip: random() < 0.2 }));
    const makeActor = () => {
      let node = bone(hips, bone('Spine', bone('Head')), bone('LegL', bone('FootL')), bone('LegR', bone('FootR')));
      rests.forEach(({ at, angles, size, flip }, i) => {
        node = bone(above[i], bone(`Helper${above[i]}`), node);
        node.position.fromArray(at);
        node.rotation.set(angles[0], angles[1], angles[2]);
        node.scale.set(flip ? -size : size, size, size);
      });
      const actor = named(new Group(), 'Actor', node);
      actor.position.set(3, 0, -2);
      actor.rotation.y = seed;
      actor.scale.setScalar(1.5);
      return actor;
    };
    const makeClip = (name) => {
      const some = (...tracks) => tracks.filter(() => random() < 0.5);
      const keys = (make) => ({ times: [0, 400, 1000], values: [make(), make(), make()].flat() });
      return clipOf(
        name,
        ...above.flatMap((each) =>
          some(
            { path: `Helper${each}/position`, type: 'vector', ...keys(() => three(9)) },
            { path: `${each}/position`, type: 'vector', ...keys(() => three(1)) },
            { path: `${each}/quaternion`, type: 'euler', ...keys(() => three(40)) },
            { path: `${each}/scale`, type: 'vector', ...keys(() => Array(3).fill(1 + within(0.3))) },
          ),
        ),
        { path: `${hips}/position`, type: 'vector', ...keys(() => three(2)) },
        ...some({ path: `${hips}/quaternion`, type: 'euler', ...keys(() => three(40)) }),
        { path: 'Spine/quaternion', type: 'euler', ...keys(() => three(40)) },
      );
    };
    const clips = ['First', 'Second', 'Third'].map(makeClip);
    const actor = makeActor();
    const goTo = play(actor, clips, seed % 4 < 2 ? true : hips);

    clips.forEach((clip, index) => {
      // The clip by itself and without root motion, on a new actor that stands where this one has come to.
      const authored = makeActor();
      if (index) goTo(index * 1000);
      authored.position.copy(actor.position);
      authored.quaternion.copy(actor.quaternion);
      const tween = new ClipTween(authored, clip, { paused: true });
      const helpers = clip.tracks.map(({ path }) => path.split('/')[0]).filter((name) => name.startsWith('Helper'));
      // Root motion is exact at its frames, and straight between them.
      for (const [time, tolerance] of [
        [100, 1e-6],
        [400, 1e-6],
        [641, 0.02],
        [950, 1e-6],
      ]) {
        goTo(index * 1000 + time);
        tween.seek(time);
        for (const name of [hips, ...helpers]) expectClose(pointOf(actor, name), pointOf(authored, name), tolerance);
        // A timeline keeps the last clip's turn of the hips if this one has none, as it does without root motion.
        if (index && !clip.tracks.some(({ path }) => path === `${hips}/quaternion`)) continue;
        expectClose(matrixOf(actor, 'Head').elements, matrixOf(authored, 'Head').elements, tolerance);
      }
    });
    expect(actor.position.distanceTo(makeActor().position)).toBeGreaterThan(0.01);
  });
});

test('without an actor, baking follows the tracks of the nodes in the root’s path, and passes over helpers', () => {
  const clip = clipOf(
    'Walk',
    track('Rig/FootIK/position.x', 'number', [0, 9]),
    track('Rig/quaternion', 'euler', [0, 90, 0, 0, 90, 0]),
    track('Rig/scale', 'vector', [2, 2, 2, 2, 2, 2]),
    track('Rig/Hips/position.z', 'number', [0, 1]),
  );
  expectClose(bakeRootMotion(clip).rootMotion.positions.slice(-3), [2, 0, 0]);
});

test('a node above the root that jumps takes the body with it at once', () => {
  const actor = makeRig();
  const jump = { path: 'Root/position.x', type: 'number', interpolation: 'step', times: [0, 500], values: [0, 4] };
  const tween = new ClipTween(actor, clipOf('Jump', jump, track('Hips/position.z', 'number', [0, 1])), {
    paused: true,
    rootMotion: 'Hips',
  });
  const places = [495, 500].flatMap((time) => (tween.seek(time), [...actor.position]));
  expectClose(places, [0, 0, 0.495, 4, 0, 0.5]);
});

test('a clip is baked anew when a node above the root has been scaled, or put in', () => {
  const actor = makeRig();
  const walk = clipOf('Walk', track('Hips/position.z', 'number', [0, 1]));
  const stride = () => bakeRootMotion(walk, { actor }).rootMotion.positions.slice(-3);
  expectClose(stride(), [0, 0, 1]);
  actor.getObjectByName('Root').scale.setScalar(2);
  expectClose(stride(), [0, 0, 2]);
  const armature = bone('Armature', actor.getObjectByName('Root'));
  actor.add(armature.rotateY(Math.PI / 2));
  expectClose(stride(), [2, 0, 0]);
});
