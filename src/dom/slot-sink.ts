import { emptyLayout, familyOf, type Key, type KeyLayout, type Layout } from '../core/layouts';
import { mixNumber } from '../core/mix-number';
import type { Edge } from '../plugins/plugin';
import { ownerRecordOf } from '../properties/identity';
import { LaneSink, relayLayoutOfParts, type Relay } from '../runtime/lane-sink';
import { BY, FROM, nameOfStep, Row, type Notation } from '../runtime/row';
import type { NumberSink } from '../sinks/plugin-sink';
import type { StepPlan } from '../tween/props';
import type { ElementStyle } from './element-style';
import type { NumberWriter } from './number-writer';
import { skipsMotion } from './reduced-motion';

/** A binding that has one name and one number. */
export interface NumberBinding extends Notation {
  readonly key: string;
  readonly covers: readonly string[];
  readonly style: ElementStyle;
  readonly writer: NumberWriter;
  /** Reads `current`, `goal`, `unit` and `blend`. */
  begin(): void;
  readonly current: number;
  readonly goal: number;
  /** Undefined for the unit of a bare number. */
  readonly unit: unknown;
  steer(): void;
  copy(): NumberBinding;
  /** Null if its number goes to the writer as it is. */
  readonly blend: object | null;
  showNumber(number: number): void;
  showEdge(edge: Edge): void;
  peek(): unknown;
  poke(found: unknown): void;
}

const NO_WRITERS: readonly NumberWriter[] = [];

/** Moves up to four slots of one element in one lane. Each is a part, which can be lost without the others. */
export class SlotSink extends LaneSink implements NumberSink, Relay {
  // A frame uses only these three, and touches no binding whose number goes straight to its writer.
  private readonly style: ElementStyle;
  private writers: readonly NumberWriter[] = NO_WRITERS;
  /** The mask of the other parts. */
  private blended = 0;

  readonly path = null;
  names: readonly Key[];
  parts = 1;
  /** Lets the rows that have the same names share one list of those, and one of writers. */
  private layout: KeyLayout;
  private readonly bindings: NumberBinding[];

  private constructor(first: NumberBinding, layout: KeyLayout) {
    super();
    this.style = first.style;
    this.layout = layout;
    this.names = layout.keys;
    // A list that grows takes room for 17.
    this.bindings = [first, first, first, first];
  }

  /** Adds a binding to the last of a step's rows, or in a new one. Returns false if the step's rows can't be shared. */
  static add(plan: StepPlan, rows: Row[], binding: NumberBinding): boolean {
    if (plan.maxKeys === 1) return false;
    const where = nameOfStep(plan.flags);
    const { element } = binding.style;
    const name = binding.covers[0];
    const last = rows.length ? rows[rows.length - 1] : null;
    const sink = last?.object === element ? last.sink : null;
    if (sink instanceof SlotSink && sink.parts < plan.maxKeys && !sink.names.includes(name)) {
      sink.bindings[sink.parts++] = binding;
      sink.names = (sink.layout = sink.layout.with(name, where)).keys;
    } else {
      const layout = emptyLayout(familyOf(SlotSink.prototype)).with(name, where);
      rows.push(new Row(plan, new SlotSink(binding, layout), element, ownerRecordOf(element), []));
    }
    return true;
  }

  get keys(): string[] {
    return this.bindings.slice(0, this.parts).map(({ key }) => key);
  }

  copy(): SlotSink {
    const bindings = this.bindings.slice(0, this.parts).map((binding) => binding.copy());
    const copy = new SlotSink(bindings[0], this.layout);
    bindings.forEach((binding, part) => (copy.bindings[part] = binding));
    copy.parts = this.parts;
    copy.writers = this.writers;
    copy.blended = this.blended;
    return copy;
  }

  read(row: Row): void {
    const { parts, bindings } = this;
    const values = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5].slice(0, 2 * parts);
    const first = row.flags & FROM ? parts : 0;
    for (let part = 0; part < parts; part++) {
      const binding = bindings[part];
      if (row.source) binding.steer();
      binding.begin();
      this.blended = (this.blended & ~(1 << part)) | (binding.blend ? 1 << part : 0);
      values[first + part] = binding.current;
      values[parts - first + part] = binding.goal;
    }
    row.values = values;
    this.writers = (this.layout.companion ??= bindings.map(({ writer }) => writer)) as NumberWriter[];
  }

  override write(row: Row, mask: number, values: number[], eased: number): void {
    const { parts } = this;
    for (let part = 0; part < parts; part++) {
      if (!(mask & (1 << part))) continue;
      const number = mixNumber(values[part], values[parts + part], eased);
      if (eased === 0 || eased === 1) this.showEnd(row, part, number, eased);
      else this.show(row, part, number);
    }
  }

  receive(row: Row, mask: number, numbers: Float64Array, offset: number): void {
    for (let part = 0; mask >> part; part++) if (mask & (1 << part)) this.show(row, part, numbers[offset++]);
  }

  private show(row: Row, part: number, number: number): void {
    const writer = this.writers[part];
    if (skipsMotion() && writer.isMotion) this.showEnd(row, part, row.values[this.parts + part], 1);
    else if (this.blended & (1 << part)) this.bindings[part].showNumber(number);
    else writer.show(this.style, number);
  }

  /** At the start (0) or the end (1) of the row, a number that was read stands for the very value that it came from. */
  private showEnd({ flags }: Row, part: number, number: number, side: number): void {
    const binding = this.bindings[part];
    const isCurrent = number === binding.current;
    const isGiven = number === binding.goal && !(flags & BY);
    if (isGiven && (!isCurrent || side === (flags & FROM ? 0 : 1))) binding.showEdge('given');
    else if (isCurrent) binding.showEdge('current');
    else binding.showNumber(number);
  }

  peek(_row: Row, part: number): unknown {
    return this.bindings[part].peek();
  }

  poke(_row: Row, part: number, found: unknown): void {
    this.bindings[part].poke(found);
  }

  notationOf(part: number): Notation {
    return this.bindings[part];
  }

  unitOf(part: number): unknown {
    return this.blended & (1 << part) ? this.bindings[part].unit : undefined;
  }

  protected layoutOf(_row: Row, mask: number): Layout {
    return relayLayoutOfParts(mask);
  }

  protected targetOf(row: Row): object {
    return row;
  }
}
