// Curves as the user sees and edits them: rotations in degrees, and everything else as it is stored.
import { DEGREES_PER_RADIAN } from '../../clips/rotations';
import { storesRadians } from './angles';
import { cached, holdsQuaternions, mapKeys, TANGENT_FIELDS, widthOf } from './document';
import type { Curve, EditClip, EditTrack, Key, Place, Selection } from './document';
import { angleKeysOf, anglesAt, withEditedAngles } from './quaternion-keys';
import { valuesAt } from './sampling';

/** One of the numbers that a curve shows. The curve view draws a line for each. */
export interface Line extends Place {
  readonly part: number;
}

const SCALED_FIELDS = ['values', ...TANGENT_FIELDS] as const;

export function linesOf({ track, curve }: Place): Line[] {
  return Array.from({ length: holdsQuaternions(track) ? 3 : widthOf(curve) }, (_, part) => ({ track, curve, part }));
}

export function showsDegrees(track: EditTrack): boolean {
  return track.type === 'euler' || holdsQuaternions(track) || storesRadians(track);
}

const degreeKeysOf = cached(({ keys }: Curve): Key[] =>
  keys.map((key) => {
    const lists = SCALED_FIELDS.map((field) => [field, key[field]?.map((radians) => radians * DEGREES_PER_RADIAN)]);
    return { ...key, ...Object.fromEntries(lists) };
  }),
);

/** Numbers that weren't edited aren't converted, so rounding can't change them. */
function withEditedDegrees(key: Key, shown: Key, edited: Key): Key {
  const lists = SCALED_FIELDS.map((field) => [
    field,
    edited[field]?.map((degrees, part) =>
      degrees === shown[field]?.[part] ? key[field]![part] : degrees / DEGREES_PER_RADIAN,
    ),
  ]);
  return { ...edited, ...Object.fromEntries(lists) };
}

/** A curve's keys, with the same ids, and with a value and tangents for each line. */
export function shownKeys({ track, curve }: Place): readonly Key[] {
  if (holdsQuaternions(track)) return angleKeysOf(curve);
  return storesRadians(track) ? degreeKeysOf(curve) : curve.keys;
}

/** The value of each of a curve's lines at `time`. */
export function shownValuesAt(place: Place, time: number): number[] {
  if (holdsQuaternions(place.track)) return anglesAt(place, time);
  const scale = storesRadians(place.track) ? DEGREES_PER_RADIAN : 1;
  return Array.from(valuesAt(place, time), (value) => value * scale);
}

export function lineValueAt(line: Line, time: number): number {
  return (showsDegrees(line.track) ? shownValuesAt : valuesAt)(line, time)[line.part];
}

/** Changes the values or the tangents of the chosen keys as they are shown. */
export function mapShownKeys(clip: EditClip, selection: Selection, change: Parameters<typeof mapKeys>[2]): EditClip {
  return mapKeys(clip, selection, (key, index, place) => {
    const shown = shownKeys(place)[index];
    const edited = change(shown, index, place);
    if (edited === shown) return key;
    if (shown === key) return edited;
    return (holdsQuaternions(place.track) ? withEditedAngles : withEditedDegrees)(key, shown, edited);
  });
}
