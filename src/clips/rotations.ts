import { multiply } from '../plugins/quaternion';
import type { EulerOrder } from './clip-data';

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
