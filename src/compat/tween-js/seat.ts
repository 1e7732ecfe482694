import type { LaneOwner } from '../../core/block';
import type { EaseRecord } from '../../core/ease-record';
import type { PageBlock } from '../../core/lane-page';
import type { Group } from './group';
import type { Page } from './page';
import type { Playback } from './playback';
import type { Stroke } from './strokes';

/** A tween with more strokes than this writes them one by one, as if it were in no group. */
const MAX_LANES = 32;

class Lane implements LaneOwner {
  block: PageBlock | null = null;
  slot = 0;

  constructor(
    readonly ease: EaseRecord,
    /** The tween's next lane. */
    public next: Lane | null,
  ) {}

  /** As in tween.js, a setter's error ends the update and changes nothing. */
  fail(error: unknown): never {
    throw error;
  }
}

/**
 * A tween's place in a group. Before `start` the group passes it by, for `span` after that its lanes stand in for
 * it, and at any other time the tween itself is updated.
 */
export class Seat {
  /** Null until the group's next update. */
  page: Page | null = null;
  row = 0;
  start = -Infinity;
  span = 0;
  /** The tween's period when it was last settled. */
  period = 0;
  lane: Lane | null = null;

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

  /** As `disturb`, and nothing more is written even if its lanes are next in line. */
  halt(): void {
    this.closeLanes();
    this.disturb();
  }

  /** Works out, after the tween's own update, how long the group can do without another. */
  settle(playback: Playback): void {
    if (playback.isPaused || !(playback.isPlaying || playback.isEnding)) return this.schedule(Infinity, 0);
    if (playback.isEnding) return this.disturb();
    const isOnLanes = playback.isSteady && playback.course.strokes.length <= MAX_LANES;
    if (isOnLanes) this.fillLanes(playback, playback.course.strokes);
    this.period = playback.period;
    this.schedule(playback.passStart, isOnLanes ? playback.duration : 0);
  }

  writeLanes(): void {
    for (let lane = this.lane; lane; lane = lane.next) lane.block?.write(lane.slot, lane.slot + 1);
  }

  private schedule(start: number, span: number): void {
    this.start = start;
    this.span = span;
    this.page?.note(this);
  }

  private fillLanes(playback: Playback, strokes: Stroke[]): void {
    const record = playback.record!;
    if (!this.fits(record, strokes)) {
      this.closeLanes();
      for (let i = strokes.length - 1; i >= 0; i--) {
        this.lane = new Lane(record, this.lane);
        this.page!.open(this.lane, strokes[i]);
      }
    }
    for (let lane = this.lane, i = 0; lane; lane = lane.next, i++) {
      lane.block!.setTiming(lane.slot, playback.passStart, playback.duration);
      lane.block!.setValues(lane.slot, strokes[i].values);
    }
  }

  private fits(record: EaseRecord, strokes: Stroke[]): boolean {
    let { lane } = this;
    for (const { layout, target } of strokes) {
      if (lane?.ease !== record || lane.block!.layout !== layout || lane.block!.targets[lane.slot] !== target) {
        return false;
      }
      lane = lane.next;
    }
    return lane === null;
  }

  private closeLanes(): void {
    for (; this.lane; this.lane = this.lane.next) this.lane.block!.close(this.lane);
  }
}
