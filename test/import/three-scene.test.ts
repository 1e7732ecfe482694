import fc from 'fast-check';
import { AnimationMixer, LoopOnce } from 'three';
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js';
import { Engine } from 'tweenlane';
import { AnimationComponent } from 'tweenlane/clips';
import { importGltf } from 'tweenlane/import';
import { expect, test } from 'vitest';
import { expectClose } from '../clips/stage';
import { GltfFile } from './gltf-files';

const NAMES = [undefined, undefined, 'Arm', 'Arm', 'Arm_1', 'a.b', 'ab', 'a/b', 'a b', 'a_b', 'rig:Hips', '#0', 'a\\'];
const number = fc.integer({ min: -20, max: 20 }).map((n) => n / 10);
const node = fc.record({
  name: fc.constantFrom(...NAMES, 'parent', 'position', 'mesh_0', 'Scene'),
  parent: fc.nat(),
  primitives: fc.constantFrom(undefined, 1, 2),
  camera: fc.constantFrom(undefined, undefined, 0),
  isJoint: fc.boolean(),
  path: fc.constantFrom('translation', 'rotation', 'scale', 'weights'),
  interpolation: fc.constantFrom('LINEAR', 'STEP', 'CUBICSPLINE'),
  numbers: fc.array(number, { minLength: 36, maxLength: 36 }),
});

function keysOf(path, interpolation, numbers) {
  const width = { rotation: 4, weights: 2 }[path] ?? 3;
  return Array.from({ length: interpolation === 'CUBICSPLINE' ? 9 : 3 }, (_, key) => {
    const value = numbers.slice(key * width, (key + 1) * width);
    if (path !== 'rotation') return value;
    value[3] += 2.5;
    return value.map((n) => n / Math.hypot(...value));
  }).flat();
}

function fileOf(plan) {
  const nodes = plan.map(({ name, primitives, camera }, index) => ({
    name,
    mesh: primitives && index,
    camera,
    children: [],
  }));
  plan.forEach(({ parent }, index) => nodes[(parent % (index + 1)) - 1]?.children.push(index));
  const cameras = [{ type: 'perspective', perspective: { yfov: 1, znear: 1 } }];
  const skins = [{ joints: [...plan.keys()].filter((index) => plan[index].isJoint) }];
  const file = new GltfFile(nodes, { cameras, skins });
  plan.forEach(({ primitives, camera, isJoint, path, interpolation, numbers }, index) => {
    file.mesh(primitives);
    // three.js follows the specification for weights only on a node that is nothing but a mesh.
    const isMesh = primitives && camera === undefined && !isJoint && !nodes[index].children.length;
    if (path === 'weights' && !isMesh) path = 'translation';
    file.channel(index, path, [0.25, 0.5, 1.5], keysOf(path, interpolation, numbers), interpolation);
  });
  return file.glb();
}

function poseOf(scene) {
  const numbers = [];
  scene.updateMatrixWorld();
  scene.traverse((object) => numbers.push(...object.matrix.elements, ...(object.morphTargetInfluences ?? [])));
  return numbers;
}

test("any tree, however its nodes are named, is posed as by three.js's mixer", async () => {
  const property = fc.asyncProperty(fc.array(node, { minLength: 1, maxLength: 8 }), async (plan) => {
    const glb = fileOf(plan);
    // The mixer itself mistakes a second Arm for Arm_1, so it gets the same tree with plain names.
    const plain = fileOf(plan.map((node, index) => ({ ...node, name: `node${index}` })));
    const [ours, theirs] = await Promise.all([glb, plain].map(({ buffer }) => new GLTFLoader().parseAsync(buffer, '')));
    const clips = await importGltf(glb, { onWarning: expect.unreachable });
    const component = new AnimationComponent(ours.scene, {
      clips,
      engine: new Engine(),
      onMissing: expect.unreachable,
    });
    const tween = component.play('Move');
    const mixer = new AnimationMixer(theirs.scene);
    const action = Object.assign(mixer.clipAction(theirs.animations[0]), { loop: LoopOnce, clampWhenFinished: true });
    for (const ms of [900, 0, 300, 500, 1500, 1234]) {
      tween.seek(ms);
      action.reset().play();
      mixer.setTime(ms / 1000);
      expectClose(poseOf(ours.scene), poseOf(theirs.scene), 1e-4);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
