// The nodes that a clip moves, turns or scales, and those above them, as root motion needs to see them.
import { isObject } from '../core/checks';
import type { AnimationClip } from './animation-clip';
import { isRotation, widthOfTrack, type EulerOrder, type Track } from './clip-data';
import { NodeFinder, type TreeNode } from './node-finder';
import type { Observations } from './observations';
import { partOf, restOf, transformOf, type Rest } from './rest-pose';
import { DEGREES_PER_RADIAN, quaternionOf } from './rotations';
import { formatTrackPath, parseTrackPath, type NodeStep } from './track-path';
import type { Transform } from './transform';

/** A track of a node's transform. */
export interface JointTrack {
  readonly track: Track;
  readonly steps: NodeStep[];
  readonly property: string;
  /** The numbers of the property that it gives. */
  readonly axis: number;
  readonly width: number;
  /** Where they are in a sample of the clip. */
  readonly offset: number;
  /** One number for a scale along all three axes. */
  readonly isUniform: boolean;
}

const tracksByClip = /* @__PURE__ */ new WeakMap<AnimationClip, JointTrack[]>();

function jointTracksOf(clip: AnimationClip): JointTrack[] {
  const read = (track: Track, index: number): JointTrack[] => {
    const { nodes: steps, property: keys } = parseTrackPath(track.path);
    const [property, key] = keys;
    const axis = key === undefined ? 0 : ['x', 'y', 'z', '0', '1', '2'].indexOf(key) % 3;
    const isVector = ['position', 'scale', 'rotation'].includes(property) && keys.length < 3 && axis >= 0;
    if (!(isRotation(track) ? keys.join('.') === 'quaternion' : isVector)) return [];
    const width = isRotation(track) ? 4 : Math.min(widthOfTrack(track), 3 - axis);
    const isUniform = property === 'scale' && key === undefined && width === 1;
    return [{ track, steps, property, axis, width, isUniform, offset: clip.sampler.offsets[index] }];
  };
  if (!tracksByClip.has(clip)) tracksByClip.set(clip, clip.tracks.flatMap(read));
  return tracksByClip.get(clip)!;
}

export class Joint {
  readonly tracks: JointTrack[] = [];

  /** `parents` are those inside the actor, nearest first. `isFound` is false if the node only stands for a path. */
  constructor(
    readonly node: TreeNode,
    readonly parents: readonly Joint[],
    readonly isFound: boolean,
    private readonly actor: object | undefined,
  ) {}

  get rest(): Rest | undefined {
    return this.actor && restOf(this.actor, this.node);
  }

  /** A path that leads to it, if it has tracks in this clip or another. */
  get steps(): NodeStep[] {
    return (this.tracks[0] ?? this.rest)?.steps ?? [];
  }

  tracksOf(part: keyof Transform): JointTrack[] {
    return this.tracks.filter(({ property }) => partOf(this.node, property) === part);
  }

  /** Whether the clip gives all the numbers of a part. */
  covers(part: keyof Transform): boolean {
    return this.tracksOf(part).reduce((sum, { width, isUniform }) => sum + (isUniform ? 3 : width), 0) >= 3;
  }

  /** How it stands in a sample of the clip. What the clip doesn't say is at rest. */
  at(sample: Float64Array): Transform {
    const { position, quaternion, scale } = { ...transformOf(this.node), ...this.rest };
    const parts: Record<string, number[]> = { position: [...position], quaternion: [...quaternion], scale: [...scale] };
    const euler = this.node.rotation as { x: number; y: number; z: number; order: EulerOrder };
    for (const { property, axis, width, offset, isUniform } of this.tracks) {
      parts[property] ??= [euler.x, euler.y, euler.z];
      if (isUniform) parts.scale.fill(sample[offset]);
      else for (let i = 0; i < width; i++) parts[property][axis + i] = sample[offset + i];
    }
    if (parts.rotation) {
      const degrees = parts.rotation.map((angle) => angle * DEGREES_PER_RADIAN);
      parts.quaternion = quaternionOf(degrees, euler.order);
    }
    return { position: parts.position, quaternion: parts.quaternion, scale: parts.scale };
  }

  parentsAt(sample: Float64Array): Transform[] {
    return this.parents.map((parent) => parent.at(sample));
  }
}

/** Those that have tracks, topmost first. A path that finds no node in `actor` gets nodes that stand for it. */
export function jointsOf(clip: AnimationClip, actor: object | undefined, observations: Observations): Joint[] {
  const finder = actor && new NodeFinder(actor as TreeNode, observations);
  const joints = new Map<TreeNode, Joint>();
  const standIns = new Map<string, TreeNode & { children: TreeNode[] }>();
  const standIn = (steps: NodeStep[]): TreeNode & { children: TreeNode[] } => {
    const path = formatTrackPath(steps, []);
    if (!standIns.has(path)) {
      standIns.set(path, { name: steps.at(-1)?.name, children: [] });
      if (steps.length) standIn(steps.slice(0, -1)).children.push(standIns.get(path)!);
    }
    return standIns.get(path)!;
  };
  const jointOf = ([node, ...above]: TreeNode[], isFound: boolean): Joint => {
    if (!joints.has(node)) {
      const parent = above.length ? jointOf(above, isFound) : undefined;
      joints.set(node, new Joint(node, parent ? [parent, ...parent.parents] : [], isFound, actor));
    }
    return joints.get(node)!;
  };
  for (const each of jointTracksOf(clip)) {
    const { steps } = each;
    const node = finder?.find(steps);
    if (!partOf(node ?? {}, each.property)) continue;
    const line = isObject(node)
      ? [node, ...finder!.between(node)]
      : [standIn(steps), ...steps.slice(1).map((_, i) => standIn(steps.slice(0, -1 - i)))];
    jointOf(line, node !== undefined).tracks.push(each);
  }
  const depthOf = ({ steps, parents }: Joint): number => (steps.length ? parents.length : -1);
  return [...joints.values()].filter(({ tracks }) => tracks.length).sort((a, b) => depthOf(a) - depthOf(b));
}
