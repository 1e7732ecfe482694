// Tells the nodes that carry a rig's body from its limbs and from helpers, such as IK targets.
import { isObject } from '../core/checks';
import { childrenOf, type TreeNode } from './node-finder';

const HIPS = /(hips|pelvis)$/i;

/** The children of a scene graph's node, or the objects in the properties of a plain one. */
function nodesIn(node: TreeNode): [name: unknown, child: TreeNode][] {
  if (Array.isArray(node.children)) return childrenOf(node).map((child) => [child.name, child]);
  return Object.entries(Object.getOwnPropertyDescriptors(node)).flatMap(([key, { value }]) =>
    key !== 'parent' && isObject(value) && !ArrayBuffer.isView(value) ? [[key, value] as [string, TreeNode]] : [],
  );
}

/**
 * The nodes from `top` down to the hips. In a rig that doesn't call them so, the nodes that hold more than any sibling
 * does, and as much as all the branches that have left the way to them.
 */
export function bodyLine(top: TreeNode): Set<TreeNode> {
  const parents = new Map<TreeNode, TreeNode | undefined>([[top, undefined]]);
  const line = new Set<TreeNode>();
  for (const node of parents.keys()) {
    for (const [name, child] of nodesIn(node)) {
      if (parents.has(child)) continue;
      parents.set(child, node);
      if (typeof name !== 'string' || !HIPS.test(name) || child.isMesh) continue;
      for (let each: TreeNode | undefined = child; each; each = parents.get(each)) line.add(each);
      return line;
    }
  }

  const nodes = [...parents.keys()];
  const hasBones = nodes.some(({ isBone }) => isBone);
  const counts = (node: TreeNode): boolean =>
    Boolean(hasBones ? node.isBone : (node.children ?? node.position ?? node.quaternion));
  const sizes = new Map(nodes.map((node) => [node, Number(counts(node))]));
  const children = new Map(nodes.map((node): [TreeNode, TreeNode[]] => [node, []]));
  for (const node of nodes.slice(1).reverse()) {
    const parent = parents.get(node)!;
    sizes.set(parent, sizes.get(parent)! + sizes.get(node)!);
    children.get(parent)!.push(node);
  }
  const leftBehind = new Map([[top, 0]]);
  for (const [node, before] of leftBehind) {
    const all = children.get(node)!.map((child) => sizes.get(child)!);
    const largest = all.reduce((most, size) => Math.max(most, size), 0);
    // Single nodes beside the body are helpers, not limbs.
    const left = all.reduce((sum, size) => sum + (size > 1 ? size : 0), before) - (largest > 1 ? largest : 0);
    for (const child of children.get(node)!)
      if (sizes.get(child) === largest && largest >= left) leftBehind.set(child, left);
  }
  return new Set(leftBehind.keys());
}
