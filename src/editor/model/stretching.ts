// Makes motion faster or slower, and keeps its shape.
import { mapKeys, selectionOf, type EditClip, type Key, type Selection } from './document';
import { itemsOf, retimeKeys, timeRange } from './key-edits';

/** Scales the times from `origin` on, so that `from` becomes exactly `to`. With all keys chosen, the clip's end follows. */
export function stretchKeys(clip: EditClip, selection: Selection, origin: number, from: number, to: number): EditClip {
  if (from === to) return clip;
  const factor = (to - origin) / (from - origin);
  const retime = (time: number): number => (time === from ? to : origin + (time - origin) * factor);
  const sloped = mapKeys(clip, selection, (key, index, { curve }) => {
    if (curve.interpolation !== 'cubic') return key;
    const scaled = (slopes: Key['inTangents'], neighbour?: Key): Key['inTangents'] =>
      neighbour && !selection.has(neighbour.id) ? slopes : slopes?.map((slope) => slope / factor);
    const inTangents = scaled(key.inTangents, curve.keys[index - 1]);
    return { ...key, inTangents, outTangents: scaled(key.outTangents, curve.keys[index + 1]) };
  });
  const stretched = retimeKeys(sloped, selection, retime);
  const keys = itemsOf({ ...clip, events: [] });
  if (!keys.length || !keys.every(({ id }) => selection.has(id))) return stretched;
  const later = (time: number): number => (time > origin ? retime(time) : time);
  return {
    ...stretched,
    duration: Math.max(later(clip.duration), timeRange(stretched.events)[1]),
    rootMotion: clip.rootMotion && { ...clip.rootMotion, times: clip.rootMotion.times.map(later) },
  };
}

/** The same motion and events in another time. */
export function stretchClip(clip: EditClip, duration: number): EditClip {
  return { ...stretchKeys(clip, selectionOf(itemsOf(clip)), 0, clip.duration, duration), duration };
}
