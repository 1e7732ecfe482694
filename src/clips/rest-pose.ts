// How an actor's nodes stood before any clip moved them, so that root motion doesn't depend on what played before.
import { numbersOf } from '../plugins/components';
import { KILLED } from '../runtime/flags';
import type { Playable } from '../runtime/playable';
import { WeakList } from '../runtime/registers';
import type { Binding } from './binding';
import { scaleOf } from './actor-place';
import type { TreeNode } from './node-finder';
import type { NodeStep } from './track-path';
import type { Transform } from './transform';

/** What clips have moved of one node, as it was before, and a path that leads to the node. */
export type Rest = Partial<Transform> & { readonly steps: NodeStep[] };

/** A clip whose root motion has to keep the nodes above its root at rest. */
interface BakedTween extends Playable {
  bakeAgain(): void;
}

const bakedTweens = /* @__PURE__ */ new WeakMap<object, WeakList<BakedTween>>();
const rests = /* @__PURE__ */ new WeakMap<object, WeakMap<object, Rest>>();
const noted = /* @__PURE__ */ new WeakSet<Binding>();

export function transformOf(node: TreeNode): Transform {
  const [x = 0, y = 0, z = 0] = numbersOf(node.position, 'xyz');
  const quaternion = numbersOf(node.quaternion, 'xyzw');
  return { position: [x, y, z], quaternion: quaternion.length === 4 ? quaternion : [0, 0, 0, 1], scale: scaleOf(node) };
}

/** The part of a node's transform that a property changes. A three.js `rotation` changes its `quaternion`. */
export function partOf(node: TreeNode, property: string): keyof Transform | undefined {
  if (property === 'rotation') return (node.rotation as TreeNode | undefined)?.isEuler ? 'quaternion' : undefined;
  return property === 'position' || property === 'quaternion' || property === 'scale' ? property : undefined;
}

/** To be called before a binding first moves its actor. */
export function rememberRest(actor: object, binding: Binding): void {
  if (noted.has(binding)) return;
  noted.add(binding);
  if (!rests.has(actor)) rests.set(actor, new WeakMap());
  const byNode = rests.get(actor)!;
  let isNews = false;
  for (const { node, path } of binding.links) {
    const part = partOf(node as TreeNode, path.property[0]);
    const rest = byNode.get(node) ?? { steps: path.nodes };
    if (!part || rest[part]) continue;
    byNode.set(node, { ...rest, [part]: transformOf(node as TreeNode)[part] });
    isNews = true;
  }
  if (isNews) for (const tween of bakedTweens.get(actor)?.items() ?? []) tween.bakeAgain();
}

/** Tells `tween` whenever a later clip moves more of the actor, since that clip may be put before it in a timeline. */
export function watchRest(actor: object, tween: BakedTween): void {
  if (!bakedTweens.has(actor)) bakedTweens.set(actor, new WeakList());
  bakedTweens.get(actor)!.add(tween, ({ flags }) => !(flags & KILLED));
}

export function restOf(actor: object, node: object): Rest | undefined {
  return rests.get(actor)?.get(node);
}
