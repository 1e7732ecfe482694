import { isWorthPacking, LaneStrip } from '../../core/lane-strip';
import type { BaseTween } from './base-tween';
import { elapsedAt, type Playback } from './playback';
import type { Membership } from './membership';

/** Updates a member's tween, unless it has left, as `Group.update` must. */
export function updateMember({ group, playback }: Membership, time: number, preserve: boolean): void {
  if (playback?.tween.update(time, !preserve) === false && !preserve) group._discard(playback.tween);
}

/**
 * Some members that follow one another in a group. Their lanes are evaluated at once, but written strictly in the
 * members' order: each stretch of tweens that have no callback and no boundary takes one call, and what lies between
 * two stretches is looked at only when its turn comes, because a callback may have changed it.
 */
export class Page {
  readonly members: Membership[] = [];
  readonly strip = new LaneStrip();
  /** How many of its rows are empty for good. */
  vacancies = 0;
  /** How many empty rows its updates have passed since it was arranged. */
  private waste = 0;
  // What the frame needs of each member, by row, so that it doesn't have to fetch the tween. Before its start a row is
  // passed by, for its span after that a lane stands in for it, and at any other time its tween is updated.
  private readonly starts: number[] = [];
  private readonly spans: number[] = [];
  private readonly periods: number[] = [];
  private readonly listeners: Playback['onUpdate'][] = [];
  private readonly playbacks: (Playback | null)[] = [];
  private readonly tweens: (BaseTween | undefined)[] = [];

  get isWasteful(): boolean {
    return isWorthPacking(this.waste, this.members.length - this.vacancies);
  }

  append(member: Membership): void {
    this.place(member, this.members.length);
  }

  /** Puts a member in its place by id. A row that moves loses its lane, so only those up to the nearest gap do. */
  insert(member: Membership): void {
    const { members, tweens } = this;
    let row = 0;
    for (let end = members.length; row < end;) {
      const middle = (row + end) >> 1;
      if (members[middle].id < member.id) row = middle + 1;
      else end = middle;
    }
    // The end of the page counts as a gap only if there is no other.
    let gap = this.vacancies ? row : members.length;
    for (let step = 1; this.vacancies && (gap < 0 || gap >= members.length || tweens[gap]); step++) {
      gap += step % 2 ? -step : step;
    }
    if (gap < members.length) this.vacancies--;
    if (gap < row) row--;
    for (const step = Math.sign(row - gap); gap !== row; gap += step) this.place(members[gap + step], gap);
    this.place(member, row);
  }

  /** Makes these its members, in this order. */
  arrange(members: Membership[]): void {
    this.vacancies = this.waste = 0;
    members.forEach((member, row) => {
      if (this.members[row] !== member) this.place(member, row);
    });
    for (const column of [this.members, this.listeners, this.playbacks, this.tweens]) column.length = members.length;
    this.strip.truncate(members.length);
  }

  /** Has the next update of a row be its tween's own. */
  invalidate(row: number, playback: Playback | null): void {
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

  private place(member: Membership, row: number): void {
    this.members[row] = member;
    member.page = this;
    member.row = row;
    this.periods[row] = 0;
    member.cancel();
  }

  private walk(time: number, preserve: boolean): void {
    const { members, strip, starts, spans, listeners, tweens } = this;
    const count = members.length;
    for (let row = 0; row < count;) {
      const span = spans[row];
      const elapsed = elapsedAt(time, starts[row], span);
      if (!(elapsed >= 0 && elapsed < span)) {
        // Without `preserve`, a stopped tween starts again.
        const restarts = !preserve && starts[row] === Infinity && tweens[row] !== undefined;
        if (span > 0 && time - starts[row] >= span && this.playbacks[row]!.completesAtEnd)
          this.writeLane(row, elapsed, preserve);
        else if (!(elapsed < 0) || restarts) this.visit(members[row], time, preserve);
        row++;
      } else if (listeners[row] !== undefined) {
        this.writeLane(row++, elapsed, preserve);
      } else {
        const first = row;
        row = this.endOfStretch(first, time);
        strip.write(first, row);
      }
    }
  }

  /** A stretch goes on over empty rows, and over rows of its layout that are under way and have no callback. */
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
  private writeLane(row: number, elapsed: number, preserve: boolean): void {
    const playback = this.playbacks[row]!;
    const tween = this.tweens[row]!;
    const span = this.spans[row];
    const target = this.strip.targets[row] ?? playback.target;
    this.strip.write(row, row + 1);
    (this.listeners[row] ?? playback.onUpdate)?.call(tween, target as never, Math.min(elapsed / span, 1));
    // A callback that has changed its own tween may have made this its last update.
    if (elapsed < span && this.spans[row] === span) return;
    if (!playback.conclude(elapsed, this.periods[row]) && !preserve) this.members[row].group._discard(tween);
  }

  private visit(member: Membership, time: number, preserve: boolean): void {
    updateMember(member, time, preserve);
    if (member.playback?.hasPlainUpdate) this.schedule(member.row, member.playback);
  }

  /** Works out, after a tween's own update, how long the page can do without another. */
  private schedule(row: number, playback: Playback): void {
    const { strip } = this;
    this.invalidate(row, playback);
    if (playback.isIdle) this.starts[row] = Infinity;
    if (playback.isPaused || !playback.isPlaying || playback.isEnding) return;
    const { passStart, duration, isSteady } = playback;
    const chunk = isSteady ? playback.values.chunks : null;
    this.starts[row] = passStart;
    this.periods[row] = playback.period;
    if (isSteady && !chunk?.next) this.spans[row] = duration;
    if (!chunk || chunk.next) return strip.clear(row);
    strip.set(row, playback.target, chunk.layout, chunk.values, playback.record!);
    strip.setTiming(row, passStart, duration);
  }
}
