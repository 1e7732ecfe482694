// Takes the root's way across the floor out of a clip's tracks, so that actor and pose together move as the clip did.
import { refuse } from '../core/checks';
import { multiply } from '../plugins/quaternion';
import { AnimationClip } from './animation-clip';
import { keysOfTrack, type Track, type TrackInit } from './clip-data';
import type { Joint } from './joint';
import type { RootJoints } from './root-choice';
import { inverse, rotate, turnAbout, type Vector } from './rotations';
import { formatTrackPath } from './track-path';
import { PARTS, pointToActor, shiftFromActor, turnFromActor, turnToActor, type Transform } from './transform';

export const WHERE = 'bakeRootMotion()';
const MAX_FRAMES = 1_000_000;
/** Times that are closer than this many milliseconds count as one. */
const INSTANT = 1e-3;
/** Smaller moves are the noise of a file's 32-bit numbers. */
const NOISE = 1e-5;

interface Settings {
  readonly fps: number;
  readonly up: 'x' | 'y' | 'z';
  readonly turns: boolean;
}

/** How a joint and those above it stand at one time, and where it is in the actor. */
interface JointPose {
  readonly own: Transform;
  readonly parents: Transform[];
  readonly point: Vector;
}

/** Where the actor has been carried. */
interface Place {
  readonly position: Vector;
  readonly angle: number;
}

/** Every frame, and every key of the joints, so that no corner of the way is cut and a jump stays one. */
function timesOf({ duration }: AnimationClip, joints: Joint[], fps: number): number[] {
  const count = Math.ceil((duration * fps) / 1000);
  if (count > MAX_FRAMES) refuse(WHERE, 'the number of frames', count, `at most ${MAX_FRAMES}; lower "fps"`);
  const frames = Array.from({ length: count }, (_, frame) => (frame * 1000) / fps);
  const keys = joints
    .flatMap(({ tracks }) => tracks.flatMap(({ track }) => keysOfTrack(track)))
    .flatMap(({ times, interpolation }) =>
      interpolation === 'step' ? times.flatMap((time) => [time - 3 * INSTANT, time]) : times,
    );
  const inside = [...frames, ...keys].filter((time) => time > INSTANT && time < duration - INSTANT);
  inside.sort((a, b) => a - b);
  const distinct = inside.filter((time, i) => (inside[i + 1] ?? Infinity) - time > INSTANT);
  return duration ? [0, ...distinct, duration] : [0];
}

function posesOf(clip: AnimationClip, joint: Joint, times: number[]): JointPose[] {
  const sample = clip.sampleInto(0);
  return times.map((time) => {
    clip.sampleInto(time, sample);
    const [own, parents] = [joint.at(sample), joint.parentsAt(sample)];
    return { own, parents, point: pointToActor(parents, own.position) };
  });
}

/** The actor turns by the root's own turning. That of the nodes above it stays in their tracks. */
function actorPlacesOf(poses: JointPose[], up: number, turns: boolean): Place[] {
  const [first] = poses;
  let angle = 0;
  return poses.map(({ own, parents, point }) => {
    const change = turnToActor(parents, multiply(own.quaternion, inverse(first.own.quaternion)));
    // Upside down, the root has no heading.
    if (turns && Math.hypot(change[up], change[3]) > 1e-3) {
      const heading = 2 * Math.atan2(change[up], change[3]);
      angle = heading + 2 * Math.PI * Math.round((angle - heading) / (2 * Math.PI));
    }
    // Height, pitch and roll stay in the pose, where every loop starts them afresh.
    const pivot = rotate(turnAbout(up, angle), first.point);
    return { position: point.map((each, axis) => (axis === up ? 0 : each - pivot[axis])), angle };
  });
}

/** How a joint has to stand in an actor at `place`, to be where it is in the clip. */
function heldBack({ own, parents, point }: JointPose, place: Place, up: number): Transform {
  const back = turnAbout(up, -place.angle);
  const offset = point.map((each, axis) => each - place.position[axis]);
  const shift = shiftFromActor(
    parents,
    rotate(back, offset).map((each, axis) => each - point[axis]),
  );
  return {
    position: own.position.map((each, axis) => each + shift[axis]),
    quaternion: multiply(turnFromActor(parents, back), own.quaternion),
    scale: own.scale,
  };
}

function varies(vectors: Vector[], axes = [0, 1, 2]): boolean {
  return vectors.some((vector) => axes.some((axis) => Math.abs(vector[axis] - vectors[0][axis]) > NOISE));
}

/** Tracks that give a part of a joint these values. Where its own tracks of single axes can do that, it has no others. */
function tracksFor(
  joint: Joint,
  part: keyof Transform,
  times: number[],
  values: Vector[],
  isWhole = false,
): TrackInit[] {
  const path = formatTrackPath(joint.steps, [part]);
  if (part === 'quaternion') return [{ path, type: 'quaternion', times, values: values.flat() }];
  if (typeof joint.node[part] === 'number') return [{ path, type: 'number', times, values: values.map(([n]) => n) }];
  const own = joint.tracksOf(part);
  const otherAxes = [0, 1, 2].filter((axis) => !own.some((each) => each.axis === axis));
  if (isWhole || own.some(({ width }) => width > 1) || varies(values, otherAxes)) {
    return [{ path, type: 'vector', times, values: values.flat() }];
  }
  return own.map(({ track: { path, type }, axis }) => ({ path, type, times, values: values.map((v) => v[axis]) }));
}

export function extractRootMotion(
  clip: AnimationClip,
  { root, body, beside }: RootJoints,
  settings: Settings,
): AnimationClip {
  const up = 'xyz'.indexOf(settings.up);
  const times = timesOf(clip, [root, ...root.parents], settings.fps);
  const rootPoses = posesOf(clip, root, times);
  const places = actorPlacesOf(rootPoses, up, settings.turns);
  const isTurning = places.some(({ angle }) => Math.abs(angle) > 1e-9);
  const replaced = new Set<Track>();
  const added: TrackInit[] = [];
  const replace: typeof tracksFor = (joint, part, ...rest) => {
    for (const { track } of joint.tracksOf(part)) replaced.add(track);
    return tracksFor(joint, part, ...rest);
  };

  // A node that travels beside the root, as a foot's IK target does, would otherwise go its way twice.
  const held = new Set<Joint>();
  for (const joint of [root, ...beside]) {
    if (joint.parents.some((parent) => held.has(parent))) continue;
    const poses = joint === root ? rootPoses : posesOf(clip, joint, times);
    if (joint !== root && !varies(poses.map(({ point }) => point))) continue;
    held.add(joint);
    const transforms = poses.map((pose, i) => heldBack(pose, places[i], up));
    const canTurn = isTurning && (joint.tracksOf('quaternion').length > 0 || joint.node.quaternion !== undefined);
    for (const part of canTurn ? (['position', 'quaternion'] as const) : (['position'] as const)) {
      added.push(
        ...replace(
          joint,
          part,
          times,
          transforms.map((transform) => transform[part]),
        ),
      );
    }
  }

  // The way was measured with these at rest, wherever another clip may leave them.
  for (const parent of new Set([...held, ...body].flatMap(({ parents }) => parents))) {
    for (const part of PARTS) {
      if (!parent.rest?.[part] || parent.covers(part) || (part === 'position' && held.has(parent))) continue;
      const keys = parent.tracksOf(part).length ? times : [0];
      const values = posesOf(clip, parent, keys).map(({ own }) => own[part]);
      added.push(...replace(parent, part, keys, values, true));
    }
  }

  const { name, duration, loop, additive, events } = clip;
  const tracks = [...clip.tracks.filter((track) => !replaced.has(track)), ...added];
  const rootMotion = {
    up: settings.up,
    times,
    positions: places.flatMap(({ position }) => position),
    angles: places.map(({ angle }) => angle),
  };
  return new AnimationClip({ name, duration, loop, additive, events, tracks, rootMotion }, { source: WHERE });
}
