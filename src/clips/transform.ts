// Points and turns between a node's space and the actor's. `parents` lists the nodes in between, nearest first.
import { multiply } from '../plugins/quaternion';
import { inverse, rotate, type Quaternion, type Vector } from './rotations';

/** How a node stands in its parent. */
export interface Transform {
  readonly position: Vector;
  readonly quaternion: Quaternion;
  readonly scale: Vector;
}

export const PARTS = ['position', 'quaternion', 'scale'] as const;

export function pointToActor(parents: readonly Transform[], point: Vector): Vector {
  return parents.reduce((inner, { position, quaternion, scale }) => {
    const scaled = scale.map((size, axis) => size * inner[axis]);
    return rotate(quaternion, scaled).map((each, axis) => each + position[axis]);
  }, point);
}

/** A parent that has no size along an axis can't be moved along it. */
export function shiftFromActor(parents: readonly Transform[], shift: Vector): Vector {
  return parents.reduceRight(
    (outer, { quaternion, scale }) => rotate(inverse(quaternion), outer).map((each, i) => scale[i] && each / scale[i]),
    shift,
  );
}

/** A negative scale is a mirror, in which turns go the other way. */
function mirrored(scale: Vector, turn: Quaternion): Quaternion {
  const [x, y, z] = scale.map((size) => (size < 0 ? -1 : 1));
  return [turn[0] * y * z, turn[1] * x * z, turn[2] * x * y, turn[3]];
}

const seenFrom = (rotation: Quaternion, turn: Quaternion): Quaternion =>
  multiply(multiply(rotation, turn), inverse(rotation));

export function turnToActor(parents: readonly Transform[], turn: Quaternion): Quaternion {
  return parents.reduce((inner, { quaternion, scale }) => seenFrom(quaternion, mirrored(scale, inner)), turn);
}

export function turnFromActor(parents: readonly Transform[], turn: Quaternion): Quaternion {
  return parents.reduceRight(
    (outer, { quaternion, scale }) => mirrored(scale, seenFrom(inverse(quaternion), outer)),
    turn,
  );
}
