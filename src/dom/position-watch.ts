// Lets a drag keep up with what carries its element. A MutationObserver would make each of the drag's own writes slow.
const checks = /* @__PURE__ */ new Set<() => void>();

/** Calls `check` in every frame, and after `notifyMoved`, until the function that it returns is called. */
export function watchPosition(check: () => void): () => void {
  const tick = (): void => {
    frame = requestAnimationFrame(tick);
    check();
  };
  let frame = requestAnimationFrame(tick);
  checks.add(check);
  return () => {
    checks.delete(check);
    cancelAnimationFrame(frame);
  };
}

/** For what moves elements, perhaps after this frame's checks. They run again before the paint, once all is written. */
export function notifyMoved(): void {
  for (const check of checks) queueMicrotask(() => checks.has(check) && check());
}
