import { fillFrames } from '../core/frames';
import type { Lanes } from '../core/lanes';
import type { Key, Layout } from '../core/layouts';
import type { Edge } from '../plugins/plugin';
import { LaneSink, relayLayout, type Relay } from '../runtime/lane-sink';
import type { Row } from '../runtime/row';
import { completeValues } from '../sinks/field-sink';
import { edgeAt, isNumberSink, PluginSink, valuesOf } from '../sinks/plugin-sink';
import { holderOf, readingOf, type Original, type Reading } from './readings';
import type { Sheet } from './sheet';

/** A lane that is only noted. */
interface Segment {
  readonly mask: number;
  readonly values: number[];
  readonly start: number;
  readonly span: number;
  /** Its first frame. */
  readonly since: number;
}

/**
 * Takes the place of a row's target. A single write goes to the cells. A lane is only noted, and when it closes or
 * changes, the core fills in all the frames that it was open for.
 */
export class ColumnSink extends LaneSink implements Relay {
  readonly names: readonly Key[];
  readonly parts: number;
  private known: Reading | null = null;
  private segment: Segment | null = null;
  /** As in `PluginSink`: the row's values as they were read. */
  private ends: number[] | null;
  /** Which of those the numbers that `receive` is getting are, if any. */
  private edge: Edge | undefined = undefined;

  constructor(
    private readonly original: Original,
    private readonly sheet: Sheet,
  ) {
    super();
    this.names = original.sink.names;
    this.parts = original.sink.parts;
    this.ends = original.row.sink instanceof PluginSink ? original.row.sink.ends : null;
  }

  /** For a row that has begun. */
  readingFor({ values }: Row): Reading {
    return (this.known ??= readingOf(this.original, values.slice(0, values.length / 2), this.sheet));
  }

  read(row: Row): void {
    const { original } = this;
    const { sink } = original;
    const holder = holderOf(original);
    if (isNumberSink(sink)) {
      this.readingFor(row);
      return sink.read(row);
    }
    if (!(sink instanceof PluginSink)) {
      const { cells } = this.readingFor(row);
      return sink.keys.forEach((key, part) => completeValues(row, sink, part, cells[part].value ?? holder[key]));
    }
    // The original reads again when it really begins, so what its binding remembers of this does no harm.
    const [found, given] = sink.binding.read(holder);
    const { cells, standIn, overlay } = (this.known ??= readingOf(original, found, this.sheet));
    const isWritten = cells.some((cell) => cell.value !== undefined);
    const ends =
      isWritten && standIn ? sink.binding.read(standIn()) : [isWritten && overlay ? overlay(found) : found, given];
    row.values = valuesOf(sink, row.flags, ends[0], ends[1]);
    this.ends = row.values.slice();
  }

  shift(values: number[], first: number[], last: number[], passes: number): boolean {
    const { sink } = this.original;
    return sink instanceof PluginSink && sink.shift(values, first, last, passes);
  }

  override write(row: Row, mask: number, values: number[], eased: number): void {
    if (eased === 0 || eased === 1) this.edge = edgeAt(this.ends, row, values, eased);
    super.write(row, mask, values, eased);
    this.edge = undefined;
  }

  override start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void {
    if (this.sheet.perFrame.size && this.sheet.perFrame.has(this.original.object))
      return super.start(row, mask, values, lanes, start, span);
    this.fill(row);
    this.segment = { mask, values, start, span, since: this.sheet.frame };
  }

  override stop(row: Row): void {
    super.stop(row);
    this.fill(row);
  }

  receive(row: Row, mask: number, lane: Float64Array, offset: number): void {
    const { sheet } = this;
    const given = new Array<number>(row.values.length / 2);
    for (let i = 0; i < given.length; i++) given[i] = lane[offset + i];
    let numbers: ArrayLike<number> = given;
    const { cells, decode } = this.readingFor(row);
    if (decode) {
      const columns = cells.map(() => new Float64Array(1));
      decode(
        given.map((number) => new Float64Array(1).fill(number)),
        columns,
        this.edge,
      );
      numbers = columns.map((column) => column[0]);
    }
    for (let i = 0; i < cells.length; i++) if (this.covers(mask, i)) cells[i].set(numbers[i], sheet.frame);
    sheet.touch(this.original.object);
  }

  protected layoutOf(row: Row, mask: number): Layout {
    return relayLayout(row.values.length / 2, this.readingFor(row).isRotation ?? false, mask);
  }

  protected targetOf(row: Row): object {
    return row;
  }

  /** Its lanes hold every part, so that a number's place is that of its cell. */
  protected override laneValues(values: number[]): number[] {
    return values;
  }

  private covers(mask: number, cell: number): boolean {
    return this.parts === 1 || (mask & (1 << cell)) !== 0;
  }

  private fill(row: Row): void {
    const { segment, sheet } = this;
    const { frame, times } = sheet;
    this.segment = null;
    if (!segment || segment.since === frame) return;
    const { mask, values, start, span, since } = segment;
    const { cells, isRotation = false, decode } = this.readingFor(row);
    const columns = new Array<Float64Array | null>(cells.length);
    let isWanted = false;
    for (let i = 0; i < cells.length; i++) {
      columns[i] = this.covers(mask, i) ? cells[i].reserve(since, frame) : null;
      if (columns[i]) isWanted = true;
    }
    if (!isWanted) return;
    const lane = { ease: row.ease, isRotation, values, start, span, impulse: row.source?.impulse };
    if (!decode) return fillFrames(lane, times, since, frame, columns);
    const count = frame - since;
    const numbers = sheet.scratch(values.length / 2 + 1, count);
    const unwanted = numbers.pop()!;
    fillFrames(lane, times.subarray(since, frame), 0, count, numbers);
    decode(
      numbers,
      columns.map((column) => column?.subarray(since, frame) ?? unwanted),
    );
  }
}
