import type { Block } from '../core/block';
import { fillFrames, rotationAt } from '../core/frames';
import { ALL_NAMES, NOT_BEGUN, type Move } from '../tween/move';
import type { Cell, Sheet } from './sheet';

/** How the numbers of a move become those of its cells. */
export interface Reading {
  /** The move's names have equal shares of them. */
  readonly cells: Cell[];
  readonly isRotation?: boolean;
  /** Fills a column for each cell from a column for each number of the move. Without it, they are the same. */
  decode?(numbers: Float64Array[], columns: Float64Array[]): void;
}

/**
 * Takes the place of a move's target and of its lane. A single write goes to the cells. A lane is only noted, and
 * when it closes or changes, the core fills in all the frames that it was open for.
 */
export class Recorder implements Pick<Block, 'setTiming'> {
  private values: number[] = [];
  private start = 0;
  private span = 1;
  /** The lane's first frame that has not been filled in. */
  private since = 0;

  /** `reading` is asked for only once the move has begun. */
  constructor(
    private readonly move: Move,
    private readonly sheet: Sheet,
    private readonly reading: () => Reading,
  ) {
    move.block = null;
    move.show = (progress, mask, values) => this.show(progress, mask, values);
    move.open = (_clock, mask, values) => this.open(mask, values);
    move.setValues = (values) => {
      this.flush();
      this.values = values;
    };
    move.close = () => {
      this.flush();
      move.block = null;
    };
    move.fail = (error) => {
      throw error;
    };
  }

  setTiming(_slot: number, start: number, span: number): void {
    if (start !== this.start || span !== this.span) this.flush();
    this.start = start;
    this.span = span;
  }

  private show(progress: number, mask: number, values: number[]): void {
    const { move } = this;
    const { cells, isRotation, decode } = this.reading();
    let numbers: number[] = [];
    if (progress === NOT_BEGUN && move.valuesBefore) numbers = move.valuesBefore(values).slice(0, values.length / 2);
    else if (isRotation) numbers = rotationAt(values, move.easedAt(progress));
    else for (let name = 0; name < move.nameCount; name++) numbers.push(...move.numbersAt(name, progress, values));
    if (decode) {
      const row = new Float64Array(cells.length);
      decode(
        numbers.map((number) => Float64Array.of(number)),
        cells.map((_, i) => row.subarray(i, i + 1)),
      );
      numbers = [...row];
    }
    cells.forEach((cell, i) => {
      if (!this.covers(mask, i, cells)) return;
      cell.holdUntil(this.sheet.frame);
      cell.value = numbers[i];
    });
  }

  private open(mask: number, values: number[]): void {
    const { move } = this;
    move.flags = (move.flags & ~ALL_NAMES) | mask;
    move.block = this as unknown as Block;
    this.values = values;
    this.since = this.sheet.frame;
  }

  private flush(): void {
    const { move, since, values, start, span } = this;
    const { frame, times } = this.sheet;
    if (!move.block || since === frame) return;
    this.since = frame;
    const { cells, isRotation = false, decode } = this.reading();
    const columns = cells.map((cell, i) => {
      if (!this.covers(move.mask, i, cells)) return null;
      if (cell.filled < since) cell.holdUntil(since);
      cell.filled = frame;
      return cell.column;
    });
    if (!columns.some(Boolean)) return;
    const lane = { ease: move.ease, isRotation, values, start, span };
    if (!decode) return fillFrames(lane, times, since, frame, columns);
    const blank = (): Float64Array => new Float64Array(frame - since);
    const numbers = Array.from({ length: values.length / 2 }, blank);
    fillFrames(lane, times.subarray(since, frame), 0, frame - since, numbers);
    decode(
      numbers,
      columns.map((column) => column?.subarray(since, frame) ?? blank()),
    );
  }

  private covers(mask: number, cell: number, cells: Cell[]): boolean {
    return (mask & (1 << Math.floor((cell * this.move.nameCount) / cells.length))) !== 0;
  }
}
