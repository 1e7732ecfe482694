import fc from 'fast-check';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, LoopOnce } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { exportGltf, importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { GltfFile, slidingBox } from './gltf-files';

const load = (glb) => new GLTFLoader().parseAsync(glb.buffer, '');
const errorsIn = async (glb) => (await validateBytes(glb)).issues.messages.filter(({ severity }) => !severity);
const clipOf = (tracks, more = {}) => new AnimationClip({ name: 'Act', tracks, ...more });
const slide = (path, more = {}) => ({ path, type: 'vector', times: [0, 500], values: [0, 0, 0, 1, 2, 3], ...more });
const ramp = (path) => ({ path, type: 'number', times: [0, 500], values: [0, 1] });

function partsOf(glb) {
  const end = 20 + new DataView(glb.buffer).getUint32(12, true);
  return { json: JSON.parse(new TextDecoder().decode(glb.subarray(20, end))), bin: glb.subarray(end + 8) };
}

function rig() {
  const nodes = [
    { name: 'rig:Hips', children: [1, 2, 3], translation: [1, 2, 3], rotation: [0.1, 0.5, 0.5, 0.7] },
    { name: 'Arm', matrix: [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 4, 5, 6, 1] },
    { name: 'Arm', mesh: 0, weights: [0.25, 0.5], children: [4] },
    { scale: [2, 3, 4] },
    {},
  ];
  const file = new GltfFile(nodes, { animations: undefined }).mesh(2);
  for (const accessor of file.json.accessors) delete accessor.normalized;
  file.json.meshes[0].extras = { targetNames: ['Smile', 'Blink'] };
  return file.glb();
}

function poseOf(scene) {
  const pose = [];
  scene.traverse(({ position, quaternion, scale, morphTargetInfluences = [] }) =>
    pose.push([...position, ...scale, ...morphTargetInfluences], quaternion.toArray()),
  );
  return pose;
}

/** The furthest that three.js's playing of the export gets from ours of the clip. */
async function worstDifference(clip, model, glb) {
  const [ours, theirs] = await Promise.all([load(model), load(glb)]);
  expect(theirs.animations[0].duration).toBeCloseTo(clip.duration / 1000, 6);
  const engine = new Engine();
  new AnimationComponent(ours.scene, { clips: [clip], engine }).play('Act');
  const mixer = new AnimationMixer(theirs.scene);
  mixer.clipAction(theirs.animations[0]).setLoop(LoopOnce, 1).play();
  let worst = 0;
  for (let ms = 7.0137; ms < clip.duration; ms += 7.0137) {
    engine.update(7.0137);
    mixer.update(0.0070137);
    const expected = poseOf(ours.scene);
    poseOf(theirs.scene).forEach((numbers, i) => {
      const apart = (sign) => Math.max(...numbers.map((n, k) => Math.abs(sign * n - expected[i][k])));
      worst = Math.max(worst, i % 2 ? Math.min(apart(1), apart(-1)) : apart(1));
    });
  }
  return worst;
}

const TARGETS = [
  ['rig:Hips/position', 'vector', 3],
  ['rigHips/rotation.y', 'number', 1],
  ['Arm/scale.y', 'number', 1],
  ['Arm/scale.z', 'number', 1],
  ['Arm/quaternion', 'euler', 3],
  ['rig:Hips/#2/quaternion', 'quaternion', 4],
  ['rig:Hips/Arm#1/#2/position', 'vector', 3],
  ['rig:Hips/Arm#1/morphTargetInfluences.Blink', 'number', 1],
];
const EASES = ['quadOut', 'bounceOut', 'elasticOut', 'backIn', 'steps(3)', 'step-start', null];
const plan = fc.record({
  kind: fc.constantFrom('linear', 'step', 'cubic', 'eased', 'weighted', 'stepped', 'components'),
  times: fc.constantFrom([0, 400, 1000], [100, 250, 700], [-200, 300, 1300], [0, 500, 500]),
  numbers: fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 12, maxLength: 12 }),
  eases: fc.array(fc.constantFrom(...EASES), { minLength: 3, maxLength: 3 }),
});

function trackOf([path, type, width], { kind, times, numbers, eases }) {
  const rows = times.map((_, key) => numbers.slice(key * width, (key + 1) * width));
  const values = rows.flatMap((row) => {
    if (type !== 'quaternion') return row.map((n) => (type === 'euler' ? n * 20 : n / 10));
    return row.with(3, 25).map((n, _, all) => n / Math.hypot(...all));
  });
  const tangents = { inTangents: values.map((n) => n / 900), outTangents: values.map((n) => -n / 700).reverse() };
  if (kind === 'components' && width > 1) {
    const keysOf = (i) => ({ times: times.map((ms) => ms + 30 * i), values: values.filter((_, k) => k % width === i) });
    return { path, type, components: rows[0].map((_, i) => keysOf(i)) };
  }
  const more = {
    step: { interpolation: 'step' },
    cubic: tangents,
    eased: { eases },
    weighted: { ...tangents, outWeights: values.map(() => 0.7) },
    stepped: { outTangents: tangents.outTangents.with(0, Infinity) },
  }[kind];
  return { path, type, times, values, ...more };
}

test('three.js plays seeded clips as we do, and the validator finds no error', async () => {
  const model = rig();
  const property = fc.asyncProperty(fc.tuple(...TARGETS.map(() => plan)), async (plans) => {
    const clip = clipOf(
      plans.map((each, i) => trackOf(TARGETS[i], each)),
      { duration: 1000 },
    );
    const glb = await exportGltf([clip], { model, onWarning: expect.unreachable });
    expect(await errorsIn(glb)).toEqual([]);
    expect(await worstDifference(clip, model, glb)).toBeLessThan(1e-4);
  });
  await fc.assert(property, { seed: 17, numRuns: 25, endOnFailure: true });
}, 60_000);

test('linear, step and cubic keys come back as they were, with the paths that they had', async () => {
  const cubic = { inTangents: [0, 0, 0, 0.002, 0, 0], outTangents: [0.001, 0, 0, 0, 0, 0] };
  const clip = clipOf([
    slide('Hips/position'),
    slide('Hips/Arm#1/scale', { interpolation: 'step' }),
    slide('Hips/#1/position', cubic),
    { path: 'Face/morphTargetInfluences', type: 'vector', times: [0, 500], values: [0, 1, 1, 0.5] },
  ]);
  const glb = await exportGltf(clip);
  const [back] = await importGltf(glb);
  expect(await errorsIn(glb)).toEqual([]);
  // The importer counts the place of a node whose name is shared.
  expect(back.tracks).toEqual(clip.tracks.with(1, { ...clip.tracks[1], path: 'Hips/#3/scale' }));
  expect((await importGltf(await exportGltf(back, { model: glb })))[0].tracks).toEqual(back.tracks);
});

test('a clip that outlasts its keys holds its last value', async () => {
  const clip = clipOf([slide('position', { outTangents: [0, 0, 0, 1, 1, 1] })], { duration: 2000 });
  const [back] = await importGltf(await exportGltf(clip));
  expect([back.duration, back.sample(1000)]).toEqual([2000, { 'Root/position': [1, 2, 3] }]);
});

test('an animation of the same name is replaced, but for what no clip can hold, and the others stay', async () => {
  const file = slidingBox();
  const [move] = file.json.animations;
  const target = { path: 'pointer', extensions: { KHR_animation_pointer: { pointer: '/materials/0/emissiveFactor' } } };
  file.json.animations.push({
    ...move,
    name: 'Act',
    extras: { a: 1 },
    channels: [...move.channels, { sampler: 0, target }],
  });
  const clips = [clipOf([slide('Box/scale')]), clipOf([slide('Box/scale')], { name: 'New' })];
  const { animations } = partsOf(await exportGltf(clips, { model: file.glb() })).json;
  expect(animations.map(({ name }) => name)).toEqual(['Move', 'Act', 'New']);
  expect(animations[0]).toEqual(move);
  expect(animations[1].channels.map((channel) => channel.target)).toEqual([target, { node: 0, path: 'scale' }]);
  expect([animations[1].samplers[0], animations[1].extras]).toEqual([move.samplers[0], { a: 1 }]);
});

test('exporting into earlier exports leaves a file as small as one export does', async () => {
  const paths = ['rig:Hips/position', 'rig:Hips/scale', 'Arm/position', 'Arm/scale'];
  const edit = fc.tuple(fc.constantFrom(...'ABC'), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 9 }));
  const property = fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 8 }), async (edits) => {
    const clips = new Map();
    let model = rig();
    for (const [name, tracks, keys] of edits) {
      const times = Array.from({ length: keys }, (_, key) => key * 250);
      const trackAt = (path, i) => slide(path, { times, values: times.flatMap((ms) => [ms, i, keys]) });
      clips.set(name, clipOf(paths.slice(0, tracks).map(trackAt), { name }));
      model = await exportGltf(clips.get(name), { model });
    }
    const [again, once] = [model, await exportGltf([...clips.values()], { model: rig() })].map(partsOf);
    const sizesOf = ({ json, bin }) => [json.accessors.length, json.bufferViews.length, bin.length];
    const keysOf = ({ tracks }) => tracks.map(({ times, values }) => [times, values]);
    expect(sizesOf(again)).toEqual(sizesOf(once));
    expect((await importGltf(model)).map(keysOf)).toEqual([...clips.values()].map(keysOf));
    expect(await errorsIn(model)).toEqual([]);
  });
  await fc.assert(property, { seed: 18, numRuns: 15 });
});

test('what lies after the old keys keeps its index, and so do keys that an extension may refer to', async () => {
  const file = new GltfFile([{ name: 'Box', mesh: 0, extensions: { ACME_trail: { accessor: 3 } } }]);
  const many = Array.from({ length: 100 }, (_, i) => i);
  file.channel(0, 'translation', many, [...many, ...many, ...many]).channel(0, 'scale', [0], [7, 8, 9]);
  file.mesh().json.extensionsUsed = ['ACME_trail'];
  for (const accessor of file.json.accessors) delete accessor.normalized;
  const glb = await exportGltf(clipOf([slide('Box/scale')], { name: 'Move' }), { model: file.glb() });
  const { json, bin } = partsOf(glb);
  const numbersIn = (accessor) => {
    const { byteOffset, byteLength } = json.bufferViews[json.accessors[accessor].bufferView];
    return [...new Float32Array(bin.slice(byteOffset, byteOffset + byteLength).buffer)];
  };
  expect([json.meshes, numbersIn(3), numbersIn(4)]).toEqual([file.json.meshes, [7, 8, 9], [0, 0, 0, 1, 0, 0, 0, 1, 0]]);
  expect([bin.length, await errorsIn(glb)]).toEqual([4 * (3 + 9 + 2 + 6), []]);
});

test('unknown extensions, compressed views and external files stay whole', async () => {
  const png = Uint8Array.from([0x89, 80, 78, 71, 13, 10, 26, 10, 7]);
  const packed = { buffer: 2, byteOffset: 1, byteLength: 2, byteStride: 4, count: 2, mode: 'ATTRIBUTES' };
  const fallback = { byteLength: 8, extensions: { EXT_meshopt_compression: { fallback: true } } };
  const { json, bin } = slidingBox().mesh();
  json.buffers = [{ ...json.buffers[0], uri: 'a%20b.bin' }, fallback, { uri: 'c.bin', byteLength: 3 }];
  json.bufferViews.push({ buffer: 1, byteLength: 8, extensions: { EXT_meshopt_compression: packed } });
  json.images = [{ uri: 'skin.png' }, { uri: 'gone.png' }];
  json.materials = [{ extensions: { ACME_fur: { accessor: 1 } } }];
  json.extensionsUsed = json.extensionsRequired = ['ACME_fur', 'EXT_meshopt_compression'];
  const resources = { 'a b.bin': bin, 'c.bin': Uint8Array.of(7, 8, 9), 'skin.png': png };
  const warnings = [];
  const options = { model: JSON.stringify(json), resources, onWarning: (text) => warnings.push(text) };
  const out = partsOf(await exportGltf(clipOf([slide('Box/scale')]), options));
  const bytesOf = ({ byteOffset, byteLength }) => [...out.bin.subarray(byteOffset, byteOffset + byteLength)];

  for (const key of ['nodes', 'meshes', 'materials', 'extensionsUsed', 'extensionsRequired'])
    expect(out.json[key]).toEqual(json[key]);
  expect(out.json.accessors.slice(0, 3)).toEqual(json.accessors);
  for (const view of [0, 1, 2]) {
    const { byteOffset, byteLength } = json.bufferViews[view];
    expect(bytesOf(out.json.bufferViews[view])).toEqual([...bin.subarray(byteOffset, byteOffset + byteLength)]);
  }
  expect(out.json.buffers).toEqual([{ byteLength: out.bin.length }, fallback]);
  expect(out.json.bufferViews[3]).toMatchObject({ buffer: 1, extensions: { EXT_meshopt_compression: { buffer: 0 } } });
  expect(bytesOf(out.json.bufferViews[3].extensions.EXT_meshopt_compression)).toEqual([8, 9]);
  expect(out.json.images).toEqual([{ bufferView: 6, mimeType: 'image/png' }, { uri: 'gone.png' }]);
  expect(bytesOf(out.json.bufferViews[6])).toEqual([...png]);
  expect(warnings).toEqual([expect.stringContaining('gone.png')]);
  await expect(exportGltf([], { ...options, resources: {} })).rejects.toThrow('a%20b.bin');
});

test("what glTF can't hold is named", async () => {
  const flag = { path: 'Arm/visible', type: 'boolean', times: [0], values: [1] };
  const colour = slide('Arm/material.color', { type: 'color', values: [0, 0, 0, 1, 1, 1] });
  const lost = [flag, colour, slide('Tail/position'), slide('position'), ramp('Arm/morphTargetInfluences.Frown')];
  const rootMotion = { times: [0], positions: [0, 0, 0], angles: [0] };
  const clip = clipOf([slide('Arm/position'), ...lost], {
    events: [{ time: 0, name: 'step' }],
    rootMotion,
    loop: true,
  });
  const warnings = [];
  const clips = [clip, clipOf([], { name: 'Empty' })];
  const glb = await exportGltf(clips, { model: rig(), onWarning: (text) => warnings.push(text) });
  for (const name of [...lost.map(({ path }) => `"${path}"`), '"step"', 'root motion', 'loop', '"Empty"'])
    expect(warnings.join()).toContain(name);
  expect(warnings.join()).not.toContain('Arm/position');
  expect(await errorsIn(glb)).toEqual([]);
  expect(await errorsIn(await exportGltf([]))).toEqual([]);
});

test('bad input is refused', async () => {
  await expect(exportGltf([{}])).rejects.toThrow('an AnimationClip');
  await expect(exportGltf([], { model: 'hero.glb' })).rejects.toThrow('read the file');
  await expect(exportGltf(clipOf([slide('A/scale', { values: [0, 0, 0, 1e39, 0, 0] })]))).rejects.toThrow('too large');
});
