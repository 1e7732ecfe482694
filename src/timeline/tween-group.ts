import { checkFunction, checkObject, isObject, refuse } from '../core/checks';
import { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions } from '../tween/options';
import { Container } from './container';
import { staggerTimes, type StaggerOptions } from './stagger';

function toArray<T>(items: Iterable<T> | ArrayLike<T>, where: string, what: string): T[] {
  const isList = isObject(items) && (Symbol.iterator in items || 'length' in items);
  // A tween has a `length` too.
  if (!isList || items instanceof AbstractTween) refuse(where, what, items, 'a list');
  return Array.from(items);
}

/** Plays animations together, as one. It lasts as long as the longest. */
export class TweenGroup extends Container {
  constructor(children: Iterable<AbstractTween> = [], options?: AnimationOptions<TweenGroup>) {
    super(options, 'new TweenGroup()');
    this.addAll(toArray(children, 'new TweenGroup()', 'the children'), 0, 'new TweenGroup()');
    this.launch(options);
  }

  /** Makes an animation for each target, and groups them with their starts spread out. */
  static stagger<T>(
    targets: Iterable<T> | ArrayLike<T>,
    make: (target: T, index: number) => AbstractTween,
    options: StaggerOptions & AnimationOptions<TweenGroup> = {},
  ): TweenGroup {
    const list = toArray(targets, 'stagger()', 'the targets');
    checkFunction(make, 'stagger()', 'the function that makes each animation');
    const times = staggerTimes(list.length, checkObject(options, 'stagger()', 'the options'));
    const group = new TweenGroup([], { ...options, ease: undefined, paused: true });
    // One at a time, so that if `make` throws, those before it aren't left playing by themselves.
    list.forEach((target, index) => group.addAll([make(target, index)], times[index], 'stagger()'));
    return options.paused ? group : group.play();
  }

  /** Adds animations that start with the group. */
  add(...children: AbstractTween[]): this {
    this.addAll(children, 0, 'add()');
    return this;
  }

  private addAll(children: AbstractTween[], start: number, where: string): void {
    this.checkChildren(children, where);
    for (const child of children) this.place(child, start);
  }
}
