import type { Lanes } from '../core/lanes';
import type { Key } from '../core/layouts';
import { PropertyTable } from '../properties/property-table';
import { LAST_SERIAL, type ObjectRecord } from '../properties/record';
import { Intervals, type Listed } from '../time/roster';

/** Offsets that are taken off their object while others write to it. */
export interface Liftable {
  lift(): void;
}

interface Indexed extends Listed {
  readonly record: object;
  readonly sink: { readonly names: readonly Key[] };
}

let serials = 0;

/** Finds the rows of a timeline, or of a tween that has many, by property and by time. A few rows are just searched. */
export class RowIndex<Row extends Indexed, Track> {
  /** All its rows, with the positions between which each stays as it is. */
  readonly rows = new Intervals<Row>();
  /** The rows that the crossing under way has to look at. */
  expired: Row[] = [];
  readonly unsorted: Track[] = [];
  /** A large animation has lanes of its own, which run on its position. Seeking it then only evaluates them anew. */
  lanes: Lanes | null = null;
  /** The offsets on what those lanes write to. */
  readonly offsets = new Set<Liftable>();
  /** The row of a tween that was last found to have something left to move. */
  survivor: Row | null = null;
  private tables: Map<object, PropertyTable<Row>> | null = null;
  private readonly serial = Math.min(++serials, LAST_SERIAL);
  private lastRecord: object | null = null;
  private lastTable: PropertyTable<Row> | null = null;

  /**
   * `tableOf`, for a row that is about to be added. While rows come one object after another, as those of many targets
   * do, only the last object's table is kept.
   */
  tableToJoin(record: ObjectRecord<Row>): PropertyTable<Row> {
    if (record === this.lastRecord) return this.lastTable!;
    if (this.tables || !record.meet(this.serial)) return this.tableOf(record);
    this.lastRecord = record;
    return (this.lastTable = new PropertyTable());
  }

  /** Some row for each property of a record. */
  tableOf(record: object): PropertyTable<Row> {
    if (!this.tables) this.makeTables();
    let table = this.tables!.get(record);
    if (!table) this.tables!.set(record, (table = new PropertyTable()));
    return table;
  }

  dropIfEmpty(record: object): void {
    if (this.tableOf(record).isEmpty) this.tables!.delete(record);
  }

  private makeTables(): void {
    this.tables = new Map();
    this.lastRecord = this.lastTable = null;
    for (const row of this.rows.items) {
      if (!row) continue;
      const { names } = row.sink;
      const table = this.tableOf(row.record);
      for (let i = 0; i < names.length; i++) if (!table.get(names, i)) table.set(names, i, row);
    }
  }
}
