import { EPSILON } from '../time/timing';
import type { Clock } from './clock';
import { Crossing } from './crossing';
import { DUE, RUNNING } from './flags';
import { liftedCount } from './offsets';
import { clockOf, type Playable } from './playable';
import { clockPosition } from './position';
import type { Scheduler } from './scheduler';
import { announceOverwritten, finishWrites, runOwnLanes } from './transitions';

/**
 * Advances every playing animation by `delta` milliseconds, writes their values, then fires their events. With
 * `holdsEvents`, those stay in the queue.
 */
export function runFrame(scheduler: Scheduler, delta: number, holdsEvents = false): void {
  const { scaled, unscaled, events, due } = scheduler;
  const firstEvent = events.length;
  const firstLifted = liftedCount();
  const depth = scheduler.enter(null);
  try {
    scheduler.justStarted = null;
    if (scheduler.overwritten.size) announceOverwritten(scheduler);
    scheduler.roots.compact();
    tick(scheduler, scaled, delta);
    tick(scheduler, unscaled, delta);

    scheduler.phase = 'boundaries';
    if (scheduler.offsets.size && (scaled.moves || unscaled.moves)) for (const stack of scheduler.offsets) stack.lift();
    if (due.length) {
      Crossing.frame(due, delta);
      scheduler.runDeferred();
    }

    scheduler.phase = 'lanes';
    if (scaled.moves) scaled.lanes.run(scaled);
    if (unscaled.moves) unscaled.lanes.run(unscaled);
    if (scheduler.largeRoots.size) scheduler.largeRoots.forEach(runLarge);
    finishWrites(scheduler, firstLifted);
    scheduler.runDeferred();

    if (holdsEvents) return;
    scheduler.phase = 'events';
    events.fire(firstEvent);
    scaled.watchers.notify();
    unscaled.watchers.notify();
    events.fire(firstEvent);
  } finally {
    if (due.length) due.length = 0;
    scheduler.phase = 'idle';
    scheduler.leaveTo(depth);
  }
}

function tick({ roots, due }: Scheduler, clock: Clock, delta: number): void {
  const rewound = clock.advance(delta * clock.scale);
  if (rewound) for (const root of roots.items) if (root && clockOf(root) === clock) root.origin -= rewound;
  const before = due.length;
  clock.alarms.ring(clock.now + EPSILON, roots.items, due);
  clock.moves = delta * clock.scale > 0 || due.length > before;
  if (clock.moves) clock.watchers.beginFrame();
}

function runLarge(root: Playable): void {
  if (!(root.flags & RUNNING) || !root.timing.timeScale || !clockOf(root).moves) return;
  root.flags |= DUE;
  runOwnLanes(root, clockPosition(root));
  root.flags &= ~DUE;
}
