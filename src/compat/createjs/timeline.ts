import { AbstractTweenMembers, type AbstractTween, type AbstractTweenProps } from './abstract-tween';
import { callable, type Props } from './classes';

type Labels = Record<string, number>;

/** The options of a `Timeline`. */
export interface TimelineProps extends AbstractTweenProps {
  tweens?: AbstractTween[];
  labels?: Labels;
}

/** A child that loops for ever counts for one pass. */
function lengthOf({ duration, loop }: AbstractTween): number {
  return loop > 0 ? duration * (loop + 1) : duration;
}

class TimelineMembers extends AbstractTweenMembers {
  declare tweens: AbstractTween[];

  /** Takes tweens off the ticker and onto this timeline. Returns the last. */
  addTween<Child extends AbstractTween>(...tweens: Child[]): Child {
    for (const tween of tweens) {
      tween._parent?.removeTween(tween);
      this.tweens.push(tween);
      tween._parent = this;
      tween.paused = true;
      if (lengthOf(tween) > this._duration) this._duration = lengthOf(tween);
      if (this._raw >= 0) tween.setPosition(this._raw);
    }
    return tweens.at(-1) ?? null!;
  }

  /** Stops at the first that is not on this timeline, and then returns false. */
  removeTween(...tweens: AbstractTween[]): boolean {
    return tweens.every((tween) => {
      const index = this.tweens.lastIndexOf(tween);
      if (index < 0) return false;
      this.tweens.splice(index, 1);
      tween._parent = null;
      if (tween.duration >= this._duration) this.updateDuration();
      return true;
    });
  }

  /** To be called after a child has grown. */
  updateDuration(): void {
    this._duration = this.tweens.reduce((longest, tween) => Math.max(longest, lengthOf(tween) || 0), 0);
  }

  override toString(): string {
    return '[Timeline]';
  }

  override clone(): never {
    throw new Error('clone(): a Timeline has no copy; make a new one');
  }

  override _updatePosition(jump: boolean | undefined): void {
    const position = this._position;
    // Actions wait until every child has moved. A listener may remove children meanwhile.
    for (let i = 0, count = this.tweens.length; i < count; i++) this.tweens[i]?.setPosition(position, true, jump);
  }

  override _runActionsRange(from: number, to: number, jump: boolean | undefined, includeStart: boolean): true | void {
    const position = this._position;
    for (let i = 0, count = this.tweens.length; i < count; i++) {
      this.tweens[i]?._runActions(from, to, jump, includeStart);
      if (this._position !== position) return true;
    }
  }
}

type TimelineArguments =
  | [props?: TimelineProps | null]
  | [tweens: AbstractTween[] | null, labels?: Labels | null, props?: AbstractTweenProps | null];

export type Timeline = TimelineMembers;
/** Tweens that share one position. */
export const Timeline = /* @__PURE__ */ callable(
  function Timeline(...given: TimelineArguments) {
    const [first, labels, last] = given;
    const isSpread = Array.isArray(first) || (!first && given.length > 1);
    const props = (isSpread ? last : first) as TimelineProps | undefined;
    (this as Props).AbstractTween_constructor(props);
    this.tweens = [];
    for (const tween of (isSpread ? first : props?.tweens) || []) this.addTween(tween);
    this.setLabels(isSpread ? labels : props?.labels);
    this._init(props);
  },
  TimelineMembers,
  'AbstractTween',
);
