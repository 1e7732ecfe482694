import { refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import type { Key } from '../core/layouts';
import type { Blends } from '../core/pose';
import { channelsOf } from '../plugins/color';
import { formatColor } from '../plugins/color-text';
import { isList, isMarked, keysOf } from '../plugins/components';
import { makeTransparent } from '../plugins/material';
import { namesIn, ownerRecordOf } from '../properties/identity';
import type { Path } from '../properties/path';
import type { ObjectRecord } from '../properties/record';
import type { Row } from '../runtime/row';

export type Fields = Record<string | number, unknown>;
/** A `'color'` is one in CSS text or a hex number; other colours are plain numbers. */
type PropertyKind = 'number' | 'boolean' | 'string' | 'rotation' | 'color';

const holders = /* @__PURE__ */ new WeakMap<object, Map<string | number, Holder>>();

/** An object whose fields clips write. Behind a getter and a setter, it is fetched and set back each time. */
export class Holder {
  /** Whether it is a three.js camera or material, which must be told of a change before that shows. */
  readonly needsRefresh: boolean;
  private readonly properties = new Map<string, BoundProperty>();

  constructor(
    readonly owner: object,
    readonly path: Path | null,
    readonly record: ObjectRecord<Row> = ownerRecordOf(owner),
  ) {
    this.needsRefresh = isMarked(owner, 'isCamera') || isMarked(owner, 'isMaterial');
  }

  /** The one holder of what `path` leads to from `node`. */
  static of(node: object, path: Path | null): Holder {
    const owner = path?.owner() ?? node;
    const route = path?.nameOf('') ?? '';
    let known = holders.get(owner);
    if (!known) holders.set(owner, (known = new Map()));
    if (!known.has(route)) known.set(route, new Holder(owner, path?.passesSetter ? path : null));
    return known.get(route)!;
  }

  get fields(): Fields {
    return (this.path?.holder(this.owner) ?? this.owner) as Fields;
  }

  /** A rotation is the holder as a whole, and has no key. */
  property(key: string | number, kind: PropertyKind): BoundProperty {
    const name = `${kind} ${key}`;
    if (!this.properties.has(name)) this.properties.set(name, new BoundProperty(this, key, kind));
    return this.properties.get(name)!;
  }

  /** Writes some of its properties, whose numbers are at `offsets` in `pose`. */
  write(properties: readonly BoundProperty[], offsets: readonly number[], pose: Float64Array): void {
    if (this.path) this.path.edit(this.owner, (fields) => writeAll(fields as Fields, properties, offsets, pose));
    else if (this.needsRefresh) writeAndRefresh(this.owner as Fields, properties, offsets, pose);
    else writeAll(this.owner as Fields, properties, offsets, pose);
  }
}

function writeAll(
  fields: Fields,
  properties: readonly BoundProperty[],
  offsets: readonly number[],
  pose: Float64Array,
): true {
  for (let i = 0; i < properties.length; i++) properties[i].write(fields, pose, offsets[i]);
  return true;
}

function writeAndRefresh(
  fields: Fields,
  properties: readonly BoundProperty[],
  offsets: readonly number[],
  pose: Float64Array,
): void {
  let hasChanged = false;
  for (let i = 0; i < properties.length; i++) {
    const { key } = properties[i];
    const before = fields[key];
    properties[i].write(fields, pose, offsets[i]);
    if (key !== 'opacity') hasChanged ||= fields[key] !== before;
    else if ((fields.opacity as number) < 1) makeTransparent(fields);
  }
  if (!hasChanged) return;
  if (fields.isMaterial) fields.needsUpdate = true;
  else (fields.updateProjectionMatrix as (() => void) | undefined)?.();
}

/** The smallest thing that a clip moves: one number, flag, string, rotation or packed colour of one object. */
export class BoundProperty {
  readonly width: number;
  /** What its holder's record calls it. */
  readonly names: readonly Key[];
  /** The keys of a rotation that has no `set`. */
  private readonly parts: (string | number)[] | null;
  /** In a pose, a string is its index here. */
  private strings: { list: string[]; indices: Map<string, number> } | undefined;

  constructor(
    readonly holder: Holder,
    readonly key: string | number,
    readonly kind: PropertyKind,
  ) {
    this.width = kind === 'rotation' || kind === 'color' ? 4 : 1;
    this.parts = kind === 'rotation' && !isMarked(holder.fields, 'isQuaternion') ? keysOf(holder.fields, 'xyzw') : null;
    const keys = kind === 'rotation' ? (this.parts ?? [...'xyzw']) : [isList(holder.fields) ? +key : key];
    this.names = namesIn(
      holder.owner,
      keys.map((each) => holder.path?.nameOf(each) ?? each),
    );
  }

  /** Has `blends` take it from `from` in a sample to `to` in a pose, in the way that suits its kind. */
  addTo(blends: Blends, from: number, to: number, width = this.width): void {
    if (this.kind === 'boolean' || this.kind === 'string') blends.addDiscrete(from, to);
    else blends.add(from, to, width, this.kind === 'rotation');
  }

  /** The number that stands for a string in a pose. */
  numberFor(text: string): number {
    const { list, indices } = (this.strings ??= { list: [] as string[], indices: new Map<string, number>() });
    if (!indices.has(text)) indices.set(text, list.push(text) - 1);
    return indices.get(text)!;
  }

  /** The numbers that the object has now. */
  read(): number[] {
    const numbers = this.width === 1 ? [0.5] : [0.5, 0.5, 0.5, 0.5];
    this.readTo(numbers, 0);
    return numbers;
  }

  /** Puts them at `at` in a list. */
  readTo(numbers: number[] | Float64Array, at: number): void {
    const { fields } = this.holder;
    if (this.kind === 'rotation') return this.readRotation(fields, numbers, at);
    const value = fields[this.key];
    if (this.kind === 'color') {
      const color = channelsOf(value) ?? [NaN];
      for (let i = 0; i < 4; i++) numbers[at + i] = color[i] ?? 1;
    } else {
      numbers[at] = this.kind === 'string' ? this.numberFor(String(value)) : Number(value);
    }
    if (!Number.isFinite(numbers[at])) refuse('clip', `the target's "${this.key}"`, value, `a ${this.kind}`);
  }

  write(fields: Fields, pose: Float64Array, at: number): void {
    const { key, kind, parts } = this;
    if (kind === 'number') {
      fields[key] = pose[at];
    } else if (kind === 'boolean') {
      fields[key] = pose[at] >= 0.5;
    } else if (kind === 'string') {
      fields[key] = this.strings!.list[pose[at]];
    } else if (kind === 'color') {
      const color = Array.from(pose.subarray(at, at + 4), (channel) => clamp(channel));
      const [red, green, blue] = color.map((channel) => Math.round(channel * 255));
      fields[key] = typeof fields[key] === 'number' ? (red << 16) | (green << 8) | blue : formatColor(color);
    } else if (parts) {
      for (let i = 0; i < 4; i++) fields[parts[i]] = pose[at + i];
    } else {
      (fields.set as (...numbers: number[]) => void)(pose[at], pose[at + 1], pose[at + 2], pose[at + 3]);
    }
  }

  private readRotation(fields: Fields, numbers: number[] | Float64Array, at: number): void {
    const { parts } = this;
    const x = (parts ? fields[parts[0]] : fields.x) as number;
    const y = (parts ? fields[parts[1]] : fields.y) as number;
    const z = (parts ? fields[parts[2]] : fields.z) as number;
    const w = (parts ? fields[parts[3]] : fields.w) as number;
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    if (!Number.isFinite(length)) refuse('clip', "the length of the target's rotation", length, 'a finite number');
    const divisor = !length || Math.abs(length - 1) < 1e-14 ? 1 : length;
    numbers[at] = x / divisor;
    numbers[at + 1] = y / divisor;
    numbers[at + 2] = z / divisor;
    numbers[at + 3] = length ? w / divisor : 1;
  }
}
