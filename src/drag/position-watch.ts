import { parentOf } from '../dom/parent';

/**
 * Calls `check` before each paint in which something may have moved an element, until the function that it returns is
 * called. A frame callback sees scrolling and reflow. The observer sees what animations write later in the same frame.
 */
export function watchPosition(element: Element, check: () => void): () => void {
  const update = (): void => {
    try {
      if (element.getClientRects().length) check();
    } finally {
      // What `check` has written is no news.
      observer.takeRecords();
    }
  };
  const tick = (): void => {
    frame = requestAnimationFrame(tick);
    update();
  };
  const observer = new MutationObserver(update);
  for (let each: Element | undefined = element; each; each = parentOf(each)) {
    observer.observe(each, { attributeFilter: ['style'] });
  }
  let frame = requestAnimationFrame(tick);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
