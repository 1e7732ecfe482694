import * as three from 'three';

/** The bone that has most say over the place where a ray met a skin. */
function strongestBone(skin: three.SkinnedMesh, { face, barycoord }: three.Intersection): three.Object3D | undefined {
  const { skinIndex, skinWeight } = skin.geometry.attributes;
  if (!face || !skinIndex || !skinWeight) return undefined;
  const weights = new Map<number, number>();
  [face.a, face.b, face.c].forEach((vertex, corner) => {
    for (let slot = 0; slot < 4; slot++) {
      const bone = skinIndex.getComponent(vertex, slot);
      const weight = skinWeight.getComponent(vertex, slot) * (barycoord?.getComponent(corner) ?? 1);
      weights.set(bone, (weights.get(bone) ?? 0) + weight);
    }
  });
  return skin.skeleton.bones[[...weights].sort((a, b) => b[1] - a[1])[0][0]];
}

/** What the nearest visible surface under the pointer belongs to: a mesh, or for a skin its bone. */
export function objectAt(
  pointer: three.Vector2,
  camera: three.Camera,
  actor: three.Object3D,
): three.Object3D | undefined {
  const meshes: three.Mesh[] = [];
  actor.traverseVisible((node) => node instanceof three.Mesh && meshes.push(node));
  // A skin's bounds are those of the pose in which they were last worked out.
  for (const mesh of meshes) if (mesh instanceof three.SkinnedMesh) mesh.computeBoundingSphere();
  const raycaster = new three.Raycaster();
  raycaster.setFromCamera(pointer, camera);
  const [hit] = raycaster.intersectObjects(meshes, false);
  return hit?.object instanceof three.SkinnedMesh ? strongestBone(hit.object, hit) : hit?.object;
}
