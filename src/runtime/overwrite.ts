import type { Key } from '../core/layouts';
import { Playhead } from '../time/playhead';
import { BEFORE } from '../time/timing';
import { INTERRUPTED, IS_CONTAINER, KILLED, PLAYING } from './flags';
import { isOffset, liftOffsets } from './offsets';
import { forEachRow, rootOf, type Playable } from './playable';
import { hasFuture, positionOf } from './position';
import { addRegister, type Register } from './registers';
import { keptParts, OFFSET, partNamed, PASSIVE, REACHED, type Row } from './row';
import { handOverEarly, letGo, loseAtOnce, regainParts, type Loss } from './takeover';
import { expireNeighbours } from './tracks';
import { hold, interruptQuietly, start } from './transitions';

/** What others have lost to an animation that has been started, but has yet to play. */
const losses = /* @__PURE__ */ new WeakMap<Playable, Loss[]>();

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
    losses.delete(tree);
    forEachRow(tree, (row) => this.removeRow(row));
  }

  removeRow(row: Row): void {
    for (const name of row.sink.names) this.rowsOf(row, name)?.delete(row);
  }

  rowsOf({ record }: Row, name: Key): Set<Row> | undefined {
    return this.byRecord.get(record)?.get(name);
  }
}

let register: RowRegister | undefined;

/** A name that a row of another animation shares with a row that overwrites. */
type Conflict = [rival: Row, name: Key, taker: Row];

/** Interrupts the other playing tweens and clips of the rows' properties. The children of timelines just lose them. */
export function overwrite(rows: readonly Row[], root: Playable): void {
  const byRoot = new Map<Playable, Conflict[]>();
  register ??= addRegister(new RowRegister());
  for (const row of rows) {
    for (const name of row.sink.names) {
      for (const rival of register.rowsOf(row, name) ?? []) {
        const other = rootOf(rival.tween);
        if (other === root || other.scheduler !== root.scheduler) continue;
        if (!byRoot.get(other)?.push([rival, name, row])) byRoot.set(other, [[rival, name, row]]);
      }
    }
  }
  for (const other of [...byRoot.keys()].sort((a, b) => a.listedAt - b.listedAt)) {
    root.scheduler.control(other, '', () => overwriteRoot(other, byRoot.get(other)!, root));
  }
}

function overwriteRoot(other: Playable, conflicts: Conflict[], winner: Playable): void {
  const head = new Playhead();
  const isAhead = ([rival, name]: Conflict): boolean =>
    (partNamed(rival, name) & keptParts(rival)) !== 0 && hasFuture(rival, other, positionOf(other), head);
  const ahead = other.flags & PLAYING ? conflicts.filter(isAhead) : [];
  if (!ahead.length) return;
  for (const [rival, name, taker] of ahead) handOverEarly(rival, name, taker, head);
  hold(other);

  const lost = lossesOf(other, conflicts, ahead);
  for (const [row, parts] of lost) noteLoss(winner, row, parts & keptParts(row));
  const hasNothingLeft = loseAtOnce(other, lost);
  if (other.flags & IS_CONTAINER) {
    for (const [row] of lost) takeShakeOff(row);
    release(other, conflicts, head);
  } else if (hasNothingLeft || !other.rowsBeside) {
    if (other.flags & PLAYING) interruptQuietly(other);
    forEachRow(other, takeShakeOff);
  }
}

/** A timeline loses what its children have yet to do. One of many targets stops whole, as its own tween would. */
function lossesOf(root: Playable, conflicts: Conflict[], ahead: Conflict[]): Loss[] {
  if (!root.rowsBeside) {
    return (root.flags & IS_CONTAINER ? ahead : conflicts).map(([rival, name]) => [rival, partNamed(rival, name)]);
  }
  const targets = new Set(ahead.map(([rival]) => root.rowsBeside!(rival)));
  return [...targets].flat().map((row) => [row, keptParts(row)]);
}

/** The value stays where it was stopped, so the ended steps that a loser was hiding must not show again. */
function release(root: Playable, conflicts: Conflict[], head: Playhead): void {
  for (const [rival, name] of conflicts) {
    const { names } = rival.sink;
    const owners = rival.record.ownersIn(root.scheduler);
    const owner = owners.get(names, names.indexOf(name));
    if (owner && rootOf(owner.tween) === root) owners.set(names, names.indexOf(name), null);
    if (!hasFuture(rival, root, root.at, head)) rival.flags &= ~REACHED;
  }
}

/** A shake or a punch that is cut short leaves nothing behind. */
function takeShakeOff(row: Row): void {
  if (!isOffset(row) || !row.sink.returns) return;
  liftOffsets(row);
  row.sink.amount = 0;
}

function noteLoss(winner: Playable, row: Row, part: number): void {
  if (winner.at === BEFORE && !losses.get(winner)?.push([row, part])) losses.set(winner, [[row, part]]);
}

/**
 * For an animation that joins a timeline before it has played: what it took may be its new siblings', and
 * in a timeline that isn't playing it has no right to anything.
 */
export function undoOverwrite(winner: Playable, willPlay: boolean): void {
  for (const [row, part] of (winner.at === BEFORE && losses.get(winner)) || []) {
    const root = rootOf(row.tween);
    if (root.flags & KILLED || (root.flags & INTERRUPTED && willPlay)) continue;
    root.scheduler.control(root, '', () => {
      hold(root);
      if (root.flags & INTERRUPTED) start(root);
      regainParts(row, part);
      letGo(row);
      root.extras.index?.rows.expire(row);
      for (let link = row.links; link; link = link.next) expireNeighbours(link, root.extras.index);
    });
  }
}

/** For a tree that starts to play. `overwrite` on a timeline counts for all inside it. */
export function overwriteAll(tree: Playable): void {
  const rows: Row[] = [];
  forEachRow(tree, (row) => overwrites(row.tween) && rows.push(row));
  overwrite(rows, rootOf(tree));
}

export function overwrites(animation: Playable): boolean {
  return animation.extras.overwrites || (animation.placement !== null && overwrites(animation.placement.parent));
}
