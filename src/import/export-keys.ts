// Turns the tracks that move one property of a node into the keys of a glTF sampler.
import { keysOfTrack, widthOfTrack, type Track, type TrackKeys } from '../clips/clip-data';
import { eulerToQuaternion } from '../clips/rotations';
import { Sampler } from '../clips/sampler';

/** One property of one node, and the tracks that move it. */
export interface Motion {
  node: number;
  path: 'translation' | 'rotation' | 'scale' | 'weights';
  /** Whether its numbers are three.js's `rotation`: radians in the order XYZ. */
  isAngles: boolean;
  /** The numbers that no track moves keep these values. */
  rest: readonly number[];
  /** Each track gives the numbers from `at` on. */
  parts: { track: Track; at: number }[];
}

export interface GltfKeys {
  interpolation: 'LINEAR' | 'STEP' | 'CUBICSPLINE';
  seconds: number[];
  /** A value for each time. A spline has an in-tangent, a value and an out-tangent. */
  values: number[][];
}

/** Well below the promised 1e-4, since the worst point lies between the probes. */
const TOLERANCE = 4e-5;
const FLOAT_PRECISION = 2 ** -23;
const SHORTEST_SECONDS = 1e-12;
const MAX_KEYS = 1_000_000;
/** Probes that are this far apart don't fall in step with a curve that repeats. */
const GOLDEN_RATIO = 0.618033988749895;
const PROBES = 8;
/** An ease may hold a narrow peak anywhere. */
const EASE_PROBES = 256;

export const secondsOf = (ms: number): number => Math.fround(ms / 1000);
const hasEases = ({ eases }: TrackKeys): boolean => !!eases?.some((ease) => ease !== null && ease !== 'linear');

function normalized(rotation: number[]): number[] {
  const length = Math.hypot(...rotation);
  return length ? rotation.map((part) => part / length) : [0, 0, 0, 1];
}

/** The track's own keys, if glTF plays them as the clip does. */
function exactKeys({ path, isAngles, rest, parts }: Motion, duration: number): GltfKeys | undefined {
  const [{ track }] = parts;
  const isRotation = path === 'rotation';
  const width = rest.length;
  if (parts.length > 1 || track.components || isAngles || widthOfTrack(track) !== width) return undefined;
  if ((isRotation && track.type !== 'quaternion') || hasEases(track)) return undefined;
  const seconds = track.times.map(secondsOf);
  const isRising = seconds.every((time, key) => !key || time > seconds[key - 1]);
  if (!isRising || seconds[0] < 0 || seconds.at(-1)! > secondsOf(duration)) return undefined;

  const row = (list: readonly number[] | undefined, key: number, factor = 1): number[] =>
    rest.map((_, i) => (list?.[key * width + i] ?? 0) * factor);
  const values = seconds.map((_, key) => row(track.values, key));
  if (track.interpolation !== 'cubic' || seconds.length === 1) {
    const interpolation = track.interpolation === 'step' ? 'STEP' : 'LINEAR';
    return { interpolation, seconds, values: isRotation ? values.map(normalized) : values };
  }
  const { inTangents, outTangents, inWeights, outWeights } = track;
  const isHermite =
    [inTangents, outTangents].every((list = []) => list.every(Number.isFinite)) &&
    [inWeights, outWeights].every((list = []) => list.every((weight) => weight === 1 / 3));
  if (!isHermite || (isRotation && values.some((value) => Math.abs(Math.hypot(...value) - 1) > 1e-4))) return undefined;
  const spline = values.flatMap((value, key) => [row(inTangents, key, 1000), value, row(outTangents, key, 1000)]);
  return { interpolation: 'CUBICSPLINE', seconds, values: spline };
}

function curveOf({ path, isAngles, rest, parts }: Motion): (ms: number) => number[] {
  const sampler = new Sampler(parts.map(({ track }) => track));
  const sample = new Float64Array(sampler.width);
  const widths = parts.map(({ track, at }) => Math.min(widthOfTrack(track), rest.length - at));
  const angles = new Float64Array(4);
  return (ms) => {
    const value = [...rest];
    sampler.sample(ms, sample);
    parts.forEach(({ at }, part) => {
      for (let i = 0; i < widths[part]; i++) value[at + i] = sample[sampler.offsets[part] + i];
    });
    if (!isAngles) return path === 'rotation' ? normalized(value) : value;
    angles.set(value.map((radians) => (radians * 180) / Math.PI));
    eulerToQuaternion(angles, 0, 'XYZ');
    return [...angles];
  };
}

const dot = (a: number[], b: number[]): number => a.reduce((sum, part, i) => sum + part * b[i], 0);

/** Whether a glTF player shows `value` at `share` of the way between two linear keys. */
function isOnLine(from: number[], to: number[], share: number, value: number[], isRotation: boolean): boolean {
  let [early, late] = [1 - share, share];
  if (isRotation) {
    const cosine = dot(from, to);
    const angle = Math.acos(Math.min(Math.abs(cosine), 1));
    if (angle > 1e-6) [early, late] = [early, late].map((part) => Math.sin(part * angle) / Math.sin(angle));
    if (cosine < 0) late = -late;
    if (early * dot(from, value) + late * dot(to, value) < 0) [early, late] = [-early, -late];
  }
  return value.every(
    (part, i) =>
      Math.abs(early * from[i] + late * to[i] - part) <= Math.max(TOLERANCE, Math.abs(part) * FLOAT_PRECISION),
  );
}

/** Linear keys, made by halving each span until it fits. A jump becomes two keys at neighbouring 32-bit times. */
function sampledKeys(motion: Motion, duration: number, where: string): GltfKeys {
  const curve = curveOf(motion);
  const isRotation = motion.path === 'rotation';
  const allKeys = motion.parts.flatMap(({ track }) => keysOfTrack(track));
  const times = allKeys.flatMap((keys) => keys.times).filter((ms) => ms > 0 && ms < duration);
  const corners = new Map([0, ...times.sort((a, b) => a - b), duration].map((ms) => [secondsOf(ms), ms]));
  const seconds = [0];
  const values = [curve(corners.get(0)!)];

  function add(time: number, value: number[]): void {
    const isStill = values.length > 1 && values.slice(-2).every((last) => last.every((part, i) => part === value[i]));
    const key = seconds.length - +isStill;
    if (key === MAX_KEYS) {
      throw new RangeError(`${where}: "${motion.parts[0].track.path}" needs more than ${MAX_KEYS} keys in glTF`);
    }
    seconds[key] = time;
    values[key] = value;
  }

  function reach(end: number, to: number[], probes: number): void {
    const [start, from] = [seconds.at(-1)!, values.at(-1)!];
    const middle = Math.fround((start + end) / 2);
    const canSplit = middle > start && middle < end && end - start > SHORTEST_SECONDS;
    for (let i = 0; canSplit && i < Math.max(probes, PROBES); i++) {
      const share = (0.5 + i * GOLDEN_RATIO) % 1;
      if (isOnLine(from, to, share, curve((start + share * (end - start)) * 1000), isRotation)) continue;
      reach(middle, curve(middle * 1000), probes / 2);
      return reach(end, to, probes / 2);
    }
    add(end, to);
  }

  const probes = allKeys.some(hasEases) ? EASE_PROBES : PROBES;
  for (const [time, ms] of [...corners].slice(1)) {
    const before = Math.fround(time * (1 - FLOAT_PRECISION / 2));
    const [arriving, value] = [curve(before * 1000), curve(ms)];
    const jumps = before > seconds.at(-1)! && before < time && !isOnLine(value, value, 0, arriving, isRotation);
    if (jumps) reach(before, arriving, probes);
    reach(time, value, probes);
  }
  return { interpolation: 'LINEAR', seconds, values };
}

export function keysOfMotion(motion: Motion, duration: number, where: string): GltfKeys {
  const keys = exactKeys(motion, duration) ?? sampledKeys(motion, duration, where);
  if (keys.values.every((value) => value.every((part) => Number.isFinite(Math.fround(part))))) return keys;
  throw new RangeError(`${where}: "${motion.parts[0].track.path}" has a number too large for glTF's 32 bits`);
}

/** Holds the last value until `end`, since a glTF animation lasts only as long as its keys. */
export function holdUntil({ interpolation, seconds, values }: GltfKeys, end: number): void {
  seconds.push(end);
  if (interpolation !== 'CUBICSPLINE') return void values.push(values.at(-1)!);
  const flat = values.pop()!.map(() => 0);
  values.push(flat, flat, values.at(-1)!, flat);
}
