// Makes a model for clips that are exported alone.
import type { GLTF } from '@gltf-transform/core';
import { widthOfTrack, type Track } from '../clips/clip-data';
import { parseTrackPath, type NodeStep } from '../clips/track-path';
import { fitsGltf, MORPHS } from './export-motions';
import { FLOAT } from './glb-writer';

/** A path may hold any index, and all that come before it have to be made. */
const MAX_INDEX = 10_000;

class Branch {
  /** By name. Those with none come first, where their indices count. */
  readonly children = new Map<string, Branch[]>([['', []]]);
  readonly morphNames = new Set<string>();
  morphCount = 0;

  child({ name, index = 0 }: NodeStep): Branch {
    if (!this.children.has(name)) this.children.set(name, []);
    const list = this.children.get(name)!;
    while (list.length <= index) list.push(new Branch());
    return list[index];
  }
}

/** A glTF with a node for each step of the tracks' paths. If a track moves the object itself, all lie below `Root`. */
export function modelFor(tracks: readonly Track[]): { json: GLTF.IGLTF; hasRoot: boolean } {
  const top = new Branch();
  let hasRoot = false;
  for (const track of tracks) {
    const { nodes, property } = parseTrackPath(track.path);
    if (!fitsGltf(track, property) || nodes.some(({ index = 0 }) => index > MAX_INDEX)) continue;
    hasRoot ||= !nodes.length;
    const branch = nodes.reduce((parent, step) => parent.child(step), top);
    const [name, weight] = property;
    if (name !== MORPHS) continue;
    const count = weight === undefined ? widthOfTrack(track) : /^\d+$/.test(weight) ? +weight + 1 : 0;
    if (!count) branch.morphNames.add(weight);
    else if (count <= MAX_INDEX) branch.morphCount = Math.max(branch.morphCount, count);
  }

  const nodes: GLTF.INode[] = [];
  const meshes: GLTF.IMesh[] = [];
  const childrenOf = ({ children }: Branch): number[] =>
    [...children].flatMap(([name, list]) => list.map((child) => add(child, name)));
  function add(branch: Branch, name: string): number {
    const node: GLTF.INode = name ? { name } : {};
    const index = nodes.push(node) - 1;
    const children = childrenOf(branch);
    if (children.length) node.children = children;
    const targetNames = [...Array.from({ length: branch.morphCount }, (_, i) => `${i}`), ...branch.morphNames];
    if (!targetNames.length) return index;
    // Only a node with a mesh may have weights, so it gets a triangle with no area.
    const primitive = { attributes: { POSITION: 0 }, targets: targetNames.map(() => ({ POSITION: 0 })) };
    node.mesh = meshes.push({ primitives: [primitive], extras: { targetNames } }) - 1;
    return index;
  }
  const tops = hasRoot ? [add(top, 'Root')] : childrenOf(top);
  const zeros: GLTF.IAccessor = { componentType: FLOAT, type: 'VEC3', count: 3, min: [0, 0, 0], max: [0, 0, 0] };
  const json = {
    asset: { version: '2.0', generator: 'tweenlane' },
    ...(nodes.length && { scene: 0, scenes: [{ nodes: tops }], nodes }),
    ...(meshes.length && { meshes, accessors: [zeros] }),
  };
  return { json, hasRoot };
}
