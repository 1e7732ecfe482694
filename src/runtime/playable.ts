import type { LaneEase } from '../ease/easing';
import type { TweenPlugin } from '../plugins/plugin';
import type { Intervals } from '../time/roster';
import { BEFORE, ONCE, type Placement, type Timing } from '../time/timing';
import type { Clock } from './clock';
import type { Action, EventGroup } from './event-queue';
import { IS_CONTAINER, UNSCALED } from './flags';
import type { Listeners } from './listeners';
import type { Row, Track } from './row';
import type { RowIndex } from './row-index';
import type { Scheduler } from './scheduler';
import { scopes, type Membership } from './scoping';
import type { StartTime } from './ticker';

/** @internal */
export type Index = RowIndex<Row, Track>;

/** @internal */
export interface Call {
  readonly time: number;
  readonly action: Action;
  /** What `action` is called with. */
  readonly subject: Playable;
}

/** @internal Where a child stands in its parent. */
export interface Slot extends Placement {
  readonly parent: Playable;
  /** Throws if the child can't take this shape in its parent. */
  check(timeScale: number, reversed: boolean, where: string): void;
  /** Takes note that the child's length, speed or direction may have changed. */
  measure(): void;
  remove(): void;
}

/** How an animation comes to a position. */
export type Way = 'play' | 'seek' | 'edit';

/** @internal A trip, as the animation that it is visiting sees it. */
export interface Visit {
  readonly id: number;
  readonly way: Way;
  readonly isForward: boolean;
  /** Has `action` called once all values are written, in the order of `position` among other events. */
  queue(position: number, animation: Playable, action: Action): void;
}

/** @internal Is told of each trip through an animation, before and after its other events are found. */
export interface Hooks {
  leave(from: number, to: number, visit: Visit): void;
  /** Returns whether it wants a visit in every frame. */
  arrive(to: number, visit: Visit): boolean;
}

/** @internal What most animations lack. They all share `NO_EXTRAS` until one needs its own. */
export class Extras {
  start: Listeners = null;
  change: Listeners = null;
  loop: Listeners = null;
  pause: Listeners = null;
  interrupt: Listeners = null;
  kill: Listeners = null;
  /** The promise that `finished` gave out for this run. */
  waiting: { promise: Promise<boolean>; resolve(ended: boolean): void } | null = null;
  signal: AbortSignal | null = null;
  membership: Membership | null = null;
  overwrites = false;
  labels: Map<string, number> | null = null;
  plugins: Readonly<Record<string, TweenPlugin | undefined>> | null = null;
  /** The ease of its steps, or of its children's, that name none. */
  ease: LaneEase | null = null;
  /** Its calls in order, and how many of them the playhead has passed. */
  calls: { readonly list: Call[]; passed: number } | null = null;
  /** Its children that are heard, with the times between which each is silent. */
  heard: Intervals<Playable> | null = null;
  hooks: Hooks | null = null;
  events: EventGroup | null = null;
  /** Only a top-level animation has one. */
  index: Index | null = null;
  /** Its place among the clock's watchers, or -1. */
  watchSlot = -1;
  /** The last trip that queued a `change`. */
  changedIn = 0;
  /** The pass at whose end an endless loop was completed, or -1. */
  lastPass = -1;
}

/** @internal */
export const NO_EXTRAS = /* @__PURE__ */ new Extras();

/** @internal */
export function ownExtras(animation: Playable): Extras {
  return animation.extras === NO_EXTRAS ? (animation.extras = new Extras()) : animation.extras;
}

/** An animation, as the runtime sees it. */
export abstract class Playable {
  /** @internal */ flags = 0;
  /** @internal */ scheduler!: Scheduler;
  /** @internal */ timing: Timing = ONCE;
  /** @internal */ extras: Extras = NO_EXTRAS;
  /** @internal Apart from the extras, because it is often the only one. */ completeListeners: Listeners = null;
  /** @internal */ placement: Slot | null = null;
  /** @internal Its place among the playing animations, or among its parent's heard children. */ listedAt = -1;
  /** @internal */ length = 0;
  /** @internal The position that it was last brought to. Between boundaries, the clock runs ahead. */ at = BEFORE;
  /** @internal While it plays: the clock's time at which its position would be 0. */ origin = 0;
  /** @internal */ startTime: StartTime | null = null;
  /** @internal While it doesn't play: how many removals there had been when it last looked. */ removals = 0;
  /** @internal */ firstRow: Row | null = null;
  /** @internal */ lastRow: Row | null = null;

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** Stops it for good. */
  abstract kill(): this;

  /** @internal Calls `visitor` for this animation and all inside it. */
  visit(visitor: (animation: Playable) => void): void {
    visitor(this);
  }

  /** @internal Called, if it has the flag `MEASURES`, with each position that playing is about to reach. */
  measure?(position: number): void;

  /** @internal Called when it starts or stops playing by itself, or is killed. */
  stateChanged?(): void;

  /** @internal Called before it is put at `position` without playing there. */
  jumping?(position: number): void;

  /** @internal Whether another has taken its place, so that reaching its end counts as an interruption. */
  isReplaced?(): boolean;

  /** @internal Throws if it can't be a child. */
  checkNestable?(where: string): void;

  /** @internal For an animation of many `targets`: stops one of them for good. */
  dropTarget?(target: object): void;

  /** @internal For the same: whether it has anything left to do to one of them. */
  hasMoreFor?(target: object): boolean;

  /** @internal For the same: all the rows of the target that a row belongs to. */
  rowsBeside?(row: Row): readonly Row[];
}

/** @internal */
export function rootOf(animation: Playable): Playable {
  while (animation.placement) animation = animation.placement.parent;
  return animation;
}

/** @internal */
export function clockOf({ flags, scheduler }: Playable): Clock {
  return flags & UNSCALED ? scheduler.unscaled : scheduler.scaled;
}

/** @internal Calls `visitor` for each row of an animation and of all inside it. */
export function forEachRow(tree: Playable, visitor: (row: Row) => void): void {
  const { index } = tree.extras;
  if (!index) return visitRows(tree, visitor);
  for (const row of index.rows.items) if (row) visitor(row);
}

/** @internal The same, tween by tween, for a tree whose index may be out of date. */
export function visitRows(tree: Playable, visitor: (row: Row) => void): void {
  if (tree.flags & IS_CONTAINER) visitChildRows(tree, visitor);
  for (let row = tree.firstRow; row; row = row.next) visitor(row);
}

function visitChildRows(tree: Playable, visitor: (row: Row) => void): void {
  tree.visit((each) => each.flags & IS_CONTAINER || visitRows(each, visitor));
}

/** @internal Lets the scopes of a row's animation, and of those around it, remember what the row has found. */
export function noteBegun(row: Row): void {
  if (!scopes.isUsed) return;
  for (let each: Playable | undefined = row.tween; each; each = each.placement?.parent) {
    each.extras.membership?.began(row);
  }
}
