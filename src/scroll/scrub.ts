import { performGuarded } from '../runtime/controls';
import { Crossing } from '../runtime/crossing';
import { ARRIVED, DUE, HEARD, KILLED, REVERSED } from '../runtime/flags';
import { regain } from '../runtime/takeover';
import { hold, start, stop } from '../runtime/transitions';
import type { AbstractTween } from '../tween/abstract-tween';
import { forAll } from '../tween/removal';

export type Scrub = readonly [animation: AbstractTween, progress: number];

/**
 * Plays each animation to a progress in no time, and leaves it paused there. Unlike a seek, it fires what it passes.
 * Neighbours are written together, so that one which reads a style doesn't follow one that has changed another.
 */
export function scrubAll(scrubs: readonly Scrub[]): void {
  const groups: Scrub[][] = [];
  let last: AbstractTween | undefined;
  for (const scrub of scrubs) {
    // The events of one group would fire in the order of their times, and not of their animations.
    if (last?.scheduler !== scrub[0].scheduler || last.flags & HEARD) groups.push([]);
    groups[groups.length - 1].push(scrub);
    last = scrub[0];
  }
  forAll(groups, (group) => {
    const { scheduler } = group[0][0];
    performGuarded(scheduler, () => group.forEach(playTo));
  });
}

function playTo([animation, progress]: Scrub): void {
  const { totalDuration } = animation;
  const position = progress * totalDuration;
  const way = totalDuration ? position - animation.position : Math.ceil(progress) - animation.progress;
  if (!way || animation.placement || animation.flags & (KILLED | DUE) || totalDuration === Infinity) return;
  hold(animation);
  stop(animation);
  if (animation.reversed !== way < 0) animation.flags ^= REVERSED;
  regain(animation);
  start(animation, false);
  Crossing.single(animation, position, 'play', position === (way < 0 ? 0 : totalDuration));
  if (!(animation.flags & ARRIVED)) stop(animation);
}
