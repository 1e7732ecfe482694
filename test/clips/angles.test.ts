import { Euler, MathUtils, Quaternion } from 'three';
import { expect, test } from 'vitest';
import { anglesOf } from '../../src/clips/rotations';

const quaternionOf = (angles, order) =>
  new Quaternion().setFromEuler(new Euler(...angles.map(MathUtils.degToRad), order));
const ANGLES = [-400, -135, -90, 0, 20, 90, 170];

test.each(['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'])(
  '%s angles come back from their quaternion, or are those of three.js, also in gimbal lock',
  (order) => {
    for (const angles of ANGLES.flatMap((x) => ANGLES.flatMap((y) => ANGLES.map((z) => [x, y, z])))) {
      const rotation = quaternionOf(angles, order);
      expect(anglesOf(rotation.toArray(), order, angles)).toEqual(angles.map((angle) => expect.closeTo(angle, 6)));
      expect(quaternionOf(anglesOf(rotation.toArray(), order), order).angleTo(rotation)).toBeLessThan(1e-6);
      const own = new Euler().setFromQuaternion(rotation, order).toArray();
      anglesOf(rotation.toArray(), order, null).forEach((angle, axis) =>
        expect(Math.cos(MathUtils.degToRad(angle) - own[axis])).toBeCloseTo(1, 9),
      );
    }
  },
);
