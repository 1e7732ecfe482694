import { checkFinite } from '../core/checks';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { MAX_WIDTH } from '../core/work-area';
import type { Binding, Edge } from '../plugins/plugin';
import { KILLED } from './flags';
import { BY, FROM, Move, nameOfStep, relayLayout, type StepPlan } from './move';
import type { Path } from './path';

/** Moves one property whose value a plugin turns into numbers and back. */
export class PluginMove extends Move {
  private readonly numbers: number[] = [];
  private edge: Edge | undefined = undefined;

  constructor(
    plan: StepPlan,
    object: object,
    private readonly way: Path | null,
    readonly key: string,
    readonly binding: Binding,
  ) {
    super(plan, object, []);
  }

  override get path(): Path | null {
    return this.way;
  }

  get nameCount(): number {
    return 1;
  }

  nameAt(): Key {
    const name = this.binding.name ?? (this.binding.inPlace ? '' : this.key);
    return this.way ? this.way.nameOf(name) : name;
  }

  override show(progress: number, mask: number, values: number[]): void {
    const eased = values.every((value, i) => value === this.values[i]) ? this.easedAt(progress) : NaN;
    const [first, last]: Edge[] = this.flags & FROM ? ['given', 'current'] : ['current', 'given'];
    this.edge = eased === 0 ? first : eased === 1 && !(this.flags & BY) ? last : undefined;
    super.show(progress, mask, values);
  }

  override shift(values: number[], index: number, first: number[], last: number[], passes: number): void {
    if (this.binding.shift) {
      const width = values.length / 2;
      const ends = [values.slice(0, width), values.slice(width)];
      values.splice(0, Infinity, ...ends.flatMap((numbers) => this.binding.shift!(numbers, first, last, passes)));
    } else {
      super.shift(values, index, first, last, passes);
    }
  }

  relay(values: Float64Array, offset: number): void {
    const { numbers, edge, binding, way } = this;
    this.edge = undefined;
    for (let i = 0, width = this.values.length / 2; i < width; i++) numbers[i] = values[offset + i];
    if (!way?.passesSetter) return binding.write(this.object, numbers, edge);
    way.edit(this.object, (holder) => {
      binding.write(holder, numbers, edge);
      return !(this.tween.flags & KILLED);
    });
  }

  protected read(): void {
    const { binding, flags } = this;
    const [current, given] = binding.read(this.way ? this.way.holder(this.object) : this.object);
    const where = nameOfStep(flags);
    if (current.length !== given.length || !given.length || given.length > MAX_WIDTH) {
      throw new RangeError(
        `${where}: "${this.key}" has ${current.length} numbers now and ${given.length} in the value given; ` +
          `expected as many in both, from 1 to ${MAX_WIDTH}`,
      );
    }
    const sum = (): number[] => binding.add?.(current, given) ?? current.map((number, i) => number + given[i]);
    this.values = flags & FROM ? [...given, ...current] : [...current, ...(flags & BY ? sum() : given)];
    if (this.values.every(Number.isFinite)) return;
    for (const number of this.values) checkFinite(number, where, `a number in "${this.key}"`);
  }

  protected laneLayout(): Layout {
    return relayLayout(this.values.length / 2, this.binding.isRotation ?? false);
  }
}

interface Quaternion {
  set(x: number, y: number, z: number, w: number): void;
}

const quaternionLayout = /* @__PURE__ */ callbackLayout<Quaternion>(4, true, (quaternion, values, offset) => {
  quaternion.set(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
});

/** Its lane writes straight to the quaternion, so that a frame touches neither the move nor its binding. */
export class QuaternionMove extends PluginMove {
  protected override laneLayout(): Layout {
    return quaternionLayout;
  }

  protected override laneTarget(): object {
    return this.object;
  }
}

/** Puts any value in place when a `set` step is reached, and the one before back when the step is undone. */
export function assignment(key: string, given: unknown): Binding & { given: unknown } {
  let before: unknown;
  return {
    given,
    read(target) {
      before = (target as Record<string, unknown>)[key];
      return [[0], [1]];
    },
    write(target, [isSet]) {
      (target as Record<string, unknown>)[key] = isSet ? given : before;
    },
    shift: (numbers) => numbers,
  };
}
