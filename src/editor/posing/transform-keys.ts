// Turns a node's new position, rotation or scale into keys, on whichever tracks already move it.
import type { EulerOrder } from '../../clips/clip-data';
import { anglesOf, DEGREES_PER_RADIAN } from '../../clips/rotations';
import { onSideOf, storesRadians } from '../model/angles';
import { placesOf, selectionOf, widthOf, type EditClip, type EditTrack, type Place } from '../model/document';
import { keyValue, moveKeys } from '../model/key-edits';
import { numbersAt, valuesAt } from '../model/sampling';
import { addTrack, namesOf, partIndex } from '../model/tracks';

export type TransformProperty = 'position' | 'quaternion' | 'scale';

export interface NodeDrag {
  /** The node's part of a path. */
  node: string;
  /** The tracks that move the node. */
  tracks: readonly EditTrack[];
  property: TransformProperty;
  /** The property's value when the drag began. */
  start: number[];
  /** The node's own `rotation` then, in radians. */
  euler: { angles: number[]; order: EulerOrder };
  time: number;
}

/** Gives the keyed clip, and the paths of the tracks that hold the property. */
export type Keyer = (clip: EditClip, value: number[]) => { clip: EditClip; paths: string[] };

const SHORT_NAMES: Record<string, string> = {
  x: 'position.x',
  y: 'position.y',
  z: 'position.z',
  scaleX: 'scale.x',
  scaleY: 'scale.y',
};

/** The numbers that tracks hold of a property, each with its axis. */
function partsOf(tracks: readonly EditTrack[], property: string): (Place & { part: number; axis: number })[] {
  return placesOf(tracks).flatMap((place) => {
    const written = namesOf(place.track).property;
    const [name, axis] = (Object.hasOwn(SHORT_NAMES, written) ? SHORT_NAMES[written] : written).split('.');
    return Array.from({ length: name === property ? widthOf(place.curve) : 0 }, (_, part) => {
      return { ...place, part, axis: axis ? 'xyzw'.indexOf(axis) : partIndex(place, part) };
    });
  });
}

/** The property that holds the value, its numbers at the start, and how a value becomes such numbers. */
function storageOf(drag: NodeDrag): { name: string; before: number[]; convert(value: number[]): number[] } {
  const { tracks, property: name, start, euler, time } = drag;
  if (name !== 'quaternion') return { name, before: start, convert: (value) => value };
  const held = partsOf(tracks, name);
  // Each step goes on from the last, so that angles can be dragged past half a turn.
  const following = (angles: number[], order?: EulerOrder) => (value: number[]) =>
    (angles = anglesOf(value, order, angles));
  if (held[0]?.track.type === 'euler') {
    const before = numbersAt(held[0].track, time);
    return { name, before, convert: following(before, held[0].track.order) };
  }
  if (!held.length && tracks.some(storesRadians)) {
    const before = [...euler.angles];
    for (const each of partsOf(tracks, 'rotation')) before[each.axis] = valuesAt(each, time)[each.part];
    const inDegrees = before.map((radians) => radians * DEGREES_PER_RADIAN);
    const next = following(inDegrees, euler.order);
    return { name: 'rotation', before, convert: (value) => next(value).map((angle) => angle / DEGREES_PER_RADIAN) };
  }
  const stored = [...start];
  for (const each of held) stored[each.axis] = valuesAt(each, time)[each.part];
  const before = onSideOf(stored, start);
  return { name, before, convert: (value) => onSideOf(before, value) };
}

/** Adds a last track with one key: of a number, a vector or a quaternion, by the count of `values`. */
export function addTrackAt(clip: EditClip, node: string, property: string, values: number[], time: number): EditClip {
  const type = values.length === 1 ? 'number' : values.length === 4 ? 'quaternion' : 'vector';
  const added = addTrack(clip, node ? `${node}/${property}` : property, { type, values });
  return moveKeys(added, selectionOf(added.tracks.at(-1)!.curves[0].keys), 0, time);
}

export function keyerOf(drag: NodeDrag): Keyer {
  const { node, tracks, time } = drag;
  const { name, before, convert } = storageOf(drag);
  const parts = partsOf(tracks, name).filter(({ axis }) => axis in before);
  const isQuaternion = before.length === 4;

  return (clip, value) => {
    const numbers = convert(value);
    const paths = parts.map(({ track }) => track.path);
    const differs = (axis: number): boolean =>
      Math.abs(numbers[axis] - before[axis]) > 1e-6 * Math.max(Math.abs(before[axis]), name === 'scale' ? 0 : 1);
    const moved = [...numbers.keys()].filter(differs);
    function add(property: string, values: number[]): void {
      clip = addTrackAt(clip, node, property, values, time);
      paths.push(clip.tracks.at(-1)!.path);
    }
    if (moved.length && !parts.length) add(name, numbers);
    else {
      // An axis that the drag leaves alone gets no key, so it keeps its motion. A quaternion's four are one value.
      for (const axis of isQuaternion && moved.length ? numbers.keys() : moved) {
        const holders = parts.filter((each) => each.axis === axis);
        for (const { curve, part } of holders) clip = keyValue(clip, curve.id, part, time, numbers[axis]);
        if (!holders.length) add(`${name}.${'xyzw'[axis]}`, [numbers[axis]]);
      }
    }
    return { clip, paths };
  };
}
