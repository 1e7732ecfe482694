import type { BaseGroup } from './base-group';
import type { Page } from './page';
import type { Playback } from './playback';

/** A tween's place in one group. */
export class Membership {
  /** Null until the group's next update. */
  page: Page | null = null;
  row = 0;
  /** The same tween's place in another group. */
  next: Membership | null = null;
  /** Null while the tween is out of the group. */
  playback: Playback | null = null;

  constructor(
    readonly group: BaseGroup,
    readonly id: number,
  ) {}

  attach(playback: Playback): void {
    this.playback = playback;
    this.next = playback.membership;
    playback.membership = this;
    this.invalidate();
  }

  detach(): void {
    const playback = this.playback!;
    let before = playback.membership!;
    if (before === this) {
      playback.membership = this.next;
    } else {
      while (before.next !== this) before = before.next!;
      before.next = this.next;
    }
    this.playback = this.next = null;
    this.cancel();
  }

  /** The tween has changed, so its next update is its own. */
  invalidate(): void {
    this.page?.invalidate(this.row, this.playback);
  }

  /** As `invalidate`, and nothing more is written even if its lane is next in line. */
  cancel(): void {
    this.page?.strip.clear(this.row);
    this.invalidate();
  }
}
