import { sortByTime } from '../time/sort';
import { KILLED } from './flags';
import { callListeners, type Subject } from './listeners';

/** What an event calls, with its animation. */
export type Action = (animation: never) => void;

interface QueuedEvent {
  readonly time: number;
  /** Of events at one time, those of the animation that was started earlier come first. */
  readonly order: number;
  readonly animation: Subject;
  readonly group: EventGroup | null;
  /** Null once it has fired or been cancelled. */
  action: Action | null;
}

/** The events of one top-level animation and its children that are still to fire. */
export class EventGroup {
  readonly events: QueuedEvent[] = [];
  waiting = 0;

  cancel(): void {
    for (const event of this.events) event.action = null;
    this.events.length = this.waiting = 0;
  }
}

/** Rounds a time, so that the events of one moment tie whatever arithmetic led to them. */
export function momentOf(time: number): number {
  return Math.round(time * 1e7);
}

function inOrder(a: QueuedEvent, b: QueuedEvent): number {
  return a.time - b.time || a.order - b.order;
}

/** Events wait here until all values are written, then fire in the order in which they were reached. */
export class EventQueue {
  private readonly events: QueuedEvent[] = [];

  get length(): number {
    return this.events.length;
  }

  add(time: number, order: number, animation: Subject, group: EventGroup | null, action: Action): void {
    const event = { time: momentOf(time), order, animation, group, action };
    this.events.push(event);
    if (!group) return;
    group.events.push(event);
    group.waiting++;
  }

  /** Moves the group's waiting events to the end of the queue, to fire before whatever is added next. */
  bringForward(group: EventGroup): void {
    const waiting = group.events.flatMap((event) => (event.action ? { ...event } : [])).sort(inOrder);
    group.cancel();
    for (const { animation, action } of waiting) this.add(-Infinity, 0, animation, group, action!);
  }

  /** Fires and removes the events from `first` on. Listeners may add more. */
  fire(first: number): void {
    const { events } = this;
    if (first >= events.length) return;
    sortByTime(events, first, events.length, inOrder);
    for (let i = first; i < events.length; i++) {
      const { action, animation, group } = events[i];
      if (!action) continue;
      events[i].action = null;
      if (group && !--group.waiting) group.events.length = 0;
      if (!(animation.flags & KILLED)) callListeners(action, animation);
    }
    events.length = first;
  }
}
