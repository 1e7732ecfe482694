import { isDiscrete } from '../../clips/clip-data';
import type { Interpolation } from '../../clips/clip-data';
import { onSideOf } from './angles';
import { handleOf, holdsQuaternions, isChosen, mapCurves, mapKeys, THIRD } from './document';
import type { Curve, EditClip, HandleField, Key, Place, Selection } from './document';
import { asCubicKeys } from './eased-segments';

export type Handles = Partial<Record<HandleField, number>>;
export type TangentShape = 'smooth' | 'flat' | 'straight' | 'hold';

export function withHandles(key: Key, part: number, handles: Handles): Key {
  const lists = (Object.entries(handles) as [HandleField, number][])
    .filter(([field, number]) => number !== handleOf(key, field, part))
    .map(([field, number]) => [field, key.values.map((_, i) => (i === part ? number : handleOf(key, field, i)))]);
  return lists.length ? { ...key, ...Object.fromEntries(lists) } : key;
}

function slope(a: Key | undefined, b: Key | undefined, part: number): number {
  return a && b && b.time > a.time ? (b.values[part] - a.values[part]) / (b.time - a.time) : 0;
}

function shapeKey(keys: readonly Key[], index: number, part: number, shape: TangentShape): Handles {
  if (shape === 'hold') return { outTangents: Infinity };
  const before = slope(keys[index - 1], keys[index], part);
  const after = slope(keys[index], keys[index + 1], part);
  const weights = { inWeights: THIRD, outWeights: THIRD };
  if (shape === 'straight') return { inTangents: before, outTangents: after, ...weights };
  // The harmonic mean never overshoots a neighbouring key.
  const both = shape === 'smooth' && before * after > 0 ? (2 * before * after) / (before + after) : 0;
  return { inTangents: both, outTangents: both, ...weights };
}

export function shaped(keys: readonly Key[], index: number, shape: TangentShape, parts?: number[]): Key {
  return (parts ?? [...keys[index].values.keys()]).reduce(
    (key, part) => withHandles(key, part, shapeKey(keys, index, part, shape)),
    keys[index],
  );
}

export function shapeTangents(clip: EditClip, selection: Selection, shape: TangentShape): EditClip {
  return mapKeys(clip, selection, (key, index, { track, curve }) => {
    const parts = [...key.values.keys()].filter((part) => holdsQuaternions(track) || isChosen(selection, key, part));
    return curve.interpolation === 'cubic' ? shaped(curve.keys, index, shape, parts) : key;
  });
}

/** A quaternion and its negative are one rotation; cubic keys need the one that is nearer to the key before. */
function onOneSide(keys: readonly Key[]): Key[] {
  let last = keys[0].values;
  return keys.map((key) => ({ ...key, values: (last = onSideOf(last, key.values)) }));
}

/** The keys of a linear or step curve as cubic ones that move in the same way. */
export function cubicKeysOf({ track, curve }: Place): Key[] {
  const keys = holdsQuaternions(track) ? onOneSide(curve.keys) : curve.keys;
  return asCubicKeys({ track, curve: { ...curve, keys } });
}

export const hasEases = ({ interpolation, keys }: Curve): boolean =>
  interpolation === 'linear' && keys.some(({ ease }) => ease);

/** Eased keys keep their motion as cubic ones, and plain ones become smooth. */
export function setInterpolation(clip: EditClip, ids: ReadonlySet<number>, interpolation: Interpolation): EditClip {
  return mapCurves(clip, (curve, track) => {
    if (!ids.has(curve.id) || curve.interpolation === interpolation || isDiscrete(track.type)) return curve;
    if (interpolation === 'cubic' && hasEases(curve))
      return { ...curve, interpolation, keys: cubicKeysOf({ track, curve }) };
    const bare = curve.keys.map(({ id, time, values }): Key => ({ id, time, values }));
    if (interpolation !== 'cubic') return { ...curve, interpolation, keys: bare };
    const keys = holdsQuaternions(track) ? onOneSide(bare) : bare;
    return { ...curve, interpolation, keys: keys.map((_, index) => shaped(keys, index, 'smooth')) };
  });
}

/** De Casteljau's five inner points of a cubic Bézier cut at `s`: the middle one is on the curve. */
function cut([a, b, c, d]: number[], s: number): number[] {
  const mix = (from: number, to: number): number => from + (to - from) * s;
  const [ab, bc, cd] = [mix(a, b), mix(b, c), mix(c, d)];
  return [ab, mix(ab, bc), mix(mix(ab, bc), mix(bc, cd)), mix(bc, cd), cd];
}

/** Gives `key`, which lies on the cubic segment between two others, the handles that keep the segment's shape. */
export function splitSegment(left: Key, key: Key, right: Key): [Key, Key, Key] {
  const span = right.time - left.time;
  const along = (key.time - left.time) / span;
  for (const part of key.values.keys()) {
    const [leaving, arriving] = [handleOf(left, 'outTangents', part), handleOf(right, 'inTangents', part)];
    if (!Number.isFinite(leaving + arriving)) {
      key = withHandles(key, part, { inTangents: Infinity, outTangents: Infinity });
      continue;
    }
    const [outWeight, inWeight] = [handleOf(left, 'outWeights', part), handleOf(right, 'inWeights', part)];
    const isWeighted = outWeight !== THIRD || inWeight !== THIRD;
    const times = [0, outWeight, 1 - inWeight, 1];
    let s = isWeighted ? 0.5 : along;
    for (let step = 0.25; isWeighted && step > 1e-16; step /= 2) s += cut(times, s)[2] < along ? step : -step;
    const [from, to] = [left.values[part], right.values[part]];
    const x = cut(times, s);
    const y = cut([from, from + leaving * outWeight * span, to - arriving * inWeight * span, to], s);
    const tangent = (y[3] - y[1]) / (Math.max(x[3] - x[1], 1e-12) * span);
    key = withHandles(key, part, { inTangents: tangent, outTangents: tangent });
    if (!isWeighted) continue;
    const share = (length: number, whole: number): number => Math.min(Math.max(length / whole, 0), 1);
    left = withHandles(left, part, { outWeights: share(x[0], along) });
    key = withHandles(key, part, { inWeights: share(along - x[1], along), outWeights: share(x[3] - along, 1 - along) });
    right = withHandles(right, part, { inWeights: share(1 - x[4], 1 - along) });
  }
  return [left, key, right];
}
