import type { LaneOwner } from './block';
import { easeChunk, readsNarrow } from './chunk-ease';
import { CHUNK, PROGRESS, Slab, WIDE_PROGRESS } from './slab';

/** Stands for endless loops. It is even, so that a yoyo of no duration rests on its end values. */
const MAX_LOOPS = 2 ** 52;

/** The bytes of `length` f32 numbers, with room for a vector to reach past them. */
function padded(length: number): number {
  return Math.ceil(length / 4) * 16 + 16;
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
    const isNarrow = readsNarrow(ease);
    // A user's ease may dispose of the batch.
    for (; first < end && this.slab; first += CHUNK) {
      const { slab } = this;
      const { kernels } = slab;
      const count = Math.min(CHUNK, end - first);
      const delays = this.delays + first * 4;
      const durations = this.durations + first * 4;
      if (isNarrow && !loops) kernels.timeItems(delays, durations, count, time, PROGRESS);
      else kernels.timeLoops(delays, durations, count, time, PROGRESS, WIDE_PROGRESS, loops, this.isYoyo ? 0.5 : 0);
      easeChunk(slab, ease, count);
      if (this.slab) kernels.mixItems(this.pointer + first * size * 4, stride, count, size, PROGRESS);
    }
  }

  release(): void {
    this.slab!.release();
    this.slab = null;
  }
}
