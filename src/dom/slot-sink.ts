import { emptyLayout, familyOf, type Key, type KeyLayout, type Layout } from '../core/layouts';
import { mixNumber } from '../core/mix-number';
import type { Edge } from '../plugins/plugin';
import { ownerRecordOf } from '../properties/identity';
import { LaneSink, relayLayout, type Relay } from '../runtime/lane-sink';
import { BY, FROM, nameOfStep, Row } from '../runtime/row';
import type { NumberSink } from '../sinks/plugin-sink';
import type { StepPlan } from '../tween/props';
import { skipsMotion } from './reduced-motion';

/** A binding that has one name and one number. */
export interface NumberBinding {
  readonly key: string;
  readonly covers: readonly string[];
  /** Reads `current`, `goal` and `unit`. */
  begin(): void;
  readonly current: number;
  readonly goal: number;
  /** Undefined for the unit of a bare number. */
  readonly unit: unknown;
  steer(): void;
  readonly isMotion: boolean;
  showNumber(number: number): void;
  showEdge(edge: Edge): void;
  isAsShown(): boolean;
  peek(): unknown;
  poke(found: unknown): void;
}

/** Moves up to four slots of one element in one lane. Each is a part, which can be lost without the others. */
export class SlotSink extends LaneSink implements NumberSink, Relay {
  readonly path = null;
  names: readonly Key[];
  parts = 1;
  /** Only here so that rows of the same names share one list, which the runtime is fastest with. */
  private layout: KeyLayout;
  readonly bindings: NumberBinding[];

  private constructor(first: NumberBinding, where: string) {
    super();
    this.layout = emptyLayout(familyOf(SlotSink.prototype)).with(first.covers[0], where);
    this.names = this.layout.keys;
    // A list that grows takes room for 17.
    this.bindings = [first, first, first, first];
  }

  /** Adds a binding to the last of a step's rows, or in a new one. Returns false if the step's rows can't be shared. */
  static add(plan: StepPlan, rows: Row[], element: Element, binding: NumberBinding): boolean {
    if (plan.maxKeys === 1) return false;
    const where = nameOfStep(plan.flags);
    const name = binding.covers[0];
    const last = rows.length ? rows[rows.length - 1] : null;
    const sink = last?.object === element ? last.sink : null;
    if (sink instanceof SlotSink && sink.parts < plan.maxKeys && !sink.names.includes(name)) {
      sink.bindings[sink.parts++] = binding;
      sink.names = (sink.layout = sink.layout.with(name, where)).keys;
    } else {
      rows.push(new Row(plan, new SlotSink(binding, where), element, ownerRecordOf(element), []));
    }
    return true;
  }

  get keys(): string[] {
    return this.bindings.slice(0, this.parts).map(({ key }) => key);
  }

  read(row: Row): void {
    const { parts, bindings } = this;
    const values = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5].slice(0, 2 * parts);
    const first = row.flags & FROM ? parts : 0;
    for (let part = 0; part < parts; part++) {
      const binding = bindings[part];
      if (row.source) binding.steer();
      binding.begin();
      values[first + part] = binding.current;
      values[parts - first + part] = binding.goal;
    }
    row.values = values;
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
    const binding = this.bindings[part];
    if (skipsMotion() && binding.isMotion) this.showEnd(row, part, row.values[this.parts + part], 1);
    else binding.showNumber(number);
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

  unitOf(part: number): unknown {
    return this.bindings[part].unit;
  }

  isAsShown(): boolean {
    const { bindings, names } = this;
    for (let part = 0, hasTransform = false; part < this.parts; part++) {
      // All parts of the transform have one answer.
      const isPart = (names[part] as string).startsWith('transform.');
      if (!(isPart && hasTransform) && !bindings[part].isAsShown()) return false;
      hasTransform ||= isPart;
    }
    return true;
  }

  protected layoutOf(_row: Row, mask: number): Layout {
    return relayLayout((mask & 1) + ((mask >> 1) & 1) + ((mask >> 2) & 1) + (mask >> 3), false, mask);
  }

  protected targetOf(row: Row): object {
    return row;
  }
}
