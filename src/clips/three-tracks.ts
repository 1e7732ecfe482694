// Turns the keys of three.js's tracks into ours. three.js is known here only by the shapes of its objects.
import { refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import type { Keys, TrackInit, TrackType } from './clip-data';

/** What `AnimationClip.fromThree` reads of a three.js `KeyframeTrack`. */
export interface ThreeTrack {
  readonly name: string;
  readonly times: ArrayLike<number>;
  readonly values: ArrayLike<unknown>;
  readonly ValueTypeName: string;
  getInterpolation(): number | undefined;
}

interface Handles {
  inTangents?: ArrayLike<number>;
  outTangents?: ArrayLike<number>;
}

/** The members that three.js's types leave out. */
interface Internals {
  createInterpolant?: { isInterpolantFactoryMethodGLTFCubicSpline?: boolean };
  settings?: Handles | null;
}

const DISCRETE = 2300;
const LINEAR = 2301;
const SMOOTH = 2302;
const BEZIER = 2303;
const TYPE_NAMES = ['number', 'vector', 'quaternion', 'color', 'bool', 'string'];
/** An upright handle has no slope, so it gets this share of its segment's time. */
const LEAST_WEIGHT = 1e-9;

/** Each key of a glTF spline is an in-tangent, a value and an out-tangent. Its tangents are per second. */
export function splineKeys(times: number[], numbers: ArrayLike<number>): Keys {
  const width = numbers.length / times.length / 3;
  const part = (offset: number, divisor: number): number[] =>
    Array.from({ length: numbers.length / 3 }, (_, i) => numbers[3 * i - 2 * (i % width) + offset * width] / divisor);
  return { times, inTangents: part(0, 1000), values: part(1, 1), outTangents: part(2, 1000) };
}

/**
 * A smooth key's slope is the mean of those of the lines to its neighbours. In a loop, an end key stands in for the
 * other end. Otherwise three.js starts flat, and takes the line after the last key to be flat.
 */
function smoothKeys(times: number[], values: number[], loop: boolean): Keys {
  const width = values.length / times.length;
  const last = times.length - 1;
  const tangents = values.map((value, i) => {
    const key = Math.floor(i / width);
    const slope = (from: number, to: number): number => {
      const span = times[to] - times[from];
      return span ? (values[to * width + (i % width)] - value) / span : 0;
    };
    if (!key && !loop) return 0;
    const before = key ? slope(key, key - 1) : slope(last, last - 1);
    const after = key < last ? slope(key, key + 1) : loop ? slope(0, 1) : 0;
    return (before + after) / 2;
  });
  return { times, values, inTangents: tangents, outTangents: tangents };
}

/** Each of three.js's Bézier handles is a point: seconds, and a value. */
function bezierKeys(times: number[], values: number[], { inTangents, outTangents }: Handles): Keys {
  if (!inTangents || !outTangents) return { times, values };
  const width = values.length / times.length;
  const side = (points: ArrayLike<number>, toward: number): [number[], number[]] => {
    const [slopes, weights] = [values.map(() => 0), values.map(() => 1 / 3)];
    values.forEach((value, i) => {
      const key = Math.floor(i / width);
      const span = times[key + toward] - times[key];
      if (!span) return;
      weights[i] = Math.max(clamp((points[2 * i] * 1000 - times[key]) / span), LEAST_WEIGHT);
      slopes[i] = (points[2 * i + 1] - value) / (weights[i] * span);
    });
    return [slopes, weights];
  };
  const [[inSlopes, inWeights], [outSlopes, outWeights]] = [side(inTangents, -1), side(outTangents, 1)];
  return { times, values, inTangents: inSlopes, outTangents: outSlopes, inWeights, outWeights };
}

function numberKeys(track: ThreeTrack & Internals, times: number[], loop: boolean, where: string): Keys {
  const values = Array.from(track.values as ArrayLike<number>);
  if (track.createInterpolant?.isInterpolantFactoryMethodGLTFCubicSpline) return splineKeys(times, values);
  const interpolation = track.getInterpolation();
  if (interpolation === DISCRETE) return { interpolation: 'step', times, values };
  if (interpolation === LINEAR) return { times, values };
  if (interpolation === SMOOTH) return smoothKeys(times, values, loop);
  if (interpolation === BEZIER) return bezierKeys(times, values, track.settings ?? {});
  return refuse(where, 'the interpolation', interpolation, "discrete, linear, smooth, Bézier or GLTFLoader's spline");
}

export function trackFromThree(track: ThreeTrack, path: string, loop: boolean, where: string): TrackInit {
  const { ValueTypeName: name } = track;
  if (!TYPE_NAMES.includes(name)) refuse(where, 'the type', name, `one of ${TYPE_NAMES.join(', ')}`);
  const times = Array.from(track.times, (seconds) => seconds * 1000);
  if (name === 'bool') return { path, type: 'boolean', times, values: Array.from(track.values, (on) => (on ? 1 : 0)) };
  if (name === 'string') {
    const indices = new Map<string, number>();
    const values = Array.from(track.values as ArrayLike<string>, (text) => {
      if (!indices.has(text)) indices.set(text, indices.size);
      return indices.get(text)!;
    });
    return { path, type: 'string', strings: [...indices.keys()], times, values };
  }
  const keys = numberKeys(track, times, loop, where);
  const width = keys.values.length / times.length;
  if (name === 'color' && (width === 3 || width === 4)) return { path, type: name, colorSpace: 'linear', ...keys };
  // three.js's number tracks also hold lists, such as all the morph weights of a mesh that may have only one.
  const isList = width !== 1 || name === 'vector' || path.endsWith('morphTargetInfluences');
  const type: TrackType = name === 'quaternion' ? name : isList ? 'vector' : 'number';
  return { path, type, ...keys };
}
