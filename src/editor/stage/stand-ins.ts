// What a clip is shown on when there is no model: a box for each node that it moves.
import {
  BoxGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshStandardMaterial,
  Object3D,
} from 'three';
import { parseTrackPath, type NodeStep } from '../../clips/track-path';
import { isObject } from '../../core/checks';

export interface TrackShape {
  path: string;
  type: string;
  width: number;
}

type Fields = Record<string, unknown>;

const COLORS = ['#ff6a4d', '#ffc24b', '#45dcb0', '#7aa2ff', '#c792ff', '#ff8fc0'];
const MOST_BOXES = 500;
const MOST_SIBLINGS = 1000;

/** The usual properties of a 2D sprite, and what they are on a box. */
const ALIASES: Record<string, string[]> = {
  x: ['position', 'x'],
  y: ['position', 'y'],
  z: ['position', 'z'],
  scaleX: ['scale', 'x'],
  scaleY: ['scale', 'y'],
  alpha: ['material', 'opacity'],
  opacity: ['material', 'opacity'],
};

export class StandIn extends Object3D {
  readonly material = new MeshStandardMaterial({ roughness: 0.55, transparent: true });

  constructor() {
    super();
    for (const [name, [part, key]] of Object.entries(ALIASES)) {
      const owner = (this as unknown as Record<string, Fields>)[part];
      Object.defineProperty(this, name, { get: () => owner[key], set: (value) => (owner[key] = value) });
    }
  }

  get color(): object {
    return this.material.color;
  }
}

function childFor(parent: Object3D, { name, index = 0 }: NodeStep): StandIn | undefined {
  if (index > MOST_SIBLINGS) return undefined;
  const candidates = parent.children.filter((child) => !name || child.name === name);
  while (candidates.length <= index) {
    const child = Object.assign(new StandIn(), { name });
    parent.add(child);
    candidates.push(child);
  }
  return candidates[index] as StandIn;
}

/** Gives a property that a box doesn't have somewhere to go. */
function provide(node: object, property: string[], { type, width }: TrackShape): void {
  let owner = node as Fields;
  for (const key of property.slice(0, -1)) {
    if (!(key in owner)) owner[key] = {};
    if (!isObject(owner[key])) return;
    owner = owner[key] as Fields;
  }
  const isRotation = type === 'quaternion' || type === 'euler';
  const single = type === 'boolean' ? false : type === 'string' ? '' : 0;
  const last = property.at(-1)!;
  if (!(last in owner))
    owner[last] = isRotation ? { x: 0, y: 0, z: 0, w: 1 } : width > 1 ? Array(width).fill(0) : single;
}

const cube = new BoxGeometry();
const edges = new EdgesGeometry(cube);
const outline = new LineBasicMaterial({ color: '#ffffff', transparent: true, opacity: 0.3 });

/** `boxes` are the visible parts, which the stage sizes to suit the motion. */
export function makeStandIns(tracks: readonly TrackShape[]): { actor: Object3D; boxes: Object3D[] } {
  const actor = new StandIn();
  const moved = new Set<StandIn>(tracks.length ? [] : [actor]);
  for (const track of tracks.slice(0, MOST_BOXES * 4)) {
    const { nodes, property } = parseTrackPath(track.path);
    const node = nodes.reduce<StandIn | undefined>((parent, step) => parent && childFor(parent, step), actor);
    if (!node) continue;
    provide(node, property, track);
    moved.add(node);
  }
  const boxes = [...moved].slice(0, MOST_BOXES).map((node, index) => {
    node.material.color.set(COLORS[index % COLORS.length]);
    const box = new Mesh(cube, node.material).add(new LineSegments(edges, outline));
    node.add(box);
    return box;
  });
  return { actor, boxes };
}
