// Which of a clip's joints carries an actor.
import type { AnimationClip } from './animation-clip';
import { bodyLine } from './body';
import { jointsOf, type Joint } from './joint';
import type { TreeNode } from './node-finder';
import { Observations } from './observations';
import { formatTrackPath } from './track-path';
import { PARTS, pointToActor } from './transform';

/** The joints that matter to a clip's root motion. */
export interface RootJoints {
  readonly root: Joint;
  /** All that move the body, the root among them. */
  readonly body: Joint[];
  /** Those that are neither above nor under the root, topmost first. */
  readonly beside: Joint[];
}

/** How often a clip is sampled to see how far a node goes. */
const REACH_SAMPLES = 23;
/** By the actor, or by the clip if there is none; then by the clip and the root's name. */
const choices = /* @__PURE__ */ new WeakMap<object, WeakMap<AnimationClip, Map<string | undefined, RootChoice>>>();

const isPlaced = (joint: Joint): boolean => joint.tracksOf('position').length > 0;

function namedRoot(joints: Joint[], name: string): Joint | undefined {
  const moved = joints.filter((joint) => isPlaced(joint) || joint.tracksOf('quaternion').length);
  return (
    moved.find(({ steps }) => formatTrackPath(steps, []).slice(0, -1) === name) ??
    moved.find(({ steps }) => steps.at(-1)?.name === name)
  );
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

/** The joints that a clip has in an actor. It is kept until the actor's tree changes, since every `play` asks for it. */
export class RootChoice {
  /** Whether the clip has tracks for the root that was named, or any position track if none was. */
  readonly hasTracks: boolean;
  private readonly observations = new Observations();
  private readonly joints: Joint[];
  private readonly roots: Joint[];
  /** The joints that baking may read, and which of them holds which. */
  private readonly read: Joint[];
  private readonly shape: string;
  private readonly blankSample: Float64Array;

  private constructor(
    private readonly clip: AnimationClip,
    private readonly actor: object | undefined,
    name: string | undefined,
  ) {
    const joints = (this.joints = jointsOf(clip, actor, this.observations));
    const named = name === undefined ? undefined : namedRoot(joints, name);
    const roots = (this.roots = named ? [named] : name === undefined ? possibleRoots(joints, actor) : []);
    this.hasTracks = name === undefined ? joints.some(isPlaced) : named !== undefined;
    const involved = roots.flatMap((root) => [root, ...this.beside(root)]);
    const read = (this.read = [...new Set(involved.flatMap((joint) => [joint, ...joint.parents]))]);
    this.shape = JSON.stringify(
      read.map((joint) => [
        joint.tracks[0]?.offset,
        joint.isFound,
        roots.includes(joint),
        read.indexOf(joint.parents[0]),
      ]),
    );
    this.blankSample = new Float64Array(clip.sampler.width);
  }

  static of(clip: AnimationClip, actor: object | undefined, name: string | undefined): RootChoice {
    const owner = actor ?? clip;
    if (!choices.has(owner)) choices.set(owner, new WeakMap());
    const byClip = choices.get(owner)!;
    if (!byClip.has(clip)) byClip.set(clip, new Map());
    const byName = byClip.get(clip)!;
    if (!byName.get(name)?.observations.stillHold()) byName.set(name, new RootChoice(clip, actor, name));
    return byName.get(name)!;
  }

  /** All that baking reads of the actor as it stands now. Actors that give the same key share a baked clip. */
  key(): string {
    const unsaid = this.read.map((joint) => {
      const transform = joint.at(this.blankSample);
      const { rest, steps } = joint;
      return PARTS.map((part) => (joint.covers(part) ? 0 : [transform[part], rest?.[part] && steps]));
    });
    return this.shape + JSON.stringify(unsaid);
  }

  /** None if the clip moves only limbs or helpers. */
  choose(up: number): RootJoints | undefined {
    const root = chooseRoot(this.clip, this.roots, up);
    return root && { root, body: this.roots, beside: this.beside(root) };
  }

  private beside(root: Joint): Joint[] {
    const { actor } = this;
    const isInRig = ({ node, isFound, parents }: Joint): boolean =>
      actor ? isFound && node !== actor : parents.length > 0 && parents.at(-1) === root.parents.at(-1);
    const isInLine = (joint: Joint): boolean =>
      joint === root || joint.parents.includes(root) || root.parents.includes(joint);
    return this.joints.filter((joint) => isPlaced(joint) && isInRig(joint) && !isInLine(joint));
  }
}
