import type { Group } from './group';
import type { Page } from './page';
import type { Playback } from './playback';

/**
 * A tween's place in a group. Before `start` the group passes it by, for `span` after that a lane stands in for it,
 * and at any other time the tween itself is updated.
 */
export class Seat {
  /** Null until the group's next update. */
  page: Page | null = null;
  row = 0;
  start = -Infinity;
  span = 0;
  /** The tween's period when it was last settled. */
  period = 0;

  /** `playback` is null once the tween has left. */
  constructor(
    readonly group: Group,
    readonly id: number,
    public playback: Playback | null,
  ) {}

  /** The tween has changed, so its next update is its own. */
  disturb(): void {
    this.schedule(-Infinity, 0);
  }

  /** As `disturb`, and nothing more is written even if its lane is next in line. */
  halt(): void {
    this.page?.strip.clear(this.row);
    this.schedule(this.playback ? -Infinity : Infinity, 0);
  }

  /** Works out, after the tween's own update, how long the group can do without another. */
  settle(playback: Playback): void {
    if (playback.isPaused || !(playback.isPlaying || playback.isEnding)) return this.schedule(Infinity, 0);
    if (playback.isEnding) return this.disturb();
    this.period = playback.period;
    this.schedule(playback.passStart, playback.isSteady && !playback.course.strokes?.next ? playback.duration : 0);
    this.fillLane();
  }

  /** Makes its row's lane match its schedule. */
  fillLane(): void {
    const { playback, row } = this;
    const { strip } = this.page!;
    const stroke = this.span > 0 && playback!.course.strokes;
    if (!stroke) return strip.clear(row);
    strip.set(row, playback!.target, stroke.layout, stroke.values, playback!.record!);
    strip.setTiming(row, this.start, this.span);
  }

  private schedule(start: number, span: number): void {
    this.start = start;
    this.span = span;
    this.page?.note(this);
  }
}
