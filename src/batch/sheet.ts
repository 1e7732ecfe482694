import { PropertyMap } from '../tween/property-map';
import { checkSize } from './frame-times';
import type { TargetNames } from './target-names';

/** Stands in for one number of a target. */
export class Cell {
  /** What the target would hold; undefined until something has been written. */
  value: number | undefined = undefined;
  /** Null for a target that is left out. */
  column: Float64Array<ArrayBuffer> | null = null;
  /** The column is filled up to this frame. */
  filled = 0;

  /** Fills the column with the present value, up to `frame`. */
  holdUntil(frame: number): void {
    if (frame > this.filled) this.column?.fill(this.value ?? NaN, this.filled, frame);
    this.filled = frame;
  }
}

/** Where a number is: under a key of `object`, which the keys in `way`, each with a dot, lead to from `target`. */
export interface Place {
  readonly object: object;
  readonly target: object;
  readonly way: string;
}

/** The cells of one bake. */
export class Sheet {
  /** The frame that is being reached. */
  frame = 0;
  readonly named = new Map<string, Cell>();
  /** Whether anything moves that `targets` doesn't name. */
  leavesOut = false;
  private readonly cells = new PropertyMap<Cell>();
  private readonly unnamed = new PropertyMap<Cell>();

  constructor(
    readonly times: Float64Array,
    private readonly names: TargetNames,
  ) {}

  /** The start of the names of a place's columns; undefined if it has none. */
  prefixOf({ object, target, way }: Place): string | undefined {
    const prefix = this.names.prefixOf(object, target, way);
    this.leavesOut ||= prefix === undefined;
    return prefix;
  }

  cellAt(place: Place, key: string): Cell {
    let cell = this.cells.get(place.object, key);
    if (cell) return cell;
    const prefix = this.prefixOf(place);
    cell = (prefix !== undefined && this.named.get(prefix + key)) || new Cell();
    if (prefix !== undefined) this.named.set(prefix + key, cell);
    checkSize(this.times.length, this.named.size);
    this.cells.set(place.object, key, cell);
    return cell;
  }

  /** A cell that gets no column. */
  unnamedCellAt(object: object, key: string): Cell {
    if (!this.unnamed.get(object, key)) this.unnamed.set(object, key, new Cell());
    return this.unnamed.get(object, key)!;
  }

  /** Gives each named cell its column, once all are known to fit. */
  allocate(): Record<string, Float64Array<ArrayBuffer>> {
    const columns: Record<string, Float64Array<ArrayBuffer>> = {};
    for (const [name, cell] of this.named) columns[name] = cell.column = new Float64Array(this.times.length);
    return columns;
  }
}
