import { Bone, Group, Vector3 } from 'three';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { describe, expect, test } from 'vitest';
import { expectClose, named } from './stage';

const bone = (name, ...children) => named(new Bone(), name, ...children);
const clipOf = (name, ms, ...tracks) =>
  new AnimationClip({ name, loop: true, tracks: tracks.map((track) => ({ times: [0, ms], ...track })) });
const hips = (z) => ({ path: 'Hips/position', type: 'vector', values: [0, 1, 0, 0, 1, z] });
const arm = { path: 'Arm/quaternion', type: 'euler', values: [0, 0, 0, 0, 0, 90] };
const clips = [
  clipOf('Idle', 2000, hips(0), arm),
  clipOf('Walk', 1000, hips(1), arm),
  clipOf('Run', 500, hips(2), arm),
  clipOf('Wave', 1000, arm),
  clipOf('Reach', 1000, { path: 'HandIK/position.z', type: 'number', values: [0, 5] }),
];

describe.each([true, 'Hips'])('with rootMotion: %s, in a rig that is scaled by 2', (rootMotion) => {
  /** Each speed is what the clips say: 1 for the walk and 4 for the run. */
  test.each<[string, number, (component: AnimationComponent) => unknown]>([
    ['half a weight', 0.5, (c) => c.play('Walk', { weight: 0.5 })],
    ['a wave over a walk', 1, (c) => [c.play('Walk'), c.play('Wave', { layer: 1 })]],
    ['a helper that travels over a walk', 1, (c) => [c.play('Walk'), c.play('Reach', { layer: 1 })]],
    ['a masked run over a walk', 1, (c) => [c.play('Walk'), c.play('Run', { layer: 1, mask: 'Spine' })]],
    ['a masked idle over a walk', 1, (c) => [c.play('Walk'), c.play('Idle', { layer: 1, mask: 'Spine' })]],
    ['a run whose mask holds the hips', 4, (c) => [c.play('Walk'), c.play('Run', { layer: 1, mask: 'Hips' })]],
    ['an idle over a walk', 0, (c) => [c.play('Walk'), c.play('Idle', { layer: 1 })]],
    ['a third of a run over a walk', 2, (c) => [c.play('Walk'), c.play('Run', { layer: 1, weight: 1 / 3 })]],
    ['a walk added to a run', 5, (c) => [c.play('Run'), c.play('Walk', { layer: 1, additive: true })]],
    ['a walk that starts in its middle', 1, (c) => c.play('Walk', { startAt: 400 })],
    ['a blend at its run', 4, (c) => (c.blend({ Idle: 0, Walk: 1, Run: 4 }).value = 4)],
    // A stride of 1.5 in a pass of 750 ms.
    ['a blend half-way from walk to run', 2, (c) => (c.blend({ Idle: 0, Walk: 1, Run: 4 }).value = 2.5)],
    ['a masked blend over a walk', 1, (c) => [c.play('Walk'), c.blend({ Run: 0 }, { layer: 1, mask: 'Spine' })]],
  ])('%s goes at a speed of %d, at any frame rate', (_, speed, start) => {
    for (const frames of [1, 7, 180]) {
      const root = bone('Root', bone('HandIK'), bone('Hips', bone('Spine', bone('Arm')), bone('Leg')));
      root.scale.setScalar(2);
      const actor = named(new Group(), 'Actor', root);
      const engine = new Engine();
      start(new AnimationComponent(actor, { clips, engine, rootMotion }));
      for (let frame = 0; frame < frames; frame++) engine.update(3300 / frames);
      expectClose(actor.position, [0, 0, 2 * speed * 3.3], 1e-6);
      expect(actor.getObjectByName('Hips').getWorldPosition(new Vector3()).z).toBeCloseTo(actor.position.z, 6);
    }
  });
});
