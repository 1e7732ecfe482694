// Nothing can tell whether a view of some part of a memory is still held, so batches that shared one would keep each
// other's space. Each has a buffer to itself: a slab while few are taken, or else a plain buffer that is copied
// through a spare slab when it is evaluated.
import { FIRST_FREE, pagesFor, Slab } from './slab';

let slabsTaken = 0;
let collected: FinalizationRegistry<undefined> | undefined;

/** Chromium allows a page 124 memories. The last are kept for large batches, which lose most by being copied. */
function slabLimit(bytes: number): number {
  return 16 + 4 * Math.log2(pagesFor(bytes));
}

function tryToTake(bytes: number): Slab | null {
  try {
    return slabsTaken < slabLimit(bytes) ? Slab.take(bytes, true) : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The numbers of one batch. Pointers to them start at `FIRST_FREE`, wherever they are kept. */
export class BatchMemory {
  private readonly slab: Slab | null;
  private readonly words: Uint32Array<ArrayBuffer>;
  /** The batch, and each evaluation under way: a user's ease may dispose of the batch. */
  private users = 1;

  /** `bytes` of zeros, a multiple of 16, that no view has ever reached. */
  constructor(private readonly bytes: number) {
    const slab = (this.slab = tryToTake(bytes));
    if (slab) {
      this.words = new Uint32Array(slab.f64.buffer, FIRST_FREE, bytes / 4);
      (collected ??= new FinalizationRegistry(() => slabsTaken--)).register(this.words.buffer, undefined, this);
      slabsTaken++;
      return;
    }
    try {
      // A batch that could never be evaluated fails now.
      Slab.take(bytes, false).giveBack();
      this.words = new Uint32Array(bytes / 4);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new RangeError(`new Batch(): out of memory for ${bytes} bytes; dispose of other batches first`, { cause });
    }
  }

  /** Whether the kernels work on a copy of the numbers. */
  get isCopied(): boolean {
    return !this.slab;
  }

  /** A view of `length` numbers, which never moves. */
  view<View>(
    Kind: new (buffer: ArrayBuffer, at: number, length: number) => View,
    pointer: number,
    length: number,
  ): View {
    return new Kind(this.words.buffer, this.words.byteOffset + pointer - FIRST_FREE, length);
  }

  /** A slab that holds the numbers until `close`. */
  open(): Slab {
    if (this.slab) {
      this.users++;
      return this.slab;
    }
    const slab = Slab.take(this.bytes, false);
    slab.u32.set(this.words, FIRST_FREE / 4);
    return slab;
  }

  /** Keeps what the kernels wrote. */
  close(slab: Slab): void {
    if (this.slab) return this.release();
    this.words.set(slab.u32.subarray(FIRST_FREE / 4, (FIRST_FREE + this.bytes) / 4));
    slab.giveBack();
  }

  release(): void {
    if (!this.slab || --this.users) return;
    collected!.unregister(this);
    slabsTaken--;
    this.slab.cutOffViews();
    this.slab.giveBack();
  }
}
