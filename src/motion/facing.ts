// Turns a three.js object with three.js's own classes, reached through the object, so that nothing is imported.
import { isObject } from '../core/checks';
import type { Binding } from '../plugins/plugin';
import type { Route } from './route';

interface Vector3 {
  clone(): Vector3;
  set(x: number, y: number, z: number): Vector3;
}

interface Matrix4 {
  clone(): Matrix4;
  lookAt(eye: Vector3, target: Vector3, up: Vector3): Matrix4;
}

interface Quaternion extends Record<'x' | 'y' | 'z' | 'w', number> {
  clone(): Quaternion;
  set(x: number, y: number, z: number, w: number): Quaternion;
  copy(other: Quaternion): void;
  setFromRotationMatrix(matrix: Matrix4): void;
}

interface Object3D {
  readonly isCamera?: boolean;
  readonly isLight?: boolean;
  readonly up: Vector3;
  readonly matrix: Matrix4;
  readonly quaternion: Quaternion;
}

export function isObject3D(target: unknown): target is Object3D {
  return isObject(target) && target.isObject3D === true;
}

/**
 * Points the object along the route, as its `lookAt` would. The number is the share of the way, which ends at `goal`.
 * It is -1 for the rotation that the object had.
 */
export function facing(object: Object3D, route: Route, goal: number): Binding {
  const matrix = object.matrix.clone();
  const origin = object.up.clone().set(0, 0, 0);
  const ahead = object.up.clone();
  const sign = object.isCamera || object.isLight ? -1 : 1;
  let before: Quaternion;
  const turn = (quaternion: Quaternion, share: number): void => {
    if (share < 0) return quaternion.copy(before);
    const [x, y, z] = route.directionAt(share);
    quaternion.setFromRotationMatrix(matrix.lookAt(ahead.set(sign * x, sign * y, sign * z), origin, object.up));
  };
  return {
    inPlace: true,
    covers: ['x', 'y', 'z', 'w'],
    readsDescription: true,
    read(found) {
      const { x, y, z, w } = found as Quaternion;
      before = object.quaternion.clone().set(x, y, z, w);
      return [[-1], [goal]];
    },
    write: (_, [share]) => turn(object.quaternion, share),
    describe([share]) {
      const quaternion = before.clone();
      turn(quaternion, share);
      return { x: quaternion.x, y: quaternion.y, z: quaternion.z, w: quaternion.w };
    },
    shift: (numbers) => numbers,
  };
}
