import { anglesOf } from '../properties/identity';
import { checkSize } from './frame-times';
import type { TargetNames } from './target-names';

/** Stands in for one number of a target. */
export class Cell {
  /** What the target would hold; undefined until something has been written. */
  value: number | undefined = undefined;
  /** Null for a target that is left out. */
  column: Float64Array<ArrayBuffer> | null = null;
  /** What its column's name starts with, once it has one. */
  prefix: string | undefined = undefined;
  /** The column is filled up to this frame. */
  filled = 0;

  /** Fills the column with the present value, up to `frame`. */
  holdUntil(frame: number): void {
    const { column, filled } = this;
    if (column && frame === filled + 1) column[filled] = this.value ?? NaN;
    else if (frame > filled) column?.fill(this.value ?? NaN, filled, frame);
    this.filled = frame;
  }

  /** Returns the column, whose frames from `first` up to `end` the caller is to fill. */
  reserve(first: number, end: number): Float64Array | null {
    if (this.filled < first) this.holdUntil(first);
    this.filled = end;
    return this.column;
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
interface Rotation extends Record<string, unknown> {
  readonly isEuler?: boolean;
  clone(): Rotation;
  set(...numbers: number[]): Rotation;
  setFromEuler(other: Rotation): Rotation;
  setFromQuaternion(other: Rotation): Rotation;
}

/** The cells of one bake. */
export class Sheet {
  /** The frame that is being reached. */
  frame = 0;
  readonly named = new Map<string, Cell>();
  /** The first object that moves and that `targets` doesn't name. */
  leftOut: object | undefined;
  /** The objects that are worked out a frame at a time, because their numbers depend on others'. */
  readonly perFrame = new Set<object>();
  private readonly cells = new Map<object, Map<string, Cell>>();
  private spare = new Float64Array(0);
  private readonly counterparts = new Map<object, Rotation>();

  constructor(
    readonly times: Float64Array,
    private readonly names: TargetNames,
  ) {}

  /** The start of the names of a place's columns; undefined if it has none. */
  prefixOf({ object, target, way }: Place): string | undefined {
    const prefix = this.names.prefixOf(object, target, way);
    if (prefix === undefined) this.leftOut ??= target;
    return prefix;
  }

  /** The cells of some keys of one place. */
  cellsAt(place: Place, keys: readonly string[]): Cell[] {
    const prefix = this.prefixOf(place);
    const cells = keys.map((key) => {
      const cell = this.unnamedCellAt(place.object, key);
      return prefix === undefined || prefix === cell.prefix ? cell : this.name(cell, prefix, key);
    });
    checkSize(this.times.length, this.named.size);
    return cells;
  }

  /** A cell that gets no column, unless `cellsAt` asks for it too. */
  unnamedCellAt(object: object, key: string): Cell {
    let cells = this.cells.get(object);
    if (!cells) this.cells.set(object, (cells = new Map()));
    let cell = cells.get(key);
    if (!cell) cells.set(key, (cell = new Cell()));
    return cell;
  }

  /** Keeps the Euler angles and the quaternion of a three.js object in step, where both are among `moved`. */
  pairRotations(moved: ReadonlySet<object>): void {
    for (const quaternion of moved) {
      const angles = 'isQuaternion' in quaternion && anglesOf(quaternion);
      if (!angles || !moved.has(angles)) continue;
      this.counterparts.set(quaternion, angles as Rotation).set(angles, quaternion as unknown as Rotation);
      this.perFrame.add(quaternion).add(angles);
    }
  }

  /** Takes note that cells of `object` have been set. */
  touch(object: object): void {
    const counterpart = this.counterparts.size ? this.counterparts.get(object) : undefined;
    if (!counterpart) return;
    const own = object as Rotation;
    const keysOf = (rotation: Rotation): string[] => [...(rotation.isEuler ? 'xyz' : 'xyzw')];
    const rotation = own
      .clone()
      .set(...keysOf(own).map((key) => this.unnamedCellAt(own, key).value ?? (own[key] as number)));
    const same = counterpart.isEuler
      ? counterpart.clone().setFromQuaternion(rotation)
      : counterpart.clone().setFromEuler(rotation);
    for (const key of keysOf(counterpart)) this.unnamedCellAt(counterpart, key).set(same[key] as number, this.frame);
  }

  /** Columns for numbers that have yet to be decoded. They are good until the next call. */
  scratch(columns: number, frames: number): Float64Array[] {
    if (this.spare.length < columns * frames) this.spare = new Float64Array(2 * columns * frames);
    const views = [];
    for (let i = 0; i < columns; i++) views.push(this.spare.subarray(i * frames, (i + 1) * frames));
    return views;
  }

  /** Gives each named cell its column, once all are known to fit. The columns lie end to end in one buffer. */
  allocate(): Record<string, Float64Array<ArrayBuffer>> {
    const { length, byteLength } = this.times;
    const buffer = new ArrayBuffer(this.named.size * byteLength);
    // An object that starts with no prototype is a hash table at once, and doesn't get a new shape for each name.
    const columns = Object.create(null);
    let offset = 0;
    this.named.forEach((cell, name) => {
      columns[name] = cell.column = new Float64Array(buffer, offset, length);
      offset += byteLength;
    });
    return Object.setPrototypeOf(columns, Object.prototype);
  }

  /** Two objects that take turns under one name share the cell of the first. */
  private name(cell: Cell, prefix: string, key: string): Cell {
    const name = prefix + key;
    const first = this.named.get(name);
    if (first || cell.prefix !== undefined) return first ?? cell;
    cell.prefix = prefix;
    this.named.set(name, cell);
    return cell;
  }
}
