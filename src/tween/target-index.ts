import type { AbstractTween } from './abstract-tween';
import { allEngines } from './engine';

/** An engine's playing tweens by target, children of timelines included. Programs that never ask don't pay for it. */
export class TargetIndex {
  private readonly byTarget = new Map<object, Set<AbstractTween>>();

  add(animation: AbstractTween): void {
    animation.visit((each: AbstractTween & { target?: object }) => {
      if (each.target)
        this.byTarget.set(each.target, (this.byTarget.get(each.target) ?? new Set<AbstractTween>()).add(each));
    });
  }

  remove(animation: AbstractTween): void {
    animation.visit((each: AbstractTween & { target?: object }) => {
      const tweens = each.target && this.byTarget.get(each.target);
      if (tweens?.delete(each) && !tweens.size) this.byTarget.delete(each.target!);
    });
  }

  /** The animations of `target` in all engines that are playing or belong to a playing parent. */
  static find(target: object): AbstractTween[] {
    return allEngines().flatMap((engine) => {
      if (!engine.index) {
        engine.index = new TargetIndex();
        for (const root of engine.roots()) engine.index.add(root);
      }
      return [...(engine.index.byTarget.get(target) ?? [])];
    });
  }
}
