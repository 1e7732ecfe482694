import { easeValue, type Block, type LaneOwner } from '../core/block';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { cancelWrites, writeOnce } from '../core/write-once';
import type { LaneEase } from '../ease/easing';
import type { AbstractTween } from './abstract-tween';
import type { Clock } from './clock';
import { EPSILON } from './clock';
import type { Path } from './path';
import type { Step } from './step';

// The bits of `Move.flags`. The lowest four say which of its names it is showing.
export const ALL_NAMES = 15;
export const HAS_BEGUN = 16;
/** Other children of its timeline move the same object, so the timeline decides what it shows. */
export const CONTESTED = 32;
/** A leading `from`, which shows its start values before it begins. */
export const LEADS = 64;
export const BY = 128;
export const FROM = 256;
export const SET = 512;

/** The progress of a move whose start lies ahead. */
export const NOT_BEGUN = -1;

/** What the moves of one step have in common. */
export interface StepPlan {
  readonly tween: AbstractTween & { readonly target: object };
  readonly start: number;
  readonly end: number;
  readonly ease: LaneEase;
  /** `BY`, `FROM`, `SET`, or 0 for `to`. */
  readonly flags: number;
  /** The most properties that may share a lane, and so an ease. Default: as many as fit. */
  readonly maxKeys?: number;
}

export function nameOfStep(flags: number): string {
  return flags & SET ? 'set()' : flags & FROM ? 'from()' : flags & BY ? 'by()' : 'to()';
}

const relays: Layout[] = [];

/** The layout of lanes whose target is the move itself, for values that take more than a store. */
export function relayLayout(width: number, isRotation: boolean): Layout {
  return (relays[isRotation ? 0 : width] ??= callbackLayout<Move>(width, isRotation, (move, values, offset) => {
    move.relay(values, offset);
  }));
}

/** One lane's worth of a step: a few numbers of one object, going from their start values to their end values. */
export abstract class Move implements Step, LaneOwner {
  readonly tween: StepPlan['tween'];
  readonly start: number;
  readonly end: number;
  ease: LaneEase;
  flags: number;
  previous: Step | null = null;
  next: Step | null = null;
  block: Block | null = null;
  slot = 0;
  stamp = 0;

  constructor(
    plan: StepPlan,
    /** With `nameAt`, tells the properties it moves from all others. */
    public object: object,
    /** All start values, then all end values. Until it begins, only those that were given are there. */
    public values: number[],
  ) {
    this.tween = plan.tween;
    this.start = plan.start;
    this.end = plan.end;
    this.ease = plan.ease;
    this.flags = plan.flags;
  }

  get action(): null {
    return null;
  }

  /** The way to a nested object; null when the move is on its tween's target. */
  get path(): Path | null {
    return null;
  }

  /** How many properties it moves, up to four. They have equal shares of its numbers. */
  abstract get nameCount(): number;

  abstract nameAt(index: number): Key;

  /** The names that its lane or its write in progress covers, a bit each. */
  get mask(): number {
    return this.flags & ALL_NAMES;
  }

  /** From 0 to 1, or `NOT_BEGUN`, at a time of its tween's. */
  progressAt(time: number): number {
    const { start, end } = this;
    if (time < start - EPSILON) return NOT_BEGUN;
    return time >= end - EPSILON ? 1 : time > start + EPSILON ? (time - start) / (end - start) : 0;
  }

  /** Finds its object again just before it begins: a nested one may have been replaced. */
  locate(): void {
    if (this.path) this.object = this.path.owner();
  }

  /** Reads the values that the target has now. */
  begin(): void {
    this.read();
    this.flags |= HAS_BEGUN;
  }

  /**
   * Told, before it begins, that one of its properties is in motion: `rival` is at `progress`, which grows by `rate`
   * in each millisecond of this move's own time.
   */
  inherit?(name: Key, rival: Move, progress: number, rate: number): void;

  /** For a move whose values depend on more than its progress: shows them at a time of the tree's, for `follower` to read. */
  showAt?(time: number, mask: number, follower: Move): void;

  /** For a move that doesn't start from what it found: the values it shows before it begins, in place of `shown`. */
  valuesBefore?(shown: number[]): number[];

  /** Writes the masked names as they are at `progress`. */
  show(progress: number, mask: number, values: number[]): void {
    const eased = this.easedAt(progress);
    const shown = this.mask;
    this.flags = (this.flags & ~ALL_NAMES) | mask;
    writeOnce(this, this.laneLayout(), this.laneTarget(), this.laneIndex(), this.laneValues(values), eased);
    if (this.block) this.flags = (this.flags & ~ALL_NAMES) | shown;
  }

  /** Opens a lane for the masked names. The caller sets its timing. */
  open(clock: Clock, mask: number, values: number[]): void {
    this.flags = (this.flags & ~ALL_NAMES) | mask;
    clock.lanes.open(this, this.laneLayout(), this.laneTarget(), this.laneIndex());
    this.setValues(values);
    this.tween.engine.owners.add(this);
  }

  setValues(values: number[]): void {
    this.block!.setValues(this.slot, this.laneValues(values));
  }

  close(): void {
    cancelWrites(this);
    if (!this.block) return;
    this.block.close(this);
    this.tween.engine.owners.remove(this);
  }

  fail(error: unknown): void {
    this.close();
    this.tween.engine.report(error, this.tween);
    this.tween.kill();
  }

  /** Moves the numbers of one name in `values` on by `passes` times the way from `first` to `last`. */
  shift(values: number[], index: number, first: number[], last: number[], passes: number): void {
    const width = values.length / 2;
    first.forEach((_, i) => {
      const gain = (last[i] - first[i]) * passes;
      values[index * first.length + i] += gain;
      values[width + index * first.length + i] += gain;
    });
  }

  /** The numbers of one name at `progress`, blended in a straight line. */
  numbersAt(index: number, progress: number, values = this.values): number[] {
    const width = values.length / 2;
    const share = width / this.nameCount;
    const eased = this.easedAt(progress);
    return values.slice(index * share, (index + 1) * share).map((from, i) => {
      const to = values[width + index * share + i];
      return eased === 1 ? to : from + (to - from) * eased;
    });
  }

  /** Receives the numbers of a `relayLayout` lane. */
  abstract relay(values: Float64Array, offset: number): void;

  easedAt(progress: number): number {
    if (progress === NOT_BEGUN) return this.flags & FROM && !(this.flags & LEADS) ? 1 : 0;
    if (progress < 1) return easeValue(this.ease, progress);
    const eased = easeValue(this.ease, 1);
    // A user's formula may miss 1 by a rounding error, as 1 - cos(π / 2) does.
    return Math.abs(eased - 1) < EPSILON / 1000 ? 1 : eased;
  }

  /** Completes `values` from the target. */
  protected abstract read(): void;

  protected abstract laneLayout(): Layout;

  protected laneTarget(): object {
    return this;
  }

  protected laneIndex(): number {
    return -1;
  }

  protected laneValues(values: number[]): number[] {
    return values;
  }
}
