// Rotations as angles in degrees, whatever a track stores.
import type { EulerOrder } from '../../clips/clip-data';
import { eulerToQuaternion, rotate, type Quaternion, type Vector } from '../../clips/rotations';
import { placesOf, widthOf, type EditTrack } from '../model/document';
import { valuesAt } from '../model/sampling';
import { namesOf } from '../model/tracks';

export const DEGREES_PER_RADIAN = 180 / Math.PI;

/** Whether the track moves three.js's `rotation`, or one axis of it. */
export function storesRadians(track: EditTrack): boolean {
  const { property } = namesOf(track);
  if (track.type === 'number') return /^rotation\.[xyz]$/.test(property);
  return track.type === 'vector' && property === 'rotation' && track.curves.length * widthOf(track.curves[0]) === 3;
}

/** Whether the track stores a rotation in another form than degrees. */
export const needsDegrees = (track: EditTrack): boolean => track.type === 'quaternion' || storesRadians(track);

/** All of a track's numbers at `time`, as it stores them. */
export const numbersAt = (track: EditTrack, time: number): number[] =>
  placesOf([track]).flatMap((place) => [...valuesAt(place, time)]);

/** Of a rotation's two quaternions, the one that is nearer to `near`. */
export function onSideOf(near: Quaternion, rotation: Quaternion): number[] {
  const isFar = rotation.reduce((dot, value, part) => dot + value * near[part], 0) < 0;
  return rotation.map((value) => (isFar ? -value : value));
}

export function quaternionOf(angles: Vector, order: EulerOrder = 'XYZ'): number[] {
  const numbers = Float64Array.of(...angles, 0);
  eulerToQuaternion(numbers, 0, order);
  return [...numbers];
}

/** Of all the angles that give a rotation, those nearest to `near`, so that a track doesn't spin to reach them. */
export function anglesOf(rotation: Quaternion, order: EulerOrder = 'XYZ', near: Vector = [0, 0, 0]): number[] {
  const [i, j, k] = Array.from(order, (axis) => 'XYZ'.indexOf(axis));
  const sign = j === (i + 1) % 3 ? 1 : -1;
  const turned = (axis: number, by = rotation): number[] => rotate(by, [0, 0, 0].with(axis, 1));
  const angle = (y: number, x: number): number => Math.atan2(y, x) * DEGREES_PER_RADIAN;
  const last = turned(k);
  const cosine = Math.hypot(last[j], last[k]);
  // In gimbal lock the first and last axes are one, so the first angle is free to stay.
  const first = cosine > 1e-6 ? angle(-sign * last[j], last[k]) : near[i];
  const middle = angle(sign * last[i], cosine);
  const across = rotate(quaternionOf([0, 0, 0].with(i, first)), [0, 0, 0].with(j, 1));
  const along = (axis: number): number => turned(axis).reduce((dot, value, part) => dot + value * across[part], 0);
  const third = angle(sign * along(i), along(j));
  const [one, other] = [
    [first, middle, third],
    [first + 180, 180 - middle, third + 180],
  ].map((inOrder) =>
    near.map((wanted, axis) => {
      const found = inOrder[[i, j, k].indexOf(axis)];
      return found + 360 * Math.round((wanted - found) / 360);
    }),
  );
  const distance = (angles: Vector): number => Math.hypot(...angles.map((value, axis) => value - near[axis]));
  return distance(one) <= distance(other) ? one : other;
}

/** A track's numbers at `time`, with a rotation in degrees. */
export function shownNumbersAt(track: EditTrack, time: number): number[] {
  const numbers = numbersAt(track, time);
  if (track.type === 'quaternion') return anglesOf(numbers);
  return storesRadians(track) ? numbers.map((radians) => radians * DEGREES_PER_RADIAN) : numbers;
}
