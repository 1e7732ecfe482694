// Finds animations from the outside. Nothing is kept until a program first asks, and nothing that isn't playing is held.
import { FINISHED, HEARD, IS_TRACED, KILLED } from './flags';
import type { Playable } from './playable';
import type { Row } from './row';
import type { Scheduler } from './scheduler';

/** Keeps track of what is playing, in all engines. */
export interface Register {
  /** Told of a tree that starts, or that joins one which is playing. */
  add(tree: Playable): void;
  remove(tree: Playable): void;
  addRow?(row: Row): void;
  removeRow?(row: Row): void;
  /** Told of a playing tree whose rows may be reached again. */
  restart?(tree: Playable): void;
}

export const registers: Register[] = [];

/** Things that are held weakly. The dead are dropped whenever their number has doubled. */
export class WeakList<Item extends object> {
  private refs: WeakRef<Item>[] = [];
  private limit = 16;

  add(item: Item, isWanted: (item: Item) => boolean): void {
    if (this.refs.push(new WeakRef(item)) < this.limit) return;
    this.refs = this.refs.filter((ref) => ref.deref() && isWanted(ref.deref()!));
    this.limit = 2 * this.refs.length + 16;
  }

  items(): Item[] {
    return this.refs.flatMap((ref) => ref.deref() ?? []);
  }
}

const schedulers = /* @__PURE__ */ new WeakList<Scheduler>();
const traced = /* @__PURE__ */ new WeakMap<object, WeakList<Playable>>();

/** How many times animations that aren't playing have been told to die. They look when they are next used. */
export const removals = { count: 0 };

export function addScheduler(scheduler: Scheduler): void {
  schedulers.add(scheduler, () => true);
}

export function allSchedulers(): Scheduler[] {
  return schedulers.items();
}

export function playingIn({ roots }: Scheduler): Playable[] {
  return roots.items.filter((root) => root !== null);
}

export function addRegister<R extends Register>(register: R): R {
  for (const scheduler of allSchedulers()) for (const root of playingIn(scheduler)) register.add(root);
  registers.push(register);
  return register;
}

/** Lets `tracedBy(key)` find the animation, for as long as something else holds it. */
export function trace(animation: Playable, key: object): void {
  if (!traced.has(key)) traced.set(key, new WeakList());
  traced.get(key)!.add(animation, ({ flags }) => !(flags & KILLED));
}

export function tracedBy(key: object): Playable[] {
  return traced.get(key)?.items() ?? [];
}

/** For a top-level animation that has stopped playing, or is made paused. */
export function noteRest(root: Playable): void {
  root.removals = removals.count;
  if (root.flags & HEARD && !(root.flags & (FINISHED | KILLED))) root.visit(traceIfObserved);
}

/** One whose death somebody is waiting for has to hear of it at once. */
export function traceIfObserved(animation: Playable): void {
  if (animation.extras.kill || animation.extras.waiting) traceForRemoval(animation);
}

/** Has `removeTweens` and `killAll` tell the animation at once, even while it isn't playing. */
export function traceForRemoval(animation: Playable): void {
  if (animation.flags & IS_TRACED) return;
  animation.flags |= IS_TRACED;
  trace(animation, animation.scheduler);
  forEachTarget(animation, trace);
}

export function forEachTarget(
  animation: Playable & { readonly target?: object; readonly targets?: readonly object[] },
  visitor: (animation: Playable, target: object) => void,
): void {
  if (animation.target) visitor(animation, animation.target);
  else if (animation.targets) for (const target of animation.targets) visitor(animation, target);
}
