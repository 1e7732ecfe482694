// Finds what each track of a clip moves in a glTF.
import { MathUtils, type GLTF, type mat4, type vec3, type vec4 } from '@gltf-transform/core';
import type { AnimationClip } from '../clips/animation-clip';
import { isRotation, widthOfTrack, type Track } from '../clips/clip-data';
import type { TreeNode } from '../clips/node-finder';
import { anglesOf, DEGREES_PER_RADIAN } from '../clips/rotations';
import { placesOf } from '../clips/scene-properties';
import { parseTrackPath, type NodeStep } from '../clips/track-path';
import type { Motion } from './export-keys';
import type { Omissions } from './omissions';

type Target = Omit<Motion, 'parts'> & { at: number };
type Transform = Record<'translation' | 'rotation' | 'scale', number[]>;
export type FindNode = (steps: readonly NodeStep[]) => TreeNode | undefined;

export const MORPHS = 'morphTargetInfluences';
const PATHS = new Map<string, Motion['path']>([
  ['position', 'translation'],
  ['quaternion', 'rotation'],
  ['rotation', 'rotation'],
  ['scale', 'scale'],
  [MORPHS, 'weights'],
]);

export function fitsGltf({ type }: Track, property: readonly string[]): boolean {
  return PATHS.has(property[0]) && property.length <= 2 && ['number', 'vector', 'quaternion', 'euler'].includes(type);
}

export function transformOf(node: GLTF.INode): Transform {
  const { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = node;
  if (matrix) MathUtils.decompose(matrix as mat4, translation as vec3, rotation as vec4, scale as vec3);
  return { translation, rotation, scale };
}

/** What a track moves, or why it moves nothing. */
function targetsOf(track: Track, json: GLTF.IGLTF, find: FindNode): Target[] | string {
  const { nodes, property } = parseTrackPath(track.path);
  if (!fitsGltf(track, property)) return 'glTF animates only positions, rotations, scales and morph weights';
  const found = find(nodes);
  if (!found) return 'the model has no such node';
  const [name, axis] = property;
  const path = PATHS.get(name)!;
  const isWhole = axis === undefined;
  const fitsType = isWhole
    ? track.type === 'vector' || (isRotation(track) && name === 'quaternion')
    : track.type === 'number';
  if (!fitsType) return "the track's type doesn't fit the property";

  if (path === 'weights') {
    const targets = placesOf(found, property).flatMap(([mesh, [, weight = '0']]) => {
      const rest = mesh[MORPHS] as number[];
      const exists = /^\d+$/.test(weight) && +weight < rest.length;
      return exists ? [{ node: mesh.meshNode as number, path, isAngles: false, rest, at: +weight }] : [];
    });
    return targets.length ? targets : 'the model has no such morph target';
  }
  const node = found.node as number | undefined;
  if (node === undefined) return 'it moves the whole scene or a part of a node, and glTF animates only nodes';
  const isAngles = name === 'rotation';
  const value = transformOf(json.nodes![node])[path];
  const rest = isAngles ? anglesOf(value, 'XYZ', null).map((angle) => angle / DEGREES_PER_RADIAN) : value;
  const at = isWhole ? 0 : [...'xyzw'].indexOf(axis);
  return at >= 0 && at < rest.length ? [{ node, path, isAngles, rest, at }] : 'the property has no such axis';
}

const contentOf = (track: Track): string => JSON.stringify({ ...track, path: '' });

/** Gathers a clip's tracks by what they move. */
export function motionsOf(clip: AnimationClip, json: GLTF.IGLTF, find: FindNode, omissions: Omissions): Motion[] {
  const motions = new Map<string, Motion>();
  for (const track of clip.tracks) {
    const label = JSON.stringify(track.path);
    const targets = targetsOf(track, json, find);
    if (typeof targets === 'string') {
      omissions.add(label, targets);
      continue;
    }
    for (const { at, ...target } of targets) {
      const key = `${target.node} ${target.path}`;
      if (!motions.has(key)) motions.set(key, { ...target, parts: [] });
      const { parts, isAngles } = motions.get(key)!;
      // The primitives of a mesh may have a track each, and share their weights in glTF.
      const rival = parts.find((part) => part.at === at && widthOfTrack(part.track) === widthOfTrack(track))?.track;
      if (!rival && isAngles === target.isAngles) parts.push({ track, at });
      else if (!rival || contentOf(rival) !== contentOf(track)) omissions.add(label, 'an earlier track has its target');
    }
  }
  return [...motions.values()];
}
