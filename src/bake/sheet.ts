import { anglesOf } from '../properties/identity';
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
    const { column, filled } = this;
    if (column && frame === filled + 1) column[filled] = this.value ?? NaN;
    else if (frame > filled) column?.fill(this.value ?? NaN, filled, frame);
    this.filled = frame;
  }

  set(value: number, frame: number): void {
    this.holdUntil(frame);
    this.value = value;
  }
}

/** Where a number is: under a key of `object`, which the keys in `way`, each with a dot, lead to from `target`. */
export interface Place {
  readonly object: object;
  readonly target: object;
  readonly way: string;
}

/** three.js's Euler angles, or its quaternion. */
interface Turn extends Record<string, unknown> {
  readonly isEuler?: boolean;
  clone(): Turn;
  set(...numbers: number[]): Turn;
  setFromEuler(other: Turn): Turn;
  setFromQuaternion(other: Turn): Turn;
}

/** The cells of one bake. */
export class Sheet {
  /** The frame that is being reached. */
  frame = 0;
  readonly named = new Map<string, Cell>();
  /** Whether anything moves that `targets` doesn't name. */
  leavesOut = false;
  /** The objects whose numbers depend on each other, and so are worked out a frame at a time. */
  readonly entangled = new Set<object>();
  private readonly cells = new Map<object, Map<string, Cell>>();
  private readonly withColumns = new Set<Cell>();
  private readonly twins = new Map<object, Turn>();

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
    const prefix = this.prefixOf(place);
    if (prefix === undefined) return this.unnamedCellAt(place.object, key);
    let cell = this.named.get(prefix + key);
    if (cell) return cell;
    cell = this.unnamedCellAt(place.object, key);
    if (!this.withColumns.has(cell)) this.named.set(prefix + key, cell);
    this.withColumns.add(cell);
    checkSize(this.times.length, this.named.size);
    return cell;
  }

  /** A cell that gets no column, unless `cellAt` asks for it too. */
  unnamedCellAt(object: object, key: string): Cell {
    let cells = this.cells.get(object);
    if (!cells) this.cells.set(object, (cells = new Map()));
    if (!cells.has(key)) cells.set(key, new Cell());
    return cells.get(key)!;
  }

  /** Keeps the Euler angles and the quaternion of a three.js object in step, where both are among `moved`. */
  pairTurns(moved: ReadonlySet<object>): void {
    for (const quaternion of moved) {
      const angles = 'isQuaternion' in quaternion && anglesOf(quaternion);
      if (!angles || !moved.has(angles)) continue;
      this.twins.set(quaternion, angles as Turn).set(angles, quaternion as unknown as Turn);
      this.entangled.add(quaternion).add(angles);
    }
  }

  /** Takes note that cells of `object` have been set. */
  touch(object: object): void {
    const twin = this.twins.size ? this.twins.get(object) : undefined;
    if (!twin) return;
    const own = object as Turn;
    const keysOf = (turn: Turn): string[] => [...(turn.isEuler ? 'xyz' : 'xyzw')];
    const turn = own
      .clone()
      .set(...keysOf(own).map((key) => this.unnamedCellAt(own, key).value ?? (own[key] as number)));
    const same = twin.isEuler ? twin.clone().setFromQuaternion(turn) : twin.clone().setFromEuler(turn);
    for (const key of keysOf(twin)) this.unnamedCellAt(twin, key).set(same[key] as number, this.frame);
  }

  /** Gives each named cell its column, once all are known to fit. */
  allocate(): Record<string, Float64Array<ArrayBuffer>> {
    const columns: Record<string, Float64Array<ArrayBuffer>> = {};
    for (const [name, cell] of this.named) columns[name] = cell.column = new Float64Array(this.times.length);
    return columns;
  }
}
