import { PropertyTable } from '../properties/property-table';
import { performGuarded, putBack } from '../runtime/controls';
import { PLAYING } from '../runtime/flags';
import { LaneSink } from '../runtime/lane-sink';
import { liftOffsets, Offset } from '../runtime/offsets';
import { Playable, rootOf } from '../runtime/playable';
import { WeakList } from '../runtime/registers';
import { BEGUN, partNamed, partsOf, Row } from '../runtime/row';
import { valuesAt } from '../runtime/row-values';
import type { Scheduler } from '../runtime/scheduler';
import { WAITING } from '../time/playhead';
import { forAll } from '../tween/removal';

/** Stands in for the animation of a remembered row, so that the real one can be collected. */
class StandIn extends Playable {
  constructor(scheduler: Scheduler) {
    super();
    this.scheduler = scheduler;
  }

  kill(): this {
    return this;
  }
}

/** The first row to have read each property of one object. */
class FirstRows extends PropertyTable<Row> {
  /** In the order they began, with the parts in which each was the first. */
  readonly inOrder: [row: Row, parts: number][] = [];
}

/** What properties held before a scope first wrote to them. It keeps no target alive. */
export class Originals {
  private byRecord = new WeakMap<object, FirstRows>();
  private all = new WeakList<FirstRows>();
  /** What each shake or punch found. One that plays to its end leaves nothing to put back. */
  private readonly underShakes = new WeakMap<Row, Row>();
  private standIn: StandIn | undefined;

  /** For a row that has just read its start values, or a shake that is paused half-way. */
  note(row: Row): void {
    const { sink } = row;
    if (!(sink instanceof Offset)) this.keep(row);
    else if (!sink.returns) this.keep(sink.step);
    else if (sink.amount) this.keep(this.underShakes.get(row) ?? sink.step);
    else if (!sink.blends) this.underShakes.set(row, this.detach(sink.step));
  }

  /** Puts it all back, and forgets it. */
  restore(): void {
    const found = this.all.items().flatMap(({ inOrder }) => inOrder);
    this.forget();
    forAll(found.reverse(), ([row, parts]) => {
      const { scheduler } = row.tween;
      performGuarded(scheduler, () => writeOriginal(row, parts));
    });
  }

  forget(): void {
    this.byRecord = new WeakMap();
    this.all = new WeakList();
  }

  private keep(row: Row): void {
    const { names } = row.sink;
    if (!names.length) return;
    const firstRows = this.firstRowsOf(row.record);
    let kept: Row | undefined;
    let fresh = 0;
    for (let i = 0; i < names.length; i++) {
      if (firstRows.get(names, i)) continue;
      firstRows.set(names, i, (kept ??= this.detach(row)));
      fresh |= 1 << i;
    }
    if (kept) firstRows.inOrder.push([kept, partsOf(row, fresh)]);
  }

  private firstRowsOf(record: object): FirstRows {
    let firstRows = this.byRecord.get(record);
    if (firstRows) return firstRows;
    this.byRecord.set(record, (firstRows = new FirstRows()));
    this.all.add(firstRows, () => true);
    return firstRows;
  }

  /** A copy that doesn't lead to its animation. A clip keeps what it has found by itself, so its row stays. */
  private detach(row: Row): Row {
    const { tween, sink, start, end, ease, flags } = row;
    if (!(sink instanceof LaneSink)) return row;
    if (this.standIn?.scheduler !== tween.scheduler) this.standIn = new StandIn(tween.scheduler);
    const step = { tween: this.standIn, start, end, ease, flags };
    return new Row(step, sink, row.object, row.record, [...valuesAt(row, WAITING, null)]);
  }
}

/** Offsets that have stopped are written over too, rather than staying on top. */
function writeOriginal(row: Row, parts: number): void {
  liftOffsets(row)?.fold(
    (offset) =>
      !offset.blends &&
      !(rootOf(offset.row.tween).flags & PLAYING) &&
      offset.names.some((name) => partNamed(row, name) & parts),
  );
  row.flags |= BEGUN;
  putBack(row, parts);
}
