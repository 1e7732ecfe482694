import type { BatchMemory } from './batch-memory';
import type { LaneOwner } from './block';
import { inGroups, type ItemLayout } from './item-layout';
import { CHUNK, type Slab } from './slab';

/** The bits of the f32 number 1. */
export const ONE = 0x3f800000;
// Which inputs the values of a chunk at rest depend on.
const FROM = 1;
const TO = 2;

/** Which ease each item has, as ranges that cover all items. */
export interface ItemEases {
  /** Where each range ends; it starts where the one before it ends. */
  readonly ends: readonly number[];
  readonly eases: readonly LaneOwner['ease'][];
  /** The range that holds `item`. */
  indexOf(item: number): number;
}

/** How a channel's values come about. Keys and the acceleration have `size` numbers, and are empty if unused. */
export interface ChannelRule {
  size: number;
  isRotation: boolean;
  /** None, or at least two, in order of progress. Two at one progress make a jump. */
  keys: [progress: number, value: number[]][];
  acceleration: number[];
}

function forFour(numbers: number[]): number[] {
  return [numbers, numbers, numbers, numbers].flat();
}

/** The keys as `mixItems` reads them. */
function keyTable(keys: ChannelRule['keys']): number[] {
  let sums: number[] = [];
  return keys.flatMap(([progress, value], i) => {
    if (!i) return forFour((sums = value.map(Math.fround)));
    const start = Math.fround(keys[i - 1][0]);
    // A little high, so that rounding never leaves an item short of a key.
    const rate = Math.min((1 + 2e-7) / (Math.fround(progress) - start), 1e38);
    // Each change is from the sum as the core rounds it, so errors don't add up and a key of 0 is exact.
    const changes = value.map((number, k) => Math.fround(number - sums[k]));
    sums = sums.map((sum, k) => Math.fround(sum + changes[k]));
    return [...forFour([start]), ...forFour([rate]), ...forFour(changes)];
  });
}

/** The arrays of one channel of a batch. */
export class ItemChannel {
  from!: Float32Array<ArrayBuffer>;
  to!: Float32Array<ArrayBuffer>;
  values!: Float32Array<ArrayBuffer>;
  readonly size: number;
  private readonly pointer: number;
  private readonly stride: number;
  private readonly keys: number;
  private readonly keysEnd: number;
  private readonly acceleration: number;
  /** Copies of `from` and `to`, for chunks at rest. */
  private readonly copies: number;
  private readonly inputs: Uint8Array;

  constructor(
    layout: ItemLayout,
    private readonly count: number,
    readonly rule: ChannelRule,
    readonly ranges: ItemEases,
    canRest: boolean,
  ) {
    const size = (this.size = rule.size);
    const length = (size > 4 ? count : inGroups(count)) * size;
    const keysLength = keyTable(rule.keys).length;
    this.keys = keysLength && layout.reserve(keysLength);
    this.keysEnd = this.keys + keysLength * 4;
    this.acceleration = rule.acceleration.length && layout.reserve(size * 4);
    this.pointer = layout.reserve(length);
    this.stride = layout.reserve(length) - this.pointer;
    layout.reserve(length);
    this.copies = canRest ? layout.reserve(this.stride / 2) : 0;
    this.inputs = new Uint8Array(canRest ? Math.ceil(count / CHUNK) : 0);
  }

  attach(memory: BatchMemory): void {
    const { keys, acceleration, isRotation } = this.rule;
    const view = (pointer: number, length: number): Float32Array<ArrayBuffer> =>
      memory.view(Float32Array, pointer, length);
    const arrays = [0, 1, 2].map((i) => view(this.pointer + i * this.stride, this.count * this.size));
    [this.from, this.to, this.values] = arrays;
    if (this.keys) {
      view(this.keys, (this.keysEnd - this.keys) / 4).set(keyTable(keys));
      this.from.fill(1);
      this.to.fill(1);
    }
    if (this.acceleration) view(this.acceleration, this.size * 4).set(forFour(acceleration.map((a) => a / 2e6)));
    if (isRotation) for (const array of arrays) for (let w = 3; w < array.length; w += 4) array[w] = 1;
  }

  /** The pointer to an item's results. */
  valuesAt(item: number): number {
    return this.pointer + 2 * this.stride + item * this.size * 4;
  }

  /** Writes the values of a chunk. The pointers are to that chunk's numbers. */
  mix(
    { kernels }: Slab,
    first: number,
    count: number,
    eased: number,
    progress: number,
    durations: number,
    retargeted: number,
  ): void {
    const { size, stride, keys, keysEnd, acceleration } = this;
    const from = this.pointer + first * size * 4;
    if (this.rule.isRotation) kernels.slerpItems(from, stride, count, eased);
    else
      kernels.mixItems(from, stride, count, size, eased, progress, durations, retargeted, keys, keysEnd, acceleration);
  }

  /** Remembers the inputs that a chunk's values have just come from. */
  rest(slab: Slab, first: number, count: number, eased: number): void {
    const { kernels } = slab;
    const bytes = inGroups(count) * 4;
    let inputs = FROM | TO;
    // A rotation's sign depends on both ends, and a NaN may come from either.
    if (kernels.holdsOnly(eased, bytes, ONE, ONE) && !this.rule.isRotation) inputs = TO;
    else if (kernels.holdsOnly(eased, bytes, 0, 0)) inputs = FROM;
    if (kernels.holdsNaN(this.valuesAt(first), count * this.size * 4)) inputs = FROM | TO;
    this.inputs[first / CHUNK] = inputs;
    this.wasWritten(slab, first, count);
  }

  /** Whether those inputs have changed since. */
  wasWritten({ kernels }: Slab, first: number, count: number): boolean {
    const { size, stride } = this;
    const inputs = this.inputs[first / CHUNK];
    const from = this.pointer + first * size * 4;
    const copy = this.copies + first * size * 4;
    const bytes = inGroups(count * size) * 4;
    const isFromNew = inputs & FROM && kernels.updateCopy(from, copy, bytes);
    return !!((inputs & TO && kernels.updateCopy(from + stride, copy + stride, bytes)) || isFromNew);
  }
}
