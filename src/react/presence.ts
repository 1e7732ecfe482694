import { Scope } from '../dom/scope';
import { inScope } from '../runtime/scoping';
import type { AbstractTween } from '../tween/abstract-tween';
import type { Engine } from '../tween/engine';
import { Rewinder } from './rewinder';

/** Starts the animations of an entrance or an exit. It runs in `scope`, whose root is the element. */
export type Transition<E extends Element = HTMLElement> = (element: E, scope: Scope) => unknown;

/** Tells of each animation that is made in it. */
class WatchedScope extends Scope {
  constructor(private readonly onMade: (animation: AbstractTween) => void) {
    super();
  }

  override adoptAnimation(animation: AbstractTween): void {
    super.adoptAnimation(animation);
    this.onMade(animation);
  }
}

function isPlayingAlone(animation: AbstractTween): boolean {
  return !animation.parent && animation.state === 'playing';
}

/**
 * One element's stay on the page. Entering again undoes the exit rather than starting another entrance, whose `from`
 * would jump, and which may not move all that the exit has moved.
 */
export class Presence<E extends Element> {
  private readonly scope: Scope;
  /** Holds every exit since the element was last fully back. */
  private readonly exits: Scope;
  private readonly rewinder = new Rewinder();
  /** The scope of the exit that is under way. */
  private leaving: Scope | undefined;
  /** The entrance's animations that may yet move, and those of them that an exit has paused. */
  private readonly entrance = new Set<AbstractTween>();
  private suspended: AbstractTween[] = [];

  constructor(
    private readonly element: E,
    engine: Engine | undefined,
  ) {
    this.scope = inScope(null, () => new Scope({ root: element, engine }));
    this.exits = this.scope.run(() => new Scope());
  }

  enter(transition: Transition<E> | undefined): void {
    this.leaving?.pause();
    this.leaving = undefined;
    if (!this.rewinder.isEmpty) return this.rewinder.start(() => this.resume());
    this.resume();
    const scope = this.scope.run(() => new WatchedScope((animation) => this.noteEntrance(animation)));
    scope.run(() => transition?.(this.element, scope));
  }

  /** Calls `onEnd` however the exit ends, unless the element has entered again or been removed. */
  exit(transition: Transition<E> | undefined, onEnd: () => void): void {
    const { rewinder } = this;
    rewinder.stop();
    for (const animation of [...this.entrance].filter(isPlayingAlone)) this.suspended.push(animation.pause());

    const made: AbstractTween[] = [];
    let startsAt: number | undefined = rewinder.time;
    const note = (animation: AbstractTween): void => {
      made.push(animation);
      rewinder.add(animation, startsAt ?? rewinder.time);
    };
    const scope = (this.leaving = this.exits.run(() => new WatchedScope(note)));
    const result = scope.run(() => transition?.(this.element, scope)) as Partial<PromiseLike<unknown>> | undefined;
    startsAt = undefined;

    const awaited = typeof result?.then === 'function' ? [result] : made.filter(isPlayingAlone);
    if (!awaited.length) return onEnd();
    void Promise.all(awaited).finally(() => this.leaving === scope && onEnd());
  }

  /** Stops it all, and leaves the element as it was found. */
  revert(): void {
    this.leaving = undefined;
    this.rewinder.clear();
    this.scope.revert().pause();
  }

  private resume(): void {
    this.rewinder.clear();
    this.exits.revert();
    for (const animation of this.suspended.splice(0)) {
      if (animation.state === 'paused') animation[animation.reversed ? 'playReverse' : 'play']();
    }
  }

  private noteEntrance(animation: AbstractTween): void {
    const { entrance } = this;
    // Listeners may go on making animations for as long as the element stays.
    for (const earlier of entrance) {
      if (earlier.state !== 'finished' && earlier.state !== 'killed') break;
      entrance.delete(earlier);
    }
    entrance.add(animation);
  }
}
