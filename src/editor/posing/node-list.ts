import type { Object3D } from 'three';
import { fileNameOf, NodeFinder, type TreeNode } from '../../clips/node-finder';
import { formatTrackPath, parseTrackPath, type NodeStep } from '../../clips/track-path';
import type { ListedNode } from './tools';

/** Gives a function that finds an actor's node by its part of a path. */
export function nodeFinderOf(actor: Object3D): (node: string) => Object3D | undefined {
  const finder = new NodeFinder(actor as unknown as TreeNode);
  return (node) => finder.find(node ? parseTrackPath(`${node}/position`).nodes : []) as Object3D | undefined;
}

/**
 * Gives each node that can be posed a path that leads to it alone, and a label that no other has. `numbers` has those
 * nodes, each with its index in the glTF file if it came from one.
 */
export function listNodes(actor: Object3D, numbers: Map<Object3D, number | undefined>): Map<Object3D, ListedNode> {
  const nameOf = (node: Object3D): string => {
    const name = numbers.get(node) === undefined ? node.name : fileNameOf(node as unknown as TreeNode);
    return typeof name === 'string' ? name : '';
  };
  const uses = new Map<string, number>();
  for (const node of numbers.keys()) uses.set(nameOf(node), (uses.get(nameOf(node)) ?? 0) + 1);
  const finder = new NodeFinder(actor as unknown as TreeNode);
  const listed = new Map<Object3D, ListedNode>();

  function visit(node: Object3D, steps: NodeStep[], depth: number): void {
    if (numbers.has(node)) {
      const [name, number] = [nameOf(node), numbers.get(node)];
      const path = formatTrackPath(steps, []).slice(0, -1);
      const kind = 'isBone' in node ? 'Bone' : 'Node';
      const numbered = name ? `${name} (${kind.toLowerCase()} ${number})` : `${kind} ${number}`;
      const label = number === undefined ? path || 'The object' : name && uses.get(name) === 1 ? name : numbered;
      listed.set(node, { path, label, depth: depth++ });
    }
    node.children.forEach((child, index) => {
      const name = nameOf(child);
      const named = uses.get(name) === 1 ? [{ name }] : [...steps, { name }];
      const isFound = name && (finder.find(named) as unknown) === child;
      visit(child, isFound ? named : [...steps, { name: '', index }], depth);
    });
  }
  visit(actor, [], 0);
  return listed;
}
