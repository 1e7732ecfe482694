import { checkFinite } from '../core/checks';
import type { Lanes } from '../core/lanes';
import { callbackLayout, type Key, type Layout } from '../core/layouts';
import { mixNumber } from '../core/mix-number';
import { MAX_WIDTH } from '../core/work-area';
import { isList, keysOf } from '../plugins/components';
import type { Binding, Edge } from '../plugins/plugin';
import { anglesOf, namesIn, ownerRecordOf } from '../properties/identity';
import type { Path } from '../properties/path';
import { KILLED } from '../runtime/flags';
import { relayLayout, RelaySink } from '../runtime/lane-sink';
import { BY, FROM, nameOfStep, Row, type Notation, type Sink, type Step } from '../runtime/row';

type Holder = Record<Key, unknown>;

/** A mask has a bit for each name of a row. */
const MAX_NAMES = 30;
const NO_KEYS: readonly Key[] = [];
/** Copies of it are arrays of unboxed numbers with no spare room. */
const fractions = [0.5];

/** `old` if it has this length, and otherwise a new list. */
function listOf(length: number, old: number[] | null): number[] {
  if (old?.length === length) return old;
  while (fractions.length < length) fractions.push(0.5);
  return fractions.slice(0, length);
}

/** A plugin's own sink, each of whose parts is one number that was given under a key of the target. */
export interface NumberSink extends Sink {
  readonly path: null;
  readonly keys: readonly string[];
  /** Once it has read: undefined if the part counts in the unit of the number that was given. */
  unitOf(part: number): unknown;
}

export function isNumberSink(sink: Sink): sink is NumberSink {
  return (sink as Partial<NumberSink>).unitOf !== undefined;
}

/** Hands its numbers to a plugin's binding, which turns one property into numbers and back. */
export class PluginSink extends RelaySink {
  readonly names: readonly Key[];
  /** The keys of the holder under which its value can be seen. */
  private readonly keys: readonly Key[];
  private numbers: number[] | null = null;
  /** The row's values as they were read, before any source changed them. */
  ends: number[] | null = null;
  /** The layout of a lane that stores into the row's object by itself. */
  private direct: Layout | null = null;
  private first = -1;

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
    this.keys =
      covers || name !== undefined ? NO_KEYS : inPlace ? (channels ? keysOf(holder, channels) : NO_KEYS) : [key];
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

  copy(row: Row): Sink {
    const { path, key, binding } = this;
    return new PluginSink(path, key, binding.copy?.() ?? binding, this.holderOf(row), row.object);
  }

  holderOf({ object }: Row): Holder {
    return (this.path ? this.path.holder(object) : object) as Holder;
  }

  read(row: Row): void {
    if (row.source) this.binding.steer?.();
    const found = this.binding.read(this.holderOf(row));
    const values = (row.values = valuesOf(this, row.flags, found[0], found[1], row.values));
    const ends = (this.ends = listOf(values.length, this.ends));
    for (let i = 0; i < values.length; i++) ends[i] = values[i];
  }

  override write(row: Row, mask: number, values: number[], eased: number): void {
    const isAtEnd = eased === 0 || eased === 1;
    if (this.binding.isRotation && !isAtEnd) return super.write(row, mask, values, eased);
    const width = values.length / 2;
    const numbers = (this.numbers = listOf(width, this.numbers));
    for (let i = 0; i < width; i++) numbers[i] = mixNumber(values[i], values[width + i], eased);
    this.deliver(row, numbers, isAtEnd ? edgeAt(this.ends, row, values, eased) : undefined);
  }

  override start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void {
    const { binding } = this;
    if (!row.block && binding.layoutIn && !this.path?.passesSetter) {
      this.direct = binding.layoutIn(row.record.family);
      this.first = this.direct && binding.inPlace && isList(row.object) ? 0 : -1;
    }
    super.start(row, mask, this.direct ? binding.laneValues!(values) : values, lanes, start, span);
  }

  receive(row: Row, _mask: number, values: Float64Array, offset: number): void {
    const numbers = (this.numbers = listOf(row.values.length / 2, this.numbers));
    for (let i = 0; i < numbers.length; i++) numbers[i] = values[offset + i];
    this.deliver(row, numbers, undefined);
  }

  private deliver(row: Row, numbers: number[], edge: Edge | undefined): void {
    const { binding, path } = this;
    if (path?.passesSetter) this.deliverThrough(path, row, numbers, edge);
    else binding.write(row.object, numbers, edge);
  }

  private deliverThrough(path: Path, row: Row, numbers: number[], edge: Edge | undefined): void {
    const wasKilled = row.tween.flags & KILLED;
    path.edit(row.object, (holder) => {
      this.binding.write(holder, numbers, edge);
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

  notationOf(): Notation | undefined {
    return 'textAt' in this.binding ? (this.binding as Notation) : undefined;
  }

  reroute(first: number[], last: number[]): void {
    this.binding.reroute?.(first, last);
  }

  peek(row: Row): unknown {
    const { keys, binding } = this;
    if (!keys.length) return binding.peek?.();
    const holder = this.holderOf(row);
    const first = holder[keys[0]];
    if (keys.length === 1 && typeof first === 'number') return first;
    const found = new Array(keys.length);
    for (let i = 0; i < keys.length; i++) found[i] = i ? holder[keys[i]] : first;
    return found;
  }

  poke(row: Row, _part: number, found: unknown): void {
    const { keys, path } = this;
    if (!keys.length) this.binding.poke?.(found);
    else if (path?.passesSetter) path.edit(row.object, this.putBack.bind(this, found));
    else this.putBack(found, row.object);
  }

  private putBack(found: unknown, holder: object): boolean {
    const { keys } = this;
    for (let i = 0; i < keys.length; i++) (holder as Holder)[keys[i]] = Array.isArray(found) ? found[i] : found;
    return true;
  }

  protected override get index(): number {
    return this.first;
  }

  protected override layoutOf({ values }: Row): Layout {
    return this.direct ?? relayLayout(values.length / 2, this.binding.isRotation ?? false);
  }

  protected override targetOf(row: Row): object {
    return this.direct ? row.object : row;
  }
}

/** Which of `ends`, the values that were read, the start (0) or the end (1) of `values` is, if any. */
export function edgeAt(ends: number[] | null, { flags }: Row, values: number[], side: number): Edge | undefined {
  const width = values.length / 2;
  if (ends?.length !== values.length) return undefined;
  for (let tries = 0, end = side; tries < 2; tries++, end = 1 - end) {
    let same = 0;
    while (same < width && ends[end * width + same] === values[side * width + same]) same++;
    if (same === width && !(end && flags & BY)) return !end === !(flags & FROM) ? 'current' : 'given';
  }
  return undefined;
}

/** The values of a step's row, from the numbers that its binding has read. They may be put in `old`. */
export function valuesOf(
  { binding, key }: PluginSink,
  flags: number,
  current: number[],
  given: number[],
  old: number[] | null = null,
): number[] {
  const where = nameOfStep(flags);
  if (current.length !== given.length || !given.length || given.length > MAX_WIDTH) {
    throw new RangeError(
      `${where}: "${key}" has ${current.length} numbers now and ${given.length} in the value given; ` +
        `expected as many in both, from 1 to ${MAX_WIDTH}`,
    );
  }
  const width = current.length;
  const sum = flags & BY ? binding.add?.(current, given) : given;
  const values = listOf(2 * width, old);
  for (let i = 0; i < width; i++) {
    const goal = sum ? sum[i] : current[i] + given[i];
    if (!Number.isFinite(current[i]) || !Number.isFinite(goal)) {
      checkFinite(Number.isFinite(goal) ? current[i] : goal, where, `a number in "${key}"`);
    }
    values[flags & FROM ? width + i : i] = current[i];
    values[flags & FROM ? i : width + i] = goal;
  }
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
    if (!this.angles || (eased !== 0 && eased !== 1) || edgeAt(this.ends, row, values, eased) !== 'current') return;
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
export class Assignment implements Binding {
  private before: unknown = undefined;

  constructor(
    private readonly key: string,
    readonly given: unknown,
  ) {}

  read(target: object): [number[], number[]] {
    this.before = (target as Holder)[this.key];
    return [[0], [1]];
  }

  write(target: object, [isSet]: readonly number[]): void {
    (target as Holder)[this.key] = isSet ? this.given : this.before;
  }

  shift(numbers: number[]): number[] {
    return numbers;
  }
}
