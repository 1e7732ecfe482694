import type { Group } from './group';
import type { Page } from './page';
import type { Playback } from './playback';

/** A tween's place in a group. */
export class Seat {
  /** Null until the group's next update. */
  page: Page | null = null;
  row = 0;

  /** `playback` is null once the tween has left. */
  constructor(
    readonly group: Group,
    readonly id: number,
    public playback: Playback | null,
  ) {}

  /** The tween has changed, so its next update is its own. */
  disturb(): void {
    this.page?.disturb(this.row, this.playback);
  }

  /** As `disturb`, and nothing more is written even if its lane is next in line. */
  halt(): void {
    this.page?.strip.clear(this.row);
    this.disturb();
  }
}
