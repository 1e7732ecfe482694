import { isObject, refuse } from '../core/checks';
import { widthOfTrack } from './clip-data';
import type { ClipEvent, ClipInit, ClipJSON, RootMotion, Track } from './clip-data';
import { ClipReader, type ClipContent } from './clip-reader';
import { Sampler } from './sampler';
import { initFromThree, type FromThreeOptions, type ThreeClip } from './three-clip';

const FORMAT = 'tweenlane-clip';
/** Version 2 only added fields and a type of track, so a file of version 1 needs nothing but their defaults. */
const VERSION = 2;

/** A track's value: a number, a boolean or a string for those types, and a list of numbers for the others. */
export type TrackValue = number | boolean | string | number[];

/** Where a clip's data came from. */
export interface ClipSource {
  /** What errors call the data, such as the name of its file. */
  source?: string;
}

/** A deep copy with infinite numbers as text. */
function plain(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(plain);
  if (isObject(data)) return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, plain(item)]));
  return data === Infinity || data === -Infinity ? String(data) : data;
}

function parseText(text: string, where: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new SyntaxError(`${where}: the text is not JSON, or is cut off (${(cause as Error).message})`, { cause });
  }
}

/** Keyframed tracks and named events, as a resource that any number of actors can play. It never changes once made. */
export class AnimationClip {
  /** What an `AnimationComponent` plays it by. */
  readonly name!: string;
  /** Milliseconds. */
  readonly duration!: number;
  /** Whether an `AnimationComponent` loops it unless told otherwise. */
  readonly loop!: boolean;
  /** Whether its values are differences, which are added to the pose under it. */
  readonly additive!: boolean;
  /** The tracks as they were given, with their defaults filled in. */
  readonly tracks!: readonly Track[];
  /** In order of time. */
  readonly events!: readonly Readonly<ClipEvent>[];
  /** What `bakeRootMotion` has added. */
  readonly rootMotion: Readonly<Required<RootMotion>> | undefined;
  /** @internal */ readonly sampler: Sampler;

  /** Checks and copies `init`. */
  constructor(init: ClipInit, { source = 'new AnimationClip()' }: ClipSource = {}) {
    Object.assign<this, ClipContent>(this, new ClipReader(source).clip(init));
    this.sampler = new Sampler(this.tracks);
  }

  /** Makes a clip from what `toJSON` gave, or from that as text. */
  static fromJSON(json: unknown, { source = 'AnimationClip.fromJSON()' }: ClipSource = {}): AnimationClip {
    const data = typeof json === 'string' ? parseText(json, source) : json;
    if (Array.isArray(data)) refuse(source, 'the clip', data, 'an object; read a list of clips one clip at a time');
    if (ArrayBuffer.isView(data) || data instanceof ArrayBuffer || data instanceof Promise) {
      const given = data instanceof Promise ? 'a promise' : 'bytes';
      throw new TypeError(`${source}: got ${given}; expected a saved clip, parsed or as text`);
    }
    if (!isObject(data)) refuse(source, 'the clip', data, 'an object');
    const { format, version, ...init } = data as Record<string, unknown>;
    if (format !== FORMAT) refuse(source, 'format', format, `"${FORMAT}"`);
    if (Number.isInteger(version) && (version as number) > VERSION) {
      throw new RangeError(
        `${source}: version is ${version}, and this tweenlane reads only up to ${VERSION}; update it`,
      );
    }
    if (version !== 1 && version !== VERSION) refuse(source, 'version', version, `1 or ${VERSION}`);
    return new AnimationClip(init, { source });
  }

  /** Makes a clip from one of three.js, such as those that its loaders give. */
  static fromThree(clip: ThreeClip, options: FromThreeOptions = {}): AnimationClip {
    const { source = 'AnimationClip.fromThree()' } = options;
    return new AnimationClip(initFromThree(clip, options, source), { source });
  }

  /** Each track's value at `ms`, by path. Times outside the clip count as its nearer end. */
  sample(ms: number): Record<string, TrackValue> {
    const { sampler } = this;
    const numbers = sampler.sample(this.within(ms, 'sample()'), new Float64Array(sampler.width));
    const values: Record<string, TrackValue> = {};
    this.tracks.forEach((track, index) => {
      const at = sampler.offsets[index];
      if (track.type === 'number') values[track.path] = numbers[at];
      else if (track.type === 'boolean') values[track.path] = numbers[at] === 1;
      else if (track.strings) values[track.path] = track.strings[numbers[at]];
      else values[track.path] = Array.from(numbers.subarray(at, at + widthOfTrack(track)));
    });
    return values;
  }

  /** The same as one list: the numbers of the first track, then of the second, and so on. A boolean is 0 or 1, and a string its index. */
  sampleInto(ms: number, output: Float64Array = new Float64Array(this.sampler.width)): Float64Array {
    const { sampler } = this;
    if (!(output instanceof Float64Array) || output.length !== sampler.width) {
      refuse('sampleInto()', 'the output', output, `a Float64Array of ${sampler.width} numbers`);
    }
    return sampler.sample(this.within(ms, 'sampleInto()'), output);
  }

  /** Plain data for `JSON.stringify`, from which `fromJSON` makes exactly this clip. It is yours to change. */
  toJSON(): ClipJSON {
    const { name, duration, loop, additive, tracks, events, rootMotion } = this;
    // The oldest version that can hold the clip, so that older programs read it too.
    const isNew = ({ type, colorSpace }: Track): boolean => type === 'string' || (type === 'number' && !!colorSpace);
    const version = additive || tracks.some(isNew) ? VERSION : 1;
    const head = { format: FORMAT, version, name, duration, loop, ...(additive && { additive }) };
    return plain({ ...head, tracks, events, ...(rootMotion && { rootMotion }) }) as ClipJSON;
  }

  private within(ms: number, where: string): number {
    if (typeof ms !== 'number' || Number.isNaN(ms)) refuse(where, 'the time', ms, 'a number');
    return Math.min(Math.max(ms, 0), this.duration);
  }
}

/** @internal Refuses what is not a clip, and says what to do with what is often taken for one. */
export function checkClip(clip: unknown, where: string): void {
  if (clip instanceof AnimationClip) return;
  let advice = '';
  if (clip instanceof Promise) advice = '; await the promise first';
  else if (Array.isArray(clip)) advice = '; pick one from the list';
  else if (isObject(clip) && 'format' in clip) advice = '; read a saved clip with AnimationClip.fromJSON';
  else if (isObject(clip) && 'blendMode' in clip)
    advice = "; this is three.js's, so convert it with AnimationClip.fromThree";
  refuse(where, 'the clip', clip, `an AnimationClip${advice}`);
}
