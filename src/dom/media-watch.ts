import type { ScopeMember } from '../runtime/scoping';
import { forAll } from '../tween/removal';

const watches = /* @__PURE__ */ new Set<MediaWatch>();

/** All that have stopped matching go first: at a breakpoint, the old side must not undo what the new one has set. */
function updateAll(): void {
  const steps = [false, true].flatMap((matches) => Array.from(watches, (watch) => () => watch.turn(matches)));
  forAll(steps, (step) => step());
}

/** Calls `onMatch` and `onUnmatch` as a media query starts and stops matching, until it is killed. */
export class MediaWatch implements ScopeMember {
  private isMatching = false;

  constructor(
    private readonly list: MediaQueryList,
    private readonly onMatch: () => void,
    private readonly onUnmatch: () => void,
  ) {
    watches.add(this);
    list.addEventListener('change', updateAll);
  }

  /** Acts if the query has gone this way since it last did. */
  turn(matches: boolean): void {
    if (!watches.has(this) || this.isMatching === matches || this.list.matches !== matches) return;
    this.isMatching = matches;
    if (matches) this.onMatch();
    else this.onUnmatch();
  }

  kill(): void {
    watches.delete(this);
    this.list.removeEventListener('change', updateAll);
  }
}
