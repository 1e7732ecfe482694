import { combineErrors } from '../core/checks';
import { Roster } from '../time/roster';
import { Clock } from './clock';
import { EventQueue } from './event-queue';
import { DUE } from './flags';
import { handoff } from './handoff';
import type { Playable } from './playable';
import type { Row } from './row';
import type { Liftable } from './row-index';
import type { Ticker } from './ticker';

/** Control calls may nest this deep before one that comes back to its own animation counts as a loop. */
const LOOP_DEPTH = 100;

let lastId = 0;

/** The state of one engine. */
export class Scheduler {
  readonly id = ++lastId;
  /** The top-level animations that are playing, in the order they were started. */
  readonly roots = new Roster<Playable>();
  readonly scaled: Clock;
  readonly unscaled: Clock;
  /** Those of them whose alarms have rung in this frame. */
  readonly due: Playable[] = [];
  /** Those of them that have lanes of their own. */
  readonly largeRoots = new Set<Playable>();
  /** The offsets that something playing may change or write under. */
  readonly offsets = new Set<Liftable>();
  /** What has gathered the numbers of several rows, and writes once it has them all. */
  readonly composers: { compose(): void }[] = [];
  /** The animations that `overwrite` has interrupted since the last update, which tells their listeners. */
  readonly overwritten = new Set<Playable>();
  readonly events = new EventQueue();
  /** The rows of the roots before `next` that have yet to play, by record. It lasts until the next update. */
  justStarted: { next: number; readonly rows: Map<object, Row[]> } | null = null;
  ticker: Ticker | null = null;
  /** The removal that last killed all its animations. */
  clearedBy = 0;
  phase: 'idle' | 'boundaries' | 'lanes' | 'events' = 'idle';
  private errors: unknown[] = [];
  /** The animations whose control calls are under way, outermost first; null for anything else. */
  private readonly calls: (Playable | null)[] = [];
  /** How many of those there are. Setting an array's length would cost more than a small seek does. */
  private depth = 0;
  private isLooping = false;
  private deferred: [root: Playable, where: string, work: () => void][] = [];

  constructor(readonly engine: { readonly onError?: (error: unknown, animation?: never) => void }) {
    const report = (error: unknown): void => this.report(error);
    this.scaled = new Clock(this.roots.alarms[0], report);
    this.unscaled = new Clock(this.roots.alarms[1], report);
  }

  /** Whether no update or control call is under way. */
  get isIdle(): boolean {
    return !this.depth;
  }

  report(error: unknown, animation?: Playable): void {
    try {
      if (!this.engine.onError) throw error;
      this.engine.onError(error, animation as never);
    } catch (unhandled) {
      this.errors.push(unhandled);
    }
  }

  /** Runs `work`; the outermost such call then throws the errors that nobody has handled. */
  guard(work: () => void, root: Playable | null = null): void {
    const depth = this.enter(root);
    try {
      work();
    } finally {
      // This comes before any call, which a full stack would refuse.
      this.calls[(this.depth = depth)] = null;
      this.leave();
    }
  }

  /** Guards a control call on a top-level animation. One from a getter or a setter waits until its values are written. */
  control(root: Playable, where: string, work: () => void): void {
    const { calls } = this;
    if (root.flags & DUE) return void this.deferred.push([root, where, work]);
    if (this.depth < LOOP_DEPTH || !calls.includes(root)) {
      if (!this.isLooping) this.guard(work, root);
    } else if (!this.isLooping) {
      this.isLooping = true;
      throw new Error(`${where}: it sets off a listener or a setter that calls it again, in an endless loop`);
    }
  }

  runDeferred(): void {
    const { deferred } = this;
    if (!deferred.length) return;
    this.deferred = [];
    for (const [root, where, work] of deferred) {
      try {
        this.control(root, where, work);
      } catch (error) {
        this.report(error, root);
      }
    }
  }

  /** With `leaveTo`, the same as `guard` for a caller that must not allocate. */
  enter(root: Playable | null): number {
    handoff.compositor?.catchUp(this);
    this.calls[this.depth] = root;
    return this.depth++;
  }

  leaveTo(depth: number): void {
    this.calls[(this.depth = depth)] = null;
    this.leave();
  }

  private leave(): void {
    if (this.depth <= 1) this.isLooping = false;
    if (this.depth || !this.errors.length) return;
    const { errors } = this;
    this.errors = [];
    throw combineErrors(errors);
  }
}
