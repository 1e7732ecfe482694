// Where a track's property lies in a three.js scene, when that is not simply on the node.
import { isObject } from '../core/checks';
import { childrenOf, fileNameOf, type TreeNode } from './node-finder';

/** An object, and the keys that lead from it to a value. */
export type PropertyPlace = readonly [owner: TreeNode, keys: readonly string[]];

const MORPHS = 'morphTargetInfluences';

/** Hides one object by taking it off its layers. `visible` would hide its children too, and a material may be shared. */
class Renderable {
  private mask = 1;

  constructor(private readonly layers: { mask: number }) {}

  get renderable(): boolean {
    return this.layers.mask !== 0;
  }

  set renderable(isOn: boolean) {
    this.mask = this.layers.mask || this.mask;
    this.layers.mask = isOn ? this.mask : 0;
  }
}

const renderables = /* @__PURE__ */ new WeakMap<object, object>();
/** The node that each copy of a material was made for. */
const materialOwners = /* @__PURE__ */ new WeakMap<object, TreeNode>();

function renderableOf(node: TreeNode): TreeNode {
  if (!renderables.has(node)) renderables.set(node, new Renderable(node.layers as { mask: number }));
  return renderables.get(node) as TreeNode;
}

function useOwnMaterials(node: TreeNode): void {
  if ([node.material as object].flat().every((material) => materialOwners.get(material) === node)) return;
  const own = (material: TreeNode): TreeNode => {
    const copy = (material.clone as () => TreeNode)();
    // `clone` leaves these out.
    for (const hook of ['onBeforeCompile', 'customProgramCacheKey']) copy[hook] = material[hook];
    materialOwners.set(copy, node);
    return copy;
  };
  node.material = Array.isArray(node.material) ? node.material.map(own) : own(node.material as TreeNode);
}

/** Whether `GLTFLoader` would give these names to two primitives of one mesh, after its first. */
function isNumberedOn(before: TreeNode, node: TreeNode): boolean {
  return node.name === `${before.name}`.replace(/(?<=_)\d+$/, (count) => `${+count + 1}`) && node.name !== before.name;
}

/**
 * The children that may be parts of a node itself. `GLTFLoader` puts those first: a group has at least two, either
 * primitives or a mesh, a camera and a light in that order, and a bone may have these three. Its child nodes follow.
 */
function ownChildrenOf(node: TreeNode): TreeNode[] {
  const children = childrenOf(node);
  if (!fileNameOf(node) || !(node.isGroup || node.isBone)) return children;
  const rankOf = (part: TreeNode): number => (part.isLight ? 2 : part.isCamera ? 1 : 0);
  const end = children.findIndex((child, i) => {
    if (i < (node.isGroup ? 2 : 1) || rankOf(child) > rankOf(children[i - 1])) return false;
    return node.isBone || !isNumberedOn(children[i - 1], child);
  });
  return end < 0 ? children : children.slice(0, end);
}

/** The node if it has what is asked for, or else such parts of it: `GLTFLoader` makes a group of several primitives. */
function partsOf(node: TreeNode, has: (part: TreeNode) => unknown, depth = 2): TreeNode[] {
  if (has(node)) return [node];
  if (!depth || node.material) return [];
  return ownChildrenOf(node).flatMap((child) => (fileNameOf(child) ? [] : partsOf(child, has, depth - 1)));
}

function meshesOf(node: TreeNode): TreeNode[] {
  return partsOf(node, (part) => part.material);
}

function inMaterials(node: TreeNode, keys: readonly string[]): PropertyPlace[] {
  const { material } = node;
  if (keys.join('.') === 'color.a') keys = ['opacity'];
  if (!Array.isArray(material) || /^\d+$/.test(keys[0])) return [[node, ['material', ...keys]]];
  return material.map((_, index) => [node, ['material', `${index}`, ...keys]]);
}

export function placesOf(node: TreeNode, keys: readonly string[]): PropertyPlace[] {
  const first = keys[0];
  if (first === MORPHS) {
    return partsOf(node, (part) => part[MORPHS]).map((mesh) => {
      const names = mesh.morphTargetDictionary;
      const isNamed = isObject(names) && Object.hasOwn(names, keys[1]);
      return [mesh, isNamed ? keys.with(1, `${Number(names[keys[1]])}`) : keys];
    });
  }
  if (!node.isObject3D) return [[node, keys]];
  if (first === 'material') return meshesOf(node).flatMap((mesh) => inMaterials(mesh, keys.slice(1)));
  if (first === 'matrix' && keys.length === 1) return [[node, [first, 'elements']]];
  if (first in node) return [[node, keys]];
  if (first === 'renderable') {
    return partsOf(node, (part) => part.material ?? part.isLight).map((part) => [renderableOf(part), keys]);
  }
  if (first !== 'color' && first !== 'map') return [];
  if (first === 'color') meshesOf(node).forEach(useOwnMaterials);
  return meshesOf(node).flatMap((mesh) => inMaterials(mesh, keys));
}
