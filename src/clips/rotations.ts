import { multiply } from '../plugins/quaternion';
import type { EulerOrder } from './clip-data';

export const DEGREES_PER_RADIAN = 180 / Math.PI;

/** Replaces the three angles in degrees at `numbers[at]` by their quaternion. */
export function eulerToQuaternion(numbers: Float64Array, at: number, order: EulerOrder): void {
  const i = order.charCodeAt(0) - 88;
  const j = order.charCodeAt(1) - 88;
  const k = 3 - i - j;
  const sign = j === (i + 1) % 3 ? 1 : -1;
  const a = (numbers[at + i] * Math.PI) / 360;
  const b = (numbers[at + j] * Math.PI) / 360;
  const c = (numbers[at + k] * Math.PI) / 360;
  const cc = Math.cos(a) * Math.cos(b);
  const sc = Math.sin(a) * Math.cos(b);
  const cs = Math.cos(a) * Math.sin(b);
  const ss = Math.sin(a) * Math.sin(b) * sign;
  const cosine = Math.cos(c);
  const sine = Math.sin(c);
  numbers[at + i] = sc * cosine + sign * cs * sine;
  numbers[at + j] = cs * cosine - sign * sc * sine;
  numbers[at + k] = cc * sine + ss * cosine;
  numbers[at + 3] = cc * cosine - ss * sine;
}

/** x, y and z. */
export type Vector = readonly number[];
/** x, y, z and w. */
export type Quaternion = readonly number[];

export function inverse([x, y, z, w]: Quaternion): number[] {
  return [-x, -y, -z, w];
}

export function rotate(rotation: Quaternion, [x, y, z]: Vector): number[] {
  return multiply(multiply(rotation, [x, y, z, 0]), inverse(rotation)).slice(0, 3);
}

/** The turn by `angle` radians about axis number `axis`. */
export function turnAbout(axis: number, angle: number): number[] {
  const turn = [0, 0, 0, Math.cos(angle / 2)];
  turn[axis] = Math.sin(angle / 2);
  return turn;
}

/** The rotation of three angles in degrees. */
export function quaternionOf(angles: Vector, order: EulerOrder = 'XYZ'): number[] {
  const numbers = Float64Array.of(...angles, 0);
  eulerToQuaternion(numbers, 0, order);
  return [...numbers];
}

/**
 * Of all the angles in degrees that give a rotation, those nearest to `near`, so that a track doesn't spin to reach
 * them. With `null`, those that three.js picks.
 */
export function anglesOf(rotation: Quaternion, order: EulerOrder = 'XYZ', near: Vector | null = [0, 0, 0]): number[] {
  const [i, j, k] = Array.from(order, (axis) => 'XYZ'.indexOf(axis));
  const sign = j === (i + 1) % 3 ? 1 : -1;
  const turned = (axis: number): number[] => rotate(rotation, [0, 0, 0].with(axis, 1));
  const angle = (y: number, x: number): number => Math.atan2(y, x) * DEGREES_PER_RADIAN;
  const last = turned(k);
  const cosine = Math.hypot(last[j], last[k]);
  // In gimbal lock the first and last axes are one. The first angle is then free to stay; three.js gives it the whole turn.
  const isLocked = near ? cosine <= 1e-6 : Math.abs(last[i]) >= 0.9999999;
  const locked = near ? near[i] : angle(sign * turned(j)[k], turned(j)[j]);
  const first = isLocked ? locked : angle(-sign * last[j], last[k]);
  const middle = angle(sign * last[i], cosine);
  const across = rotate(quaternionOf([0, 0, 0].with(i, first)), [0, 0, 0].with(j, 1));
  const along = (axis: number): number => turned(axis).reduce((dot, value, part) => dot + value * across[part], 0);
  const third = angle(sign * along(i), along(j));
  const byAxis = (...inOrder: number[]): number[] => [0, 1, 2].map((axis) => inOrder[[i, j, k].indexOf(axis)]);
  if (!near) return byAxis(first, middle, third);
  const [one, other] = [byAxis(first, middle, third), byAxis(first + 180, 180 - middle, third + 180)].map((angles) =>
    angles.map((found, axis) => found + 360 * Math.round((near[axis] - found) / 360)),
  );
  const distance = (angles: Vector): number => Math.hypot(...angles.map((value, axis) => value - near[axis]));
  return distance(one) <= distance(other) ? one : other;
}
