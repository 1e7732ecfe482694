import { BLOCK_MAX_LANES, WORK_CLOCK } from './abi';
import { Block, endLease, type LaneOwner, type Lease } from './block';
import { f64 } from './heap';
import type { Layout } from './layouts';
import { enterWorkArea, leaveWorkArea, MAX_RESULTS } from './work-area';

/** Most layouts have a handful of lanes. */
const FIRST_CAPACITY = 4;
/** The core stores whole vectors, so up to this many numbers spill past a block's results. */
const SPILL = 4;

/** Gives back the memory of a page that was dropped while it still had lanes. */
let finalizer: FinalizationRegistry<Set<Lease>> | undefined;

function rethrow(error: unknown): never {
  throw error;
}

/** A block that knows where its results are. */
export class PageBlock extends Block {
  work = 0;

  /** Copies back the results of the slots from `slot` up to `end`. Only while its page is being visited. */
  write(slot: number, end: number): void {
    this.copyBack(this.work, slot, end);
  }
}

/**
 * A few hundred lanes, each at most four wide, that are evaluated together and then written in whatever order the
 * caller likes, with its own code in between. `Lanes` writes by layout, which is faster but shows in the order.
 */
export class LanePage {
  private readonly blocks: PageBlock[] = [];
  private readonly table = { filling: null as Block | null, report: rethrow };
  private leases: Set<Lease> | undefined = undefined;
  private areas = 0;

  /** Opens a lane, which has results from the next `evaluate` on. About `expected` lanes will share the page. */
  open(owner: LaneOwner, layout: Layout, target: object, expected: number): void {
    const most = Math.min((expected + 1) & ~1, BLOCK_MAX_LANES);
    // A page's first layout is often its only one.
    let capacity = this.blocks.length ? FIRST_CAPACITY : most;
    for (const block of this.blocks) {
      if (block.layout !== layout) continue;
      if (block.hasRoom) return block.open(owner, target, -1);
      capacity = Math.max(capacity, Math.min(block.count * 8, most));
    }
    const block = new PageBlock(this.table, layout, capacity);
    if (!this.leases) {
      finalizer ??= new FinalizationRegistry((leases) => leases.forEach(endLease));
      finalizer.register(this, (this.leases = new Set()));
    }
    this.leases.add(block.lease);
    this.blocks.push(block);
    block.open(owner, target, -1);
  }

  /** Fills the holes that closed lanes left, and frees empty blocks. Returns whether lanes may have moved. */
  compact(): boolean {
    // A block notes here that it has closed a lane.
    if (!this.table.filling) return false;
    this.table.filling = null;
    const { blocks } = this;
    let kept = 0;
    for (const block of blocks) {
      block.compact();
      if (block.count) {
        blocks[kept++] = block;
      } else {
        this.leases!.delete(block.lease);
        endLease(block.lease);
      }
    }
    blocks.length = kept;
    return true;
  }

  /** Evaluates every lane, after `compact`. The results last until `leave`. */
  evaluate(clock: number): void {
    const { blocks } = this;
    let area = 0;
    let room = 0;
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i];
      const size = (block.count * block.layout.width + SPILL + 1) & ~1;
      if (size > room) {
        area = enterWorkArea();
        this.areas++;
        room = MAX_RESULTS;
      }
      // Scratch space lies below the results, so each block goes below the last and overwrites only its scratch.
      room -= size;
      block.work = area + room * 8;
      f64[(block.work + WORK_CLOCK) >> 3] = clock;
      block.layout.warm?.(block.count);
      block.evaluate(block.work);
    }
  }

  leave(): void {
    for (; this.areas > 0; this.areas--) leaveWorkArea();
  }
}
