import { describe, isObject, refuse } from '../core/checks';
import { numbersOf } from '../plugins/components';
import { multiply } from '../plugins/quaternion';
import { AnimationClip, checkClip } from './animation-clip';
import { scaleOf } from './carrier';
import { isRotation, keysOfTrack, widthOfTrack, type Track, type TrackInit } from './clip-data';
import { NodeFinder, type TreeNode } from './node-finder';
import { inverse, rotate, turnAbout, type Quaternion, type Vector } from './rotations';
import { Sampler } from './sampler';
import { formatTrackPath, parseTrackPath, type NodeStep } from './track-path';

/** The options of `bakeRootMotion`. */
export interface RootMotionOptions {
  /** The name or path of the node whose walk carries the actor. Default: the topmost one whose position moves. */
  root?: string;
  /** Frames a second. Default: 60. */
  fps?: number;
  /** The axis of the actor that stands on the floor. Default: `'y'`. */
  up?: 'x' | 'y' | 'z';
  /** Whether the actor turns with the root. If not, the turning stays in the pose. Default: true. */
  turns?: boolean;
  /** An actor of the clip's kind. It is only read, and is needed when nodes above the root are turned or scaled. */
  actor?: object;
}

interface Transform {
  readonly position: Vector;
  readonly rotation: Quaternion;
  readonly scale: Vector;
}

/** A node that a clip moves or turns, with the tracks that do so. */
interface Root {
  readonly nodes: NodeStep[];
  readonly tracks: Track[];
}

const WHERE = 'bakeRootMotion()';
const MAX_FRAMES = 1_000_000;
/** Actors of one kind share their baked clip. */
const baked = /* @__PURE__ */ new WeakMap<AnimationClip, Map<string, AnimationClip>>();
const MAX_BAKES_KEPT = 16;

function transformOf(node: TreeNode = {}): Transform {
  const [x = 0, y = 0, z = 0] = numbersOf(node.position, 'xyz');
  const rotation = numbersOf(node.quaternion, 'xyzw');
  return { position: [x, y, z], rotation: rotation.length === 4 ? rotation : [0, 0, 0, 1], scale: scaleOf(node) };
}

/** Which number of the position a track starts at; -1 if it isn't of the position. */
function axisOf(track: Track): number {
  const [property, part, deeper] = parseTrackPath(track.path).property;
  if (property !== 'position' || deeper || isRotation(track)) return -1;
  return part === undefined ? 0 : ['x', 'y', 'z', '0', '1', '2'].indexOf(part) % 3;
}

function movesAbout(track: Track): boolean {
  const varies = keysOfTrack(track).some(({ times, values }) => {
    const width = values.length / times.length;
    return values.some((value, i) => Math.abs(value - values[i % width]) > 1e-5);
  });
  return varies && axisOf(track) >= 0;
}

function findRoot(clip: AnimationClip, root: string | undefined, finder?: NodeFinder): Root | undefined {
  const byPath = new Map<string, Root>();
  for (const track of clip.tracks) {
    const { nodes, property } = parseTrackPath(track.path);
    if (axisOf(track) < 0 && !(isRotation(track) && property.join('.') === 'quaternion')) continue;
    const path = formatTrackPath(nodes, []).slice(0, -1);
    if (!byPath.get(path)?.tracks.push(track)) byPath.set(path, { nodes, tracks: [track] });
  }
  const all = [...byPath.values()];
  const depthOf = ({ nodes }: Root): number => {
    const node = finder?.find(nodes);
    return node && nodes.length ? finder!.between(node).length + 1 : nodes.length;
  };
  const topmost = (roots: Root[]): Root | undefined => roots.sort((a, b) => depthOf(a) - depthOf(b))[0];
  if (root !== undefined) return byPath.get(root) ?? topmost(all.filter(({ nodes }) => nodes.at(-1)?.name === root));
  // A node that only turns may be a waving arm, so it has to be named.
  const placed = all.filter(({ tracks }) => !tracks.every(isRotation));
  return topmost(placed.filter(({ tracks }) => tracks.some(movesAbout))) ?? topmost(placed);
}

/** Whether a clip is baked, or has the tracks to be baked with this `root` option. */
export function hasRoot(clip: AnimationClip, root: string | undefined): boolean {
  return Boolean(clip.rootMotion ?? findRoot(clip, root));
}

/** Every frame, and every key of the root, so that no corner of its way is cut. */
function timesOf({ duration }: AnimationClip, { tracks }: Root, fps: number): number[] {
  const count = Math.ceil((duration * fps) / 1000);
  if (count > MAX_FRAMES) refuse(WHERE, 'the number of frames', count, `at most ${MAX_FRAMES}; lower "fps"`);
  const frames = Array.from({ length: count }, (_, frame) => (frame * 1000) / fps);
  const keys = tracks.flatMap(keysOfTrack).flatMap(({ times }) => times);
  const inside = [...frames, ...keys].filter((time) => time >= 0 && time < duration - 1e-3).sort((a, b) => a - b);
  return [...inside.filter((time, i) => !i || time - inside[i - 1] > 1e-3), duration];
}

function extract(
  clip: AnimationClip,
  root: Root,
  line: Transform[],
  settings: Required<Pick<RootMotionOptions, 'fps' | 'up' | 'turns'>>,
): AnimationClip {
  const [rest, ...parents] = line;
  const up = 'xyz'.indexOf(settings.up);
  const toActor = (point: Vector): Vector =>
    parents.reduce(
      (inner, { position, rotation, scale }) =>
        rotate(
          rotation,
          scale.map((size, i) => size * inner[i]),
        ).map((each, i) => each + position[i]),
      point,
    );
  const upInParent = parents.reduceRight(
    (outer, { rotation, scale }) => rotate(inverse(rotation), outer).map((each, i) => each / scale[i]),
    [0, 1, 2].map((axis): number => (axis === up ? 1 : 0)),
  );
  const parentRotation = parents.reduce((inner, { rotation }) => multiply(rotation, inner), [0, 0, 0, 1]);

  const sampler = new Sampler(root.tracks);
  const sample = new Float64Array(sampler.width);
  const axes = root.tracks.map(axisOf);
  const poseAt = (time: number): { position: number[]; rotation: Quaternion } => {
    const pose = { position: [...rest.position], rotation: rest.rotation };
    sampler.sample(time, sample);
    root.tracks.forEach((track, index) => {
      const numbers = [
        ...sample.subarray(sampler.offsets[index], sampler.offsets[index] + Math.min(widthOfTrack(track), 4)),
      ];
      if (isRotation(track)) pose.rotation = numbers;
      else for (let i = 0; i < numbers.length && axes[index] + i < 3; i++) pose.position[axes[index] + i] = numbers[i];
    });
    return pose;
  };

  const times = timesOf(clip, root, settings.fps);
  const first = poseAt(0);
  const firstPoint = toActor(first.position);
  const unturn = inverse(multiply(parentRotation, first.rotation));
  const motion = { up: settings.up, times, positions: [] as number[], angles: [] as number[] };
  const positions: number[] = [];
  const rotations: number[] = [];
  let angle = 0;
  for (const time of times) {
    const pose = poseAt(time);
    const point = toActor(pose.position);
    const rotation = multiply(parentRotation, pose.rotation);
    const change = multiply(rotation, unturn);
    // Upside down, the root has no heading.
    if (settings.turns && Math.hypot(change[up], change[3]) > 1e-3) {
      const heading = 2 * Math.atan2(change[up], change[3]);
      angle = heading + 2 * Math.PI * Math.round((angle - heading) / (2 * Math.PI));
    }
    const turn = turnAbout(up, angle);
    const pivot = rotate(turn, firstPoint);
    motion.positions.push(...point.map((each, axis) => (axis === up ? 0 : each - pivot[axis])));
    motion.angles.push(angle);
    // Height, pitch and roll stay in the pose, where every loop starts them afresh.
    positions.push(...first.position.map((each, axis) => each + upInParent[axis] * (point[up] - firstPoint[up])));
    rotations.push(...multiply(inverse(parentRotation), multiply(inverse(turn), rotation)));
  }

  const tracks: TrackInit[] = clip.tracks.filter((track) => !root.tracks.includes(track));
  const pathOf = (...property: string[]): string => formatTrackPath(root.nodes, property);
  const isWhole = root.tracks.some((track) => !isRotation(track) && widthOfTrack(track) > 1);
  if (isWhole) tracks.push({ path: pathOf('position'), type: 'vector', times, values: positions });
  root.tracks.forEach(({ path, type }, index) => {
    if (axes[index] < 0) tracks.push({ path, type: 'quaternion', times, values: rotations });
    else if (!isWhole) tracks.push({ path, type, times, values: positions.filter((_, i) => i % 3 === axes[index]) });
  });
  const { name, duration, loop, events } = clip;
  return new AnimationClip({ name, duration, loop, events, tracks, rootMotion: motion }, { source: WHERE });
}

/**
 * A clip that plays on the spot and has the root's way across the floor as its `rootMotion`. It only samples keys:
 * no actor moves and no hook fires. A clip that is baked already comes back as it is.
 */
export function bakeRootMotion(clip: AnimationClip, options: RootMotionOptions = {}): AnimationClip {
  checkClip(clip, WHERE);
  if (!isObject(options as unknown)) refuse(WHERE, 'the options', options, 'an object');
  const { root: name, fps = 60, up = 'y', turns = true, actor } = options;
  if (name !== undefined && typeof name !== 'string') refuse(WHERE, '"root"', name, 'the name of a node');
  if (!(Number.isFinite(fps) && fps > 0)) refuse(WHERE, '"fps"', fps, 'a finite number above 0');
  if (up !== 'x' && up !== 'y' && up !== 'z') refuse(WHERE, '"up"', up, "'x', 'y' or 'z'");
  if (actor !== undefined && !isObject(actor)) refuse(WHERE, '"actor"', actor, 'an object');
  if (clip.rootMotion) return clip;

  const finder = actor && new NodeFinder(actor as TreeNode);
  const root = findRoot(clip, name, finder);
  if (!root) {
    const lack = name === undefined ? 'position track' : `position or quaternion track for ${describe(name)}`;
    throw new RangeError(`${WHERE}: the clip ${describe(clip.name)} has no ${lack}`);
  }
  if (!root.nodes.length) {
    throw new RangeError(`${WHERE}: the root is the actor itself; put it in a group, and name it in the clip's paths`);
  }
  const node = finder?.find(root.nodes);
  if (finder && (!node || node === actor)) {
    throw new RangeError(
      `${WHERE}: the actor has no node ${describe(root.nodes.at(-1)!.name)} inside it to be the root`,
    );
  }
  // What the tracks say in full doesn't depend on how the root happens to stand.
  const own = transformOf(node);
  const hasPosition = root.tracks.some((track) => !isRotation(track) && widthOfTrack(track) > 2);
  const rest = { ...transformOf(), ...(!hasPosition && { position: own.position }) };
  const line = [rest, ...(node ? finder!.between(node).map(transformOf) : [])];
  const key = JSON.stringify([root.nodes, line, fps, up, !turns]);
  let known = baked.get(clip);
  if (!known || (known.size >= MAX_BAKES_KEPT && !known.has(key))) baked.set(clip, (known = new Map()));
  if (!known.has(key)) known.set(key, extract(clip, root, line, { fps, up, turns }));
  return known.get(key)!;
}
