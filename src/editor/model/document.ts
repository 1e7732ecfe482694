// A clip as the editor holds it: keys are objects with lasting ids, and nothing is ever changed in place.
import { AnimationClip } from '../../clips/animation-clip';
import { keysOfTrack, widthOfKeys } from '../../clips/clip-data';
import type { ClipEvent, ClipInit, Interpolation, Keys, Track, TrackInit, TrackKeys } from '../../clips/clip-data';

export const THIRD = 1 / 3;
export const HANDLE_DEFAULTS = { inTangents: 0, outTangents: 0, inWeights: THIRD, outWeights: THIRD };
export type HandleField = keyof typeof HANDLE_DEFAULTS;
export const HANDLE_FIELDS = Object.keys(HANDLE_DEFAULTS) as HandleField[];
export const TANGENT_FIELDS = ['inTangents', 'outTangents'] as const;
export const WEIGHT_FIELDS = ['inWeights', 'outWeights'] as const;

/** Each list has a number for each part of the value. */
export interface Key extends Readonly<Partial<Record<HandleField, readonly number[]>>> {
  readonly id: number;
  readonly time: number;
  readonly values: readonly number[];
  readonly ease?: string | null;
  /** Of a quaternion's many sets of angles, the one that the user last gave it. It is not saved. */
  readonly angles?: readonly number[];
}

/** One set of keys, never empty: those of a whole track, or of one of its components. */
export interface Curve {
  readonly id: number;
  readonly interpolation: Interpolation;
  readonly keys: readonly Key[];
}

export interface EditTrack extends Pick<Track, 'path' | 'type' | 'order' | 'colorSpace' | 'strings'> {
  readonly id: number;
  readonly hasComponents: boolean;
  readonly curves: readonly Curve[];
}

export type EditEvent = Readonly<ClipEvent & { id: number }>;

export interface EditClip extends Pick<AnimationClip, 'name' | 'duration' | 'loop' | 'rootMotion'> {
  readonly additive?: boolean;
  readonly tracks: readonly EditTrack[];
  readonly events: readonly EditEvent[];
}

/** The chosen keys and events by id, each with its chosen parts. No parts stands for all of them. */
export type Selection = ReadonlyMap<number, readonly number[]>;

let lastId = 0;
export const newId = (): number => ++lastId;

export function selectionOf(items: Iterable<{ id: number }>): Selection {
  return new Map(Array.from(items, ({ id }) => [id, []]));
}

export function isChosen(selection: Selection, key: Key, part: number): boolean {
  const parts = selection.get(key.id);
  return parts !== undefined && (!parts.length || parts.includes(part));
}

export function handleOf(key: Key, field: HandleField, part: number): number {
  return key[field]?.[part] ?? HANDLE_DEFAULTS[field];
}

export const widthOf = (curve: Curve): number => curve.keys[0].values.length;

/** Whether each of the track's keys holds a whole quaternion. */
export const holdsQuaternions = (track: EditTrack): boolean => track.type === 'quaternion' && !track.hasComponents;

function curveOf(columns: TrackKeys): Curve {
  const width = widthOfKeys(columns);
  const fields = ['values' as const, ...HANDLE_FIELDS].filter((field) => columns[field]);
  const keys = columns.times.map((time, i) => {
    const lists = fields.map((field) => [field, columns[field]!.slice(i * width, (i + 1) * width)]);
    return { id: newId(), time, ease: columns.eases?.[i], ...Object.fromEntries(lists) };
  });
  return { id: newId(), interpolation: columns.interpolation, keys };
}

export function toEditClip({ name, duration, loop, additive, rootMotion, tracks, events }: AnimationClip): EditClip {
  return {
    ...{ name, duration, loop, additive, rootMotion },
    tracks: tracks.map((track) => {
      const { path, type, order, colorSpace, strings } = track;
      const curves = keysOfTrack(track).map(curveOf);
      return { id: newId(), path, type, order, colorSpace, strings, hasComponents: !!track.components, curves };
    }),
    events: events.map((event) => ({ ...event, id: newId() })),
  };
}

export function emptyClip(name: string): EditClip {
  return { name, duration: 1000, loop: false, rootMotion: undefined, tracks: [], events: [] };
}

/** Remembers the result for each argument, which is safe because the document never changes in place. */
export function cached<A extends object, R>(compute: (argument: A) => R): (argument: A) => R {
  const results = new WeakMap<A, R>();
  return (argument) => {
    if (!results.has(argument)) results.set(argument, compute(argument));
    return results.get(argument)!;
  };
}

export const columnsOf = cached(({ interpolation, keys }: Curve): Keys => {
  const columns: Keys = { interpolation, times: keys.map((key) => key.time), values: keys.flatMap((k) => k.values) };
  if (interpolation === 'linear' && keys.some((key) => key.ease)) columns.eases = keys.map((key) => key.ease ?? null);
  for (const field of interpolation === 'cubic' ? HANDLE_FIELDS : []) {
    if (!keys.some((key) => key[field])) continue;
    columns[field] = keys.flatMap((key) => key.values.map((_, part) => handleOf(key, field, part)));
  }
  return columns;
});

function trackInit({ path, type, order, colorSpace, strings, hasComponents, curves }: EditTrack): TrackInit {
  const keys = hasComponents ? { components: curves.map(columnsOf) } : columnsOf(curves[0]);
  return { path, type, order, colorSpace, strings, ...keys };
}

export function initOf({ tracks, events, ...head }: EditClip): ClipInit {
  return {
    ...head,
    tracks: tracks.map(trackInit),
    events: events.map(({ time, name, data }) => ({ time, name, data })),
  };
}

/** Only the last is remembered: a whole copy for each step of history would fill the memory. */
let compiled: [EditClip, AnimationClip] | undefined;

/** The clip that is played and saved. Throws if the edits have made one that the runtime refuses. */
export function compile(clip: EditClip): AnimationClip {
  if (compiled?.[0] !== clip) compiled = [clip, new AnimationClip(initOf(clip), { source: 'The clip' })];
  return compiled[1];
}

export interface Place {
  readonly track: EditTrack;
  readonly curve: Curve;
}

export function placesOf(tracks: readonly EditTrack[]): Place[] {
  return tracks.flatMap((track) => track.curves.map((curve) => ({ track, curve })));
}

/** Changes curves one by one. What `change` gives back as it was stays shared with the old clip. */
export function mapCurves(clip: EditClip, change: (curve: Curve, track: EditTrack) => Curve): EditClip {
  const tracks = clip.tracks.map((track) => {
    const curves = track.curves.map((curve) => change(curve, track));
    return curves.every((curve, i) => curve === track.curves[i]) ? track : { ...track, curves };
  });
  return tracks.every((track, i) => track === clip.tracks[i]) ? clip : { ...clip, tracks };
}

/** Changes the chosen keys, and nothing about their order. */
export function mapKeys(
  clip: EditClip,
  selection: Selection,
  change: (key: Key, index: number, place: Place) => Key,
): EditClip {
  return mapCurves(clip, (curve, track) => {
    const keys = curve.keys.map((key, i) => (selection.has(key.id) ? change(key, i, { track, curve }) : key));
    return keys.every((key, i) => key === curve.keys[i]) ? curve : { ...curve, keys };
  });
}
