import type { Batch } from '../batch/batch';
import { ClockSink } from '../sinks/clock-sink';
import { tidy } from '../time/timing';
import { checkSize } from './frame-times';
import type { Cell, Sheet } from './sheet';

/** Evaluates a batch into cells. */
export class BatchColumns extends ClockSink {
  private readonly cells: Cell[];
  private readonly shown: Float32Array;

  constructor(
    private readonly batch: Batch,
    private readonly sheet: Sheet,
  ) {
    super();
    const place = { object: batch.values, target: batch, way: 'values.' };
    const count = sheet.prefixOf(place) === undefined ? 0 : batch.values.length;
    checkSize(sheet.times.length, count);
    const keys = Array.from({ length: count }, (_, i) => String(i));
    this.cells = sheet.cellsAt(place, keys);
    this.shown = batch.values.slice(0, count);
    if (count) sheet.entangled.add(batch);
  }

  /** Leaves the batch as it was. */
  restore(): void {
    this.batch.values.set(this.shown);
  }

  protected tick(time: number): void {
    const { cells, sheet } = this;
    const values = cells.length ? this.batch.evaluate(tidy(time)) : [];
    for (let i = 0; i < cells.length; i++) cells[i].set(values[i], sheet.frame);
  }
}
