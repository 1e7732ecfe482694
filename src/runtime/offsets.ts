// An offset adds to whatever lies under it. It is taken off its property before anything else reads or writes that, and
// put back on afterwards, so nothing else needs to know of it.
import type { Lanes } from '../core/lanes';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { mixNumber } from '../core/mix-number';
import { IS_HANDED_OFF } from '../properties/record';
import { Playhead } from '../time/playhead';
import { ARRIVED, FINISHED, HAS_FOLDED, KILLED, PLAYING } from './flags';
import { handoff } from './handoff';
import { LaneSink } from './lane-sink';
import { clockOf, forEachRow, Playable, rootOf } from './playable';
import { hasFuture, positionOf } from './position';
import { traceForRemoval } from './registers';
import { BY, OFFSET, PASSIVE, Row, type Step } from './row';
import type { Liftable } from './row-index';
import { isSameValue, numbersOf } from './row-values';

/** The stacks that are off their objects now. Calls nest, and each puts back those that it has lifted. */
const lifted: (OffsetStack | null)[] = [];
/** How many those are. Shortening the list would have every frame grow it again. */
let liftedLength = 0;
let lastSerial = 0;

type OffsetRef = Pick<WeakRef<Offset>, 'deref'>;

const amountLayout = /* @__PURE__ */ callbackLayout<Offset>(1, false, (offset, amounts, at) =>
  offset.moveTo(amounts[at]),
);

/** The sink of an offset's row, whose one number is how much of a `by` step to add, or how far to blend to a `to` step's goal. */
export class Offset extends LaneSink {
  readonly parts = 1;
  readonly names: readonly Key[];
  /** Its own row. */
  row!: Row;
  amount = 0;
  /** How much of `amount` has become a part of the value under it. */
  folded = 0;
  isListed = false;
  /** It has a lane on an engine's clock. So it is playing and not over, and a frame need not look at its row. */
  isRunning = false;
  /** The offset that has taken on what this one had added when it was over. */
  pile: Offset | null = null;
  /** Offsets lie on each other in the order they were made. */
  readonly serial = ++lastSerial;
  private isApplied = false;
  /** The step is a blend's, and is still as it was when it read `found`. */
  private isRead = false;
  private ref: OffsetRef | null = null;
  private found: unknown = undefined;
  private written: unknown = undefined;
  /** In place of `written` for a plain number, which this keeps unboxed. What it found is the step's start value. */
  private shown = 0.5;
  /** It blends toward a value, as a flash does, and never becomes a part of the value under it. */
  readonly blends: boolean;

  constructor(
    /** The step, which reads its start again whenever it is put on. */
    readonly step: Row,
    /** It ends where it began, as a shake does. */
    readonly returns: boolean,
    /** The amount that the step was given, if it moves a plain number. */
    readonly given: number | undefined,
  ) {
    super();
    this.names = step.sink.names;
    this.blends = !(step.flags & BY);
  }

  /** The row that lays a `by` or `to` row of one part on whatever lies under it. */
  static rowFor(by: Row, step: Step, returns: boolean): Row {
    return new Offset(by, returns, by.values[1]).makeRow(step);
  }

  /** The row of one that ends where it began, as `ease` does. */
  static returning(by: Row, ease: Step['ease']): Row {
    return Offset.rowFor(by, { tween: by.tween, start: by.start, end: by.end, ease, flags: 0 }, true);
  }

  /** The row of an offset like this one, for another row of the same amount. */
  copyFor(by: Row, step: Step): Row {
    // The copy reads through the same binding.
    this.isRead = false;
    return new Offset(by, this.returns, this.given).makeRow(step);
  }

  private makeRow({ tween, start, end, ease, flags }: Step): Row {
    const { object, record } = this.step;
    // A fraction makes it an array of unboxed numbers, as those of other rows are.
    const values = [0.5, 1];
    values[0] = 0;
    return (this.row = new Row(
      { tween, start, end, ease, flags: flags | PASSIVE | OFFSET },
      this,
      object,
      record,
      values,
    ));
  }

  /** How far an amount of 1 moves its one number; 0 if it has more. */
  get size(): number {
    const { values } = this.step;
    return this.given ?? (values.length === 2 ? values[1] - values[0] : 0);
  }

  /** A blend is held for as long as it shows, because only it knows the value under it. */
  get atRest(): OffsetRef {
    return (this.ref ??= this.blends ? { deref: () => this } : new WeakRef(this));
  }

  locate(row: Row): void {
    const { step } = this;
    step.sink.locate?.(step);
    row.record = step.record;
  }

  read(): void {
    this.enlist();
    this.isRead = false;
    this.readStep();
  }

  override start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void {
    super.start(row, mask, values, lanes, start, span);
    this.isRunning = lanes === clockOf(rootOf(row.tween)).lanes;
    this.enlist();
  }

  override stop(row: Row): void {
    super.stop(row);
    this.isRunning = false;
  }

  /** Adds it to its object's stack, which is left lifted. */
  enlist(): OffsetStack {
    const stack = (this.row.record.offsets ??= new OffsetStack()) as OffsetStack;
    stack.lift();
    if (!this.isListed) stack.insert(this);
    this.isListed = true;
    return stack;
  }

  lift(): void {
    if (!this.isApplied) return;
    this.isApplied = false;
    const { step, found, written } = this;
    const { sink } = step;
    const now = sink.peek?.(step, 0);
    if (this.given !== undefined && sink.poke) {
      const under = step.values[0];
      if (now === this.shown || isSameValue(now, this.shown)) sink.poke(step, 0, under);
      // The program has moved the value under it.
      else if (now !== under) sink.poke(step, 0, (now as number) - this.shown + under);
    } else if (this.blends && found !== undefined) {
      this.uncover(now);
    } else if (isSameValue(now, written)) {
      sink.write(step, 1, step.values, 0);
      // A plugin's way back may be longer than the way there, as from text to numbers.
      if (!isSameValue(sink.peek?.(step, 0), found)) sink.poke!(step, 0, found);
    }
  }

  /** Puts back what a blend has found, except for what the program has assigned since. */
  private uncover(now: unknown): void {
    const { step, found, written } = this;
    if (isIdentical(now, written)) return step.sink.poke!(step, 0, found);
    // At its goal, a channel that hasn't changed may well be that of a whole new colour.
    if (this.amount === 1 || !Array.isArray(now) || !Array.isArray(written) || !Array.isArray(found)) return;
    const isOneChannel = now.filter((channel, i) => channel !== written[i]).length === 1;
    // A byte, a 0 or a 1 may also be the same by chance.
    const isOurs = (i: number): boolean => now[i] === written[i] && (isOneChannel || !Number.isInteger(now[i]));
    const under = now.map((channel, i) => (isOurs(i) ? found[i] : channel));
    step.sink.poke!(step, 0, under);
  }

  apply(): void {
    const { step } = this;
    const { sink } = step;
    const amount = this.amount - this.folded;
    if (!amount) return;
    if (this.given !== undefined && sink.poke) {
      this.readStep();
      sink.poke(step, 0, mixNumber(step.values[0], step.values[1], amount));
      this.shown = sink.peek!(step, 0) as number;
    } else {
      const found = sink.peek?.(step, 0);
      if (!this.isRead || !isIdentical(found, this.found)) {
        this.readStep();
        this.found = found;
        // The text of an element's style doesn't tell what its style sheets give.
        this.isRead = this.blends && (typeof found === 'number' || Array.isArray(found));
      }
      sink.write(step, 1, step.values, amount);
      this.written = sink.peek?.(step, 0);
    }
    this.isApplied = true;
  }

  /** For one that is lifted: leaves what it shows in the value under it, unless it is a flash or a killed shake. */
  settle(): void {
    if (!this.blends && !(this.returns && this.row.tween.flags & KILLED)) attempt(this, true);
    this.fold();
  }

  /** Makes what it has applied a part of the value under it. */
  fold(): void {
    this.isApplied = this.isListed = false;
    // A shake that plays on starts from nothing again, so that it still ends on the value under it.
    if (this.returns) this.amount = 0;
    this.folded = this.amount;
    if (this.folded) rootOf(this.row.tween).flags |= HAS_FOLDED;
  }

  /** Takes what was folded out of the value under it again. */
  unfold(): void {
    const { amount, pile } = this;
    this.enlist();
    if (pile?.isListed) {
      pile.amount -= this.size * this.folded;
    } else {
      this.amount = 0;
      this.apply();
    }
    this.isApplied = false;
    this.folded = 0;
    this.amount = amount;
    this.pile = null;
  }

  moveTo(amount: number): void {
    this.amount = amount;
    if (!this.isListed) this.enlist();
  }

  protected layoutOf(): Layout {
    return amountLayout;
  }

  protected targetOf(): object {
    return this;
  }

  private readStep(): void {
    const { step, given } = this;
    if (given !== undefined) step.values[1] = given;
    step.sink.read(step);
    if (!this.returns || this.blends || !step.sink.reroute) return;
    const rest = numbersOf(step, 0, 0, step.values);
    step.sink.reroute(rest, rest);
  }
}

/** Whether two things that `Sink.peek` gave are exactly alike. */
function isIdentical(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Stands in for the tweens of a pile. */
class Bygone extends Playable {
  constructor({ scheduler }: Playable) {
    super();
    this.scheduler = scheduler;
    this.flags = KILLED;
  }

  kill(): this {
    return this;
  }
}

/** The offsets on one object, lowest first. */
export class OffsetStack implements Liftable {
  private offsets: Offset[] = [];
  /** In place of those while nothing plays on the object, so that it doesn't keep paused animations alive. */
  private resting: OffsetRef[] | null = null;
  /** The set that it was last added to, while it is there. */
  private busyIn: Set<Liftable> | null = null;
  private isLifted = false;

  get isEmpty(): boolean {
    return !this.offsets.length && !this.resting;
  }

  /** The stack is lifted. */
  insert(offset: Offset): void {
    // A list that grows takes room for 17.
    if (!this.offsets.length) return void (this.offsets = [offset]);
    this.offsets.splice(this.offsets.findLastIndex(({ serial }) => serial < offset.serial) + 1, 0, offset);
  }

  /** With `mayBeGone`, an object that throws is taken to be destroyed. What still plays on it fails in the next frame. */
  lift(mayBeGone = false): void {
    if (this.isLifted) return;
    this.isLifted = true;
    lifted[liftedLength++] = this;
    if (this.resting) this.offsets = this.resting.flatMap((ref) => ref.deref() ?? []);
    this.resting = null;
    for (let i = this.offsets.length - 1; i >= 0; i--) attempt(this.offsets[i], false, mayBeGone);
  }

  /** Puts its offsets back on, and lets go of those that are over. */
  apply(): void {
    const { offsets } = this;
    if (offsets.length > 1) this.pileUp();
    this.isLifted = false;
    // Those that are over go under the others, which have to find their own writing when they are next lifted.
    for (let i = 0; i < offsets.length; i++) {
      const { row, returns, isListed, isRunning } = offsets[i];
      if (isRunning || !isListed || !isOver(row) || !(returns || !hasOwner(row))) continue;
      offsets[i].settle();
    }
    let kept = 0;
    for (let i = 0; i < offsets.length; i++) {
      const offset = offsets[i];
      const { row } = offset;
      attempt(offset, true);
      if (!offset.isRunning && offset.amount === offset.folded && !row.block && !playsOn(row)) offset.isListed = false;
      if (offset.isListed) offsets[kept++] = offset;
    }
    if (kept < offsets.length) offsets.length = kept;
  }

  /** Offsets that are over stay on top of what still moves their property. There, one adds the sum of them all. */
  private pileUp(): void {
    const { offsets } = this;
    for (let i = offsets.length - 1; i >= 0; i--) {
      const offset = offsets[i];
      if (offset.isRunning) continue;
      const { row, step, given, folded } = offset;
      if (!given || offset.returns || folded || row.tween instanceof Bygone || !isOver(row) || !hasOwner(row)) continue;
      let pile = offsets.find((each) => each.row.tween instanceof Bygone && isOnOneKey(each.step, step));
      if (!pile) {
        const ended = { ...step, tween: new Bygone(row.tween) };
        const by = new Row(ended, step.sink, step.object, step.record, [0, 1]);
        offsets.push((pile = Offset.rowFor(by, ended, false).sink as Offset));
        pile.isListed = true;
      }
      pile.amount += given * offset.amount;
      offset.pile = pile;
      offset.fold();
    }
  }

  /** Has `busy` hold it for as long as a frame may change anything on its object. */
  report(busy: Set<Liftable>): void {
    if (this.isLifted) return;
    const { offsets } = this;
    let isBusy = false;
    for (let i = 0; i < offsets.length; i++) {
      const { row, returns, isRunning } = offsets[i];
      const isPlaying = isRunning || (rootOf(row.tween).flags & PLAYING) !== 0;
      // Killing a paused shake or flash has to take it off.
      if (returns && !isPlaying) traceForRemoval(row.tween);
      isBusy ||= isPlaying || hasOwner(row);
    }
    if (isBusy) {
      if (this.busyIn !== busy) this.busyIn = busy.add(this);
      return;
    }
    busy.delete(this);
    this.busyIn = null;
    if (offsets.length) this.resting = offsets.splice(0).map((offset) => offset.atRest);
  }

  /** Makes the offsets that `isOver` picks a part of the value under them. The stack is lifted. */
  fold(isDone: (offset: Offset) => boolean): void {
    for (const offset of this.offsets.filter(isDone)) offset.settle();
    this.offsets = this.offsets.filter((offset) => offset.isListed);
  }
}

/** It names no class, so that a bundle which makes no offsets can drop them. */
export function isOffset(row: Row): row is Row & { readonly sink: Offset } {
  return (row.flags & OFFSET) !== 0;
}

/** For an animation that is used again. An offset that a moving step has started from stays a part of that step's value. */
export function unfoldAll(root: Playable): void {
  root.flags &= ~HAS_FOLDED;
  forEachRow(root, (row) => {
    if (!isOffset(row) || !row.sink.folded) return;
    if (row.sink.pile?.isListed || !hasOwner(row)) row.sink.unfold();
    else root.flags |= HAS_FOLDED;
  });
}

function isOver({ tween, links }: Row): boolean {
  return (tween.flags & KILLED) !== 0 || ((rootOf(tween).flags & (ARRIVED | FINISHED)) !== 0 && !links);
}

/** Two names for one value may count in other units, so the sinks must write the very same key. */
function isOnOneKey(a: Row, b: Row): boolean {
  const [key, other] = [a, b].map(({ sink }) => (sink as { keys?: readonly Key[] }).keys?.[0]);
  return a.object === b.object && a.sink.names[0] === b.sink.names[0] && key === other;
}

function playsOn(row: Row): boolean {
  const root = rootOf(row.tween);
  return (root.flags & PLAYING) !== 0 && hasFuture(row, root, positionOf(root), new Playhead());
}

function hasOwner({ record, sink, tween }: Row): boolean {
  return record.ownersIn(tween.scheduler).get(sink.names, 0) !== null;
}

function attempt(offset: Offset, applies: boolean, mayBeGone = false): void {
  try {
    if (applies) offset.apply();
    else offset.lift();
  } catch (error) {
    offset.amount = offset.folded;
    if (!mayBeGone) offset.row.fail(error);
  }
}

/** The offsets on a row's object, if it has any. */
export function offsetsOn({ record }: Row): OffsetStack | undefined {
  const stack = record.offsets as OffsetStack | null;
  return stack && !stack.isEmpty ? stack : undefined;
}

/** Comes before a row reads or writes. It takes the offsets off its object until `applyOffsets`, and tells the compositor. */
export function liftOffsets(row: Row, mayBeGone = false): OffsetStack | undefined {
  if (row.record.flags & IS_HANDED_OFF) handoff.compositor!.touch(row);
  const stack = offsetsOn(row);
  stack?.lift(mayBeGone);
  return stack;
}

/** For a row whose animation has stopped playing. */
export function restOffsets({ record, tween }: Row): void {
  (record.offsets as OffsetStack | null)?.report(tween.scheduler.offsets);
}

/** What to give `applyOffsets`, for the stacks that are lifted from now on. */
export function liftedCount(): number {
  return liftedLength;
}

/** `busy` keeps the stacks that have to be lifted in every frame. */
export function applyOffsets(first: number, busy: Set<Liftable>): void {
  for (let i = first; i < liftedLength; i++) {
    const stack = lifted[i]!;
    stack.apply();
    stack.report(busy);
  }
  while (liftedLength > first) lifted[--liftedLength] = null;
}
