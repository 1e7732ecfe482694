// The ways in which a track can store a rotation.
import type { Quaternion } from '../../clips/rotations';
import { cached, widthOf, type EditTrack } from './document';
import { namesOf } from './tracks';

/** Whether the track moves three.js's `rotation`, or one axis of it. */
export const storesRadians = cached((track: EditTrack): boolean => {
  const { property } = namesOf(track);
  if (track.type === 'number') return /^rotation\.[xyz]$/.test(property);
  return track.type === 'vector' && property === 'rotation' && track.curves.length * widthOf(track.curves[0]) === 3;
});

/** Whether the track stores a rotation in another form than degrees. */
export const needsDegrees = (track: EditTrack): boolean => track.type === 'quaternion' || storesRadians(track);

export const dot = (a: Quaternion, b: ArrayLike<number>): number =>
  a.reduce((sum, value, part) => sum + value * b[part], 0);

/** Of a rotation's two quaternions, the one that is nearer to `near`. */
export function onSideOf(near: Quaternion, rotation: Quaternion): number[] {
  const isFar = dot(rotation, near) < 0;
  return rotation.map((value) => (isFar ? -value : value));
}
