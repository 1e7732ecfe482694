// What acts at once, as `set` does, ties with the animations that were started before it in the same frame, and wins.
import { Playhead } from '../time/playhead';
import { BEFORE } from '../time/timing';
import { perform } from './controls';
import { PLAYING, RUNNING } from './flags';
import { forEachRow, rootOf, type Playable } from './playable';
import { nextReach } from './position';
import { keptParts, partNamed, PASSIVE, type Row } from './row';
import type { Scheduler } from './scheduler';
import { loseAtOnce, type Loss } from './takeover';
import { interrupt } from './transitions';

function isJustStarted(root: Playable): boolean {
  return (root.flags & (PLAYING | RUNNING)) === PLAYING;
}

/** The rows on a record of the animations that have been started since the last update. Each is looked for once. */
function justStartedOn(record: object, scheduler: Scheduler): Row[] {
  const { items } = scheduler.roots;
  if (!scheduler.justStarted) {
    let next = items.length;
    while (next && (!items[next - 1] || isJustStarted(items[next - 1]!))) next--;
    scheduler.justStarted = { next, rows: new Map() };
  }
  const { justStarted } = scheduler;
  const { rows } = justStarted;
  const add = (row: Row): unknown =>
    row.flags & PASSIVE || rows.get(row.record)?.push(row) || rows.set(row.record, [row]);
  for (; justStarted.next < items.length; justStarted.next++)
    if (items[justStarted.next]) forEachRow(items[justStarted.next]!, add);
  const left = rows.get(record)?.filter((row) => keptParts(row) && isJustStarted(rootOf(row.tween)));
  if (left) rows.set(record, left);
  return left ?? [];
}

/** The rows that are to take a property of `row` as soon as the next update begins. */
export function tiesOf(row: Row, scheduler: Scheduler): Row[] {
  return justStartedOn(row.record, scheduler).filter((rival) => {
    const root = rootOf(rival.tween);
    if (rival.tween === row.tween || !row.sink.names.some((name) => partNamed(rival, name) & keptParts(rival)))
      return false;
    return nextReach(rival, root, root.at, Math.max(root.at, 0), new Playhead()) >= BEFORE;
  });
}

/** Has those rows' tweens lose the properties, as if they had been reached first. */
export function winTies(winner: Playable, scheduler: Scheduler): void {
  for (let row = winner.firstRow; row; row = row.next) {
    for (const rival of tiesOf(row, scheduler)) {
      const names = row.sink.names.filter((name) => partNamed(rival, name));
      const root = rootOf(rival.tween);
      const steps = justStartedOn(row.record, scheduler).filter(({ tween }) => tween === rival.tween);
      const losses = steps.flatMap((step) => names.map((name): Loss => [step, partNamed(step, name)]));
      const yieldTie = (): void => {
        if (
          loseAtOnce(
            root,
            losses.filter(([, part]) => part),
          ) &&
          isJustStarted(root)
        )
          interrupt(root, 0);
      };
      scheduler.control(root, '', () => perform(scheduler, yieldTie));
    }
  }
}
