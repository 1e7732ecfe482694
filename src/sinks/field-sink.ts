import { checkFinite } from '../core/checks';
import type { Key, KeyLayout, Layout } from '../core/layouts';
import { aliasOf, namesIn, ownerRecordOf, recordOf, type Names } from '../properties/identity';
import type { Path } from '../properties/path';
import type { ObjectRecord } from '../properties/record';
import { KILLED } from '../runtime/flags';
import { LaneSink, relayLayoutOfParts, type Relay } from '../runtime/lane-sink';
import { BY, FROM, nameOfStep, Row, type Step } from '../runtime/row';

export type Fields = Record<Key, number>;

/** Stores up to four numbers in properties of a tween's target. All rows of one layout share one. */
export class FieldSink extends LaneSink {
  readonly parts: number;
  /** The sinks of the same layout for objects whose properties have other names. */
  private renamed: Map<Names, FieldSink> | null = null;

  constructor(
    protected readonly layout: KeyLayout,
    readonly keys: readonly Key[],
    public names: readonly Key[],
  ) {
    super();
    this.parts = layout.width;
  }

  /** A row for numbers of `holder`, to which `path` leads. In a list, the layout's keys count from `index`. */
  static rowFor(
    step: Step,
    holder: object,
    record: ObjectRecord<Row>,
    layout: KeyLayout,
    path: Path | null,
    index: number,
    values: number[],
  ): Row {
    if (path || index >= 0) {
      const object = path?.passesSetter ? path.owner() : holder;
      const sink = new (path?.passesSetter ? AccessorSink : DeepSink)(layout, path, index, object);
      return new Row(step, sink, object, ownerRecordOf(object), values);
    }
    const sink = (layout.companion ??= new FieldSink(layout, layout.keys, layout.keys)) as FieldSink;
    const alias = aliasOf(record);
    if (!alias) return new Row(step, sink, holder, record, values);
    let renamed = (sink.renamed ??= new Map()).get(alias.names);
    if (!renamed)
      sink.renamed.set(alias.names, (renamed = new FieldSink(layout, layout.keys, namesIn(holder, layout.keys))));
    return new Row(step, renamed, holder, alias.object === holder ? record : recordOf(alias.object), values);
  }

  /** The way to a nested object; null when its rows are on their tweens' targets. */
  get path(): Path | null {
    return null;
  }

  read(row: Row): void {
    const { keys } = this;
    const holder = this.holderOf(row);
    for (let part = 0; part < keys.length; part++) completeValues(row, this, part, holder[keys[part]]);
  }

  peek(row: Row, part: number): unknown {
    return this.holderOf(row)[this.keys[part]];
  }

  poke(row: Row, part: number, found: unknown): void {
    this.holderOf(row)[this.keys[part]] = found as number;
  }

  holderOf(row: Row): Fields {
    return row.object as Fields;
  }

  protected layoutOf(_row: Row, mask: number): Layout {
    return mask === (1 << this.parts) - 1 ? this.layout : this.layout.only(mask);
  }

  protected targetOf(row: Row): object {
    return row.object;
  }
}

/** Completes one part of a step's values with the number that its property has now. */
export function completeValues({ values, flags }: Row, sink: FieldSink, part: number, current: unknown): void {
  const end = sink.parts + part;
  if (!Number.isFinite(current)) refuse(sink, flags, part, '', current);
  values[flags & FROM ? end : part] = current as number;
  if (flags & BY) values[end] += current as number;
  if (!Number.isFinite(values[end] - values[part]))
    refuse(sink, flags, part, 'the change of ', values[end] - values[part]);
}

function refuse({ path, keys }: FieldSink, flags: number, part: number, prefix: string, value: unknown): void {
  checkFinite(value, nameOfStep(flags), `${prefix}the target's "${path?.text ?? ''}${keys[part]}"`);
}

/** Stores numbers of a nested object, or elements of a list. */
class DeepSink extends FieldSink {
  constructor(
    layout: KeyLayout,
    private readonly way: Path | null,
    private readonly first: number,
    object: object,
  ) {
    const keys = first < 0 ? layout.keys : layout.keys.map((key) => first + (key as number));
    super(layout, keys, namesIn(object, way?.passesSetter ? keys.map((key) => way.nameOf(key)) : keys));
  }

  override get path(): Path | null {
    return this.way;
  }

  locate(row: Row): void {
    const object = this.way?.owner() ?? row.object;
    if (object !== row.object) row.record = ownerRecordOf((row.object = object));
  }

  protected override get index(): number {
    return this.first;
  }
}

/** Stores numbers of an object that lives behind a getter and a setter: each write gets it, changes it and sets it. */
class AccessorSink extends DeepSink implements Relay {
  private readonly numbers: number[] = [];

  override holderOf(row: Row): Fields {
    return this.path!.holder(row.object) as Fields;
  }

  override poke(row: Row, part: number, found: unknown): void {
    this.numbers[part] = found as number;
    this.store(row, 1 << part);
  }

  receive(row: Row, mask: number, numbers: Float64Array, offset: number): void {
    for (let i = 0; i < this.parts; i++) if (mask & (1 << i)) this.numbers[i] = numbers[offset++];
    this.store(row, mask);
  }

  protected override layoutOf(_row: Row, mask: number): Layout {
    return relayLayoutOfParts(mask);
  }

  protected override targetOf(row: Row): object {
    return row;
  }

  private store(row: Row, mask: number): void {
    const { keys, numbers } = this;
    const wasKilled = row.tween.flags & KILLED;
    this.path!.edit(row.object, (holder) => {
      for (let i = 0; i < keys.length; i++) if (mask & (1 << i)) (holder as Fields)[keys[i]] = numbers[i];
      return (row.tween.flags & KILLED) === wasKilled;
    });
  }
}
