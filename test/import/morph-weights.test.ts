import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Engine } from 'tweenlane';
import { AnimationClip, AnimationComponent } from 'tweenlane/clips';
import { exportGltf, importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { encode, GltfFile, slidingBox } from './gltf-files';

async function weightsHalfWay(file, ownClips) {
  const { scene } = await new GLTFLoader().parseAsync(file.glb().buffer, '');
  const clips = ownClips ?? (await importGltf(file.glb(), { onWarning: expect.unreachable }));
  new AnimationComponent(scene, { clips, engine: new Engine(), onMissing: expect.unreachable }).play('Move').seek(500);
  const weights = [];
  scene.traverse((node) => node.isMesh && weights.push(node.morphTargetInfluences));
  return weights;
}

const cases = [1, 2].flatMap((primitives) =>
  [[], [0]].flatMap((joints) =>
    [undefined, 'Hat'].flatMap((child) =>
      [undefined, { name: 'Skin' }].map((extras) => ({ primitives, joints, child, extras })),
    ),
  ),
);

test.each(cases)("weights move only the node's own primitives: %j", async ({ primitives, joints, child, extras }) => {
  const file = new GltfFile(
    [
      { name: 'Face', mesh: 0, children: [1] },
      { name: child, mesh: 1 },
    ],
    { skins: [{ joints }] },
  );
  file.mesh(primitives).mesh().channel(0, 'weights', [0, 1], [0, 0, 1, 2]);
  file.json.meshes[0].extras = extras;
  expect(await weightsHalfWay(file)).toEqual([...Array(primitives).fill([0.5, 1]), [0, 0]]);
});

test.each([1, 2, 3].flatMap((primitives) => [[], [0]].map((joints) => ({ primitives, joints }))))(
  'a hand-written path leaves a child mesh without a name alone, also in an export: %j',
  async ({ primitives, joints }) => {
    const file = new GltfFile([{ name: 'Face', mesh: 0, children: [1] }, { mesh: 1 }], { skins: [{ joints }] });
    const track = { path: 'Face/morphTargetInfluences.1', type: 'number', times: [0, 1000], values: [0, 2] };
    const clips = [new AnimationClip({ name: 'Move', tracks: [track] })];
    file.mesh(primitives).mesh();
    expect(await weightsHalfWay(file, clips)).toEqual([...Array(primitives).fill([0, 1]), [0, 0]]);
    const { animations } = await new GLTFLoader()
      .parseAsync((await exportGltf(clips, { model: file.glb() })).buffer, '')
      .then(({ parser }) => parser.json);
    expect(animations[0].channels.map(({ target }) => target.node)).toEqual([0]);
  },
);

test('a node with no mesh of its own stands for its children that have no names', async () => {
  const file = new GltfFile([{ name: 'Face', children: [1, 2, 3] }, { mesh: 0 }, { mesh: 0 }, { mesh: 0 }]).mesh();
  const track = { path: 'Face/morphTargetInfluences.1', type: 'number', times: [0, 1000], values: [0, 2] };
  expect(await weightsHalfWay(file, [new AnimationClip({ name: 'Move', tracks: [track] })])).toEqual(
    Array(3).fill([0, 1]),
  );
});

test('KHR_animation_pointer moves one weight', async () => {
  const file = new GltfFile([{ name: 'Face', mesh: 0 }]).mesh(2).channel(0, 'weights', [0, 1], [0, 1]);
  const extensions = { KHR_animation_pointer: { pointer: '/nodes/0/weights/1' } };
  file.json.animations[0].channels[0].target = { path: 'pointer', extensions };
  expect(await weightsHalfWay(file)).toEqual([
    [0, 0.5],
    [0, 0.5],
  ]);
});

test.each([32, 5000])('a buffer of %i bytes that is a Git LFS pointer is named as one', async (byteLength) => {
  const file = slidingBox().edit(({ buffers }) => (buffers[0].byteLength = byteLength));
  const pointer = encode(`version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 32\n`);
  await expect(importGltf(file.gltf('box.bin'), { resources: { 'box.bin': pointer } })).rejects.toThrow(
    'buffers[0].uri is "box.bin", which is a Git LFS pointer',
  );
});
