import { callable, type Loose, type Props } from './classes';
import { Event } from './event';

/** A function, or an object with `handleEvent`. */
export type Listener = ((event: Loose, data?: Loose) => void) | { handleEvent(event: Loose, data?: Loose): void };
/** A list is replaced and never changed, so a dispatch needs no copy of it. */
type Lists = Record<string, readonly Listener[] | undefined>;

const CAPTURING = 1;
export const AT_TARGET = 2;
const BUBBLING = 3;

function callEach(dispatcher: EventDispatcher, list: readonly Listener[], event: Event, phase: number): void {
  try {
    event.currentTarget = dispatcher;
    event.eventPhase = phase;
  } catch {
    // A browser's own event may be passed on, and these are read-only there.
  }
  event.removed = false;
  for (let i = 0; i < list.length && !event.immediatePropagationStopped; i++) {
    const listener: Loose = list[i];
    if (listener.handleEvent) listener.handleEvent(event);
    else listener(event);
    if (event.removed) dispatcher.off(event.type, listener, phase === CAPTURING);
    event.removed = false;
  }
}

export class DispatcherMembers {
  declare _listeners: Lists | null;
  declare _captureListeners: Lists | null;
  declare off: DispatcherMembers['removeEventListener'];

  /** Gives an object or a prototype the methods of a dispatcher. */
  static initialize(target: object): void {
    for (const [name, method] of Object.entries(DispatcherMembers.prototype)) {
      if (name !== 'constructor' && name !== 'toString') (target as Props)[name] = method;
    }
  }

  /** Adding a listener again moves it to the end. */
  addEventListener<L extends Listener>(type: string, listener: L, useCapture?: boolean): L {
    const lists = useCapture ? (this._captureListeners ||= {}) : (this._listeners ||= {});
    if (lists[type]) this.removeEventListener(type, listener, useCapture);
    lists[type] = lists[type] ? [...lists[type], listener] : [listener];
    return listener;
  }

  /** Adds a listener with a `this`, a second argument, or for one event only. Returns what `off` needs. */
  on(type: string, listener: Listener, scope?: Loose, once?: boolean, data?: Loose, useCapture?: boolean): Listener {
    const { handleEvent } = listener as Loose;
    const self = scope || (handleEvent ? listener : this);
    const wrapper = (event: Event): void => {
      (handleEvent || listener).call(self, event, data);
      if (once) event.remove();
    };
    return this.addEventListener(type, wrapper, useCapture);
  }

  removeEventListener(type: string, listener: Listener, useCapture?: boolean): void {
    const lists = useCapture ? this._captureListeners : this._listeners;
    const rest = lists?.[type]?.filter((other) => other !== listener);
    if (rest?.length) lists![type] = rest;
    else if (rest) delete lists![type];
  }

  /** Removes the listeners of one type, or of all. */
  removeAllEventListeners(type?: string): void {
    if (!type) {
      this._listeners = this._captureListeners = null;
      return;
    }
    delete this._listeners?.[type];
    delete this._captureListeners?.[type];
  }

  /** Returns false if a listener called `preventDefault` on a cancelable event. */
  dispatchEvent(given: string | Props, bubbles?: boolean, cancelable?: boolean): boolean {
    let event: Event;
    if (typeof given !== 'string') event = given.target && given.clone ? given.clone() : given;
    else if (bubbles || this._listeners?.[given]) event = new Event(given, bubbles, cancelable);
    else return true;
    try {
      event.target = this;
    } catch {
      // Read-only on a browser's own event.
    }

    const ancestors: EventDispatcher[] | undefined = event.bubbles && (this as Props).parent ? [] : undefined;
    if (!ancestors) {
      this._dispatchEvent(event, AT_TARGET);
      return !event.defaultPrevented;
    }
    for (let node = (this as Props).parent; node; node = node.parent) ancestors.push(node);
    const visit = (nodes: EventDispatcher[], phase: number): void => {
      for (const node of nodes) if (!event.propagationStopped) node._dispatchEvent(event, phase);
    };
    visit([...ancestors].reverse(), CAPTURING);
    visit([this], AT_TARGET);
    visit(ancestors, BUBBLING);
    return !event.defaultPrevented;
  }

  hasEventListener(type: string): boolean {
    return !!(this._listeners?.[type] || this._captureListeners?.[type]);
  }

  /** Whether this or one of its `parent`s has a listener of the type. */
  willTrigger(type: string): boolean {
    let found = this.hasEventListener(type);
    for (let node = (this as Props).parent; node && !found; node = node.parent) found = node.hasEventListener(type);
    return found;
  }

  toString(): string {
    return '[EventDispatcher]';
  }

  _dispatchEvent(event: Event, phase: number): void {
    const capturing = phase <= AT_TARGET && this._captureListeners?.[event.type];
    if (capturing) callEach(this, capturing, event, phase);
    const others = phase >= AT_TARGET && this._listeners?.[event.type];
    if (others) callEach(this, others, event, phase);
  }

  static {
    this.prototype.off = this.prototype.removeEventListener;
  }
}

export type EventDispatcher = DispatcherMembers;
/** Listeners and events, with capturing and bubbling through `parent`. */
export const EventDispatcher = /* @__PURE__ */ callable(function EventDispatcher() {
  this._listeners = null;
  this._captureListeners = null;
}, DispatcherMembers);
