import { BatchTween } from '../batch/batch-tween';
import { Lanes } from '../core/lanes';
import { ownerRecordOf } from '../properties/identity';
import { ObjectRecord } from '../properties/record';
import { performGuarded } from '../runtime/controls';
import { Crossing } from '../runtime/crossing';
import { REVERSED } from '../runtime/flags';
import { Offset } from '../runtime/offsets';
import { forEachRow, type Playable } from '../runtime/playable';
import { BEGUN, DROPPED, LISTED, LOST_SHIFT, PHASE, REACHED, Row, SHOWN } from '../runtime/row';
import { addRow, relink } from '../runtime/tree';
import { PluginSink } from '../sinks/plugin-sink';
import { firstReached } from '../time/order';
import { BEFORE, toleranceAt, totalOf } from '../time/timing';
import { Container } from '../timeline/container';
import { Timeline } from '../timeline/timeline';
import type { AbstractTween } from '../tween/abstract-tween';
import { Engine } from '../tween/engine';
import { Tween } from '../tween/tween';
import { BatchColumns } from './batch-columns';
import { ColumnSink } from './column-sink';
import { WHERE } from './frame-times';
import { replacedBy, type Original } from './readings';
import type { Sheet } from './sheet';

/** The flags of a row that say how it has been played, and not what it is. */
const PLAYED = SHOWN | (SHOWN << LOST_SHIFT) | PHASE | REACHED | LISTED;

/** An animation whose rows aren't those of steps copies itself. */
interface Replicable {
  replicate(replica: Replica): AbstractTween;
}

/**
 * A copy of an animation, with no listeners, whose rows write to a sheet. It is sought as any animation is, so loops,
 * nesting and contests come out just as they do in a seek, while the original stays as it is.
 */
export class Replica {
  readonly engine = new Engine();
  /** The objects that its rows stand for. */
  readonly moved = new Set<object>();
  private readonly options = { engine: this.engine, paused: true };
  private root!: AbstractTween;
  private readonly records = new Map<object, ObjectRecord<Row>>();
  private readonly steps: [copy: Row, original: Original][] = [];
  /** The copied steps of the offsets that have begun. */
  private readonly offsets: { serial: number; by: Row }[] = [];
  private readonly batches: BatchColumns[] = [];

  constructor(readonly sheet: Sheet) {}

  /** Stands in for a record, so that no real animation takes part. */
  recordFor(record: ObjectRecord<Row>): ObjectRecord<Row> {
    let copy = this.records.get(record);
    if (!copy) this.records.set(record, (copy = new ObjectRecord(record.family)));
    return copy;
  }

  /** Every range starts the same way: all rows read their start values, and the cells go back to the first of them. */
  prepare(original: AbstractTween): void {
    const root = (this.root = this.copy(original));
    // The target may be holding offsets. Each has read what lies under it, so the lowest has the value without any.
    for (const { by } of this.offsets.sort((a, b) => b.serial - a.serial)) by.sink.write(by, 1, by.values, 0);
    if (root instanceof Container || !root.extras.index) relink(root, true);
    root.extras.index!.lanes = new Lanes((error) => root.scheduler.report(error));
    this.refuseReplaced();
    this.sheet.pairRotations(this.moved);
    let lastStart = 0;
    forEachRow(root, (row) => (lastStart = Math.max(lastStart, firstReached(row.tween, row.start))));
    this.seek(lastStart);
    this.seek(BEFORE);
    for (const [row] of this.steps) (row.sink as ColumnSink).readingFor(row);
  }

  /** Fills the sheet's columns. A frame with no boundary before it costs one comparison. */
  play(): void {
    const { sheet, root } = this;
    const { times } = sheet;
    const { rows } = root.extras.index!;
    for (let frame = 0; frame < times.length; frame++) {
      if (frame && !sheet.perFrame.size && times[frame] + toleranceAt(times[frame]) < rows.high) continue;
      sheet.frame = frame;
      this.seek(times[frame]);
    }
    sheet.frame = times.length;
    for (const [row] of this.steps) row.sink.stop(row);
    for (const cell of sheet.named.values()) cell.holdUntil(times.length);
  }

  dispose(): void {
    for (const batch of this.batches.reverse()) batch.restore();
    const index = this.root?.extras.index;
    for (const row of index?.rows.items ?? [])
      if (row && !(row.sink instanceof ColumnSink && !row.block)) row.sink.stop(row);
    // This gives their memory back.
    index?.lanes?.run({ now: 0 });
  }

  private seek(position: number): void {
    const { root } = this;
    const { scheduler } = root;
    performGuarded(scheduler, () => Crossing.single(root, Math.min(position, totalOf(root)), 'seek'));
  }

  private copy(original: Playable): AbstractTween {
    const copy = 'replicate' in original ? (original as Replicable).replicate(this) : this.copyContent(original);
    copy.timing = original.timing;
    return copy;
  }

  private copyContent(original: Playable): AbstractTween {
    const { options } = this;
    if (original instanceof Container) {
      const timeline = new Timeline(options);
      for (const { child, start, rate } of original.slots.list()) {
        const copy = this.copy(child);
        if (rate < 0) copy.flags |= REVERSED;
        // The original has passed the checks of `add`, and the rows of all levels are sorted once, by the root.
        if (copy.extras.index) copy.extras.index = null;
        timeline.slots.add(copy, start);
      }
      return timeline;
    }
    const tween = new Tween(original, options);
    tween.length = original.length;
    if (original instanceof BatchTween) {
      this.batches.push(new BatchColumns(original.target, this.sheet));
      addRow(this.batches.at(-1)!.rowFor(tween, tween, tween.length));
    } else {
      for (let row = original.firstRow; row; row = row.next)
        if (!(row.flags & DROPPED)) addRow(this.copyRow(row, tween));
    }
    return tween;
  }

  private copyRow(row: Row, tween: Playable): Row {
    const step = { tween, start: row.start, end: row.end, ease: row.ease, flags: row.flags & ~PLAYED };
    if (row.sink instanceof Offset) {
      const by = this.copyRow(row.sink.step, tween);
      this.sheet.perFrame.add(by.object);
      if (row.flags & BEGUN) this.offsets.push({ serial: row.sink.serial, by });
      else by.sink.read(by);
      by.sink.write(by, 1, by.values, 0);
      return row.sink.copyFor(by, { ...step, flags: step.flags & ~BEGUN });
    }
    // A colour's binding keeps the ends that it has read, and the copy of the row may read others.
    const isColor = row.sink instanceof PluginSink && row.sink.binding.isColor;
    const sink = (isColor ? row.sink.copy!(row) : row.sink) as Original['sink'];
    const object = row.flags & BEGUN ? row.object : (sink.path?.owner() ?? row.object);
    const original = { row, sink, object };
    const record = this.recordFor(object === row.object ? row.record : ownerRecordOf(object));
    const copy = new Row(step, new ColumnSink(original, this.sheet), object, record, row.values.slice());
    copy.source = row.source?.copy?.() ?? row.source;
    this.steps.push([copy, original]);
    this.moved.add(object);
    return copy;
  }

  private refuseReplaced(): void {
    const replaced = new Set<object | undefined>();
    for (const [, original] of this.steps) replaced.add(replacedBy(original));
    replaced.delete(undefined);
    const stray = replaced.size && this.steps.find(([, { sink, object }]) => sink.path && replaced.has(object));
    if (!stray) return;
    const name = stray[1].sink.path!.text.slice(0, -1);
    throw new Error(`${WHERE}: a set() replaces "${name}", which moves too; set its fields`);
  }
}
