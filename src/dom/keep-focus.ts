/** Calls `move`, and gives the focus back to an element that has lost it by being moved. */
export function keepFocus<Result>(move: () => Result): Result {
  const focused = globalThis.document?.activeElement as HTMLElement | null | undefined;
  const result = move();
  if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
  return result;
}
