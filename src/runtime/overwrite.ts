import type { Key } from '../core/layouts';
import { Playhead } from '../time/playhead';
import { BEFORE } from '../time/timing';
import { INTERRUPTED, IS_CONTAINER, KILLED, PLAYING } from './flags';
import { isOffset, liftOffsets } from './offsets';
import { forEachRow, rootOf, type Playable } from './playable';
import { hasFuture, positionOf } from './position';
import { addRegister, type Register } from './registers';
import { keptParts, OFFSET, partNamed, PASSIVE, REACHED, type Row } from './row';
import { bequeath, hasMoreToMove, letGo, lose, regainParts } from './takeover';
import { expireNeighbours } from './tracks';
import { hold, interrupt, start } from './transitions';

/** What others have lost to an animation that has been started, but has yet to play. */
const losses = /* @__PURE__ */ new WeakMap<Playable, [row: Row, part: number][]>();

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
    forEachRow(tree, (row) => row.sink.names.forEach((name) => this.rowsOf(row, name)?.delete(row)));
  }

  rowsOf({ record }: Row, name: Key): Set<Row> | undefined {
    return this.byRecord.get(record)?.get(name);
  }
}

let register: RowRegister | undefined;

/** A row that is overwritten, the name that it loses, and the row that takes that. */
type Loss = [rival: Row, name: Key, heir: Row];

/** Interrupts the other playing tweens and clips of the rows' properties. The children of timelines just lose them. */
export function overwrite(rows: readonly Row[], root: Playable): void {
  const byRoot = new Map<Playable, Loss[]>();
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
  for (const [other, shared] of byRoot) root.scheduler.control(other, '', () => defeat(other, shared, root));
}

function defeat(other: Playable, shared: Loss[], winner: Playable): void {
  const head = new Playhead();
  const isAhead = ([rival, name]: Loss): boolean =>
    (partNamed(rival, name) & keptParts(rival)) !== 0 && hasFuture(rival, other, positionOf(other), head);
  const ahead = other.flags & PLAYING ? shared.filter(isAhead) : [];
  if (!ahead.length) return;
  const isSchedule = (other.flags & IS_CONTAINER) !== 0;
  for (const [rival, name, heir] of ahead) bequeath(rival, name, heir, head);
  hold(other);
  if (other.rowsBeside) return defeatTargets(other, ahead, winner, head);
  for (const [rival, name] of isSchedule ? ahead : shared) {
    noteLoss(winner, rival, partNamed(rival, name) & keptParts(rival));
    lose(rival, partNamed(rival, name), other);
    calm(rival);
  }
  if (isSchedule) return release(other, shared, head);
  if (other.flags & PLAYING) interrupt(other, 0);
  forEachRow(other, calm);
}

/** The value stays where it was stopped, so the ended steps that a loser was hiding must not show again. */
function release(root: Playable, shared: Loss[], head: Playhead): void {
  for (const [rival, name] of shared) {
    const { names } = rival.sink;
    const owners = rival.record.ownersIn(root.scheduler);
    const owner = owners.get(names, names.indexOf(name));
    if (owner && rootOf(owner.tween) === root) owners.set(names, names.indexOf(name), null);
    if (!hasFuture(rival, root, root.at, head)) rival.flags &= ~REACHED;
  }
}

/** In an animation of many targets, each target is overwritten as its own tween would be. */
function defeatTargets(other: Playable, ahead: Loss[], winner: Playable, head: Playhead): void {
  for (const row of [...new Set(ahead.map(([rival]) => other.rowsBeside!(rival)))].flat()) {
    noteLoss(winner, row, keptParts(row));
    lose(row, keptParts(row), other);
  }
  if (other.flags & PLAYING && !hasMoreToMove(other, ahead[0][0], { head, time: 0 })) interrupt(other, 0);
}

/** A shake or a punch that is cut short leaves nothing behind. */
function calm(row: Row): void {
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
