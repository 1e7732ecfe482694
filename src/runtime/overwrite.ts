import type { Key } from '../core/layouts';
import { PLAYING } from './flags';
import { forEachRow, rootOf, type Playable } from './playable';
import { hasFuture, positionOf } from './position';
import { addRegister, type Register } from './registers';
import { keptParts, OFFSET, partNamed, PASSIVE, type Row } from './row';
import { lose } from './takeover';
import { hold, interrupt } from './transitions';
import { Playhead } from '../time/playhead';

/** The rows of all playing animations by property, the waiting ones too. */
class RowRegister implements Register {
  private readonly byRecord = new WeakMap<object, Map<Key, Set<Row>>>();

  add(tree: Playable): void {
    forEachRow(tree, (row) => this.addRow(row));
  }

  addRow(row: Row): void {
    if ((row.flags & (PASSIVE | OFFSET)) === PASSIVE) return;
    let byName = this.byRecord.get(row.record);
    if (!byName) this.byRecord.set(row.record, (byName = new Map()));
    for (const name of row.sink.names) if (!byName.get(name)?.add(row)) byName.set(name, new Set([row]));
  }

  remove(tree: Playable): void {
    forEachRow(tree, (row) => row.sink.names.forEach((name) => this.rowsOf(row, name)?.delete(row)));
  }

  rowsOf({ record }: Row, name: Key): Set<Row> | undefined {
    return this.byRecord.get(record)?.get(name);
  }
}

let register: RowRegister | undefined;

/** Interrupts the other playing tweens and clips of a row's properties. The children of timelines just lose them. */
export function overwrite(row: Row): void {
  const root = rootOf(row.tween);
  const { scheduler } = root;
  const head = new Playhead();
  register ??= addRegister(new RowRegister());
  for (const name of row.sink.names) {
    for (const rival of [...(register.rowsOf(row, name) ?? [])]) {
      const other = rootOf(rival.tween);
      const part = partNamed(rival, name) & keptParts(rival);
      if (other === root || other.scheduler !== scheduler || !part) continue;
      scheduler.control(other, '', () => {
        if (!(other.flags & PLAYING) || !hasFuture(rival, other, positionOf(other), head)) return;
        hold(other);
        lose(rival, part, other);
        if (other === rival.tween && other.flags & PLAYING) interrupt(other, 0);
      });
    }
  }
}

/** For a tree that starts to play. `overwrite` on a timeline counts for all inside it. */
export function overwriteAll(tree: Playable): void {
  forEachRow(tree, (row) => overwrites(row.tween) && overwrite(row));
}

export function overwrites(animation: Playable): boolean {
  return animation.extras.overwrites || (animation.placement !== null && overwrites(animation.placement.parent));
}
