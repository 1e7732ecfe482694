// Rotations as angles in degrees, whatever a track stores.
import { anglesOf, DEGREES_PER_RADIAN, type Quaternion } from '../../clips/rotations';
import { placesOf, widthOf, type EditTrack } from '../model/document';
import { valuesAt } from '../model/sampling';
import { namesOf } from '../model/tracks';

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

/** A track's numbers at `time`, with a rotation in degrees. */
export function shownNumbersAt(track: EditTrack, time: number): number[] {
  const numbers = numbersAt(track, time);
  if (track.type === 'quaternion') return anglesOf(numbers);
  return storesRadians(track) ? numbers.map((radians) => radians * DEGREES_PER_RADIAN) : numbers;
}
