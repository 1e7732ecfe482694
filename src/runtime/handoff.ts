// What the runtime knows of the compositor. That itself is in src/dom/, so a bundle without elements stays small.

/** @internal Shows the future of some rows by itself, and has to hear of whatever may change that. */
export interface CompositorHooks {
  /** A program is about to use an engine, whose clock is behind if the ticker has been asleep. */
  catchUp(scheduler: object): void;
  /** Something other than the ticker is about to move an engine's clock. */
  beforeUpdate(scheduler: object): void;
  beforeTick(): void;
  /** Returns whether the ticker may sleep until it is resumed. */
  afterTick(): boolean;
  /** The timing or the content of an offered animation is changing. */
  recall(root: object): void;
  /** Takes everything back until the next tick. */
  recallAll(): void;
  /** A row is about to read or write an object that is handed off. */
  touch(row: object): void;
  /** The lanes of a large animation are about to run. */
  touchAll(root: object): void;
}

/** @internal */
export const handoff = { compositor: null as CompositorHooks | null };

/** @internal The playing top-level animations that ask for the compositor, on the engine that ticks itself. */
export const offered = /* @__PURE__ */ new Set<object>();
