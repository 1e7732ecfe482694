import { afterWrites } from '../plugins/after-writes';
import type { AbstractTween } from '../tween/abstract-tween';
import { KILLED } from '../tween/flags';
import type { ClipTween } from './clip-tween';

/** Poses one actor from its clips: once, when the frame or the control call under way has rendered them all. */
export abstract class Director {
  private askers: ClipTween | ClipTween[] | null = null;
  private claims = false;

  /** Whether it directs the clips that are inside this top-level animation. */
  abstract isFor(root: AbstractTween): boolean;

  /** With `claims`, it takes its properties back from other clips. */
  request(tween: ClipTween, claims: boolean): void {
    const { askers } = this;
    this.claims ||= claims;
    if (!askers) {
      this.askers = tween;
      afterWrites(this.flush);
    } else if (Array.isArray(askers)) {
      askers.push(tween);
    } else if (askers !== tween) {
      this.askers = [askers, tween];
    }
  }

  protected abstract show(claims: boolean): void;

  private readonly flush = (): void => {
    const { askers, claims } = this;
    this.askers = null;
    this.claims = false;
    const alive = Array.isArray(askers) ? askers.find(({ flags }) => !(flags & KILLED)) : askers;
    if (!alive || alive.flags & KILLED) return;
    try {
      this.show(claims);
    } catch (error) {
      alive.engine.report(error, alive);
      for (const tween of [askers!].flat()) tween.kill();
    }
  };
}
