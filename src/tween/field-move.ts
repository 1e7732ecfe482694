import { checkFinite } from '../core/checks';
import type { Key, KeyLayout, Layout } from '../core/layouts';
import { KILLED } from './flags';
import { BY, FROM, Move, nameOfStep, relayLayout, type StepPlan } from './move';
import type { Path } from './path';

export type Fields = Record<Key, number>;

/** Moves up to four numeric properties of a tween's target. */
export class FieldMove extends Move {
  constructor(
    plan: StepPlan,
    object: object,
    values: number[],
    protected readonly layout: KeyLayout,
  ) {
    super(plan, object, values);
  }

  get nameCount(): number {
    return this.layout.width;
  }

  nameAt(index: number): Key {
    return this.keyAt(index);
  }

  relay(_values: Float64Array, _offset: number): void {}

  protected keyAt(index: number): Key {
    return this.layout.keys[index];
  }

  protected holder(): Fields {
    return this.object as Fields;
  }

  protected read(): void {
    const { values, flags } = this;
    const { width } = this.layout;
    const holder = this.holder();
    for (let i = 0; i < width; i++) {
      const current = holder[this.keyAt(i)];
      if (!Number.isFinite(current)) this.check(current, i, '');
      values[flags & FROM ? width + i : i] = current;
      if (flags & BY) values[width + i] += current;
      if (!Number.isFinite(values[width + i] - values[i]))
        this.check(values[width + i] - values[i], i, 'the change of ');
    }
  }

  protected laneLayout(): Layout {
    return this.isWhole() ? this.layout : this.layout.only(this.mask);
  }

  protected override laneTarget(): object {
    return this.object;
  }

  protected override laneValues(values: number[]): number[] {
    return this.isWhole() ? values : values.filter((_, i) => this.mask & (1 << (i % this.layout.width)));
  }

  private isWhole(): boolean {
    const all = (1 << this.layout.width) - 1;
    return (this.flags & all) === all;
  }

  private check(value: unknown, index: number, prefix: string): void {
    checkFinite(value, nameOfStep(this.flags), `${prefix}the target's "${this.path?.text ?? ''}${this.keyAt(index)}"`);
  }
}

/** Moves numbers of a nested object, or elements of an array, whose keys count from `index`. */
export class DeepMove extends FieldMove {
  constructor(
    plan: StepPlan,
    object: object,
    values: number[],
    layout: KeyLayout,
    private readonly way: Path | null,
    private readonly index: number,
  ) {
    super(plan, object, values, layout);
  }

  override get path(): Path | null {
    return this.way;
  }

  protected override keyAt(index: number): Key {
    const key = this.layout.keys[index];
    return typeof key === 'number' ? this.index + key : key;
  }

  protected override laneIndex(): number {
    return this.index;
  }
}

/** Moves numbers of an object that lives behind a getter and a setter: each write gets it, changes it and sets it. */
export class AccessorMove extends DeepMove {
  private readonly numbers: number[] = [];

  override nameAt(index: number): Key {
    return this.path!.nameOf(this.keyAt(index));
  }

  override relay(values: Float64Array, offset: number): void {
    const { numbers, mask, nameCount } = this;
    for (let i = 0; i < nameCount; i++) numbers[i] = values[offset + i];
    this.path!.edit(this.object, (holder) => {
      for (let i = 0; i < nameCount; i++) if (mask & (1 << i)) (holder as Fields)[this.keyAt(i)] = numbers[i];
      return !(this.tween.flags & KILLED);
    });
  }

  protected override holder(): Fields {
    return this.path!.holder(this.object) as Fields;
  }

  protected override laneLayout(): Layout {
    return relayLayout(this.nameCount, false);
  }

  protected override laneTarget(): object {
    return this;
  }

  protected override laneValues(values: number[]): number[] {
    return values;
  }
}
