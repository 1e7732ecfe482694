import { callable, deprecate, type Props } from './classes';
import { Event } from './event';
import { EventDispatcher, type Listener } from './event-dispatcher';

/** How many ticks the measurements look back. */
const HISTORY = 100;

let interval = 50;
/** Cancels the timer or animation frame that is waiting. */
let cancel: (() => void) | undefined;

function newRun(): Record<'origin' | 'last' | 'pausedMs' | 'ticks' | 'pausedTicks', number> &
  Record<'starts' | 'costs', number[]> {
  return { origin: 0, last: 0, pausedMs: 0, ticks: 0, pausedTicks: 0, starts: [0], costs: [] };
}

/** What has happened since `init`. Its lists have the newest first. */
let run = /* @__PURE__ */ newRun();

function remember(list: number[], value: number): void {
  if (list.unshift(value) > HISTORY) list.pop();
}

function schedule(): void {
  if (cancel) return;
  const mode = Ticker.timingMode;
  const usesFrames = (mode === Ticker.RAF || mode === Ticker.RAF_SYNCHED) && 'requestAnimationFrame' in globalThis;
  const wake = (): void => {
    cancel = undefined;
    schedule();
    // A frame that comes a little early still counts, or 30 a second would fall to 20.
    const isEarly = usesFrames && mode === Ticker.RAF_SYNCHED && Ticker._getTime() - run.last < (interval - 1) * 0.97;
    if (!isEarly) Ticker._tick();
  };
  const id = usesFrames ? requestAnimationFrame(wake) : setTimeout(wake, interval);
  cancel = () => (usesFrames ? cancelAnimationFrame(id) : clearTimeout(id));
}

class TickerMembers {
  static RAF_SYNCHED = 'synched';
  static RAF = 'raf';
  static TIMEOUT = 'timeout';
  /** One of the three above. Timers by default. */
  static timingMode: string | null = null;
  /** Caps a tick's `delta`, in milliseconds; 0 for no cap. */
  static maxDelta = 0;
  /** Ticks go on while this is set, and say so in their `paused`. */
  static paused = false;
  static _inited = false;
  static _listeners = null;

  /** Milliseconds between ticks; 50 by default. */
  static get interval(): number {
    return interval;
  }

  static set interval(ms: number) {
    interval = ms;
  }

  /** Ticks a second. */
  static get framerate(): number {
    return 1000 / interval;
  }

  static set framerate(rate: number) {
    interval = 1000 / rate;
  }

  static setInterval = deprecate((ms) => void (Ticker.interval = ms), 'Ticker.setInterval');
  static getInterval = deprecate(() => interval, 'Ticker.getInterval');
  static setFPS = deprecate((rate) => void (Ticker.framerate = rate), 'Ticker.setFPS');
  static getFPS = deprecate(() => 1000 / interval, 'Ticker.getFPS');

  /** Starts ticking. The first listener does this. */
  static init(): void {
    if (Ticker._inited) return;
    Ticker._inited = true;
    run.origin = performance.now();
    schedule();
  }

  /** Stops ticking, and removes the tick listeners. */
  static reset(): void {
    cancel?.();
    cancel = undefined;
    run = newRun();
    Ticker.removeAllEventListeners('tick');
    Ticker._inited = false;
  }

  /** The mean milliseconds spent in the last `ticks` ticks (a second's worth by default), or -1. */
  static getMeasuredTickTime(ticks?: number): number {
    const costs = run.costs.slice(0, ticks || Math.trunc(Ticker.framerate));
    return costs.length ? costs.reduce((sum, cost) => sum + cost) / costs.length : -1;
  }

  /** The rate of the last `ticks` ticks (a second's worth by default), or -1. */
  static getMeasuredFPS(ticks?: number): number {
    const { starts } = run;
    const count = Math.min(starts.length - 1, ticks || Math.trunc(Ticker.framerate));
    return starts.length > 1 ? (1000 * count) / (starts[0] - starts[count]) : -1;
  }

  /** Milliseconds since `init`, or -1. `runTime` leaves out the time spent paused. */
  static getTime(runTime?: boolean): number {
    return Ticker._inited ? Ticker._getTime() - (runTime ? run.pausedMs : 0) : -1;
  }

  /** What `getTime` gave at the last tick. */
  static getEventTime(runTime?: boolean): number {
    return Ticker._inited ? run.last - (runTime ? run.pausedMs : 0) : -1;
  }

  /** The number of ticks so far. `pauseable` leaves out the paused ones. */
  static getTicks(pauseable?: boolean): number {
    return run.ticks - (pauseable ? run.pausedTicks : 0);
  }

  static _getTime(): number {
    return performance.now() - run.origin;
  }

  static _tick(): void {
    // A listener may reset the ticker.
    const current = run;
    const { paused, maxDelta } = Ticker;
    const time = Ticker._getTime();
    const elapsed = time - current.last;
    current.last = time;
    current.ticks++;
    if (paused) {
      current.pausedTicks++;
      current.pausedMs += elapsed;
    }
    const delta = Math.min(elapsed, maxDelta || Infinity);
    Ticker.dispatchEvent(new Event('tick').set({ delta, paused, time, runTime: time - current.pausedMs }));
    remember(current.costs, Ticker._getTime() - time);
    remember(current.starts, time);
  }
}

function makeTicker(): Omit<typeof TickerMembers, 'prototype'> & Omit<EventDispatcher, '_listeners'> {
  const ticker: Props = callable(function Ticker() {
    throw new TypeError('new Ticker(): there is one ticker; use its static members');
  }, TickerMembers);
  EventDispatcher.initialize(ticker);
  ticker.addEventListener = (type: string, listener: Listener, useCapture?: boolean) => {
    ticker.init();
    return EventDispatcher.prototype.addEventListener.call(ticker as EventDispatcher, type, listener, useCapture);
  };
  return ticker as ReturnType<typeof makeTicker>;
}

/** The heartbeat: dispatches `tick` events with `delta`, `paused`, `time` and `runTime`. */
export const Ticker = /* @__PURE__ */ makeTicker();
