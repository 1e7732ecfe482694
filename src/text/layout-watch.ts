/** Calls `onChange` when lines may break elsewhere: at a new width or a late font. It stops when `signal` aborts. */
export function watchLayout(elements: Element[], onChange: () => void, signal: AbortSignal): void {
  // An element that is as wide as its text doesn't change when it is given more room, but its parent does.
  const watched = [...new Set(elements.flatMap((element) => [element, element.parentElement ?? element]))];
  const extents = watched.map((element) =>
    getComputedStyle(element).writingMode.startsWith('vertical') ? 'clientHeight' : 'clientWidth',
  );
  const measure = (): string => `${innerWidth} ${watched.map((element, i) => element[extents[i]])}`;
  let sizes = measure();
  let frame = 0;

  const update = (): void => {
    try {
      onChange();
    } finally {
      sizes = measure();
    }
  };
  const check = (): void => {
    if (measure() === sizes) return;
    // The split changes the sizes that are observed, which the browser would report as a loop.
    observer.disconnect();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(observe);
    update();
  };
  const observer = new ResizeObserver(check);
  const observe = (): void => watched.forEach((element) => observer.observe(element));
  observe();
  addEventListener('resize', check, { signal });
  document.fonts.addEventListener('loadingdone', update, { signal });
  // Safari has no `loadingdone`.
  if (document.fonts.status === 'loading') void document.fonts.ready.then(() => signal.aborted || update());
  signal.onabort = (): void => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
