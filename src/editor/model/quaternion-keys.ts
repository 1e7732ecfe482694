// Keys of quaternions as keys of three angles, in degrees and in the order XYZ, and back.
import { anglesOf, DEGREES_PER_RADIAN, quaternionOf, type Quaternion, type Vector } from '../../clips/rotations';
import { dot, onSideOf } from './angles';
import { cached, handleOf, TANGENT_FIELDS, WEIGHT_FIELDS, type Curve, type Key, type Place } from './document';
import { countBefore, valuesAt } from './sampling';

/** How far a quaternion is moved along a tangent to measure the slopes of its angles. */
const PROBE = 1e-5;
/** In degrees. Near right angles two sets of angles can be equally near a key's, and a curve would flicker between them. */
const TIE_BREAK = [1e-6, 3e-6, 9e-6];

function anglesOfKey({ values, angles }: Key, previous?: Vector): Vector {
  const isCurrent = angles && Math.abs(dot(values, quaternionOf(angles))) > (1 - 1e-12) * Math.hypot(...values);
  if (!isCurrent) return anglesOf(values, 'XYZ', previous);
  // A quaternion can't hold whole turns.
  return angles.map((angle, axis) => (previous ? angle + 360 * Math.round((previous[axis] - angle) / 360) : angle));
}

function slopesOf(rotation: Quaternion, angles: Vector, tangent: readonly number[]): number[] {
  const speed = Math.hypot(...tangent);
  if (!speed || speed === Infinity) return [speed, speed, speed];
  const step = PROBE / speed;
  const [before, after] = [-step, step].map((time) => {
    const moved = rotation.map((value, part) => value + tangent[part] * time);
    return anglesOf(moved, 'XYZ', angles);
  });
  return after.map((angle, axis) => +((angle - before[axis]) / (2 * step)).toFixed(10));
}

/** Each key has the angles that are nearest to those of the key before, so that the curves don't jump at 180°. */
export const angleKeysOf = cached(({ keys }: Curve): Key[] => {
  let previous: Vector | undefined;
  return keys.map((key) => {
    const values = (previous = anglesOfKey(key, previous));
    const [inTangents, outTangents] = TANGENT_FIELDS.map(
      (field) => key[field] && slopesOf(key.values, values, key[field]),
    );
    const [inWeights, outWeights] = WEIGHT_FIELDS.map((field) => key[field]?.slice(0, 3));
    return { ...key, values, inTangents, outTangents, inWeights, outWeights };
  });
});

/** The angles between two keys go on from those of the key whose rotation is more alike. */
export function anglesAt(place: Place, time: number): number[] {
  const { keys } = place.curve;
  const rotation = [...valuesAt(place, time)];
  const next = Math.min(countBefore(keys, time), keys.length - 1);
  const likeness = (index: number): number => Math.abs(dot(rotation, keys[index].values));
  const isOnNext = time >= keys[next].time;
  const nearest = next && !isOnNext && likeness(next - 1) > likeness(next) - 1e-12 ? next - 1 : next;
  const near = angleKeysOf(place.curve)[nearest].values.map((angle, axis) => angle + TIE_BREAK[axis]);
  return anglesOf(rotation, 'XYZ', near);
}

/** The tangent that changes the slopes of a rotation's angles by `changes`, and is otherwise `tangent`. */
function bentTangent(rotation: Quaternion, angles: Vector, tangent: readonly number[], changes: Vector): number[] {
  const scale = dot(rotation, quaternionOf(angles)) / DEGREES_PER_RADIAN / 2;
  // The derivative by one angle is half of the quaternion that is half a turn further on.
  const derivatives = angles.map((angle, axis) => quaternionOf(angles.with(axis, angle + 180)));
  return tangent.map((slope, part) =>
    derivatives.reduce((sum, derivative, axis) => sum + derivative[part] * scale * changes[axis], slope),
  );
}

/** A key of a quaternion once its key of angles, `shown`, has been edited. All angles share a hold and a weight. */
export function withEditedAngles(key: Key, shown: Key, edited: Key): Key {
  const angles = edited.values;
  const isTurned = angles !== shown.values;
  const values = isTurned ? onSideOf(key.values, quaternionOf(angles)) : key.values;
  const result = { ...key, values, angles };
  for (const field of TANGENT_FIELDS) {
    const slopes = edited[field];
    if (!slopes || (slopes === shown[field] && !isTurned)) continue;
    const held = shown[field]?.[0] === Infinity;
    const keepsTangent = !isTurned && !held && key[field];
    const changes = slopes.map((slope, axis) =>
      Number.isFinite(slope) ? slope - (keepsTangent ? handleOf(shown, field, axis) : 0) : 0,
    );
    const holds = held ? !slopes.some(Number.isFinite) : !slopes.every(Number.isFinite);
    result[field] = holds
      ? Array(4).fill(Infinity)
      : bentTangent(values, angles, keepsTangent || [0, 0, 0, 0], changes);
  }
  for (const field of WEIGHT_FIELDS) {
    const weight = edited[field]?.find((each, axis) => each !== handleOf(shown, field, axis));
    if (weight !== undefined) result[field] = Array(4).fill(weight);
  }
  return result;
}
