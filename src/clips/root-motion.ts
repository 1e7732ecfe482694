import { describe, isObject, refuse } from '../core/checks';
import { checkClip, type AnimationClip } from './animation-clip';
import { bodyLine } from './body';
import { jointsOf, jointTracksOf, type Joint } from './joint';
import type { TreeNode } from './node-finder';
import { extractRootMotion, WHERE } from './root-extraction';
import { formatTrackPath } from './track-path';
import { pointToActor } from './transform';

/** The options of `bakeRootMotion`. */
export interface RootMotionOptions {
  /** The name or path of the node whose walk carries the actor. Default: the topmost one that moves the body. */
  root?: string;
  /** Frames a second. Default: 60. */
  fps?: number;
  /** The axis of the actor that stands on the floor. Default: `'y'`. */
  up?: 'x' | 'y' | 'z';
  /** Whether the actor turns with the root. If not, the turning stays in the pose. Default: true. */
  turns?: boolean;
  /** An actor of the clip's kind. It is only read, for what the clip doesn't say: which node holds which, and how they stand. */
  actor?: object;
}

/** Actors of one kind share their baked clip. */
const baked = /* @__PURE__ */ new WeakMap<AnimationClip, Map<string, AnimationClip>>();
const MAX_BAKES_KEPT = 16;
/** How often a clip is sampled to see how far a node goes. */
const REACH_SAMPLES = 23;

const isPlaced = (joint: Joint): boolean => joint.tracksOf('position').length > 0;

function namedRoot(joints: Joint[], name: string): Joint | undefined {
  const moved = joints.filter((joint) => isPlaced(joint) || joint.tracksOf('quaternion').length);
  return (
    moved.find(({ steps }) => formatTrackPath(steps, []).slice(0, -1) === name) ??
    moved.find(({ steps }) => steps.at(-1)?.name === name)
  );
}

/** Whether a clip is baked, or has the tracks to be baked with this `root` option. */
export function hasRoot(clip: AnimationClip, root: string | undefined): boolean {
  if (clip.rootMotion) return true;
  if (root !== undefined) return namedRoot(jointsOf(clip, undefined), root) !== undefined;
  return jointTracksOf(clip).some(({ property }) => property === 'position');
}

/** The joints that may be the root by default. A node that only turns may be a waving arm, so it has to be named. */
function possibleRoots(joints: Joint[], actor: object | undefined): Joint[] {
  const placed = joints.filter(isPlaced);
  if (!actor) {
    // A path's first node may be anywhere in the actor, so only what lies under the same one can be compared.
    const tops = new Set(placed.map((joint) => joint.parents.at(-1) ?? joint));
    const bodies = new Set([...tops].flatMap(({ node }) => [...bodyLine(node)]));
    return placed.filter(({ node, steps }) => !steps.length || bodies.has(node));
  }
  if (!placed.some(({ isFound }) => isFound)) return placed;
  const body = bodyLine(actor as TreeNode);
  return placed.filter(({ node }) => body.has(node));
}

/** The topmost that goes at least half as far across the floor as any, so that a swaying node isn't taken for it. */
function chooseRoot(clip: AnimationClip, roots: Joint[], up: number): Joint | undefined {
  if (roots.length < 2) return roots[0];
  const samples = Array.from({ length: REACH_SAMPLES + 1 }, (_, i) =>
    clip.sampleInto((clip.duration * i) / REACH_SAMPLES),
  );
  const reaches = roots.map((joint) => {
    const parents = joint.parentsAt(samples[0]);
    const points = samples.map((sample) => pointToActor(parents, joint.at(sample).position));
    const steps = points.map((point) => point.map((each, axis) => (axis === up ? 0 : each - points[0][axis])));
    return Math.max(...steps.map((step) => Math.hypot(...step)));
  });
  const farthest = Math.max(...reaches);
  return roots[reaches.findIndex((reach) => reach >= farthest / 2 - 1e-5)];
}

/** All that baking reads of the actor: for some joints and those above them, what the clip doesn't say. */
function actorKey(joints: Joint[]): unknown[] {
  const all = [...new Set(joints.flatMap((joint) => [joint, ...joint.parents]))];
  const zeros = new Float64Array(Math.max(0, ...all.flatMap(({ tracks }) => tracks.map(({ offset }) => offset + 4))));
  return all.map((joint) => [
    joint.steps,
    joint.isFound,
    all.indexOf(joint.parents[0]),
    joint.at(zeros),
    (['position', 'quaternion', 'scale'] as const).map((part) => !joint.covers(part) && joint.rest?.[part]),
  ]);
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

  const joints = jointsOf(clip, actor);
  const named = name === undefined ? undefined : namedRoot(joints, name);
  if (name === undefined ? !joints.some(isPlaced) : !named) {
    const lack = name === undefined ? 'position track' : `position or quaternion track for ${describe(name)}`;
    throw new RangeError(`${WHERE}: the clip ${describe(clip.name)} has no ${lack}`);
  }
  const roots = named ? [named] : possibleRoots(joints, actor);
  const isBeside = (joint: Joint, root: Joint): boolean =>
    isPlaced(joint) &&
    joint.steps.length > 0 &&
    joint.node !== actor &&
    ![joint, ...joint.parents].includes(root) &&
    !root.parents.includes(joint) &&
    (actor ? joint.isFound : root.parents.length > 0 && joint.parents.at(-1) === root.parents.at(-1));
  const involved = joints.filter((joint) => roots.some((root) => joint === root || isBeside(joint, root)));
  const key = JSON.stringify([roots.map(({ steps }) => steps), actorKey(involved), fps, up, !turns]);
  let known = baked.get(clip);
  if (known?.has(key)) return known.get(key)!;

  const root = chooseRoot(clip, roots, 'xyz'.indexOf(up));
  if (root && !root.steps.length) {
    throw new RangeError(`${WHERE}: the root is the actor itself; put it in a group, and name it in the clip's paths`);
  }
  if (root && actor && (!root.isFound || root.node === actor)) {
    throw new RangeError(
      `${WHERE}: the actor has no node ${describe(root.steps.at(-1)!.name)} inside it to be the root`,
    );
  }
  const beside = joints.filter((joint) => root && isBeside(joint, root));
  if (!known || known.size >= MAX_BAKES_KEPT) baked.set(clip, (known = new Map()));
  known.set(key, extractRootMotion(clip, { root, body: roots, beside }, { fps, up, turns }));
  return known.get(key)!;
}
