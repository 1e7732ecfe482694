import { listen } from '../dom/listen';

export interface ResizeWatch {
  /** Does as after a resize. */
  check(): void;
  stop(): void;
}

/**
 * Calls `onSettled` at first, and after each resize of an element, its container or the window. It waits until the
 * element stands still, since one that is being animated isn't seen where it will be.
 */
export function onResize(
  element: Element,
  container: Element | Window,
  isHeld: () => boolean,
  onSettled: () => void,
): ResizeWatch {
  let frame = 0;
  const wait = (last?: string): void => {
    cancelAnimationFrame(frame);
    if (!element.getClientRects().length) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = `${(x + width / 2).toFixed(2)} ${(y + height / 2).toFixed(2)}`;
    if (centre === last && !isHeld()) onSettled();
    // An animation that has just been started may not move in its first frame.
    else frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => wait(centre))));
  };
  // A simulated DOM may have no observer.
  const observer = globalThis.ResizeObserver && new ResizeObserver(() => wait());
  for (const each of [element, container]) if (!('window' in each)) observer?.observe(each);
  const stopListening = listen(element.ownerDocument.defaultView!, { resize: () => wait() });
  return {
    check: wait,
    stop() {
      observer?.disconnect();
      stopListening();
      cancelAnimationFrame(frame);
    },
  };
}
