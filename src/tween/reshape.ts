import { flushWrites } from '../plugins/after-writes';
import type { AbstractTween } from './abstract-tween';
import { DUE } from './flags';
import { NO_EXTRAS } from './options';
import { anchor, hold } from './playback';
import { BEFORE, isMirrored, renderAt, tidy, timeIn } from './playhead';
import { Walk } from './walk';

/**
 * Makes a change to an animation's content, speed or direction, such that its top-level ancestor stays at the same
 * time in the same pass.
 */
export function reshape(animation: AbstractTween, change: () => void): void {
  const { root, engine } = animation;
  if (root.elapsed === BEFORE) {
    change();
    if (root.extras !== NO_EXTRAS) root.extras.reshapes++;
    for (let { placement } = animation; placement; { placement } = placement.parent) placement.measure();
    return anchor(root);
  }
  engine.guard(() => {
    Walk.settle(root);
    hold(root);
    const line: { each: AbstractTween; duration: number; time: number }[] = [];
    for (let each: AbstractTween | null = animation; each; each = each.parent) {
      line.push({ each, duration: each.duration, time: timeIn(each, each.pass, each.elapsed) });
    }
    change();
    if (root.extras !== NO_EXTRAS) root.extras.reshapes++;
    for (const { each, duration, time } of line) {
      if (each.duration !== duration && time !== BEFORE) {
        const kept = Math.min(time, duration, each.duration);
        each.elapsed = isMirrored(each, each.pass) ? tidy(each.duration - kept) : kept;
      }
      each.placement?.measure();
    }
    anchor(root);
    if (animation !== root) animation.markDue();
    if (root.flags & DUE) settle(root, root.pass, root.elapsed);
  });
}

/** Writes the values of a held top-level animation at one moment, and fires nothing. */
export function settle(root: AbstractTween, pass: number, elapsed: number): void {
  const walk = Walk.begin(root);
  renderAt(root, pass, elapsed, walk);
  walk.end();
  flushWrites(root.engine);
}
