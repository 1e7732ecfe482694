import type { AbstractTween } from './abstract-tween';
import { KILLED } from './flags';
import { ownExtras, type Listener, type Listeners } from './options';

/** Errors are reported, never thrown. A listener that kills the animation silences the rest, unless `evenIfKilled`. */
export function callListeners(listeners: Listeners, animation: AbstractTween, evenIfKilled: boolean): void {
  if (typeof listeners === 'function') {
    try {
      listeners(animation);
    } catch (error) {
      animation.engine.report(error, animation);
    }
  } else if (listeners) {
    for (let i = 0; i < listeners.length && (evenIfKilled || !(animation.flags & KILLED)); i++) {
      callListeners(listeners[i], animation, true);
    }
  }
}

interface QueuedEvent {
  /** Milliseconds before the end of the update, negated. */
  readonly time: number;
  readonly animation: AbstractTween;
  readonly root: AbstractTween;
  readonly jumps: number;
  /** Null once it has fired. */
  action: Listener | null;
}

/** Events wait here until all values are written, then fire in the order in which they were reached. */
export class EventQueue {
  private readonly events: QueuedEvent[] = [];

  get length(): number {
    return this.events.length;
  }

  add(time: number, animation: AbstractTween, root: AbstractTween, action: Listener): void {
    const extras = ownExtras(root);
    extras.queued++;
    // Rounding keeps events of one moment in the order they were found, whatever arithmetic led to them.
    this.events.push({ time: Math.round(time * 1e7), animation, root, jumps: extras.jumps, action });
  }

  /** Moves the waiting events of `root` to the end of the queue, ahead of whatever is added next. */
  bringForward(root: AbstractTween): void {
    if (!root.extras.queued) return;
    for (const event of this.events.filter((event) => event.root === root && event.action)) {
      this.events.push({ ...event, time: -Infinity });
      event.action = null;
    }
  }

  /** Fires and removes the events from `first` on. Listeners may add more. */
  fire(first: number): void {
    const { events } = this;
    if (first === events.length) return;
    let sorted = first + 1;
    while (sorted < events.length && events[sorted - 1].time <= events[sorted].time) sorted++;
    if (sorted < events.length) {
      const inOrder = events.splice(first).sort((a, b) => a.time - b.time || 0);
      for (const event of inOrder) events.push(event);
    }
    for (let i = first; i < events.length; i++) {
      const { action, animation, root, jumps } = events[i];
      if (!action) continue;
      events[i].action = null;
      root.extras.queued--;
      if (root.extras.jumps === jumps && !(animation.flags & KILLED)) callListeners(action, animation, false);
    }
    events.length = first;
  }
}
