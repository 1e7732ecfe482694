import { describe, isObject, refuse } from '../core/checks';
import { Binding } from './binding';
import { NodeFinder, type TreeNode } from './node-finder';
import { parseTrackPath } from './track-path';

/** A node, by its name or path or itself, or a list of them. Each stands for all that is below it too. */
export type Mask = string | object | readonly (string | object)[];

const lastMasked = /* @__PURE__ */ new WeakMap<Binding, Binding>();

/** Returns a function that leaves a binding only the links under the mask. */
export function masker(actor: object, mask: Mask, where: string): (binding: Binding) => Binding {
  const finder = new NodeFinder(actor as TreeNode);
  const nodes = new Set<unknown>();
  for (const each of (Array.isArray(mask) ? mask : [mask]) as unknown[]) {
    if (!isObject(each) && !(each && typeof each === 'string'))
      refuse(where, '"mask"', each, 'a node or its name, or a list of them');
    const node = isObject(each) ? each : finder.find(parseTrackPath(`${each}/mask`).nodes);
    if (!node) throw new RangeError(`${where}: "mask" names the node ${describe(each)}, which the object doesn't have`);
    nodes.add(node);
  }
  return (binding) => {
    const links = binding.links.filter(({ path, node: moved }) => {
      const node = finder.find(path.nodes)!;
      return [moved, node, ...finder.between(node), actor].some((each) => nodes.has(each));
    });
    if (links.length === binding.links.length) return binding;
    const last = lastMasked.get(binding)?.links;
    const isSame = last?.length === links.length && last.every((link, i) => link === links[i]);
    if (!isSame) lastMasked.set(binding, new Binding(binding.clip, links, binding.missing));
    return lastMasked.get(binding)!;
  };
}
