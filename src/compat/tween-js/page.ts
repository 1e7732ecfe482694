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
  // What the frame needs of each seat, by row, so that it doesn't have to fetch the seat.
  private readonly starts: number[] = [];
  private readonly spans: number[] = [];
  private readonly listeners: Playback['onUpdate'][] = [];
  private readonly tweens: (Tween | undefined)[] = [];
  private readonly targets: (object | undefined)[] = [];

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
    for (const column of [this.seats, this.listeners, this.tweens, this.targets]) column.length = seats.length;
    this.strip.truncate(seats.length);
  }

  note({ row, start, span, playback }: Seat): void {
    this.starts[row] = start;
    this.spans[row] = span;
    this.listeners[row] = playback?.onUpdate || undefined;
    this.tweens[row] = playback?.tween;
    this.targets[row] = playback?.target;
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
    this.note(seat);
    this.strip.clear(row);
    seat.fillLane();
  }

  private walk(time: number, preserve: boolean): void {
    const { seats, strip, starts, spans, listeners, tweens, targets } = this;
    const { layouts } = strip;
    const count = seats.length;
    for (let row = 0; row < count;) {
      const span = spans[row];
      const elapsed = elapsedAt(time, starts[row], span);
      if (!(elapsed >= 0 && elapsed < span)) {
        // Without `preserve`, a stopped tween starts again.
        const restarts = !preserve && starts[row] === Infinity && tweens[row] !== undefined;
        if (!(elapsed < 0) || restarts) this.visit(seats[row], time, preserve);
        row++;
      } else if (listeners[row] !== undefined) {
        const tween = tweens[row]!;
        const target = targets[row] as never;
        strip.write(row, row + 1);
        listeners[row]?.call(tween, target, elapsed / span);
        // The callback has changed its own tween, and may have made this its last update.
        if (spans[row] !== span && !tween._playback.conclude(elapsed, seats[row].period) && !preserve) {
          seats[row].group.remove(tween);
        }
        row++;
      } else {
        const first = row;
        const layout = layouts[row];
        for (row++; row < count; row++) {
          if (tweens[row] === undefined) continue;
          if (layouts[row] !== layout) break;
          const next = elapsedAt(time, starts[row], spans[row]);
          if (!(next >= 0 && next < spans[row]) || listeners[row] !== undefined) break;
        }
        strip.write(first, row);
      }
    }
  }

  private visit(seat: Seat, time: number, preserve: boolean): void {
    updateSeated(seat, time, preserve);
    const { playback } = seat;
    // A subclass or a patch may have its own `update`, which must then be called in every frame.
    if (playback && playback.tween.update === playback.plainUpdate) seat.settle(playback);
  }
}
