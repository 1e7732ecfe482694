import { AbstractTween } from '../tween/abstract-tween';
import type { Listener } from '../tween/options';
import type { Walk } from '../tween/walk';

/** A timeline's `call`: a child of no length that fires when it is crossed. */
export class Cue extends AbstractTween {
  constructor(
    private readonly timeline: AbstractTween,
    private readonly action: Listener,
  ) {
    super({ engine: timeline.engine }, 'call()');
  }

  get duration(): number {
    return 0;
  }

  renderPass(from: number, to: number, walk: Walk): number {
    if (walk.isPlaying && (from < 0 ? to >= 0 : from > 0 && to <= 0)) walk.queue(0, this.timeline, this.action);
    return 0;
  }
}
