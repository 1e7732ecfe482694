import { handoff } from '../runtime/handoff';

const QUERY = '(prefers-reduced-motion: reduce)';

/** The media query, for as long as anyone has asked for it to be respected. */
let query: MediaQueryList | undefined;
let isReduced = false;

function follow(): void {
  handoff.compositor?.recallAll();
  isReduced = query?.matches ?? false;
}

/** Whether the user has asked the system for less motion. False where there is no page. */
export function prefersReducedMotion(): boolean {
  return typeof matchMedia === 'function' && matchMedia(QUERY).matches;
}

/**
 * While the user prefers reduced motion, elements jump to where a step moves, turns or resizes them. Fades, colours,
 * timing and callbacks stay as they are. Pass `false` to turn it off again.
 */
export function respectReducedMotion(respects = true): void {
  query?.removeEventListener('change', follow);
  query = respects && typeof matchMedia === 'function' ? matchMedia(QUERY) : undefined;
  query?.addEventListener('change', follow);
  follow();
}

export function skipsMotion(): boolean {
  return isReduced;
}
