// A stand-in for the scene that `GLTFLoader` makes, in which a track finds its node as it does when it plays.
import { NodeFinder, rewritten, type TreeNode } from '../clips/node-finder';
import { isObject } from '../core/checks';
import type { FindNode } from './export-motions';
import type { Field } from './field';
import { extraName, GltfNodes } from './gltf-nodes';

const objectWith = (children: TreeNode[] = []): TreeNode => ({ isObject3D: true, children });

/** A mesh, or a group of them. Each has the index of its node as `meshNode`. */
function meshOf(node: Field, meshNode: number, root: Field): TreeNode {
  const mesh = node.get('mesh').follow(root.get('meshes'));
  const weights = (node.get('weights').exists ? node : mesh).get('weights').items();
  const extras = mesh.get('extras').value;
  const names = isObject(extras) && Array.isArray(extras.targetNames) ? extras.targetNames : [];
  const primitives = mesh.get('primitives').items();
  const parts = primitives.map((primitive, index) => {
    const targets = primitive.get('targets').items();
    return {
      ...objectWith(),
      // Numbered as the loader does it, but so that no path finds them.
      name: `\0_${index}`,
      meshNode,
      material: {},
      morphTargetInfluences: targets.length ? targets.map((_, i) => weights[i]?.value ?? 0) : undefined,
      morphTargetDictionary: Object.fromEntries(names.map((name, i) => [name, i])),
    };
  });
  return parts.length === 1 ? parts[0] : { ...objectWith(parts), isGroup: true };
}

/** What is found has the index of its glTF node as `node`, if it is one. With `hasRoot`, paths start at the first node. */
export function finderOf(root: Field, scene: Field, hasRoot: boolean): FindNode {
  const layout = new GltfNodes(root, scene);
  const nodes = root.get('nodes').items();
  const objects = nodes.map((node, index): TreeNode => {
    const mesh = node.get('mesh').exists ? meshOf(node, index, root) : undefined;
    const held = Array.from({ length: layout.heldBy(index) }, (_, part) => (!part && mesh) || objectWith());
    const name = node.get('name').text('');
    const kind = layout.isJoint(index) ? { isBone: true } : { isGroup: held.length > 1 };
    const object = mesh && !layout.isHolder(index) ? mesh : { ...objectWith(held), ...kind };
    return { ...object, node: index, name: rewritten(name), userData: { name: extraName(node) ?? name } };
  });
  const listed = (indices: Field): TreeNode[] => indices.items().map((item) => objects[item.integer()]);
  nodes.forEach((node, index) => {
    const object = objects[index];
    object.children = [...(object.children as TreeNode[]), ...listed(node.get('children'))];
    if (!node.get('skin').exists) return;
    const bones = listed(node.get('skin').follow(root.get('skins')).get('joints'));
    Object.assign(object, { isSkinnedMesh: true, skeleton: { bones } });
  });
  const inScene = new NodeFinder(hasRoot ? objects[0] : objectWith(layout.tops.map((index) => objects[index])));
  // The importer also reaches a node of another scene, by its name.
  const anywhere = new NodeFinder(objectWith(objects));
  return (steps) =>
    inScene.find(steps) ?? (steps[0].name && !inScene.find([steps[0]]) ? anywhere.find(steps) : undefined);
}
