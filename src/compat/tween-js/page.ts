import { isWorthPacking, LaneStrip } from '../../core/lane-strip';
import { elapsedAt, type Playback } from './playback';
import type { Seat } from './seat';
import type { Tween } from './tween';

/** Updates the tween in a seat, if there is one, as `Group.update` must. */
export function updateSeated({ group, playback }: Seat, time: number, preserve: boolean): void {
  if (playback?.tween.update(time, !preserve) === false && !preserve) group.remove(playback.tween);
}

/**
 * Some seats that follow one another in a group. Their lanes are evaluated at once, but written strictly in the
 * seats' order: each stretch of tweens that have no callback and no boundary takes one call, and what lies between
 * two stretches is looked at only when its turn comes, because a callback may have changed it.
 */
export class Page {
  readonly seats: Seat[] = [];
  readonly strip = new LaneStrip();
  /** How many of its seats are empty for good. */
  vacancies = 0;
  /** How many empty seats its updates have passed since it was arranged. */
  private waste = 0;
  // What the frame needs of each seat, by row, so that it doesn't have to fetch the seat. Before its start a row is
  // passed by, for its span after that a lane stands in for it, and at any other time its tween is updated.
  private readonly starts: number[] = [];
  private readonly spans: number[] = [];
  private readonly periods: number[] = [];
  private readonly listeners: Playback['onUpdate'][] = [];
  private readonly playbacks: (Playback | null)[] = [];
  private readonly tweens: (Tween | undefined)[] = [];

  get isWasteful(): boolean {
    return isWorthPacking(this.waste, this.seats.length - this.vacancies);
  }

  append(seat: Seat): void {
    this.place(seat, this.seats.length);
  }

  /** Makes these its seats, in this order. */
  arrange(seats: Seat[]): void {
    this.vacancies = this.waste = 0;
    seats.forEach((seat, row) => {
      if (this.seats[row] !== seat) this.place(seat, row);
      if (!seat.playback) this.vacancies++;
    });
    for (const column of [this.seats, this.listeners, this.playbacks, this.tweens]) column.length = seats.length;
    this.strip.truncate(seats.length);
  }

  /** Has the next update of a row be its tween's own. */
  disturb(row: number, playback: Playback | null): void {
    this.starts[row] = playback ? -Infinity : Infinity;
    this.spans[row] = 0;
    this.listeners[row] = playback?.onUpdate || undefined;
    this.playbacks[row] = playback;
    this.tweens[row] = playback?.tween;
  }

  update(time: number, preserve: boolean): void {
    this.waste += this.vacancies;
    this.strip.evaluate(time);
    try {
      this.walk(time, preserve);
    } finally {
      this.strip.leave();
    }
  }

  private place(seat: Seat, row: number): void {
    this.seats[row] = seat;
    seat.page = this;
    seat.row = row;
    this.periods[row] = 0;
    seat.halt();
  }

  private walk(time: number, preserve: boolean): void {
    const { seats, strip, starts, spans, listeners, tweens } = this;
    const count = seats.length;
    for (let row = 0; row < count;) {
      const span = spans[row];
      const elapsed = elapsedAt(time, starts[row], span);
      if (!(elapsed >= 0 && elapsed < span)) {
        // Without `preserve`, a stopped tween starts again.
        const restarts = !preserve && starts[row] === Infinity && tweens[row] !== undefined;
        if (span > 0 && time - starts[row] >= span && this.playbacks[row]!.completesAtEnd)
          this.showLane(row, elapsed, preserve);
        else if (!(elapsed < 0) || restarts) this.visit(seats[row], time, preserve);
        row++;
      } else if (listeners[row] !== undefined) {
        this.showLane(row++, elapsed, preserve);
      } else {
        const first = row;
        row = this.endOfStretch(first, time);
        strip.write(first, row);
      }
    }
  }

  /** A stretch goes on over empty seats, and over rows of its layout that are under way and have no callback. */
  private endOfStretch(first: number, time: number): number {
    const { starts, spans, listeners, tweens } = this;
    const { layouts } = this.strip;
    const layout = layouts[first];
    let row = first + 1;
    for (; row < layouts.length; row++) {
      if (layouts[row] === layout) {
        const span = spans[row];
        const elapsed = elapsedAt(time, starts[row], span);
        if (!(elapsed >= 0 && elapsed < span) || listeners[row] !== undefined) break;
      } else if (tweens[row] !== undefined) {
        break;
      }
    }
    return row;
  }

  /** Writes one lane, and does the rest of its tween's update. */
  private showLane(row: number, elapsed: number, preserve: boolean): void {
    const playback = this.playbacks[row]!;
    const tween = this.tweens[row]!;
    const span = this.spans[row];
    const target = this.strip.targets[row] ?? playback.target;
    this.strip.write(row, row + 1);
    (this.listeners[row] ?? playback.onUpdate)?.call(tween, target as never, Math.min(elapsed / span, 1));
    // A callback that has changed its own tween may have made this its last update.
    if (elapsed < span && this.spans[row] === span) return;
    if (!playback.conclude(elapsed, this.periods[row]) && !preserve) this.seats[row].group.remove(tween);
  }

  private visit(seat: Seat, time: number, preserve: boolean): void {
    updateSeated(seat, time, preserve);
    if (seat.playback?.hasPlainUpdate) this.settle(seat.row, seat.playback);
  }

  /** Works out, after a tween's own update, how long the page can do without another. */
  private settle(row: number, playback: Playback): void {
    const { strip } = this;
    this.disturb(row, playback);
    if (playback.isPaused || !(playback.isPlaying || playback.isEnding)) this.starts[row] = Infinity;
    if (playback.isPaused || !playback.isPlaying || playback.isEnding) return;
    const { passStart, duration, isSteady } = playback;
    const stroke = isSteady ? playback.course.strokes : null;
    this.starts[row] = passStart;
    this.periods[row] = playback.period;
    if (isSteady && !stroke?.next) this.spans[row] = duration;
    if (!stroke || stroke.next) return strip.clear(row);
    strip.set(row, playback.target, stroke.layout, stroke.values, playback.record!);
    strip.setTiming(row, passStart, duration);
  }
}
