// Kills animations from the outside: by target, by engine or by signal. Those that aren't playing are held by nothing,
// so that they can be collected. They learn of it when they are next used, or at once if somebody is listening.
import { combineErrors } from '../core/checks';
import { recordOf } from '../properties/identity';
import { WAS_IN_TREE } from '../properties/record';
import { FINISHED, HAS_PLAYED, IS_CONTAINER, KILLED, PLAYING } from '../runtime/flags';
import { handoff } from '../runtime/handoff';
import { rootOf, type Playable } from '../runtime/playable';
import { addRegister, forEachTarget, playingIn, removals, trace, tracedBy, type Register } from '../runtime/registers';
import type { Scheduler } from '../runtime/scheduler';
import { isTarget, isTargetList } from './targets';

/** The playing animations by target, children of timelines included. */
class TargetRegister implements Register {
  readonly byTarget = new WeakMap<object, Set<Playable>>();

  add(tree: Playable): void {
    tree.visit((each) => forEachTarget(each, this.list));
  }

  remove(tree: Playable): void {
    tree.visit((each) => forEachTarget(each, this.unlist));
  }

  private readonly list = (animation: Playable, target: object): void => {
    if (!this.byTarget.get(target)?.add(animation)) this.byTarget.set(target, new Set([animation]));
  };

  private readonly unlist = (animation: Playable, target: object): void => {
    this.byTarget.get(target)?.delete(animation);
  };
}

let register: TargetRegister | undefined;
/** The last removal of each target, and the last of one that has been in a timeline. */
const removedBy = /* @__PURE__ */ new WeakMap<object, number>();
let lastInTree = 0;
const heardSignals = /* @__PURE__ */ new WeakSet<AbortSignal>();

/** The animations of `target` that are playing, or belong to a parent that is. */
export function playingOn(target: object): Iterable<Playable> {
  return (register ??= addRegister(new TargetRegister())).byTarget.get(target) ?? [];
}

/** Does `work` for animations of any engines, and only then throws the errors that nobody has handled. */
export function forAll<Item>(animations: Iterable<Item>, work: (animation: Item) => void): void {
  const errors = [];
  for (const animation of animations) {
    try {
      work(animation);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw combineErrors(errors);
}

/** An animation, and the target that it is to stop moving. */
type Removal = [animation: Playable, target: object];

function remove([animation, target]: Removal): void {
  if (animation.dropTarget) animation.dropTarget(target);
  else animation.kill();
}

/** A list stands for itself and for its items. */
function targetsIn(given: unknown): object[] {
  return [given, ...(isTargetList(given) ? Array.from(given) : [])].filter(isTarget);
}

export function removeTargets(given: unknown): void {
  const targets = targetsIn(given);
  const removal = ++removals.count;
  for (const target of targets) {
    removedBy.set(target, removal);
    if (recordOf(target).flags & WAS_IN_TREE) lastInTree = removal;
  }
  const find = (animationsOf: (target: object) => Iterable<Playable>): Removal[] =>
    targets.flatMap((target) => Array.from(animationsOf(target), (animation): Removal => [animation, target]));
  forAll([...find(playingOn), ...find(tracedBy)], (each) => rootOf(each[0]).flags & FINISHED || remove(each));
}

export function clearSchedulers(schedulers: Scheduler[]): void {
  const removal = ++removals.count;
  for (const scheduler of schedulers) scheduler.clearedBy = removal;
  const doomed = new Set(schedulers.flatMap(playingIn));
  forAll([...doomed, ...schedulers.flatMap(tracedBy)], (each) => (doomed.has(each) ? each.kill() : isKilled(each)));
}

/** For an animation that joins a timeline or a group. */
export function noteInTree(animation: Playable): void {
  forEachTarget(animation, markInTree);
}

function markInTree(_animation: Playable, target: object): void {
  recordOf(target).flags |= WAS_IN_TREE;
}

/** One listener for each signal, however many animations share it. A finished animation looks when it is next used. */
export function followSignal(animation: Playable, signal: AbortSignal): void {
  trace(animation, signal);
  if (!heardSignals.has(signal)) signal.addEventListener('abort', onAbort, { once: true });
  heardSignals.add(signal);
}

function onAbort(this: AbortSignal): void {
  forAll(tracedBy(this), (animation) => animation.flags & FINISHED || animation.kill());
}

/** Whether it is killed, once it has caught up with what happened while it wasn't playing. */
export function isKilled(animation: Playable): boolean {
  handoff.compositor?.catchUp(animation.scheduler);
  const root = rootOf(animation);
  if (!(root.flags & (PLAYING | KILLED)) && root.removals !== removals.count) catchUp(root);
  if (root.extras.membership?.isOver) root.kill();
  if (animation.extras.signal?.aborted) animation.kill();
  return (animation.flags & KILLED) !== 0;
}

function catchUp(root: Playable): void {
  const seen = root.removals;
  root.removals = removals.count;
  if (root.flags & FINISHED) return;
  if (root.flags & HAS_PLAYED && root.scheduler.clearedBy > seen) return void root.kill();
  if (root.flags & IS_CONTAINER && lastInTree <= seen) return;
  const doomed: Removal[] = [];
  const check = (each: Playable, target: object): unknown =>
    (removedBy.get(target) ?? 0) > seen && doomed.push([each, target]);
  root.visit((each) => forEachTarget(each, check));
  forAll(doomed, remove);
}
