import { describe, isObject, refuse } from '../core/checks';
import type { ClipInit, TrackInit } from './clip-data';
import { childrenOf, bonesOf, NodeFinder, type TreeNode } from './node-finder';
import { trackFromThree, type ThreeTrack } from './three-tracks';
import { formatTrackPath, type NodeStep } from './track-path';

/** What `AnimationClip.fromThree` reads of a three.js `AnimationClip`. */
export interface ThreeClip {
  readonly name: string;
  readonly duration: number;
  readonly blendMode?: number;
  readonly tracks: readonly ThreeTrack[];
}

/** The options of `AnimationClip.fromThree`. */
export interface FromThreeOptions {
  /** What errors call the clip, such as the name of its file. */
  source?: string;
  /** Whether the clip loops, which also joins the ends of its smooth tracks. Default: false. */
  loop?: boolean;
  /** The model that the clip was made for. With it, tracks that name a `uuid` also play on its clones. */
  model?: object;
  /** Is told what was left out. Default: `console.warn`. */
  onWarning?: (message: string) => void;
}

const ADDITIVE_BLEND_MODE = 2501;
const MAX_NAME_LENGTH = 1024;
/** `folders/node.object[index].property[index]`. A node's name may have dots, so only four objects need no index. */
const TRACK_NAME =
  /^(?:[^[\]]*[/:])?([^[\]/:]*?)(?:\.([^.[\]]+)\[(.+)\]|\.(materials?|bones|map))?\.([^.[\]/:]+)(?:\[(.+)\])?$/;

/** Finds the node that three.js means by a name, which is the first in depth, and steps that lead to that node. */
class ModelNodes {
  private readonly finder: NodeFinder;
  private readonly nodes = new Map<unknown, TreeNode>();

  constructor(private readonly model: TreeNode) {
    this.finder = new NodeFinder(model);
    const add = (node: TreeNode): void => {
      for (const key of [node.name, node.uuid]) if (!this.nodes.has(key)) this.nodes.set(key, node);
    };
    [model, ...bonesOf(model)].forEach(add);
    (model.traverse as (visit: typeof add) => void)(add);
  }

  stepsTo(name: string): NodeStep[] {
    const steps: NodeStep[] = [];
    for (let node = this.nodes.get(name); node !== this.model; node = node.parent as TreeNode) {
      if (!node) return [{ name }];
      const named = { name: node.name as string };
      if (named.name && this.finder.find([named]) === node) return [named, ...steps];
      if (node.parent) steps.unshift({ name: '', index: childrenOf(node.parent as TreeNode).indexOf(node) });
    }
    return steps;
  }
}

function pathOf(name: unknown, nodes: ModelNodes | undefined, where: string): string {
  const parts = typeof name === 'string' && name.length <= MAX_NAME_LENGTH && TRACK_NAME.exec(name);
  if (!parts) return refuse(where, 'the name', name, 'a node and a property, as in "Hips.position" or ".position[x]"');
  const [, node, indexed, index, object = indexed, property, part] = parts;
  const steps = !node || node === '.' ? [] : (nodes?.stepsTo(node) ?? [{ name: node }]);
  const isBone = object === 'bones' && index !== undefined;
  const keys = [...(isBone ? [] : [object === 'materials' ? 'material' : object, index]), property, part];
  return formatTrackPath(isBone ? [...steps, index] : steps, keys.filter(Boolean));
}

function isThreeTrack(track: unknown): boolean {
  return isObject(track) && typeof track.getInterpolation === 'function' && !!track.times && !!track.values;
}

export function initFromThree(clip: ThreeClip, options: FromThreeOptions, source: string): ClipInit {
  const { loop = false, model, onWarning = console.warn } = options;
  if (!isObject(clip) || !Array.isArray(clip.tracks)) {
    const advice = Array.isArray(clip) ? '; pick one from the list' : '';
    refuse(source, 'the clip', clip, `an AnimationClip of three.js${advice}`);
  }
  if (model !== undefined && !(isObject(model) && model.isObject3D)) refuse(source, '"model"', model, 'an Object3D');
  const nodes = model && new ModelNodes(model as TreeNode);
  const tracks = new Map<string, TrackInit>();
  const repeated = new Set<string>();
  clip.tracks.forEach((given: ThreeTrack, index) => {
    if (!isThreeTrack(given)) {
      refuse(source, `tracks[${index}]`, given, "a KeyframeTrack; read JSON with three.js's AnimationClip.parse first");
    }
    const where = `${source}: tracks[${index}]`;
    const track = trackFromThree(given, pathOf(given.name, nodes, where), loop, where);
    const first = tracks.get(track.path);
    if (!first) tracks.set(track.path, track);
    else if (JSON.stringify(first) !== JSON.stringify(track)) repeated.add(describe(given.name));
  });
  if (repeated.size) onWarning(`${source}: of several tracks for ${[...repeated].join(', ')}, only the first is kept`);
  return {
    name: clip.name,
    duration: clip.duration < 0 ? undefined : clip.duration * 1000,
    loop,
    additive: clip.blendMode === ADDITIVE_BLEND_MODE,
    tracks: [...tracks.values()],
  };
}
