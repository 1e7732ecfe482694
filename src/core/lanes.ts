import { BLOCK_MAX_LANES, WORK_CLOCK } from './abi';
import { Block, freeAllocation, type LaneOwner, type Allocation } from './block';
import { f64 } from './heap';
import type { Layout } from './layouts';
import { enterWorkArea, leaveWorkArea, MAX_RESULTS } from './work-area';

/** The blocks of one layout. */
interface Table {
  readonly layout: Layout;
  readonly blocks: Block[];
  /** Where the next lane opens, if it has room. */
  filling: Block | null;
  /** The blocks before this one were full when last looked at. */
  searched: number;
  report(error: unknown): void;
}

/** Gives back the memory of an engine that was dropped while it still had lanes. */
let finalizer: FinalizationRegistry<Set<Allocation>> | undefined;

/** All the lanes that run on one clock. */
export class Lanes {
  private readonly tables: Table[] = [];
  private readonly tableOf = new Map<Layout, Table>();
  /** An empty block, without which V8 would forget the shape of blocks, and its code for them, in a quiet spell. */
  specimen: Block | null = null;
  private lastTable: Table | null = null;
  private allocations: Set<Allocation> | undefined = undefined;

  /** `report` gets the errors that have no open lane to blame. */
  constructor(private readonly report: (error: unknown) => void) {}

  /**
   * Opens a lane, to be filled in through the block that is returned. `index` is -1 unless the layout's keys are
   * offsets in an array. Never call this during `run`.
   */
  open(owner: LaneOwner, layout: Layout, target: object | null, index: number): Block {
    let table = this.lastTable?.layout === layout ? this.lastTable : this.tableOf.get(layout);
    if (!table) {
      table = { layout, blocks: [], filling: null, searched: 0, report: this.report };
      this.tableOf.set(layout, table);
      this.tables.push(table);
    }
    this.lastTable = table;
    const block = table.filling?.hasRoom ? table.filling : (table.filling = this.findRoom(table));
    block.open(owner, target, index);
    return block;
  }

  /** Evaluates every lane at `clock.now` and copies the results back, a block at a time while they are in cache. */
  run(clock: { readonly now: number }): void {
    const { tables } = this;
    if (!tables.length) return;
    const work = enterWorkArea();
    f64[(work + WORK_CLOCK) >> 3] = clock.now;
    let kept = 0;
    try {
      for (let i = 0; i < tables.length; i++) {
        if (this.runTable(tables[i], work)) tables[kept++] = tables[i];
        else this.tableOf.delete(tables[i].layout);
      }
    } finally {
      leaveWorkArea();
    }
    if (kept < tables.length) tables.length = kept;
    this.lastTable = null;
  }

  shiftTime(by: number): void {
    for (const { blocks } of this.tables) for (const block of blocks) block.shiftTime(by);
  }

  /** Returns whether the table still has lanes. */
  private runTable(table: Table, work: number): boolean {
    const { blocks } = table;
    let kept = 0;
    let lanes = 0;
    for (let i = 0; i < blocks.length; i++) lanes += blocks[i].count;
    table.layout.warm?.(lanes);
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i];
      block.compact();
      if (block.count) {
        blocks[kept++] = block;
        block.evaluate(work);
        block.copyBack(work, 0, block.count);
      } else {
        this.allocations!.delete(block.allocation);
        freeAllocation(block.allocation);
        this.specimen = block;
      }
    }
    if (kept < blocks.length) blocks.length = kept;
    table.filling = null;
    table.searched = 0;
    return kept > 0;
  }

  private findRoom(table: Table): Block {
    const { blocks, layout } = table;
    for (; table.searched < blocks.length; table.searched++) {
      if (blocks[table.searched].hasRoom) return blocks[table.searched];
    }
    // Blocks start small, because most layouts of most programs have a handful of lanes.
    const capacity = Math.min(8 * 4 ** blocks.length, BLOCK_MAX_LANES, (MAX_RESULTS / layout.width) & ~1);
    const block = new Block(table, layout, capacity);
    if (!this.allocations) {
      finalizer ??= new FinalizationRegistry((allocations) => allocations.forEach(freeAllocation));
      finalizer.register(this, (this.allocations = new Set()));
    }
    this.allocations.add(block.allocation);
    blocks.push(block);
    return block;
  }
}
