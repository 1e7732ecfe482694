import { callListeners } from './listeners';
import type { Playable } from './playable';

export function fireStart(animation: Playable): void {
  callListeners(animation.extras.start, animation);
}

export function fireLoop(animation: Playable): void {
  callListeners(animation.extras.loop, animation);
}

export function fireChange(animation: Playable): void {
  // One that is moving again gets its `change` with the other watchers.
  if (animation.extras.watchSlot < 0) callListeners(animation.extras.change, animation);
}

export function resolveFinished({ extras }: Playable, ended: boolean): void {
  if (!extras.waiting) return;
  extras.waiting.resolve(ended);
  extras.waiting = null;
}

export function fireComplete(animation: Playable): void {
  resolveFinished(animation, true);
  callListeners(animation.completeListeners, animation);
}
