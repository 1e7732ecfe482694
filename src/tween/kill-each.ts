import { combineErrors } from '../core/checks';
import type { AbstractTween } from './abstract-tween';

/** Kills animations of any engines, and only then throws the errors that nobody has handled. */
export function killEach(animations: Iterable<AbstractTween>): void {
  const errors = [];
  for (const animation of animations) {
    try {
      animation.kill();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length) throw combineErrors(errors);
}
