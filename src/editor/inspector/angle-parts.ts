// Fields in degrees for the tracks that store a rotation as a quaternion or in radians.
import { anglesOf, quaternionOf } from '../../clips/rotations';
import { common } from '../controls/fields';
import { needsDegrees, onSideOf } from '../model/angles';
import type { EditClip, EditTrack, Key, Place } from '../model/document';
import { addKeys, keyValue } from '../model/key-edits';
import { mapShownKeys, shownValuesAt } from '../model/lines';
import { numbersAt } from '../model/sampling';
import { partIndex } from '../model/tracks';
import type { PartValue } from './value-fields';

/** A key as it is shown, or only a time, at which a typed value makes one. */
type Moment = Place & { time: number; key?: Key };

/** The angles of a moment, and which of them a field stands for. */
interface Angle {
  moment: Moment;
  angles: readonly number[];
  part: number;
}

const isSplitQuaternion = ({ type, hasComponents }: EditTrack): boolean => type === 'quaternion' && hasComponents;

/** A rotation has many sets of angles. Typing one angle must not switch the other two to another set. */
let lastTyped = [0, 0, 0];

/** The angles of a quaternion whose four numbers have keys of their own. */
function splitAnglesAt(track: EditTrack, time: number): number[] {
  const rotation = numbersAt(track, time);
  const typed = onSideOf(rotation, quaternionOf(lastTyped));
  return typed.every((value, part) => Math.abs(value - rotation[part]) < 1e-9) ? lastTyped : anglesOf(rotation);
}

function keySplitAngles(clip: EditClip, { track, time }: Moment, angles: number[]): EditClip {
  const rotation = onSideOf(numbersAt(track, time), quaternionOf((lastTyped = angles)));
  return track.curves.reduce((edited, { id }, part) => keyValue(edited, id, 0, time, rotation[part]), clip);
}

function retype(clip: EditClip, typedInto: readonly Angle[], degrees: number): EditClip {
  const changed = new Map<number, number[]>();
  for (const { moment, angles, part } of typedInto) {
    const typed = angles.with(part, degrees);
    if (isSplitQuaternion(moment.track)) clip = keySplitAngles(clip, moment, typed);
    else if (moment.key) changed.set(moment.key.id, typed);
    else {
      const added = addKeys(clip, new Set([moment.curve.id]), moment.time);
      clip = added.clip;
      for (const id of added.selection.keys()) changed.set(id, typed);
    }
  }
  return mapShownKeys(clip, changed, (key) => ({ ...key, values: changed.get(key.id)! }));
}

function axisOf(place: Place, part: number): number {
  const { type, path } = place.track;
  if (type === 'quaternion') return part;
  return type === 'number' ? 'xyz'.indexOf(path.at(-1)!) : partIndex(place, part);
}

/** One field for each axis, which sets that angle at all the moments and leaves their other angles. */
export function angleParts(moments: readonly Moment[]): PartValue[] {
  const byAxis: Angle[][] = [[], [], []];
  for (const moment of moments.filter(({ track }) => needsDegrees(track))) {
    const { track, time, key } = moment;
    const angles = isSplitQuaternion(track) ? splitAnglesAt(track, time) : (key?.values ?? shownValuesAt(moment, time));
    for (const part of angles.keys()) byAxis[axisOf(moment, part)].push({ moment, angles, part });
  }
  return byAxis.flatMap((all, axis): PartValue[] => {
    if (!all.length) return [];
    const [{ moment, part }] = all;
    // A glTF's 32-bit numbers hold an angle no finer than this.
    const value = common(all.map(({ angles, part }) => +angles[part].toFixed(4)));
    return [{ place: moment, part, axis, value, change: (clip, typed) => retype(clip, all, typed) }];
  });
}
