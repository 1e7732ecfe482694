import { AbstractTween } from '../tween/abstract-tween';
import { ownExtras, type Extras } from '../tween/options';
import { AFTER, fireLoop, periodOf, render, tidy } from '../tween/playhead';
import type { Walk } from '../tween/walk';
import type { ClipTween } from './clip-tween';

/** The passes of a clip inside a slot of a given length. It is never played itself: its `ClipTween` renders it. */
export class ClipPasses extends AbstractTween {
  constructor(
    private readonly tween: ClipTween,
    readonly duration: number,
    { loops, loopMode, loopDelay }: Extras,
  ) {
    super({ engine: tween.engine, loopMode, loopDelay }, 'new ClipTween()');
    const extras = ownExtras(this);
    // A slot that ends with a pass shows that pass's end, and not the start of another.
    extras.loops = Math.min(loops, Math.max(0, Math.ceil(tidy(tween.duration / periodOf(this))) - 1 || 0));
    extras.loop = () => tween.state === 'killed' || fireLoop(tween);
  }

  /** Goes to a time of the slot, and has what lies on the way fired. */
  follow(time: number, walk: Walk): void {
    const { isLive } = walk;
    this.owningEngine = this.tween.engine;
    walk.isLive = false;
    const position = Math.min(time, this.tween.duration);
    render(this, position >= this.totalDuration && time > this.totalDuration ? AFTER : position, walk);
    walk.isLive = isLive;
  }

  renderPass(from: number, to: number, walk: Walk): number {
    this.tween.queueEvents(from, to, walk);
    return to;
  }
}
