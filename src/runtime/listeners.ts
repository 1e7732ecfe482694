import { KILLED } from './flags';
import { scopes, type Membership } from './scoping';

/** What listeners are called with. */
export interface Subject {
  readonly flags: number;
  readonly extras?: { readonly membership?: Membership | null };
  readonly scheduler: { report(error: unknown, animation: never): void };
}

type Listener = (...args: never[]) => void;

/** Listeners in the order they were added. Adding and removing take constant time, even while they are being called. */
export class ListenerList<L extends Listener> {
  private readonly inOrder = new Map<number, L>();
  private readonly keysOf = new Map<L, number[]>();
  private added = 0;

  get size(): number {
    return this.inOrder.size;
  }

  add(listener: L): this {
    if (!this.keysOf.get(listener)?.push(this.added)) this.keysOf.set(listener, [this.added]);
    this.inOrder.set(this.added++, listener);
    return this;
  }

  remove(listener: L): void {
    for (const key of this.keysOf.get(listener) ?? []) this.inOrder.delete(key);
    this.keysOf.delete(listener);
  }

  /** Visits those that are there now and still there at their turn. */
  forEach(visitor: (listener: L) => void): void {
    const { added } = this;
    this.inOrder.forEach((listener, key) => key < added && visitor(listener));
  }
}

/** Most events have one listener or none, and need no list. */
export type Listeners = Listener | ListenerList<Listener> | null;

export function withListener(listeners: Listeners, listener: Listener): Listeners {
  if (!listeners) return listener;
  return (typeof listeners === 'function' ? new ListenerList().add(listeners) : listeners).add(listener);
}

export function withoutListener(listeners: Listeners, listener: Listener): Listeners {
  if (!(listeners instanceof ListenerList)) return listeners === listener ? null : listeners;
  listeners.remove(listener);
  return listeners.size ? listeners : null;
}

/** Errors are reported, never thrown. A listener that kills the animation silences the rest, unless `evenIfKilled`. */
export function callListeners(listeners: Listeners, animation: Subject, evenIfKilled = false): void {
  if (typeof listeners !== 'function') return listeners ? callEach(listeners, animation, evenIfKilled) : undefined;
  const outer = scopes.current;
  // What a listener makes belongs to the scope of its animation.
  if (scopes.isUsed) scopes.current = animation.extras?.membership?.scope ?? null;
  try {
    listeners(animation as never);
  } catch (error) {
    animation.scheduler.report(error, animation as never);
  } finally {
    scopes.current = outer;
  }
}

function callEach(listeners: ListenerList<Listener>, animation: Subject, evenIfKilled: boolean): void {
  listeners.forEach((listener) => (evenIfKilled || !(animation.flags & KILLED)) && callListeners(listener, animation));
}
