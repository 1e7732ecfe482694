import { ObjectRecord } from '../../properties/record';
import { begin } from '../../runtime/begin';
import type { Playable } from '../../runtime/playable';
import { hasFuture } from '../../runtime/position';
import { Presenter } from '../../runtime/presenter';
import { isFresh, keptParts, LISTED, REACHED, Row, SHOWN, shownPhase, type Sink } from '../../runtime/row';
import { compareRows, joinFew } from '../../runtime/tracks';
import { MOVING } from '../../time/playhead';
import type { Knots } from './knots';

/**
 * Plays copies of the rows of one element ahead of time. They write to its real style, where writes wait, so the caller
 * can read what the element would show, and has to put its values back.
 */
export class Lookahead extends Presenter {
  private readonly rows: Row[];
  private moving: Row[] = [];

  constructor(
    private readonly root: Playable,
    originals: readonly Row[],
    private readonly position: number,
  ) {
    super();
    // With a record of their own, no real animation takes part.
    const record = new ObjectRecord<Row>(originals[0].record.family);
    this.rows = originals.map((row) => {
      const isOver = !hasFuture(row, root, position, this.head);
      const sink = isOver ? silenced(row.sink) : (isFresh(row) && row.sink.copy?.(row)) || row.sink;
      const copy = new Row(row, sink, row.object, record, row.values.slice());
      copy.flags = (row.flags & ~LISTED) | REACHED;
      copy.source = row.source?.copy?.() ?? row.source;
      return copy;
    });
    this.rows.sort(compareRows).forEach((row, i, rows) => {
      if (i) rows[i - 1].next = row;
      joinFew(row, rows[0], Infinity);
    });
  }

  /** Has the rows that are still to begin read the values that they will find. */
  beginAll(): void {
    const { root, head, rows, position } = this;
    const shown = rows.map(({ flags }) => flags & SHOWN);
    for (const row of rows) {
      if (!isFresh(row) || !hasFuture(row, root, position, head)) continue;
      const own = keptParts(row);
      begin(
        row,
        root,
        { head, own, borrowed: ~own, isSeek: false, isBehind: false, isTrial: true, handovers: null },
        null,
      );
    }
    // What they have written is about to be put back.
    rows.forEach((row, i) => (row.flags = (row.flags & ~SHOWN) | shown[i]));
  }

  /** Shows the moment just after `position`, going in `direction`. Returns the position of the next boundary. */
  enter(position: number, direction: number): number {
    const { head, rows, root } = this;
    head.at(position, direction);
    for (const row of rows) this.show(row, root);
    this.moving = rows.filter((row) => shownPhase(row) === MOVING && row.flags & SHOWN);
    return direction > 0 ? head.high : head.low;
  }

  /** Just after `enter`: the positions at which the eases of the moving rows bend. `rate` is the root's, by the wall clock. */
  bends(knots: Knots, rate: number): number[] {
    return this.moving.flatMap(({ tween, start, end, ease, source }) => {
      const { origin, scale } = this.head.enter(tween);
      const eases = !scale ? [] : source?.impulse ? [ease, source.impulse.ease] : [ease];
      const progresses = eases.flatMap((each) => knots.of(each, Math.abs(((end - start) * scale) / rate)));
      return progresses.map((progress) => origin + (start + progress * (end - start)) * scale);
    });
  }

  /** Shows another moment before the next boundary. */
  moveTo(position: number, side = 0): void {
    this.head.at(position, side);
    for (const row of this.moving) this.show(row, this.root);
  }
}

/** The sink of a row that is over. It writes nothing, but its row still hides others and counts in a loop's gain. */
function silenced(sink: Sink): Sink {
  const nothing = (): void => {};
  return {
    names: sink.names,
    parts: sink.parts,
    read: nothing,
    write: nothing,
    start: nothing,
    stop: nothing,
    notationOf: (part) => sink.notationOf?.(part),
  };
}
