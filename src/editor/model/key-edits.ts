// Edits of keys and events. Each takes a clip and gives another.
import { isDiscrete } from '../../clips/clip-data';
import { clamp } from '../../core/clamp';
import { asComponents } from './components';
import { isChosen, mapCurves, mapKeys, newId, placesOf, selectionOf, widthOf } from './document';
import type { Curve, EditClip, EditEvent, EditTrack, Key, Place, Selection } from './document';
import { splitEasedSegment } from './eased-segments';
import { mapShownKeys } from './lines';
import { countBefore, valuesAt } from './sampling';
import { cubicKeysOf, hasEases, shaped, splitSegment } from './tangents';

/** Times this near, in milliseconds, are one moment: glTF rounds its times to 32 bits. */
export const SAME_TIME = 0.01;

export interface Edited {
  clip: EditClip;
  selection: Selection;
}

const byTime = (a: { time: number }, b: { time: number }): number => a.time - b.time;

export function keyAt(keys: readonly Key[], time: number): Key | undefined {
  const key = keys[countBefore(keys, time + SAME_TIME) - 1];
  return key && key.time > time - SAME_TIME ? key : undefined;
}

export function itemsOf({ tracks, events }: EditClip): (Key | EditEvent)[] {
  return [...placesOf(tracks).flatMap(({ curve }) => curve.keys), ...events];
}

export function timeRange(items: readonly { time: number }[]): [number, number] {
  return [
    items.reduce((first, { time }) => Math.min(first, time), Infinity),
    items.reduce((last, { time }) => Math.max(last, time), -Infinity),
  ];
}

/** A key that lands on another takes its place. */
function merged(staying: readonly Key[], arriving: Key[]): Key[] {
  return [...staying.filter((key) => !keyAt(arriving, key.time)), ...arriving].sort(byTime);
}

/** The clip grows to hold what was just put past its end. */
function reaching(clip: EditClip, time: number): EditClip {
  return time > clip.duration ? { ...clip, duration: time } : clip;
}

/** Gives the chosen keys and events other times. `retime` must keep their order. */
export function retimeKeys(clip: EditClip, selection: Selection, retime: (time: number) => number): EditClip {
  let last = 0;
  const move = <T extends { time: number }>(item: T): T => {
    const time = retime(item.time);
    if (time !== item.time) last = Math.max(last, time);
    return { ...item, time };
  };
  const moved = mapCurves(clip, (curve) => {
    const moving = curve.keys.filter((key) => selection.has(key.id));
    if (moving.every(({ time }) => retime(time) === time)) return curve;
    const staying = curve.keys.filter((key) => !selection.has(key.id));
    return { ...curve, keys: merged(staying, moving.map(move)) };
  });
  const moves = (event: EditEvent): boolean => selection.has(event.id) && retime(event.time) !== event.time;
  if (!clip.events.some(moves)) return reaching(moved, last);
  const events = clip.events.map((event) => (moves(event) ? move(event) : event)).sort(byTime);
  return reaching({ ...moved, events }, last);
}

/** Moves the selection so that what was at `from` is at exactly `to`, or as near as the clip's start allows. */
export function moveKeys(clip: EditClip, selection: Selection, from: number, to: number): EditClip {
  const [first] = timeRange(itemsOf(clip).filter(({ id }) => selection.has(id)));
  if (first >= 0 && first - from + to < 0) [from, to] = [first, 0];
  return from === to ? clip : retimeKeys(clip, selection, (time) => time - from + to);
}

/** Changes the chosen parts of keys. `change` works in the units that are shown, unless `map` is `mapKeys`. */
export function changeValues(
  clip: EditClip,
  selection: Selection,
  change: (value: number) => number,
  map = mapShownKeys,
): EditClip {
  return map(clip, selection, (key, _, { track }) => {
    const fit = (value: number): number =>
      isDiscrete(track.type) ? clamp(Math.round(value), (track.strings?.length ?? 2) - 1) : value;
    const values = key.values.map((value, part) => (isChosen(selection, key, part) ? fit(change(value)) : value));
    return values.every((value, part) => value === key.values[part]) ? key : { ...key, values };
  });
}

function withKey(place: Place, time: number): Curve {
  const { curve } = place;
  const keys = [...curve.keys];
  const index = countBefore(keys, time);
  const ease = (keys[index - 1] ?? keys[0]).ease;
  const key: Key = { id: newId(), time, values: [...valuesAt(place, time)], ease };
  const isInside = index > 0 && index < keys.length;
  if (curve.interpolation === 'cubic' && isInside)
    keys.splice(index - 1, 2, ...splitSegment(keys[index - 1], key, keys[index]));
  else if (curve.interpolation === 'linear' && isInside && ease && !['linear', 'step-end'].includes(ease))
    keys.splice(index - 1, 1, ...splitEasedSegment(place, index - 1, time));
  else if (curve.interpolation === 'cubic') {
    // The curve is still beyond its ends, whatever the slopes that point there.
    if (index) keys.splice(index - 1, 1, { ...keys[index - 1], outTangents: undefined }, key);
    else keys.splice(0, 1, key, { ...keys[0], inTangents: undefined });
  } else keys.splice(index, 0, key);
  return { ...curve, keys };
}

/** Puts a key on each of the curves, with the value that it has at `time`. Selects those, or the ones already there. */
export function addKeys(clip: EditClip, curveIds: ReadonlySet<number>, time: number): Edited {
  const keys: Key[] = [];
  const edited = mapCurves(clip, (curve, track) => {
    if (!curveIds.has(curve.id)) return curve;
    if (!keyAt(curve.keys, time)) curve = withKey({ track, curve }, time);
    keys.push(keyAt(curve.keys, time)!);
    return curve;
  });
  return { clip: edited === clip ? clip : reaching(edited, time), selection: selectionOf(keys) };
}

/** Gives one stored number of a curve a value at `time`, on a key that is made if there is none. */
export function keyValue(clip: EditClip, curveId: number, part: number, time: number, value: number): EditClip {
  const added = addKeys(clip, new Set([curveId]), time);
  const [id] = added.selection.keys();
  return changeValues(added.clip, new Map([[id, [part]]]), () => value, mapKeys);
}

export function addEvent(clip: EditClip, time: number): Edited {
  const event = { id: newId(), time, name: 'event' };
  const events = [...clip.events, event].sort(byTime);
  return { clip: reaching({ ...clip, events }, time), selection: selectionOf([event]) };
}

/** A track goes with its last key. A component whose track stays keeps its first. */
export function deleteKeys(clip: EditClip, selection: Selection): EditClip {
  const stays = ({ id }: { id: number }): boolean => !selection.has(id);
  const tracks = clip.tracks.filter((track) => track.curves.some((curve) => curve.keys.some(stays)));
  return mapCurves({ ...clip, tracks, events: clip.events.filter(stays) }, (curve) => {
    const keys = curve.keys.filter(stays);
    return keys.length === curve.keys.length ? curve : { ...curve, keys: keys.length ? keys : [curve.keys[0]] };
  });
}

/** Tracks that hold only the copied keys, so that a component may have none. */
export interface Copied {
  tracks: EditTrack[];
  events: EditEvent[];
}

export function copyKeys(clip: EditClip, selection: Selection): Copied {
  const isCopied = ({ id }: { id: number }): boolean => selection.has(id);
  const tracks = clip.tracks
    .filter((track) => track.curves.some((curve) => curve.keys.some(isCopied)))
    .map((track) => ({ ...track, curves: track.curves.map((c) => ({ ...c, keys: c.keys.filter(isCopied) })) }));
  return { tracks, events: clip.events.filter(isCopied) };
}

const partCount = ({ hasComponents, curves }: EditTrack): number =>
  hasComponents ? curves.length : widthOf(curves[0]);

/** Whether the numbers of one track mean the same in the other. */
function fits(copied: EditTrack, track: EditTrack): boolean {
  return (
    copied.type === track.type &&
    partCount(copied) === partCount(track) &&
    (copied.order ?? 'XYZ') === (track.order ?? 'XYZ') &&
    (copied.colorSpace ?? 'srgb') === (track.colorSpace ?? 'srgb') &&
    `${copied.strings}` === `${track.strings}` &&
    (track.type !== 'quaternion' || copied.hasComponents === track.hasComponents)
  );
}

/** Two curves of a track, with an interpolation that can hold the motion of both. */
function inOneInterpolation(track: EditTrack, curve: Curve, pasted: Curve): [Curve, Curve] {
  if (curve.interpolation === pasted.interpolation || !pasted.keys.length) return [curve, pasted];
  const isPlain = pasted.interpolation === 'linear' && !hasEases(pasted);
  if (curve.interpolation === 'cubic' && isPlain) {
    return [curve, { ...pasted, keys: pasted.keys.map((_, index) => shaped(pasted.keys, index, 'smooth')) }];
  }
  if (curve.interpolation !== 'cubic' && pasted.keys.length === 1) return [curve, pasted];
  const isCubic = curve.interpolation === 'cubic' || pasted.interpolation === 'cubic';
  const convert = (each: Curve): Curve =>
    isCubic && each.interpolation !== 'cubic'
      ? { ...each, interpolation: 'cubic', keys: cubicKeysOf({ track, curve: each }) }
      : stepsAsEases(each);
  return [convert(curve), convert(pasted)];
}

function stepsAsEases(curve: Curve): Curve {
  if (curve.interpolation !== 'step') return curve;
  return { ...curve, interpolation: 'linear', keys: curve.keys.map((key) => ({ ...key, ease: 'step-end' })) };
}

/** Pastes with the earliest item at `time`: on the tracks of the same paths, or from a single track on `onto`. */
export function pasteKeys(clip: EditClip, copied: Copied, time: number, onto?: EditTrack): Edited {
  const [first, last] = timeRange(itemsOf({ ...clip, ...copied }));
  const pasted: { id: number }[] = [];
  const placed = <T extends { id: number; time: number }>(item: T): T => {
    const copy = { ...item, id: newId(), time: item.time - first + time };
    pasted.push(copy);
    return copy;
  };
  const tracks = new Map(clip.tracks.map((track) => [track.path, track]));
  for (let source of copied.tracks) {
    let target = onto && copied.tracks.length === 1 && fits(source, onto) ? onto : tracks.get(source.path);
    if (target ? !fits(source, target) : source.curves.some((curve) => !curve.keys.length)) {
      throw new Error(`The keys of ${source.path} can't be pasted: this clip has no such track of the same kind.`);
    }
    if (target && target.hasComponents !== source.hasComponents) [source, target] = [source, target].map(asComponents);
    const curves = source.curves.map((from, i): Curve => {
      if (!target) return { ...from, id: newId(), keys: from.keys.map(placed) };
      const [curve, { keys }] = inOneInterpolation(target, target.curves[i], from);
      return { ...curve, keys: merged(curve.keys, keys.map(placed)) };
    });
    const track = { ...(target ?? { ...source, id: newId() }), curves };
    tracks.set(track.path, track);
  }
  const events = [...clip.events, ...copied.events.map(placed)].sort(byTime);
  const edited = { ...clip, tracks: [...tracks.values()], events };
  return { clip: reaching(edited, last - first + time), selection: selectionOf(pasted) };
}

/** Step keys that are given an ease become linear ones, of which the others go on holding. */
export function setEase(clip: EditClip, selection: Selection, ease: string | null): EditClip {
  const easable = mapCurves(clip, (curve, { type }) =>
    curve.interpolation === 'step' && !isDiscrete(type) && curve.keys.some(({ id }) => selection.has(id))
      ? stepsAsEases(curve)
      : curve,
  );
  return mapKeys(easable, selection, (key, _, { curve }) =>
    curve.interpolation === 'linear' ? { ...key, ease } : key,
  );
}
