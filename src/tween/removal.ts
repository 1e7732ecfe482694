// Kills animations from the outside: by target, by engine or by signal. Those that aren't playing are held by nothing,
// so that they can be collected. They learn of it when they are next used, or at once if somebody is listening.
import { combineErrors, isObject } from '../core/checks';
import { recordOf } from '../properties/identity';
import { WAS_IN_TREE } from '../properties/record';
import { FINISHED, HAS_PLAYED, IS_CONTAINER, KILLED, PLAYING } from '../runtime/flags';
import { rootOf, type Playable } from '../runtime/playable';
import { addRegister, playingIn, removals, trace, tracedBy, type Register } from '../runtime/registers';
import type { Scheduler } from '../runtime/scheduler';

type Targeted = Playable & { readonly target?: object };

/** The playing animations by target, children of timelines included. */
class TargetRegister implements Register {
  readonly byTarget = new WeakMap<object, Set<Playable>>();

  add(tree: Playable): void {
    tree.visit((each: Targeted) => {
      if (each.target && !this.byTarget.get(each.target)?.add(each)) this.byTarget.set(each.target, new Set([each]));
    });
  }

  remove(tree: Playable): void {
    tree.visit((each: Targeted) => each.target && this.byTarget.get(each.target)?.delete(each));
  }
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

function killOrTell(playing: Playable[], resting: Playable[]): void {
  const doomed = new Set(playing);
  forAll([...playing, ...resting], (animation) => (doomed.has(animation) ? animation.kill() : isKilled(animation)));
}

/** A list stands for itself and for its items. */
function targetsIn(given: unknown): object[] {
  const isList =
    Array.isArray(given) || given instanceof Set || (isObject(given) && 'item' in given && 'length' in given);
  const isTarget = (each: unknown): each is object => isObject(each) || typeof each === 'function';
  return [given, ...(isList ? Array.from(given as ArrayLike<unknown>) : [])].filter(isTarget);
}

export function removeTargets(given: unknown): void {
  const targets = targetsIn(given);
  const removal = ++removals.count;
  for (const target of targets) {
    removedBy.set(target, removal);
    if (recordOf(target).flags & WAS_IN_TREE) lastInTree = removal;
  }
  killOrTell(
    targets.flatMap((target) => [...playingOn(target)]),
    targets.flatMap(tracedBy),
  );
}

export function clearSchedulers(schedulers: Scheduler[]): void {
  const removal = ++removals.count;
  for (const scheduler of schedulers) scheduler.clearedBy = removal;
  killOrTell(schedulers.flatMap(playingIn), schedulers.flatMap(tracedBy));
}

/** For an animation that joins a timeline or a group. */
export function noteInTree({ target }: Targeted): void {
  if (target) recordOf(target).flags |= WAS_IN_TREE;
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
  const doomed: Playable[] = [];
  root.visit((each: Targeted) => each.target && (removedBy.get(each.target) ?? 0) > seen && doomed.push(each));
  forAll(doomed, (each) => each.kill());
}
