import type { AbstractTween } from './abstract-tween';
import { Page, PAGE_ROWS, type Round } from './page';

/** The playing tweens, in the order they began to play. Pages and rows move only while no tick is running. */
let pages: Page[] = [];
let runningTicks = 0;
let needsCompacting = false;

/** The same tweens as a linked list, which programs written for TweenJS walk. */
export const playing: Record<'first' | 'last', AbstractTween | null> = { first: null, last: null };

export function rowCount(): number {
  return pages.length && (pages.length - 1) * PAGE_ROWS + pages[pages.length - 1].tweens.length;
}

/** Frees empty pages, and joins neighbours that are mostly holes. */
function compact(): void {
  if (runningTicks || !needsCompacting) return;
  needsCompacting = false;
  const kept: Page[] = [];
  for (const page of pages) {
    const previous = kept.at(-1);
    page.clearStale();
    const most = page.isWasteful ? PAGE_ROWS / 2 : PAGE_ROWS / 8;
    if (previous && (!page.live || previous.live + page.live <= most)) {
      const tweens = page.clear();
      if (previous.tweens.length + tweens.length > PAGE_ROWS) tweens.unshift(...previous.clear());
      for (const tween of tweens) previous.add(tween);
    } else {
      if (page.isWasteful) for (const tween of page.clear()) page.add(tween);
      kept.push(page);
    }
  }
  pages = kept;
}

export function addPlaying(tween: AbstractTween): void {
  if (rowCount() === pages.length * PAGE_ROWS) compact();
  if (rowCount() === pages.length * PAGE_ROWS) pages.push(new Page());
  pages[pages.length - 1].add(tween);
  tween._prev = playing.last;
  if (playing.last) playing.last._next = tween;
  playing.first ??= tween;
  playing.last = tween;
}

export function removePlaying(tween: AbstractTween): void {
  const { _page: page, _prev: before, _next: after } = tween;
  if (!page) return;
  page.remove(tween);
  if (!runningTicks) page.clearStale();
  needsCompacting = true;
  if (playing.first === tween) playing.first = after;
  if (playing.last === tween) playing.last = before;
  if (before) before._next = after;
  if (after) after._prev = before;
  tween._prev = tween._next = null;
}

/** Gives every playing tween its turn. */
export function runRound(round: Round): void {
  compact();
  runningTicks++;
  try {
    for (let i = 0; i < pages.length; i++) {
      if (pages[i].live) pages[i].run(round, i * PAGE_ROWS);
      needsCompacting ||= pages[i].isWasteful;
    }
  } finally {
    runningTicks--;
    compact();
  }
}
