import { clamp } from '../core/clamp';
import { callListeners, type Listeners } from '../runtime/listeners';
import { rootOf, type Hooks, type Playable, type Visit } from '../runtime/playable';
import { EPSILON, totalOf } from '../time/timing';

/** Fires a clip's enter, update and exit hooks. Enter and exit always take turns, whatever the hooks themselves do. */
export class ClipHooks implements Hooks {
  /** Where the playhead is, and was before the visit: before the slot, in it, or after it. */
  private side: -1 | 0 | 1 = -1;
  private sideBefore = -1;
  private isEntered = false;
  private updatedIn = 0;

  constructor(
    private readonly clip: Playable,
    private readonly onEnter: Listeners,
    private readonly onUpdate: Listeners,
    private readonly onExit: Listeners,
  ) {}

  /** An end of the slot is outside it for a playhead that is leaving there. A seek counts as heading forward. */
  leave(from: number, to: number, visit: Visit): void {
    const { clip } = this;
    const { delay } = clip.timing;
    const total = totalOf(clip);
    const isBackward = visit.way === 'play' && !visit.isForward;
    this.sideBefore = this.side;
    if (isBackward ? to <= delay + EPSILON : to < delay - EPSILON) this.side = -1;
    else this.side = (isBackward ? to > total : to >= total) ? 1 : 0;
    const comesIn = this.sideBefore && this.sideBefore !== this.side && visit.way === 'play';
    if (comesIn) visit.queue(clamp(Math.max(from, delay), total), clip, this.enter);
  }

  arrive(to: number, visit: Visit): boolean {
    const { clip, side } = this;
    const { events } = clip.scheduler;
    const root = rootOf(clip);
    const hasCrossed = side !== this.sideBefore;
    if (hasCrossed && side && visit.way === 'play') {
      const position = side < 0 ? clip.timing.delay : totalOf(clip);
      visit.queue(position, clip, this.update);
      visit.queue(position, clip, this.exit);
    }
    // A seek by a listener cancels its timeline's waiting events, but not this one. In a seek, exits come first.
    if (hasCrossed) events.add(visit.way === 'seek' && side ? -Infinity : 0, root.listedAt, clip, null, this.catchUp);
    if (side || !this.onUpdate) return to >= 0 && side !== 0 && to <= totalOf(clip) && to >= clip.timing.delay;
    if (visit.way !== 'edit' && this.updatedIn !== visit.id) {
      this.updatedIn = visit.id;
      visit.queue(visit.isForward ? Infinity : -Infinity, clip, this.update);
    }
    return true;
  }

  private readonly enter = (): void => {
    if (this.isEntered) return;
    this.isEntered = true;
    callListeners(this.onEnter, this.clip);
  };

  private readonly update = (): void => {
    if (this.isEntered) callListeners(this.onUpdate, this.clip);
  };

  private readonly exit = (): void => {
    if (!this.isEntered) return;
    this.isEntered = false;
    callListeners(this.onExit, this.clip);
  };

  private readonly catchUp = (): void => (this.side ? this.exit() : this.enter());
}
