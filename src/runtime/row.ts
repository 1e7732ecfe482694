import type { Block, Impulse, LaneOwner } from '../core/block';
import type { Lanes } from '../core/lanes';
import type { Key } from '../core/layouts';
import type { LaneEase } from '../ease/easing';
import type { ObjectRecord } from '../properties/record';
import type { Playhead } from '../time/playhead';
import type { Timed } from '../time/timing';
import type { Playable } from './playable';

// The bits of `Row.flags`. A row has up to four parts, and a mask has a bit for each.
/** The mask of the parts that it is showing. */
export const SHOWN = 15;
/** The mask of the parts that other animations have taken is shifted by this. */
export const LOST_SHIFT = 4;
/** The phase that it was last shown in is shifted by this. */
export const PHASE_SHIFT = 8;
export const PHASE = 3 << PHASE_SHIFT;
/** It has read its start values. */
export const BEGUN = 1 << 10;
/** Playing has reached it in this run, and nobody has taken a property of its since. */
export const REACHED = 1 << 11;
/** It may be in a record as an owner. */
export const LISTED = 1 << 12;

// The kind of step. With none of the first three, it is a `to`.
export const BY = 1 << 13;
export const FROM = 1 << 14;
export const SET = 1 << 15;
/** It shows the values that it was given before it begins, as a leading `from` does. */
export const LEADS = 1 << 16;
/** It only puts the property at the start of the row that follows it. */
export const PRELUDE = 1 << 17;
/** It owns nothing and hides nothing. */
export const PASSIVE = 1 << 18;
/** A passive row that adds to whatever lies under it. */
export const OFFSET = 1 << 19;
/** Once it has ended, the rows under it that it blends with show again. */
export const BLENDS_OUT = 1 << 20;
/** Its step named no ease. */
export const DEFAULT_EASE = 1 << 21;
/** It leads, and has yet to be reached. It reads again then, if an earlier row of its tree has its property. */
export const EARLY = 1 << 22;
/** It is part of a `fromTo`, for errors to say. */
export const FROM_TO = 1 << 23;
/** It was last shown in a later pass of an incremental loop. */
export const SHIFTED = 1 << 24;
/** Playing doesn't give it back what it has lost, as when its target has been removed from its animation. */
export const DROPPED = 1 << 25;
/** An animation that may take one of its properties has been started since it took them. Kept only for followers. */
export const CONTESTED = 1 << 29;

/** What the rows of one step have in common. */
export interface Step {
  readonly tween: Playable;
  readonly start: number;
  readonly end: number;
  readonly ease: LaneEase;
  readonly flags: number;
}

/** What a row that is beginning learns from one that had a property of its. */
export interface Handover {
  readonly rival: Row;
  /** The mask of the rival's parts that are handed over. */
  readonly parts: number;
  /** What the rival is moving between. */
  readonly values: readonly number[];
  /** The rival's, from 0 to 1, and how much that grows in a millisecond of the row's. */
  readonly progress: number;
  readonly rate: number;
}

/** Decides how a row's numbers move, where an ease from one value to another isn't enough. */
export interface Source {
  /** For a spring that doesn't start from rest. */
  readonly impulse?: Impulse | null;
  /** Gives a row that has just read its start values its ease and its end values. */
  shape(row: Row, handovers: readonly Handover[]): void;
  /** For a row that doesn't start from what it found: the values that it shows while it waits, in place of `values`. */
  valuesBefore?(row: Row, values: number[]): number[];
  /** For a source that remembers something of its row: one for a copy of that row. */
  copy?(): Source;
}

/** Takes a row's numbers. `values` holds all start values, then all end values, and `mask` the parts to show. */
export interface Sink {
  /** The properties that it writes, as its row's record knows them. */
  readonly names: readonly Key[];
  /** Each name is a part that can move without the others, or all together are one. */
  readonly parts: number;
  /** Finds the row's object again just before it begins: a nested one may have been replaced. */
  locate?(row: Row): void;
  /** Completes the row's values with those that the property has now. */
  read(row: Row): void;
  /** Shows one state. With `moment`, which is what that state is of, it is about to be read and must not wait. */
  write(row: Row, mask: number, values: number[], eased: number, moment?: Playhead): void;
  /** Keeps showing the row, at the progress `(time - start) / span` whenever `lanes` run. It may have started already. */
  start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void;
  /** Writes no more. */
  stop(row: Row): void;
  /** For a sink that remembers what it has read: one for a copy of its row, which can read without changing this one. */
  copy?(row: Row): Sink;
  /** Moves `values` on by `passes` times the way from `first` to `last`. It returns false to have that done by adding. */
  shift?(values: number[], first: number[], last: number[], passes: number): boolean;
  /** For a part whose numbers mean something only with the text around them. */
  notationOf?(part: number): Notation | undefined;
  /** What the target holds for one part, and a way to put that back. They tell when a program has assigned it. */
  peek?(row: Row, part: number): unknown;
  poke?(row: Row, part: number, found: unknown): void;
  /** For a sink that works out its numbers by itself: those of one part. */
  numbersAt?(part: number, moment: Playhead): number[];
  /** Told the first and last numbers of a motion that picks its own way. */
  reroute?(first: number[], last: number[]): void;
  /** Whether the two work out one value together, so that neither takes anything from the other. */
  blendsWith?(other: Sink): boolean;
  /** Rows of other playing animations that hold its properties together with it, and so lose them too. */
  peers?(): readonly Row[] | undefined;
  /** Told that another animation has taken some of its parts, at `time` of the update. */
  noteYielded?(parts: number, time: number): void;
  /** Whether it has no more to write at a position of its animation, though its step goes on. */
  isOverAt?(position: number): boolean;
  /** Told that it has made a row of another animation lose a property. */
  noteTaken?(rival: Row): void;
  /** Told, before it reads, that a row which it blends with has a part until then. */
  follow?(part: number): void;
  /** Told that the row has joined or is leaving its tree, or has a new place in time there. */
  edited?(row: Row, isLeaving: boolean): void;
}

/** How one row writes the numbers of a part. Another row of the same property may count in other units. */
export interface Notation {
  textAt(numbers: readonly number[]): string;
  /** The way between two values in its own numbers, or null if plain subtraction gives that. Throws if it has none. */
  gainBetween?(first: Reading, last: Reading, count: number): number[] | null;
}

export type Reading = [numbers: number[], notation: Notation | undefined];
/** Where one part is at the start and at the end of an incremental pass. */
export type Gain = [first: Reading, last: Reading];

/** A few numbers of one object on their way through one step: at most one lane's worth. */
export class Row implements LaneOwner {
  readonly tween: Playable;
  readonly start: number;
  end: number;
  ease: LaneEase;
  flags: number;
  source: Source | null = null;
  /** The next row of its tween. */
  next: Row | null = null;
  /** For those of its properties that another row of its tree moves too. */
  links: Link | null = null;
  block: Block | null = null;
  slot = 0;
  listedAt = -1;

  constructor(
    step: Step,
    readonly sink: Sink,
    /** What the sink writes to, and the record of that. */
    public object: object,
    public record: ObjectRecord<Row>,
    /** All start values, then all end values. Until it begins, only those that were given are there. */
    public values: number[],
  ) {
    this.tween = step.tween;
    this.start = step.start;
    this.end = step.end;
    this.ease = step.ease;
    this.flags = step.flags;
  }

  fail(error: unknown): void {
    this.sink.stop(this);
    this.tween.scheduler.report(error, this.tween);
    this.tween.kill();
  }
}

/** The rows of one property, or of several that always go together, in one tree, in the order they first begin. */
export interface Track {
  /** The link that was added last. The next one mostly belongs near it. */
  recent: Link;
  isSorted: boolean;
  /** An offset has been among them. */
  offsets: boolean;
  /** For each incremental animation: each part's numbers at the start and at the end of its first pass. */
  gains: Map<Timed, Gain[]> | null;
}

/** A row's place in a track. */
export interface Link {
  readonly row: Row;
  /** Which of the row's names, a bit each: one, or all for as long as every row of the track has them alike. */
  names: number;
  readonly track: Track;
  earlier: Link | null;
  later: Link | null;
  /** The row's next link. */
  readonly next: Link | null;
}

/** The mask of the parts that the row's names in `names`, a bit each, belong to. */
export function partsOf({ sink }: Row, names: number): number {
  return sink.parts === 1 ? 1 : names;
}

/** The mask of the parts that nobody has taken from the row. */
export function keptParts({ sink, flags }: Row): number {
  return ((1 << sink.parts) - 1) & ~(flags >> LOST_SHIFT);
}

export function shownPhase({ flags }: Row): number {
  return (flags & PHASE) >> PHASE_SHIFT;
}

/** Whether it has yet to read the values that it starts from. */
export function isFresh({ flags }: Row): boolean {
  return (flags & (BEGUN | EARLY)) !== BEGUN;
}

/** Whether it was given a start of its own, and has found out where it is going. */
export function isEntrance({ flags }: Row): boolean {
  return (flags & (FROM | FROM_TO)) !== 0 && (flags & (BEGUN | PRELUDE)) === BEGUN;
}

/** The mask of the part that has a name. */
export function partNamed(row: Row, name: Key): number {
  const index = row.sink.names.indexOf(name);
  return index < 0 ? 0 : partsOf(row, 1 << index);
}

/** Which of the rival's parts a handover has for one part of the taker, or -1. */
export function handedPart({ rival, parts }: Handover, { sink }: Row, part: number): number {
  return firstPart(sink.parts === 1 ? parts : parts & partNamed(rival, sink.names[part]));
}

/** The lowest part in a mask. */
export function firstPart(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function nameOfStep(flags: number): string {
  return flags & FROM_TO ? 'fromTo()' : flags & SET ? 'set()' : flags & FROM ? 'from()' : flags & BY ? 'by()' : 'to()';
}
