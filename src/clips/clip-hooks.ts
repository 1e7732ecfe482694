import { callListeners } from '../tween/events';
import type { Listener } from '../tween/options';
import type { Walk } from '../tween/walk';
import type { ClipTween } from './clip-tween';

/** Fires a clip's enter, update and exit hooks. Enter and exit always take turns, whatever the hooks themselves do. */
export class ClipHooks {
  private isEntered = false;
  private updatedIn = 0;

  constructor(
    private readonly tween: ClipTween,
    private readonly onEnter: Listener | null,
    private readonly onUpdate: Listener | null,
    private readonly onExit: Listener | null,
  ) {}

  /** Playing has come in from outside, at `time` of a pass. */
  comeIn(time: number, walk: Walk): void {
    walk.queue(time, this.tween, this.enter);
  }

  /** The playhead has arrived at `time` of a pass. `hasCrossed` is whether it has changed sides. */
  arrive(time: number, hasCrossed: boolean, walk: Walk): void {
    const { tween } = this;
    const { side, engine } = tween;
    if (hasCrossed && side && walk.isPlaying) {
      walk.queue(time, tween, this.update);
      walk.queue(time, tween, this.exit);
    }
    // A seek by a listener cancels its timeline's waiting events, but not this one. In a seek, exits come first.
    if (hasCrossed) engine.events.add(walk.rewrites && side ? -Infinity : 0, tween, tween, this.catchUp);
    if (side || !this.onUpdate || !walk.announcesChange || this.updatedIn === walk.id) return;
    this.updatedIn = walk.id;
    engine.events.add(Infinity, tween, walk.root, this.update);
  }

  private readonly enter = (): void => {
    if (this.isEntered) return;
    this.isEntered = true;
    callListeners(this.onEnter, this.tween, false);
  };

  private readonly update = (): void => {
    if (this.isEntered) callListeners(this.onUpdate, this.tween, false);
  };

  private readonly exit = (): void => {
    if (!this.isEntered) return;
    this.isEntered = false;
    callListeners(this.onExit, this.tween, false);
  };

  private readonly catchUp = (): void => (this.tween.side ? this.exit() : this.enter());
}
