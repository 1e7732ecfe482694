// Fields in degrees for the tracks that store a rotation as a quaternion or in radians.
import { anglesOf, DEGREES_PER_RADIAN, quaternionOf } from '../../clips/rotations';
import { common } from '../controls/fields';
import { mapKeys, placesOf, selectionOf, type EditClip, type Key, type Place } from '../model/document';
import { keyValue } from '../model/key-edits';
import { valuesAt } from '../model/sampling';
import { partIndex } from '../model/tracks';
import { needsDegrees, numbersAt, onSideOf } from '../posing/angles';
import type { PartValue } from './value-fields';

/** A key, or a time at which a typed value makes one. */
type Moment = Place & ({ key: Key; time?: undefined } | { key?: undefined; time: number });

/** One angle of one moment. `retyped` gives what each curve holds once that angle is changed. */
interface Angle {
  moment: Moment;
  part: number;
  degrees: number;
  retyped(degrees: number): { place: Place; values: readonly number[] }[];
}

let lastTyped = [0, 0, 0];

/** A rotation has many sets of angles. Typing one angle must not switch the other two to another set. */
function shownAngles(rotation: readonly number[]): number[] {
  const typed = onSideOf(rotation, quaternionOf(lastTyped));
  return typed.every((value, part) => Math.abs(value - rotation[part]) < 1e-9) ? lastTyped : anglesOf(rotation);
}

const timeOf = (moment: Moment): number => (moment.key ? moment.key.time : moment.time);

function anglesAt(moment: Moment): [axis: number, angle: Angle][] {
  const { track, key } = moment;
  const own = key?.values ?? [...valuesAt(moment, timeOf(moment))];
  if (track.type !== 'quaternion') {
    return own.map((radians, part) => {
      const axis = track.type === 'number' ? 'xyz'.indexOf(track.path.at(-1)!) : partIndex(moment, part);
      const retyped: Angle['retyped'] = (typed) => [
        { place: moment, values: own.with(part, typed / DEGREES_PER_RADIAN) },
      ];
      return [axis, { moment, part, degrees: radians * DEGREES_PER_RADIAN, retyped }];
    });
  }
  const stored = track.hasComponents ? numbersAt(track, timeOf(moment)) : own;
  const angles = shownAngles(stored);
  return angles.map((degrees, axis) => {
    const retyped: Angle['retyped'] = (typed) => {
      lastTyped = angles.with(axis, typed);
      const values = onSideOf(stored, quaternionOf(lastTyped));
      return placesOf([track]).map((place, index) => ({
        place,
        values: track.hasComponents ? [values[index]] : values,
      }));
    };
    return [axis, { moment, part: axis, degrees, retyped }];
  });
}

function retype(clip: EditClip, angles: readonly Angle[], degrees: number): EditClip {
  const changed = new Map<Key, readonly number[]>();
  for (const { moment, retyped } of angles) {
    for (const { place, values } of retyped(degrees)) {
      if (moment.key && place.curve === moment.curve) changed.set(moment.key, values);
      else values.forEach((value, part) => (clip = keyValue(clip, place.curve.id, part, timeOf(moment), value)));
    }
  }
  return mapKeys(clip, selectionOf(changed.keys()), (key) => ({ ...key, values: changed.get(key) ?? key.values }));
}

/** One field for each axis, which sets that angle at all the moments and leaves their other angles. */
export function angleParts(moments: readonly Moment[]): PartValue[] {
  const byAxis: Angle[][] = [[], [], []];
  for (const moment of moments.filter(({ track }) => needsDegrees(track))) {
    for (const [axis, angle] of anglesAt(moment)) byAxis[axis].push(angle);
  }
  return byAxis.flatMap((angles, axis): PartValue[] => {
    if (!angles.length) return [];
    const [{ moment, part }] = angles;
    // A glTF's 32-bit numbers hold an angle no finer than this.
    const value = common(angles.map(({ degrees }) => +degrees.toFixed(4)));
    return [{ place: moment, part, axis, value, change: (clip, typed) => retype(clip, angles, typed) }];
  });
}
