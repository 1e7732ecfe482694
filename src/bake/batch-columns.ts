import type { Batch } from '../batch/batch';
import { ClockSink } from '../sinks/clock-sink';
import { tidy } from '../time/timing';
import { checkSize } from './frame-times';
import type { Cell, Sheet } from './sheet';

/** Evaluates a batch into cells. */
export class BatchColumns extends ClockSink {
  /** Every array that an evaluation writes, with its cells, if it has any, and what it held before. */
  private readonly results: { values: Float32Array; cells: Cell[]; shown: Float32Array }[] = [];

  constructor(
    private readonly batch: Batch,
    private readonly sheet: Sheet,
  ) {
    super();
    const places = batch.listResults().map(([name, object]) => ({ object, target: batch, way: `${name}.` }));
    const counts = places.map((place) => (sheet.prefixOf(place) === undefined ? 0 : place.object.length));
    const total = counts.reduce((sum, count) => sum + count);
    if (!total) return;
    checkSize(sheet.times.length, total);
    this.results = places.map((place, i) => {
      const keys = Array.from({ length: counts[i] }, (_, index) => String(index));
      return { values: place.object, cells: sheet.cellsAt(place, keys), shown: place.object.slice() };
    });
    sheet.perFrame.add(batch);
  }

  /** Leaves the batch as it was. */
  restore(): void {
    for (const { values, shown } of this.results) values.set(shown);
  }

  protected tick(time: number): void {
    const { results, sheet } = this;
    if (results.length) this.batch.sample(tidy(time));
    for (const { values, cells } of results) {
      for (let i = 0; i < cells.length; i++) cells[i].set(values[i], sheet.frame);
    }
  }
}
