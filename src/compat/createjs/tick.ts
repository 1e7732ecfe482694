import type { AbstractTween } from './abstract-tween';
import { eventAt } from './event';
import { AT_TARGET } from './event-dispatcher';
import type { Round } from './page';
import { playing, rowCount } from './playing';

/** One tick's pass over the playing tweens, by TweenJS's rules. */
export class Tick implements Round {
  end = Infinity;
  /** Reading the clock for each event would cost as much as all the rest of a tween's turn. */
  private timeStamp = 0;

  constructor(
    readonly delta: number,
    readonly paused: boolean | undefined,
  ) {}

  get last(): AbstractTween | null {
    return playing.last;
  }

  visit(tween: AbstractTween, isWritten: boolean): void {
    const { _next: next, _page: page, _row: row } = tween;
    const rows = rowCount();
    if (isWritten) {
      if (tween._listeners?.change) {
        const event = eventAt('change', (this.timeStamp ||= Date.now()));
        event.target = tween;
        tween._dispatchEvent(event, AT_TARGET);
      }
    } else if (!this.paused || tween._ignoreGlobalPause) {
      tween.advance(tween._useTicks ? 1 : this.delta);
      if (!this.paused && tween._page === page && tween._row === row && !tween._isSteady) tween._trySteady();
    }
    // In TweenJS, tweens that a turn starts move in this same tick only if a playing tween was still waiting.
    if (page && (!next || next._paused)) this.end = Math.min(this.end, rows);
  }
}
