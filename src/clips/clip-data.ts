// The shapes of a clip's data. docs/clip-format.md is their reference.

/** What a track moves, which decides how its values blend. */
export type TrackType = 'number' | 'vector' | 'quaternion' | 'euler' | 'color' | 'boolean' | 'string';
/** How a track gets from one key to the next. */
export type Interpolation = 'step' | 'linear' | 'cubic';
/** As three.js names them. Unity's is `'YXZ'`. */
export type EulerOrder = 'XYZ' | 'XZY' | 'YXZ' | 'YZX' | 'ZXY' | 'ZYX';
/** Anything that JSON can hold. */
export type JSONValue = null | boolean | number | string | readonly JSONValue[] | { readonly [key: string]: JSONValue };
/** JSON has no infinite numbers, so those are written as text. */
export type JSONTangent = number | 'Infinity' | '-Infinity';

/** Keys, as columns. `List` and `Tangents` are the kinds of list that hold them. */
export interface Keys<List = readonly number[], Tangents = List> {
  /** Default: `'cubic'` with tangents, `'step'` for a boolean or a string, else `'linear'`. */
  interpolation?: Interpolation;
  /** Milliseconds, never falling. */
  times: List;
  /** All numbers of the first key, then of the second, and so on. */
  values: List;
  /** Linear keys only: for each, the name or CSS text of the ease toward the next, or null. */
  eases?: readonly (string | null)[];
  /** Cubic keys only, one for each value: the slope on arriving, per millisecond. Infinity makes a step. Default 0. */
  inTangents?: Tangents;
  outTangents?: Tangents;
  /** Cubic keys only, one for each value: how far its handle reaches toward the key before, 0 to 1. Default 1/3. */
  inWeights?: List;
  outWeights?: List;
}

interface TrackHead {
  /** `node/property`, as in `'Hips/position'`. */
  path: string;
  type: TrackType;
  /** Euler tracks only. Default: `'XYZ'`. */
  order?: EulerOrder;
  /** Of a colour track, where the default is `'srgb'`, or of a number track that is one channel of a colour. */
  colorSpace?: 'srgb' | 'linear';
  /** String tracks only: the texts, of which each of `values` is an index. */
  strings?: readonly string[];
}

/** A track has keys of its whole value, or under `components` separate keys for each of the value's numbers. */
type TrackOf<K> = TrackHead & ((K & { components?: undefined }) | { components: readonly K[] });

/** The keys of a clip's track, read-only and with their interpolation filled in. */
export type TrackKeys = Readonly<Keys & { interpolation: Interpolation }>;
/** A track as a clip holds it. */
export type Track = Readonly<TrackOf<TrackKeys>>;
/** A track as `new AnimationClip` takes it. Its lists may be typed arrays. */
export type TrackInit = TrackOf<Keys<ArrayLike<number>, ArrayLike<JSONTangent>>>;
/** A track as it is saved. */
export type TrackJSON = TrackOf<Keys<number[], JSONTangent[]>>;

/** A named moment of a clip. */
export interface ClipEvent {
  /** Milliseconds, from 0 to the clip's duration. */
  time: number;
  name: string;
  /** Its parameters. */
  data?: JSONValue;
}

/** Where a clip carries its actor, counted from where the actor stood and faced at the clip's start. */
export interface RootMotion<List = readonly number[]> {
  /** The axis that stands on the floor. Default: `'y'`. */
  up?: 'x' | 'y' | 'z';
  times: List;
  /** x, y and z for each time, in the actor's own space. */
  positions: List;
  /** For each time, radians turned about `up`. They go on past a whole turn. */
  angles: List;
}

/** What `new AnimationClip` takes. */
export interface ClipInit {
  /** Default: `''`. */
  name?: string;
  /** Milliseconds. Default: the time of the last key or event. */
  duration?: number;
  /** Whether an `AnimationComponent` loops it unless told otherwise. Default: false. */
  loop?: boolean;
  /** Whether its values are differences, which are added to the pose under it. Default: false. */
  additive?: boolean;
  tracks?: readonly TrackInit[];
  events?: readonly ClipEvent[];
  rootMotion?: RootMotion<ArrayLike<number>>;
}

/** A clip as it is saved: what `toJSON` gives and `fromJSON` takes. */
export interface ClipJSON {
  format: 'tweenlane-clip';
  /** The oldest that can hold the clip. */
  version: 1 | 2;
  name: string;
  duration: number;
  loop: boolean;
  additive?: boolean;
  tracks: TrackJSON[];
  events: ClipEvent[];
  rootMotion?: RootMotion<number[]>;
}

/** The keys of a track: one set for the whole value, or one for each component. */
export function keysOfTrack(track: Track): readonly TrackKeys[] {
  return track.components ?? [track];
}

export function widthOfKeys({ values, times }: TrackKeys): number {
  return values.length / times.length;
}

/** How many numbers a sample of the track has. Euler angles come out as a quaternion. */
export function widthOfTrack(track: Track): number {
  return track.type === 'euler' ? 4 : (track.components?.length ?? widthOfKeys(track as TrackKeys));
}

/** Whether its values have nothing between them, so that its keys are always steps. */
export function isDiscrete(type: TrackType): boolean {
  return type === 'boolean' || type === 'string';
}

export function isRotation({ type }: Track): boolean {
  return type === 'quaternion' || type === 'euler';
}
