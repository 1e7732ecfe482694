// What the rest of the library knows of scopes. `Scope` itself is in src/scope/, so a bundle without it stays small.

/** @internal Something other than an animation that belongs to a scope: a drag or a listener. */
export interface ScopeMember {
  kill(): unknown;
  /** Without it, reverting the scope kills it. */
  revert?(): unknown;
  /** Told when it joins, and whenever the scope's speed changes. Both count the scopes around it too. */
  setSpeed?(timeScale: number, isPaused: boolean): void;
}

/** @internal A scope, as what is made inside it sees it. */
export interface Owner {
  /** The `Engine` of what names none. */
  readonly engine: object | undefined;
  /** Where the selectors of `tweenlane/dom` are looked up. */
  readonly selectorRoot: object | undefined;
  /** Changes when it is killed or reverted. */
  readonly generation: number;
  /** Holds a member until the scope is killed or reverted, or until `release`. */
  adopt(member: ScopeMember): void;
  release(member: ScopeMember): void;
  adoptAnimation(animation: never): void;
}

/** Ties an animation to its scope. */
export interface Membership {
  readonly scope: Owner;
  /** The animation's own, without the scope's. */
  readonly timeScale: number;
  /** Its scope has been killed since it joined. */
  readonly isOver: boolean;
  /** Its turn among those that scopes have paused; 0 if it isn't waiting for its scope. */
  readonly suspendedAt: number;
  /** Takes note of its own time scale, and returns the one that it is to run at. */
  scale(timeScale: number): number;
  /** Told after it is launched, and after each control call. */
  controlled(isPause: boolean): void;
  /** Told of a row that has read what its properties held. */
  began(row: object): void;
}

/** @internal `current` is the scope that new things belong to. Until `isUsed`, no animation has one. */
export const scopes = { current: null as Owner | null, isUsed: false };

/** @internal Calls `work` with `scope`, or none, as the current one. A member calls its user's listeners this way. */
export function inScope<Result>(scope: Owner | null, work: () => Result): Result {
  const outer = scopes.current;
  scopes.current = scope;
  try {
    return work();
  } finally {
    scopes.current = outer;
  }
}
