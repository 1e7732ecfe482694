import { refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import type { Key } from '../core/layouts';
import { channelsOf } from '../plugins/color';
import { formatColor } from '../plugins/color-text';
import { isList, isMarked, keysOf, numbersOf } from '../plugins/components';
import { namesIn, ownerRecordOf } from '../properties/identity';
import type { Path } from '../properties/path';
import type { ObjectRecord } from '../properties/record';
import type { Row } from '../runtime/row';

export type Fields = Record<string | number, unknown>;
/** A `'color'` is one in CSS text or a hex number; other colours are plain numbers. */
type ChannelKind = 'number' | 'boolean' | 'rotation' | 'color';

const holders = /* @__PURE__ */ new WeakMap<object, Map<string | number, Holder>>();

/** An object whose fields clips write. Behind a getter and a setter, it is fetched and set back each time. */
export class Holder {
  private readonly channels = new Map<string, Channel>();

  constructor(
    readonly owner: object,
    readonly path: Path | null,
    readonly record: ObjectRecord<Row> = ownerRecordOf(owner),
  ) {}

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
  channel(key: string | number, kind: ChannelKind): Channel {
    const name = `${kind} ${key}`;
    if (!this.channels.has(name)) this.channels.set(name, new Channel(this, key, kind));
    return this.channels.get(name)!;
  }

  /** Writes some of its channels, whose numbers are at `offsets` in `pose`. */
  write(channels: readonly Channel[], offsets: readonly number[], pose: Float64Array): void {
    if (this.path) this.path.edit(this.owner, (fields) => writeAll(fields as Fields, channels, offsets, pose));
    else writeAll(this.owner as Fields, channels, offsets, pose);
  }
}

function writeAll(fields: Fields, channels: readonly Channel[], offsets: readonly number[], pose: Float64Array): true {
  for (let i = 0; i < channels.length; i++) channels[i].write(fields, pose, offsets[i]);
  return true;
}

/** The smallest thing that a clip moves: one number, flag, rotation or packed colour of one object. */
export class Channel {
  readonly width: number;
  /** What its holder's record calls it. */
  readonly names: readonly Key[];
  /** The keys of a rotation that has no `set`. */
  private readonly parts: (string | number)[] | null;

  constructor(
    readonly holder: Holder,
    readonly key: string | number,
    readonly kind: ChannelKind,
  ) {
    this.width = kind === 'rotation' || kind === 'color' ? 4 : 1;
    this.parts = kind === 'rotation' && !isMarked(holder.fields, 'isQuaternion') ? keysOf(holder.fields, 'xyzw') : null;
    const keys = kind === 'rotation' ? (this.parts ?? [...'xyzw']) : [isList(holder.fields) ? +key : key];
    this.names = namesIn(
      holder.owner,
      keys.map((each) => holder.path?.nameOf(each) ?? each),
    );
  }

  /** The numbers that the object has now. */
  read(): number[] {
    const { fields } = this.holder;
    if (this.kind === 'rotation') {
      const numbers = numbersOf(fields, 'xyzw');
      const length = Math.hypot(...numbers);
      if (!Number.isFinite(length)) refuse('clip', "the length of the target's rotation", length, 'a finite number');
      return !length ? [0, 0, 0, 1] : Math.abs(length - 1) < 1e-14 ? numbers : numbers.map((n) => n / length);
    }
    const value = fields[this.key];
    const numbers = this.kind === 'color' ? [...(channelsOf(value) ?? [NaN]), 1].slice(0, 4) : [Number(value)];
    if (!Number.isFinite(numbers[0])) refuse('clip', `the target's "${this.key}"`, value, `a ${this.kind}`);
    return numbers;
  }

  write(fields: Fields, pose: Float64Array, at: number): void {
    const { key, kind, parts } = this;
    if (kind === 'number') {
      fields[key] = pose[at];
    } else if (kind === 'boolean') {
      fields[key] = pose[at] >= 0.5;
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
}
