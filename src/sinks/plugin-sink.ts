import { checkFinite } from '../core/checks';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { MAX_WIDTH } from '../core/work-area';
import { keysOf } from '../plugins/components';
import type { Binding, Edge } from '../plugins/plugin';
import { anglesOf, namesIn, ownerRecordOf } from '../properties/identity';
import type { Path } from '../properties/path';
import { KILLED } from '../runtime/flags';
import { relayLayout, RelaySink } from '../runtime/lane-sink';
import { BY, FROM, nameOfStep, Row, type Step } from '../runtime/row';

type Holder = Record<Key, unknown>;

/** A mask has a bit for each name of a row. */
const MAX_NAMES = 30;
const NO_NUMBERS: readonly number[] = [];

/** Hands its numbers to a plugin's binding, which turns one property into numbers and back. */
export class PluginSink extends RelaySink {
  readonly names: readonly Key[];
  /** The keys of the holder under which its value can be seen. */
  private readonly keys: readonly Key[];
  private readonly numbers: number[] = [];
  private current = NO_NUMBERS;
  private given = NO_NUMBERS;
  protected edge: Edge | undefined = undefined;

  constructor(
    readonly path: Path | null,
    readonly key: string,
    readonly binding: Binding,
    holder: object,
    object: object,
  ) {
    super();
    const { name, covers, inPlace, isColor, isRotation } = binding;
    const channels = isColor ? 'rgba' : isRotation ? 'xyzw' : '';
    this.keys = covers || name !== undefined ? [] : inPlace ? (channels ? keysOf(holder, channels) : []) : [key];
    const names = covers?.slice(0, MAX_NAMES) ?? (this.keys.length ? this.keys : [name ?? '']);
    this.names = namesIn(object, path?.passesSetter ? names.map((each) => path.nameOf(each)) : names);
  }

  /** A row for a binding that gets `holder`, to which `path` leads. */
  static rowFor(step: Step, holder: object, path: Path | null, key: string, binding: Binding): Row {
    const object = path?.passesSetter ? path.owner() : holder;
    const Kind = binding.callsSet && path && !path.passesSetter ? QuaternionSink : PluginSink;
    return new Row(step, new Kind(path, key, binding, holder, object), object, ownerRecordOf(object), []);
  }

  locate(row: Row): void {
    const object = this.path?.owner() ?? row.object;
    if (object !== row.object) row.record = ownerRecordOf((row.object = object));
  }

  holderOf({ object }: Row): Holder {
    return (this.path ? this.path.holder(object) : object) as Holder;
  }

  read(row: Row): void {
    const [current, given] = this.binding.read(this.holderOf(row));
    this.current = [...current];
    this.given = row.flags & BY ? NO_NUMBERS : [...given];
    row.values = valuesOf(this, row.flags, current, given);
  }

  override write(row: Row, mask: number, values: number[], eased: number): void {
    const width = values.length / 2;
    const shows = (edge: Edge): boolean =>
      this[edge].length === width && this[edge].every((number, i) => number === values[eased * width + i]);
    const edges: Edge[] = !eased === !(row.flags & FROM) ? ['current', 'given'] : ['given', 'current'];
    this.edge = eased === 0 || eased === 1 ? edges.find(shows) : undefined;
    super.write(row, mask, values, eased);
  }

  receive(row: Row, _mask: number, values: Float64Array, offset: number): void {
    const { numbers, edge, binding, path } = this;
    this.edge = undefined;
    for (let i = 0, width = row.values.length / 2; i < width; i++) numbers[i] = values[offset + i];
    if (!path?.passesSetter) return binding.write(row.object, numbers, edge);
    const wasKilled = row.tween.flags & KILLED;
    path.edit(row.object, (holder) => {
      binding.write(holder, numbers, edge);
      return (row.tween.flags & KILLED) === wasKilled;
    });
  }

  shift(values: number[], first: number[], last: number[], passes: number): boolean {
    const { binding } = this;
    if (!binding.shift) return false;
    const ends = [values.slice(0, first.length), values.slice(first.length)];
    values.splice(0, Infinity, ...ends.flatMap((numbers) => binding.shift!(numbers, first, last, passes)));
    return true;
  }

  reroute(first: number[], last: number[]): void {
    this.binding.reroute?.(first, last);
  }

  peek(row: Row): unknown {
    const { keys, binding } = this;
    if (!keys.length) return binding.peek?.();
    const holder = this.holderOf(row);
    return keys.map((key) => holder[key]);
  }

  poke(row: Row, _part: number, found: unknown): void {
    const { keys, path } = this;
    const put = (holder: object): boolean => (
      keys.forEach((key, i) => ((holder as Holder)[key] = (found as unknown[])[i])),
      true
    );
    if (!keys.length) this.binding.poke?.(found);
    else if (path) path.edit(row.object, put);
    else put(row.object);
  }

  protected override layoutOf({ values }: Row): Layout {
    return relayLayout(values.length / 2, this.binding.isRotation ?? false);
  }
}

/** The values of a step's row, from the numbers that its binding has read. */
export function valuesOf({ binding, key }: PluginSink, flags: number, current: number[], given: number[]): number[] {
  const where = nameOfStep(flags);
  if (current.length !== given.length || !given.length || given.length > MAX_WIDTH) {
    throw new RangeError(
      `${where}: "${key}" has ${current.length} numbers now and ${given.length} in the value given; ` +
        `expected as many in both, from 1 to ${MAX_WIDTH}`,
    );
  }
  const sum = (): number[] => binding.add?.(current, given) ?? current.map((number, i) => number + given[i]);
  const values = flags & FROM ? [...given, ...current] : [...current, ...(flags & BY ? sum() : given)];
  if (!values.every(Number.isFinite)) for (const number of values) checkFinite(number, where, `a number in "${key}"`);
  return values;
}

interface Settable extends Record<'x' | 'y' | 'z', number> {
  set(...numbers: number[]): void;
}

const quaternionLayout = /* @__PURE__ */ callbackLayout<Settable>(4, true, (quaternion, values, offset) => {
  quaternion.set(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
});

/** Its lane writes straight to the quaternion, so that a frame touches neither the row nor its binding. */
class QuaternionSink extends PluginSink {
  /** The Euler angles that it found. A quaternion can't tell how many whole turns they had. */
  private angles: number[] | undefined = undefined;

  override read(row: Row): void {
    const angles = anglesOf(row.object) as Settable | undefined;
    this.angles = angles && [angles.x, angles.y, angles.z];
    super.read(row);
  }

  override write(row: Row, mask: number, values: number[], eased: number): void {
    super.write(row, mask, values, eased);
    if (this.edge !== 'current' || !this.angles) return;
    const angles = anglesOf(row.object) as Settable;
    const [x, y, z] = this.angles;
    if (Math.hypot(x - angles.x, y - angles.y, z - angles.z) > 1e-9) angles.set(x, y, z);
  }

  protected override layoutOf(): Layout {
    return quaternionLayout;
  }

  protected override targetOf(row: Row): object {
    return row.object;
  }
}

/** Puts any value in place when a `set` step is reached, and the one before back when the step is undone. */
export function assignment(key: string, given: unknown): Binding & { given: unknown } {
  let before: unknown;
  return {
    given,
    read(target) {
      before = (target as Holder)[key];
      return [[0], [1]];
    },
    write(target, [isSet]) {
      (target as Holder)[key] = isSet ? given : before;
    },
    shift: (numbers) => numbers,
  };
}
