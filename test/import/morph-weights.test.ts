import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Engine } from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import { importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { encode, GltfFile, slidingBox } from './gltf-files';

async function weightsHalfWay(file) {
  const { scene } = await new GLTFLoader().parseAsync(file.glb().buffer, '');
  const clips = await importGltf(file.glb(), { onWarning: expect.unreachable });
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
