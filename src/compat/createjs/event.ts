import { callable, type Loose, type Props } from './classes';

class EventMembers {
  declare type: string;
  /** What dispatched the event. */
  declare target: Loose;
  /** What the running listener was added to. */
  declare currentTarget: Loose;
  /** 1 while capturing, 2 at the target, 3 while bubbling. */
  declare eventPhase: number;
  declare bubbles: boolean;
  declare cancelable: boolean;
  /** Milliseconds since 1970. */
  declare timeStamp: number;
  declare defaultPrevented: boolean;
  declare propagationStopped: boolean;
  declare immediatePropagationStopped: boolean;
  declare removed: boolean;

  preventDefault(): void {
    this.defaultPrevented = this.cancelable;
  }

  stopPropagation(): void {
    this.propagationStopped = true;
  }

  stopImmediatePropagation(): void {
    this.propagationStopped = this.immediatePropagationStopped = true;
  }

  /** Removes the listener that is running. */
  remove(): void {
    this.removed = true;
  }

  clone(): Event {
    return new Event(this.type, this.bubbles, this.cancelable);
  }

  set(props: Props): this {
    for (const name in props) (this as Props)[name] = props[name];
    return this;
  }

  toString(): string {
    return `[Event (type=${this.type})]`;
  }
}

export type Event = EventMembers;

function begin(event: Event, type: string, bubbles: boolean, cancelable: boolean, timeStamp: number): void {
  event.type = type;
  event.target = null;
  event.currentTarget = null;
  event.eventPhase = 0;
  event.bubbles = bubbles;
  event.cancelable = cancelable;
  event.timeStamp = timeStamp;
  event.defaultPrevented = false;
  event.propagationStopped = false;
  event.immediatePropagationStopped = false;
  event.removed = false;
}

/** What listeners receive. */
export const Event = /* @__PURE__ */ callable(function Event(type: string, bubbles?: boolean, cancelable?: boolean) {
  begin(this, type, !!bubbles, !!cancelable, Date.now());
}, EventMembers);

/** A plain event, made without reading the clock. */
export function eventAt(type: string, timeStamp: number): Event {
  const event = new EventMembers();
  begin(event, type, false, false, timeStamp);
  return event;
}
