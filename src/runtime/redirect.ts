// Lets a tween of one step set out again in its open lanes, where a new tween would only take the same properties over.
import { ARRIVED, DUE, HAS_LOST, PLAYING, RUNNING } from './flags';
import { perform } from './controls';
import { liftOffsets } from './offsets';
import { clockOf, forEachRow, type Playable } from './playable';
import { clockPosition } from './position';
import { addRegister, type Register } from './registers';
import { CONTESTED, PASSIVE, type Row } from './row';
import { isAssigned } from './row-values';
import { Playhead } from '../time/playhead';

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

/** Whether a top-level tween's lanes show its present, and it has all its properties with nobody about to take one. */
export function isUndisturbed(root: Playable): boolean {
  const { phase } = root.scheduler;
  if ((root.flags & (PLAYING | RUNNING | ARRIVED | DUE | HAS_LOST)) !== (PLAYING | RUNNING)) return false;
  if ((phase !== 'idle' && phase !== 'events') || root.extras.index?.lanes) return false;
  for (let row = root.firstRow; row; row = row.next) if (!row.block || row.flags & CONTESTED) return false;
  return true;
}

/** The progress that the lanes of an undisturbed tween have. */
export function laneProgress(root: Playable): number {
  return (clockOf(root).now - root.origin) / (root.length / root.timing.timeScale);
}

/** Whether the program has assigned a property of an undisturbed tween, whatever its setters and offsets do to it. */
export function hasAssignedPart(root: Playable): boolean {
  const head = new Playhead().at(clockPosition(root));
  let isFound = false;
  const look = (row: Row): void => {
    liftOffsets(row);
    for (let part = 0; part < row.sink.parts; part++) isFound ||= isAssigned(row, 1 << part, head.enter(root));
  };
  root.scheduler.guard(() => perform(root.scheduler, () => forEachRow(root, look)));
  return isFound;
}

/** Has an undisturbed tween, whose rows have been given new values, play from its start. */
export function setOutAgain(root: Playable): void {
  const { now, alarms } = clockOf(root);
  const span = root.length / root.timing.timeScale;
  root.at = 0;
  root.origin = now;
  alarms.set(root.listedAt, now + span);
  for (let row = root.firstRow; row; row = row.next) {
    const { slot } = row;
    const block = row.block!;
    const impulse = row.source?.impulse;
    block.setValues(slot, row.values);
    block.setTiming(slot, now, span);
    if (impulse) block.setVelocities(slot, impulse.velocities);
  }
}
