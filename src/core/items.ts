import { EASE_CIRC, EASE_PARAMS, EASE_POW, EASE_SHAPE, EASE_STEPS } from './abi';
import { easeValue, type LaneOwner } from './block';
import { easeArray } from './ease-arrays';
import type { EaseRecord } from './ease-record';
import { CHUNK, PROGRESS, RECORD, Slab, WIDE_PROGRESS } from './slab';

/** Stands for endless loops. It is even, so that a yoyo of no duration rests on its end values. */
const MAX_LOOPS = 2 ** 52;

/** The bytes of `length` f32 numbers, with room for a vector to reach past them. */
function padded(length: number): number {
  return Math.ceil(length / 4) * 16 + 16;
}

/** Circ, and the kinds from `EASE_POW` on, may be so steep that the rounding of an f32 progress would show. */
function isGentle({ kind }: EaseRecord): boolean {
  return (kind & EASE_SHAPE) < EASE_POW && (kind & EASE_SHAPE) !== EASE_CIRC;
}

/** The arrays of one batch, in a slab. */
export class Items {
  readonly from: Float32Array<ArrayBuffer>;
  readonly to: Float32Array<ArrayBuffer>;
  readonly values: Float32Array<ArrayBuffer>;
  readonly delay: Float32Array<ArrayBuffer>;
  readonly duration: Float32Array<ArrayBuffer>;
  private slab: Slab | null;
  private readonly pointer: number;
  private readonly stride: number;
  private readonly delays: number;
  private readonly durations: number;

  constructor(
    count: number,
    private readonly size: number,
    private readonly loops: number,
    private readonly isYoyo: boolean,
  ) {
    const stride = (this.stride = padded(count * size));
    [this.slab, this.pointer] = Slab.claim(3 * stride + 2 * padded(count));
    const { buffer } = this.slab.f64;
    this.delays = this.pointer + 3 * stride;
    this.durations = this.delays + padded(count);
    this.from = new Float32Array(buffer, this.pointer, count * size);
    this.to = new Float32Array(buffer, this.pointer + stride, count * size);
    this.values = new Float32Array(buffer, this.pointer + 2 * stride, count * size);
    this.delay = new Float32Array(buffer, this.delays, count);
    this.duration = new Float32Array(buffer, this.durations, count);
  }

  /** Writes the values at `time` of the items from `first` up to `end`. */
  evaluate(time: number, ease: LaneOwner['ease'], first: number, end: number): void {
    const { size, stride } = this;
    const loops = Math.min(this.loops, MAX_LOOPS);
    const isNarrow = typeof ease !== 'function' && isGentle(ease);
    // A user's ease may dispose of the batch.
    for (; first < end && this.slab; first += CHUNK) {
      const { slab } = this;
      const { kernels } = slab;
      const count = Math.min(CHUNK, end - first);
      const delays = this.delays + first * 4;
      const durations = this.durations + first * 4;
      if (isNarrow && !loops) kernels.timeItems(delays, durations, count, time, PROGRESS);
      else kernels.timeLoops(delays, durations, count, time, PROGRESS, WIDE_PROGRESS, loops, this.isYoyo ? 0.5 : 0);
      if (isNarrow) kernels.easeF32(load(slab, ease), PROGRESS, count);
      else this.easeWide(slab, ease, count);
      if (this.slab) kernels.mixItems(this.pointer + first * size * 4, stride, count, size, PROGRESS);
    }
  }

  release(): void {
    this.slab!.release();
    this.slab = null;
  }

  private easeWide(slab: Slab, ease: LaneOwner['ease'], count: number): void {
    // The records of the later kinds may be of any size, so they stay in the main memory.
    if (typeof ease !== 'function' && (ease.kind & EASE_SHAPE) <= EASE_STEPS) {
      slab.kernels.easeF64(load(slab, ease), WIDE_PROGRESS, count);
      return slab.kernels.narrowItems(WIDE_PROGRESS, count, PROGRESS);
    }
    const { buffer } = slab.f64;
    const progress = new Float64Array(buffer, WIDE_PROGRESS, count);
    const eased = new Float32Array(buffer, PROGRESS, count);
    if (typeof ease !== 'function') return easeArray(ease, progress, eased);
    // A copy, because the function may evaluate another batch of this slab.
    const results = progress.slice();
    for (let i = 0; i < count; i++) {
      const result = easeValue(ease, results[i]);
      // A user's formula may miss 0 by a rounding error, which unlike one beside 1 would survive narrowing.
      results[i] = results[i] === 0 && Math.abs(result) < 1e-12 ? 0 : result;
    }
    if (this.slab) eased.set(results);
  }
}

function load(slab: Slab, record: EaseRecord): number {
  if (slab.loaded === record) return RECORD;
  const { f64, u32 } = slab;
  const { kind, params } = (slab.loaded = record);
  u32[RECORD / 4] = kind;
  for (let i = 0; i < params.length; i++) f64[(RECORD + EASE_PARAMS) / 8 + i] = params[i];
  return RECORD;
}
