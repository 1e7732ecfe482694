import * as three from 'three';
import fc from 'fast-check';
import { BVHLoader } from 'three/examples/jsm/loaders/BVHLoader.js';
import { FBXLoader } from 'three/examples/jsm/loaders/FBXLoader.js';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent, ClipTween } from 'tweenlane/clips';
import { describe, expect, test, vi } from 'vitest';
import { encode, GltfFile } from '../import/gltf-files';
import { expectClose, named } from './stage';

const { InterpolateBezier, InterpolateDiscrete, InterpolateLinear, InterpolateSmooth } = three;
const { BooleanKeyframeTrack, ColorKeyframeTrack, NumberKeyframeTrack } = three;
const { QuaternionKeyframeTrack, StringKeyframeTrack, VectorKeyframeTrack } = three;
const TIMES = [0.125, 0.25, 0.75, 1];
const MOMENTS = [0, 130, 200, 250, 333, 600, 810, 990];

function makeModel() {
  const material = () => new three.MeshBasicMaterial({ map: new three.Texture() });
  const mesh = (name, materials) => named(new three.Mesh(undefined, materials), name);
  const morphs = (count) => ({ morphTargetInfluences: Array(count).fill(0), morphTargetDictionary: { smile: 1 } });
  const hips = named(new three.Bone(), 'Hips', named(new three.Bone(), 'Spine'));
  const body = named(new three.SkinnedMesh(), 'Body');
  body.skeleton = new three.Skeleton([hips, hips.children[0]]);
  const parts = [
    Object.assign(mesh('Face', material()), morphs(3)),
    Object.assign(mesh('Lid.001', material()), morphs(1)),
    Object.assign(mesh('Cube', [material(), material()]), morphs(2)),
    Object.assign(new three.Object3D(), { uuid: 'a1-b2', userData: { mood: 'calm' } }),
  ];
  return named(new three.Group(), 'Model', hips, body, ...parts);
}

function stateOf(model) {
  const [numbers, others] = [[], []];
  model.updateMatrixWorld();
  model.traverse((node) => {
    numbers.push(...node.matrix.elements, ...(node.morphTargetInfluences ?? []));
    for (const { color, opacity, map } of [node.material ?? []].flat()) {
      numbers.push(...color, opacity, ...(map?.offset ?? []), map?.rotation ?? 0);
    }
    others.push(node.visible, node.userData.mood);
  });
  return { numbers, others };
}

function componentOf(model, ...clips) {
  const engine = new Engine();
  return { engine, component: new AnimationComponent(model, { clips, engine, onMissing: expect.unreachable }) };
}

function expectSameState(ours, theirs) {
  const [got, wanted] = [ours, theirs].map(stateOf);
  expectClose(got.numbers, wanted.numbers, 1e-4);
  expect(got.others).toEqual(wanted.others);
}

/** A loop is compared in its second pass, where three.js has joined both ends of a smooth track. */
function expectAsMixer(clip, ours, theirs, options = {}) {
  const saved = JSON.stringify(AnimationClip.fromThree(clip, options));
  const tween = componentOf(ours, AnimationClip.fromJSON(saved)).component.play(clip.name);
  const mixer = new three.AnimationMixer(theirs);
  const action = mixer.clipAction(clip).setLoop(options.loop ? three.LoopRepeat : three.LoopOnce, Infinity);
  action.clampWhenFinished = true;
  action.play();
  mixer.update(options.loop ? clip.duration + 1e-9 : 1e-9);
  for (const ms of MOMENTS) {
    tween.seek(ms);
    action.time = ms / 1000;
    mixer.update(0);
    expectSameState(ours, theirs);
  }
}

const TRACKS = [
  ['.position', VectorKeyframeTrack, 3],
  ['Model.scale[y]', NumberKeyframeTrack, 1],
  ['rig/Hips.position[x]', NumberKeyframeTrack, 1],
  ['Body.bones[Hips].quaternion', QuaternionKeyframeTrack, 4],
  ['Body.bones[1].scale', VectorKeyframeTrack, 3],
  ['Spine.rotation[y]', NumberKeyframeTrack, 1],
  ['a1-b2.position', VectorKeyframeTrack, 3],
  ['a1-b2.userData[mood]', StringKeyframeTrack, 1],
  ['Face.visible', BooleanKeyframeTrack, 1],
  ['Face.material.color', ColorKeyframeTrack, 3],
  ['Face.material.opacity', NumberKeyframeTrack, 1],
  ['Face.map.offset', VectorKeyframeTrack, 2],
  ['Face.morphTargetInfluences[smile]', NumberKeyframeTrack, 1],
  ['Face.morphTargetInfluences[2]', NumberKeyframeTrack, 1],
  ['Lid.001.morphTargetInfluences', NumberKeyframeTrack, 1],
  ['Lid.001.map.rotation', NumberKeyframeTrack, 1],
  ['Lid.001.material.color[g]', ColorKeyframeTrack, 1],
  ['Cube.morphTargetInfluences', NumberKeyframeTrack, 2],
  ['Cube.material[1].color', VectorKeyframeTrack, 3],
];

function trackOf([name, Track, width], { interpolation, numbers }) {
  let values = numbers.slice(0, 4 * width);
  if (Track === BooleanKeyframeTrack) values = values.map((n) => n > 0);
  if (Track === StringKeyframeTrack) values = values.map((n) => `mood ${Math.round(n)}`);
  if (Track === BooleanKeyframeTrack || Track === StringKeyframeTrack) return new Track(name, TIMES, values);
  if (Track === QuaternionKeyframeTrack) {
    values = TIMES.flatMap((_, key) => [
      ...new three.Quaternion().setFromEuler(new three.Euler(...numbers.slice(3 * key, 3 * key + 3))),
    ]);
    if (interpolation !== InterpolateDiscrete) interpolation = InterpolateLinear;
  }
  const track = new Track(name, TIMES, values, interpolation);
  const handles = (toward) =>
    values.flatMap((value, i) => {
      const key = Math.floor(i / width);
      const span = (TIMES[key + toward] ?? 0) - TIMES[key];
      return [TIMES[key] + span * (0.35 + numbers.at(-1 - i) / 10), value + numbers.at(i - toward)];
    });
  if (interpolation === InterpolateBezier) track.settings = { inTangents: handles(-1), outTangents: handles(1) };
  return track;
}

const keys = fc.record({
  interpolation: fc.constantFrom(InterpolateDiscrete, InterpolateLinear, InterpolateSmooth, InterpolateBezier),
  numbers: fc.array(
    fc.integer({ min: -20, max: 20 }).map((n) => n / 10),
    { minLength: 16, maxLength: 16 },
  ),
});
const clips = fc.array(keys, { minLength: TRACKS.length, maxLength: TRACKS.length }).map(
  (plans) =>
    new three.AnimationClip(
      'Move',
      1,
      plans.map((plan, i) => trackOf(TRACKS[i], plan)),
    ),
);
const clipOf = (...tracks) => new three.AnimationClip('Move', -1, tracks);
const slide = (name) => new NumberKeyframeTrack(name, [0, 1], [0, 1]);

describe('a clip of three.js plays as in its mixer', () => {
  test('with every kind of track, name and interpolation, once or in a loop', () => {
    const property = fc.property(clips, fc.boolean(), (clip, loop) =>
      expectAsMixer(clip, makeModel(), makeModel(), { loop }),
    );
    fc.assert(property, { seed: 16, numRuns: 100 });
  });

  test('in the additive blend mode, by itself or over another clip', () => {
    const property = fc.property(
      clips,
      clips,
      fc.boolean(),
      fc.constantFrom(0.6, 1),
      (base, extra, hasBase, weight) => {
        three.AnimationUtils.makeClipAdditive(Object.assign(extra, { name: 'Extra' }), 15);
        const [ours, theirs] = [makeModel(), makeModel()];
        const { engine, component } = componentOf(ours, ...[base, extra].map((clip) => AnimationClip.fromThree(clip)));
        const mixer = new three.AnimationMixer(theirs);
        if (hasBase) {
          component.play('Move');
          mixer.clipAction(base).setLoop(three.LoopOnce, 1).play();
        }
        component.play('Extra', { layer: +hasBase, weight });
        mixer.clipAction(extra).setLoop(three.LoopOnce, 1).setEffectiveWeight(weight).play();
        for (let frame = 0; frame < 7; frame++) {
          engine.update(137);
          mixer.update(0.137);
          expectSameState(ours, theirs);
        }
      },
    );
    fc.assert(property, { seed: 16, numRuns: 40, endOnFailure: true });
  });

  test("with GLTFLoader's cubic splines, also on a clone of a model whose nodes have no names", async () => {
    const numbers = (count) => Array.from({ length: count }, (_, i) => Math.sin(i * i + 1));
    const turns = [0, 1].flatMap((key) => [...numbers(4), 0, 0.6 * key, 0, 1 - 0.2 * key, ...numbers(4)]);
    const file = new GltfFile([{ children: [1] }, { mesh: 0 }])
      .mesh()
      .channel(0, 'translation', [0, 1], numbers(18), 'CUBICSPLINE')
      .channel(0, 'rotation', [0, 1], turns, 'CUBICSPLINE')
      .channel(1, 'weights', [0, 1], numbers(12), 'CUBICSPLINE');
    const { scene, animations } = await new GLTFLoader().parseAsync(file.glb().buffer, '');
    expectAsMixer(animations[0], scene.clone(), scene, { model: scene });
  });

  test("from BVHLoader, on a skinned mesh whose bones aren't its children", () => {
    const text = `HIERARCHY\nROOT Hips\n{\nOFFSET 0 1 0\nCHANNELS 4 Xposition Zrotation Xrotation Yrotation
      End Site\n{\nOFFSET 0 1 0\n}\n}\nMOTION\nFrames: 2\nFrame Time: 1\n0 0 0 0\n2 30 40 50\n`;
    const [ours, theirs] = [0, 1].map(() => Object.assign(new three.SkinnedMesh(), new BVHLoader().parse(text)));
    componentOf(ours, AnimationClip.fromThree(ours.clip)).component.play('animation').seek(400);
    const mixer = new three.AnimationMixer(theirs);
    mixer.clipAction(theirs.clip).play();
    mixer.update(0.4);
    expect(ours.skeleton.bones[0].position.x).toBeCloseTo(0.8);
    expectSameState(ours.skeleton.bones[0], theirs.skeleton.bones[0]);
  });

  test('from FBXLoader', () => {
    const block = (head, ...lines) => [`${head} {`, ...lines.flat().map((line) => `\t${line}`), '}'];
    const list = (name, numbers) => block(`${name}: *${numbers.length}`, `a: ${numbers}`);
    const curve = (id, ...values) =>
      block(
        `AnimationCurve: ${id}, "AnimCurve::", ""`,
        list('KeyTime', [0, 46186158000]),
        list('KeyValueFloat', values),
      );
    const text = [
      ['; FBX 7.4.0 project file', `; ${'-'.repeat(200)}`],
      block('FBXHeaderExtension: ', 'FBXHeaderVersion: 1003', 'FBXVersion: 7400'),
      block(
        'Objects: ',
        block('Model: 1, "Model::mixamorig:Hips", "Null"', 'Version: 232'),
        block('AnimationStack: 2, "AnimStack::Walk", ""'),
        block('AnimationLayer: 3, "AnimLayer::Base", ""'),
        block('AnimationCurveNode: 4, "AnimCurveNode::T", ""'),
        block('AnimationCurveNode: 5, "AnimCurveNode::R", ""'),
        ...[curve(6, 0, 3), curve(7, 0, 40), curve(8, 10, 70), curve(9, 0, -20)],
      ),
      block(
        'Connections: ',
        ['1,0', '3,2', '4,3', '5,3'].map((ids) => `C: "OO",${ids}`),
        ['4,1, "Lcl Translation"', '5,1, "Lcl Rotation"'].map((link) => `C: "OP",${link}`),
        ['6,4, "d|X"', '7,5, "d|X"', '8,5, "d|Y"', '9,5, "d|Z"'].map((link) => `C: "OP",${link}`),
      ),
    ].flat();
    const [ours, theirs] = [0, 1].map(() => new FBXLoader().parse(encode(text.join('\n')).buffer, ''));
    expectAsMixer(theirs.animations[0], ours, theirs);
    expect(ours.getObjectByName('mixamorigHips').position.x).toBeCloseTo(2.97);
  });

  test('where two nodes have one name, if the model is given', () => {
    const hand = () => named(new three.Bone(), 'Hand');
    const model = named(new three.Group(), '', named(new three.Bone(), 'Arm', hand()), hand());
    expectAsMixer(clipOf(slide('Hand.position[x]')), model.clone(), model, { model });
  });
});

test('materials[1] is the second material', () => {
  const model = makeModel();
  const clip = AnimationClip.fromThree(clipOf(slide('Cube.materials[1].opacity')));
  componentOf(model, clip).component.play('Move').seek(250);
  expect(model.getObjectByName('Cube').material.map(({ opacity }) => opacity)).toEqual([1, 0.25]);
});

test('in a fade, a string changes half way, and never to a third', () => {
  const actor = { mood: 'calm' };
  const saying = (name, ...texts) =>
    AnimationClip.fromThree(new three.AnimationClip(name, 9, [new StringKeyframeTrack('.mood', [0, 8], texts)]));
  const { engine, component } = componentOf(actor, saying('A', 'glad', 'bored'), saying('B', 'cross', 'sad'));
  const moods = ['A', 'B'].flatMap((name) => {
    component.play(name, { fade: 100 });
    return [30, 10, 20, 50].map((ms) => (engine.update(ms), actor.mood));
  });
  expect(moods.join(' ')).toBe('calm calm glad glad glad glad cross cross');
});

test('upright Bézier handles keep their curve', () => {
  const track = new NumberKeyframeTrack('.x', [0, 1], [0, 1], InterpolateBezier);
  track.settings = { inTangents: [0, 0, 1, 1], outTangents: [0, 1, 1, 1] };
  // A quarter along the curve, the time is 3 × 0.75 × 0.25² + 0.25³.
  expect(AnimationClip.fromThree(clipOf(track)).sample(156.25).x).toBeCloseTo(1 - 0.75 ** 3, 5);
});

test('only a clip that needs version 2 is saved as that', () => {
  const text = new StringKeyframeTrack('.mood', [0, 1], ['calm', 'cross']);
  const additive = three.AnimationUtils.makeClipAdditive(clipOf(slide('.x')));
  const saved = [clipOf(slide('.x')), clipOf(text), additive].map((clip) => AnimationClip.fromThree(clip).toJSON());
  expect(saved.map(({ version }) => version)).toEqual([1, 2, 2]);
  expect(saved[0]).not.toHaveProperty('additive');
  expect(saved.map((json) => AnimationClip.fromJSON(json).additive)).toEqual([false, false, true]);
  expect(AnimationClip.fromJSON(saved[1]).sample(1000)).toEqual({ mood: 'cross' });
  saved[1].tracks[0].values[1] = 2;
  expect(() => AnimationClip.fromJSON(saved[1])).toThrow('values[1] is 2; expected an index into its 2 strings');
});

test('a ClipTween, which has no pose under it, refuses an additive clip', () => {
  const clip = AnimationClip.fromThree(three.AnimationUtils.makeClipAdditive(clipOf(slide('.x'))));
  expect(() => new ClipTween({ x: 0 }, clip, { engine: new Engine() })).toThrow('the clip is additive');
});

test('of two tracks for one property the first is kept, with a warning if they differ', () => {
  const onWarning = vi.fn();
  const other = new NumberKeyframeTrack('.y', [0], [5]);
  const clip = AnimationClip.fromThree(clipOf(slide('.x'), slide('.x'), slide('.y'), other), { onWarning });
  expect(clip.sample(500)).toEqual({ x: 0.5, y: 0.5 });
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('tracks for ".y", only')]]);
});

test.each([
  ['pick one from the list', [clipOf()]],
  ['expected an AnimationClip of three.js', undefined],
  ['AnimationClip.parse', clipOf(slide('.x')).toJSON()],
  ['tracks[0]: the name is "position"', clipOf(slide('position'))],
  ['does not lead to a prototype', clipOf(slide('.material[__proto__].x'))],
  ['tracks[0]: the interpolation is undefined', clipOf(Object.assign(slide('.x'), { createInterpolant() {} }))],
  ['tracks[0].values[1] is NaN', clipOf(new NumberKeyframeTrack('.x', [0, 1], [0, NaN]))],
])('bad input is named: %s', (message, clip) => {
  expect(() => AnimationClip.fromThree(clip)).toThrow(message);
});
