import { describe, isObject, refuse } from '../core/checks';
import { checkClip, type AnimationClip } from './animation-clip';
import { RootChoice } from './root-choice';
import { extractRootMotion, WHERE } from './root-extraction';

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

/** Whether a clip is baked, or has the tracks to be baked with this `root` option. */
export function hasRoot(clip: AnimationClip, root: string | undefined): boolean {
  return Boolean(clip.rootMotion) || RootChoice.of(clip, undefined, root).hasTracks;
}

/**
 * A clip that plays on the spot and has the root's way across the floor as its `rootMotion`. It only samples keys:
 * no actor moves and no hook fires. A clip that is baked already, or moves only limbs or helpers, comes back as it is.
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

  const choice = RootChoice.of(clip, actor, name);
  if (!choice.hasTracks) {
    const lack = name === undefined ? 'position track' : `position or quaternion track for ${describe(name)}`;
    throw new RangeError(`${WHERE}: the clip ${describe(clip.name)} has no ${lack}`);
  }
  const key = `${choice.key()} ${fps} ${up} ${!turns}`;
  let known = baked.get(clip);
  if (known?.has(key)) return known.get(key)!;

  const joints = choice.choose('xyz'.indexOf(up));
  if (!joints) return clip;
  const { root } = joints;
  if (!root.steps.length) {
    throw new RangeError(`${WHERE}: the root is the actor itself; put it in a group, and name it in the clip's paths`);
  }
  if (actor && (!root.isFound || root.node === actor)) {
    throw new RangeError(
      `${WHERE}: the actor has no node ${describe(root.steps.at(-1)!.name)} inside it to be the root`,
    );
  }
  if (!known || known.size >= MAX_BAKES_KEPT) baked.set(clip, (known = new Map()));
  known.set(key, extractRootMotion(clip, joints, { fps, up, turns }));
  return known.get(key)!;
}
