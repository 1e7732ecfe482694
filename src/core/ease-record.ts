import { EASE_BUCKET, EASE_BUCKETS, EASE_PARAMS } from './abi';
import { allocate, f64, kernels, release, u32 } from './heap';

/** Records that nothing uses stay in memory until this many others have fallen idle. */
const IDLE_RECORDS = 128;

const idle: (EaseRecord | undefined)[] = [];
let nextIdle = 0;
let nextBucket = 0;
let scratch = 0;

/** An ease that the core evaluates: a kind from `assembly/ease-kinds.ts` and that kind's parameters. */
export class EaseRecord {
  private pointer = 0;
  private users = 0;
  private end: number | undefined = undefined;
  private isListedIdle = false;

  constructor(
    readonly kind: number,
    readonly params: ArrayLike<number> = [],
  ) {}

  /** Keeps the record in the core's memory until the matching `unpin`, and returns where it is. */
  pin(): number {
    if (!this.pointer) {
      const pointer = (this.pointer = allocate(this.bytes));
      u32[pointer >> 2] = this.kind;
      u32[(pointer + EASE_BUCKET) >> 2] = nextBucket = (nextBucket + 1) % EASE_BUCKETS;
      f64.set(this.params, (pointer + EASE_PARAMS) >> 3);
    }
    this.users++;
    return this.pointer;
  }

  unpin(): void {
    if (--this.users || this.isListedIdle) return;
    idle[nextIdle]?.evict();
    idle[nextIdle] = this;
    nextIdle = (nextIdle + 1) % IDLE_RECORDS;
    this.isListedIdle = true;
  }

  valueAt(progress: number): number {
    return progress === 1 ? (this.end ??= this.evaluate(1)) : this.evaluate(progress);
  }

  private evaluate(progress: number): number {
    scratch ||= allocate(16);
    const record = this.pin();
    f64[scratch >> 3] = f64[(scratch >> 3) + 1] = progress;
    kernels.easeF64(record, scratch, 1);
    this.unpin();
    return f64[scratch >> 3];
  }

  private get bytes(): number {
    return EASE_PARAMS + this.params.length * 8;
  }

  private evict(): void {
    this.isListedIdle = false;
    if (this.users) return;
    release(this.pointer, this.bytes);
    this.pointer = 0;
  }
}
