import type { LaneOwner } from '../../core/block';
import { LanePage, type PageBlock } from '../../core/lane-page';
import type { Playback } from './playback';
import type { Seat } from './seat';
import type { Stroke } from './strokes';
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
  seats: Seat[] = [];
  /** Some of its seats have lost their tweens. */
  hasVacancies = false;
  private readonly lanes = new LanePage();
  // What the frame needs of each seat, by row, so that it doesn't have to fetch the seat.
  private readonly starts: number[] = [];
  private readonly spans: number[] = [];
  /** Null unless the tween is one lane. */
  private readonly blocks: (PageBlock | null)[] = [];
  private readonly slots: number[] = [];
  private readonly listeners: Playback['onUpdate'][] = [];
  private readonly tweens: (Tween | undefined)[] = [];
  private readonly targets: (object | undefined)[] = [];

  append(seat: Seat): void {
    seat.page = this;
    seat.row = this.seats.push(seat) - 1;
    this.note(seat);
  }

  /** Makes these its seats, in this order. */
  arrange(seats: Seat[]): void {
    this.seats = [];
    for (const column of [this.blocks, this.listeners, this.tweens, this.targets]) column.length = 0;
    for (const seat of seats) this.append(seat);
    this.compact();
  }

  note(seat: Seat): void {
    const { row, lane, playback } = seat;
    this.starts[row] = seat.start;
    this.spans[row] = seat.span;
    this.blocks[row] = lane && !lane.next ? lane.block : null;
    this.slots[row] = lane ? lane.slot : 0;
    this.listeners[row] = playback?.onUpdate || undefined;
    this.tweens[row] = playback?.tween;
    this.targets[row] = playback?.target;
  }

  open(lane: LaneOwner, { layout, target }: Stroke): void {
    this.lanes.open(lane, layout, target, this.seats.length);
  }

  update(time: number, preserve: boolean): void {
    this.compact();
    try {
      this.lanes.evaluate(time);
      this.walk(time, preserve);
    } finally {
      this.lanes.leave();
    }
  }

  private compact(): void {
    if (!this.lanes.compact()) return;
    const { blocks, slots, seats } = this;
    for (let row = 0; row < seats.length; row++) {
      // Only lanes beyond the new end of their block have moved.
      const block = blocks[row];
      if (block && slots[row] >= block.count) this.note(seats[row]);
    }
  }

  private walk(time: number, preserve: boolean): void {
    const { seats, starts, spans, blocks, slots, listeners, tweens, targets } = this;
    const count = seats.length;
    for (let row = 0; row < count;) {
      const elapsed = time - starts[row];
      const block = blocks[row];
      if (!(elapsed >= 0 && elapsed < spans[row])) {
        // Without `preserve`, a stopped tween starts again.
        if (!(elapsed < 0) || (!preserve && starts[row] === Infinity)) this.visit(seats[row], time, preserve);
        row++;
      } else if (block === null || listeners[row] !== undefined) {
        const tween = tweens[row]!;
        const target = targets[row] as never;
        const span = spans[row];
        if (block) block.write(slots[row], slots[row] + 1);
        else seats[row].writeLanes();
        listeners[row]?.call(tween, target, elapsed / span);
        // The callback has changed its own tween, and may have made this its last update.
        if (spans[row] !== span && !tween._playback.conclude(elapsed, seats[row].period) && !preserve) {
          seats[row].group.remove(tween);
        }
        row++;
      } else {
        const first = slots[row];
        let end = first + 1;
        for (row++; row < count && blocks[row] === block && slots[row] === end; row++, end++) {
          const next = time - starts[row];
          if (!(next >= 0 && next < spans[row]) || listeners[row] !== undefined) break;
        }
        block.write(first, end);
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
