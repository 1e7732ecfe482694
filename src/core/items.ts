import { BatchMemory } from './batch-memory';
import type { LaneOwner } from './block';
import { easeChunk, readsNarrow } from './chunk-ease';
import { CHUNK, FIRST_FREE, PROGRESS, WIDE_PROGRESS } from './slab';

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
  private readonly memory: BatchMemory;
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
    this.memory = new BatchMemory(3 * stride + 2 * padded(count));
    this.delays = FIRST_FREE + 3 * stride;
    this.durations = this.delays + padded(count);
    this.from = this.memory.view(Float32Array, FIRST_FREE, count * size);
    this.to = this.memory.view(Float32Array, FIRST_FREE + stride, count * size);
    this.values = this.memory.view(Float32Array, FIRST_FREE + 2 * stride, count * size);
    this.delay = this.memory.view(Float32Array, this.delays, count);
    this.duration = this.memory.view(Float32Array, this.durations, count);
  }

  /** Writes the values at `time` of the items from `first` up to `end`. */
  evaluate(time: number, ease: LaneOwner['ease'], first: number, end: number): void {
    const { size, stride } = this;
    const loops = Math.min(this.loops, MAX_LOOPS);
    const isNarrow = readsNarrow(ease);
    const slab = this.memory.open();
    try {
      for (; first < end; first += CHUNK) {
        const { kernels } = slab;
        const count = Math.min(CHUNK, end - first);
        const delays = this.delays + first * 4;
        const durations = this.durations + first * 4;
        if (isNarrow && !loops) kernels.timeItems(delays, durations, count, time, PROGRESS);
        else kernels.timeLoops(delays, durations, count, time, PROGRESS, WIDE_PROGRESS, loops, this.isYoyo ? 0.5 : 0);
        easeChunk(slab, ease, count);
        kernels.mixItems(FIRST_FREE + first * size * 4, stride, count, size, PROGRESS);
      }
    } finally {
      this.memory.close(slab, FIRST_FREE + 2 * stride);
    }
  }

  release(): void {
    this.memory.release();
  }
}
