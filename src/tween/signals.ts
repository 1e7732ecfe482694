import type { AbstractTween } from './abstract-tween';
import { killEach } from './kill-each';

// One listener for each signal, however many animations share it.
const followers = /* @__PURE__ */ new WeakMap<AbortSignal, Set<AbstractTween>>();

export function followSignal(animation: AbstractTween): void {
  const { signal } = animation.extras;
  if (signal) (followers.get(signal) ?? listenTo(signal)).add(animation);
}

/** A long-lived signal must not keep finished animations alive; they look at it when they are next used. */
export function ignoreSignal(animation: AbstractTween): void {
  const { signal } = animation.extras;
  if (signal) followers.get(signal)?.delete(animation);
}

function listenTo(signal: AbortSignal): Set<AbstractTween> {
  const animations = new Set<AbstractTween>();
  signal.addEventListener('abort', () => killEach(animations), { once: true });
  followers.set(signal, animations);
  return animations;
}
