// Lets a tween of one step start again in its open lanes, where a new tween would only take the same properties over.
import { Playhead } from '../time/playhead';
import { ARRIVED, DUE, HAS_LOST, PLAYING, RUNNING } from './flags';
import { performGuarded } from './controls';
import { liftOffsets } from './offsets';
import { clockOf, forEachRow, type Playable } from './playable';
import { positionOf } from './position';
import { addRegister, type Register } from './registers';
import { CONTESTED, PASSIVE, type Row } from './row';
import { isAssigned } from './row-values';
import { tiesOf } from './ties';

let register: Register | undefined;

/** From now on, an animation that is started marks the rows whose properties it may take in the next update. */
export function watchContests(): void {
  const add = (tree: Playable): void => forEachRow(tree, contest);
  register ??= addRegister({ add, addRow: contest, restart: add, remove() {} });
}

function contest({ flags, record, sink: { names }, tween }: Row): void {
  if (flags & PASSIVE) return;
  const owners = record.ownersIn(tween.scheduler);
  for (let i = 0; i < names.length; i++) {
    const owner = owners.get(names, i);
    if (owner && owner.tween !== tween) owner.flags |= CONTESTED;
  }
}

/** Whether a top-level tween has all its properties, and the clock's lanes have shown its present. */
export function isUndisturbed({ flags, scheduler: { phase }, extras: { index } }: Playable): boolean {
  if ((flags & (PLAYING | RUNNING | ARRIVED | DUE | HAS_LOST)) !== (PLAYING | RUNNING)) return false;
  return (phase === 'idle' || phase === 'events') && (index === null || !index.lanes);
}

/** Whether a row has a lane, and nobody is about to take a property of its. */
export function isUncontested({ block, flags }: Row): boolean {
  return block !== null && !(flags & CONTESTED);
}

/** Whether nobody moves a property of a row that has ended, or is about to. */
export function isLeftAlone(row: Row): boolean {
  const { scheduler } = row.tween;
  const owners = row.record.ownersIn(scheduler);
  return !row.sink.names.some((_, i, names) => owners.get(names, i)) && !tiesOf(row, scheduler).length;
}

/** Whether the program has assigned a property of a tween that is undisturbed or over, whatever its setters and offsets do to it. */
export function hasAssignedPart(root: Playable): boolean {
  const head = new Playhead().at(positionOf(root));
  let isFound = false;
  const look = (row: Row): void => {
    liftOffsets(row);
    for (let part = 0; part < row.sink.parts; part++) isFound ||= isAssigned(row, 1 << part, head.enter(root));
  };
  performGuarded(root.scheduler, () => forEachRow(root, look));
  return isFound;
}

/** Has a tween that is undisturbed play from its start. The caller has rewritten its rows and lanes. */
export function restartInPlace(root: Playable): void {
  const { now, alarms } = clockOf(root);
  root.at = 0;
  root.origin = now;
  alarms.postpone(root.listedAt, now + root.length / root.timing.timeScale);
}
