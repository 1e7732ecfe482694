import { pause, perform } from '../runtime/controls';
import {
  FINISHED,
  HAS_FOLDED,
  INTERRUPTED,
  IS_CONTAINER,
  KILLED,
  OVERWRITES,
  PLAYING,
  UNSCALED,
} from '../runtime/flags';
import { Offset, unfoldAll } from '../runtime/offsets';
import { overwriteAll } from '../runtime/overwrite';
import { forEachRow, noteBegun, rootOf, type Playable } from '../runtime/playable';
import { registers, type Register } from '../runtime/registers';
import type { Row } from '../runtime/row';
import { scopes, type Membership, type Owner } from '../runtime/scoping';
import { hold, start, stop } from '../runtime/transitions';
import { BEFORE } from '../time/timing';
import type { AbstractTween } from '../tween/abstract-tween';
import { setTiming } from '../tween/options';
import { isKilled } from '../tween/removal';

/** What an animation needs of its scope. */
export interface AnimationOwner extends Owner {
  /** Its time scale and whether it is paused, counting the scopes around it. */
  readonly speed: number;
  readonly isStill: boolean;
  /** Holds an animation that may yet move, or lets go of one that has stopped. */
  keep(member: ScopedAnimation, isKept: boolean): void;
  remember(row: Row): void;
}

let suspensions = 0;

/** Gives one animation the speed and the pauses of its scope, while it is a top-level one. */
export class ScopedAnimation implements Membership {
  timeScale: number;
  suspendedAt = 0;
  private readonly generation: number;

  constructor(
    readonly scope: AnimationOwner,
    readonly animation: AbstractTween,
  ) {
    this.timeScale = animation.timing.timeScale;
    this.generation = scope.generation;
    if (!scopes.isUsed) registers.push(new ScopeRegister());
    scopes.isUsed = true;
  }

  get isOver(): boolean {
    return this.generation !== this.scope.generation;
  }

  scale(timeScale: number): number {
    this.timeScale = timeScale;
    return (this.animation.flags & (PLAYING | UNSCALED)) === PLAYING ? timeScale * this.scope.speed : timeScale;
  }

  controlled(isPause: boolean): void {
    const { animation } = this;
    if (isPause) this.suspendedAt = 0;
    if (!(animation.flags & PLAYING) || !this.scope.isStill) return;
    hold(animation);
    stop(animation);
    this.suspendedAt = ++suspensions;
  }

  began(row: Row): void {
    if (!this.isOver) this.scope.remember(row);
  }

  /** Pauses, resumes or retimes it, as its scope now asks. */
  catchUp(): void {
    const { animation, scope } = this;
    if (isKilled(animation)) return;
    animation.scheduler.control(animation, '', () => {
      if (animation.placement || animation.flags & KILLED) {
        this.suspendedAt = 0;
      } else if (!(animation.flags & PLAYING)) {
        if (this.suspendedAt && !scope.isStill) resume(animation);
      } else if (scope.isStill) {
        this.suspendedAt = ++suspensions;
        pause(animation);
      } else {
        animation.timeScale = this.timeScale;
      }
    });
  }
}

/** Unlike `play`, it takes back nothing that it had lost, and overwrites only if it has yet to play. */
function resume(root: Playable): void {
  start(root);
  if (root.flags & HAS_FOLDED) perform(root.scheduler, () => unfoldAll(root));
  if (root.flags & OVERWRITES && root.at === BEFORE) perform(root.scheduler, () => overwriteAll(root));
}

function membershipOf({ extras }: Playable): ScopedAnimation | null {
  return extras.membership as ScopedAnimation | null;
}

/** A shake or a punch changes a value only if it is paused half-way. */
function noteLeftover(row: Row): void {
  const { sink } = row;
  if (sink instanceof Offset && sink.returns && !sink.blends && sink.amount) noteBegun(row);
}

/** Tells the scopes which of their animations start and stop. */
class ScopeRegister implements Register {
  add(tree: Playable): void {
    const member = membershipOf(tree);
    if (member) {
      member.suspendedAt = 0;
      setTiming(tree, 'timeScale', member.scale(member.timeScale));
    }
    tree.visit((each) => membershipOf(each)?.scope.keep(membershipOf(each)!, true));
  }

  remove(tree: Playable): void {
    const member = membershipOf(tree);
    if (member) setTiming(tree, 'timeScale', member.timeScale);
    if (!(tree.flags & (FINISHED | INTERRUPTED | KILLED))) {
      if (member || tree.flags & IS_CONTAINER) forEachRow(tree, noteLeftover);
      return;
    }
    // One that is let go learns from its root, when that is next used, that the scope has been killed.
    const rootScope = membershipOf(rootOf(tree))?.scope;
    tree.visit((each) => {
      const own = membershipOf(each);
      if (own && (each.flags & KILLED || own.scope === rootScope)) own.scope.keep(own, false);
    });
  }
}
