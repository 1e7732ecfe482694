import { perform } from '../runtime/controls';
import { Crossing } from '../runtime/crossing';
import { ARRIVED, KILLED } from '../runtime/flags';
import { regain } from '../runtime/takeover';
import { hold, start, stop } from '../runtime/transitions';
import type { AbstractTween } from '../tween/abstract-tween';

/** Plays an animation to a progress in no time, and leaves it paused there. Unlike a seek, it fires what it passes. */
export function scrub(animation: AbstractTween, progress: number): void {
  const { totalDuration, scheduler } = animation;
  const position = progress * totalDuration;
  const way = totalDuration ? position - animation.position : Math.ceil(progress) - animation.progress;
  if (!way || animation.placement) return;
  animation.reversed = way < 0;
  scheduler.control(animation, 'onScroll()', () => {
    if (animation.flags & KILLED) return;
    hold(animation);
    perform(scheduler, () => {
      regain(animation);
      start(animation);
      Crossing.single(animation, position, 'play', position === (way < 0 ? 0 : totalDuration));
      if (!(animation.flags & ARRIVED)) stop(animation);
    });
  });
}
