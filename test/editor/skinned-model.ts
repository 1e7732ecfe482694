import { Document, NodeIO } from '@gltf-transform/core';
import { MathUtils, Quaternion, Vector3 } from 'three';

/** From what the camera aims at toward the camera. */
const EYE = new Vector3(0.55, 0.4, 1).normalize();
/** The radius in pixels of the outer ring, which turns a node about the line of sight. */
export const RING = 93;
export const ELBOW = 'Root/#0/quaternion';

export const aboutEye = (degrees) => new Quaternion().setFromAxisAngle(EYE, MathUtils.degToRad(degrees));

/**
 * A .glb of a column, 4 high, on a chain of three bones: `Root`, and two with no name at heights 2 and 3. The editor
 * aims at the column's middle, which is the second bone's joint.
 */
export async function columnFile() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const joints = [0, 2, 3];
  const bones = joints.map((y, i) =>
    document.createNode(i ? '' : 'Root').setTranslation([0, y - (joints[i - 1] ?? 0), 0]),
  );
  bones[0].addChild(bones[1].addChild(bones[2]));

  const corners = [
    [-0.4, -0.4],
    [-0.4, 0.4],
    [0.4, 0.4],
    [0.4, -0.4],
  ];
  const points = [0, 1, 2, 3, 4].flatMap((y) => corners.map(([x, z]) => [x, y, z]));
  const triangles = points.slice(0, -4).flatMap((_, at) => {
    const next = at - (at % 4) + ((at + 1) % 4);
    return [at, next, next + 4, at, next + 4, at + 4];
  });
  const boneOf = ([, y]) => [joints.findLastIndex((joint) => joint <= y), 0, 0, 0];
  const primitive = document
    .createPrimitive()
    .setIndices(accessor('SCALAR', new Uint16Array(triangles)))
    .setAttribute('POSITION', accessor('VEC3', new Float32Array(points.flat())))
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(points.flatMap(boneOf))))
    .setAttribute('WEIGHTS_0', accessor('VEC4', new Float32Array(points.flatMap(() => [1, 0, 0, 0]))));
  const binds = joints.flatMap((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1]);
  const skin = document.createSkin().setInverseBindMatrices(accessor('MAT4', new Float32Array(binds)));
  for (const bone of bones) skin.addJoint(bone);
  const column = document.createNode('Column').setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(bones[0]).addChild(column));
  return new NodeIO().writeBinary(document);
}
