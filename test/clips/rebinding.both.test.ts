import { Bone, Group } from 'three';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';

const bone = (name) => Object.assign(new Bone(), { name });

/** Plays a clip that holds one track at `values`, and gives the paths that found nothing. */
function player(actor, path, values = [1, 2, 3], type = 'vector') {
  const engine = new Engine();
  const clip = new AnimationClip({
    name: 'hold',
    tracks: [{ path, type, times: [0, 100], values: [...values, ...values] }],
  });
  const component = new AnimationComponent(actor, { engine, clips: [clip], onMissing() {} });
  return () => {
    const { missingTracks } = component.play('hold');
    engine.update(10);
    return missingTracks;
  };
}

describe('a component that has played a clip notices at the next play', () => {
  function rig(path = 'Hand/position') {
    const [root, arm, leg, hand] = [new Group(), bone('Arm'), bone('Leg'), bone('Hand')];
    root.add(arm.add(hand), leg);
    const play = player(root, path);
    play();
    hand.position.set(0, 0, 0);
    return { root, arm, leg, hand, play };
  }

  test('a node that was added', () => {
    const { leg, play } = rig('Foot/position');
    const foot = bone('Foot');
    leg.add(foot);
    expect([play(), foot.position.y]).toEqual([[], 2]);
  });

  test('a nearer node of the same name', () => {
    const { root, hand, play } = rig();
    const nearer = bone('Hand');
    root.add(nearer);
    expect([play(), hand.position.y, nearer.position.y]).toEqual([[], 0, 2]);
  });

  test('a node that was removed', () => {
    const { hand, play } = rig();
    hand.removeFromParent();
    expect([play(), hand.position.y]).toEqual([['Hand/position'], 0]);
  });

  test('nodes that were renamed', () => {
    const { hand, leg, play } = rig();
    [hand.name, leg.name] = ['Leg', 'Hand'];
    expect([play(), hand.position.y, leg.position.y]).toEqual([[], 0, 2]);
  });

  test.each(['Hand/position', 'Arm/Hand/position'])('a node that was replaced, in %s', (path) => {
    const { arm, hand, play } = rig(path);
    const other = bone('Hand');
    arm.remove(hand).add(other);
    expect([play(), hand.position.y, other.position.y]).toEqual([[], 0, 2]);
  });

  test('a node that was moved off its path, and back', () => {
    const { arm, leg, hand, play } = rig('Arm/Hand/position');
    leg.add(hand);
    expect([play(), hand.position.y]).toEqual([['Arm/Hand/position'], 0]);
    arm.add(hand);
    expect([play(), hand.position.y]).toEqual([[], 2]);
  });

  test('a plain node or a property that was replaced, or that has grown', () => {
    const actor = { hand: { position: { x: 0, y: 0 } } };
    const play = player(actor, 'hand/position');
    play();
    for (const change of [
      () => (actor.hand.position.z = 0),
      () => (actor.hand.position = { x: 0, y: 0, z: 0 }),
      () => (actor.hand = { position: { x: 0, y: 0, z: 0 } }),
    ]) {
      change();
      play();
      expect(actor.hand.position).toEqual({ x: 1, y: 2, z: 3 });
    }
  });

  test('a property that has appeared', () => {
    const actor = {};
    const play = player(actor, 'level', [7], 'number');
    expect(play()).toEqual(['level']);
    actor.level = 0;
    expect([play(), actor.level]).toEqual([[], 7]);
  });

  test('a morph target that has another number', () => {
    const actor = { morphTargetInfluences: [0, 0], morphTargetDictionary: { smile: 0 } };
    const play = player(actor, 'morphTargetInfluences.smile', [1], 'number');
    play();
    actor.morphTargetDictionary.smile = 1;
    play();
    expect(actor.morphTargetInfluences[1]).toBe(1);
  });
});
