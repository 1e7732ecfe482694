import type { Lanes } from '../core/lanes';
import { PropertyTable } from '../properties/property-table';
import { Intervals, type Listed } from '../time/roster';

/** Offsets that are taken off their object while others write to it. */
export interface Liftable {
  lift(): void;
}

/** Finds the rows of a timeline, or of a tween that has many, by property and by time. A few rows are just searched. */
export class RowIndex<Row extends Listed, Track> {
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
  private readonly tables = new Map<object, PropertyTable<Row>>();

  /** Some row for each property of a record. */
  tableOf(record: object): PropertyTable<Row> {
    let table = this.tables.get(record);
    if (!table) this.tables.set(record, (table = new PropertyTable()));
    return table;
  }

  dropIfEmpty(record: object): void {
    if (this.tables.get(record)!.isEmpty) this.tables.delete(record);
  }
}
