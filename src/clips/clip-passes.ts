import { fireLoop } from '../runtime/events';
import { HEARD, KILLED } from '../runtime/flags';
import { ownExtras, Playable, type Slot } from '../runtime/playable';
import { Intervals } from '../time/roster';
import { periodOf, tidy, totalOf } from '../time/timing';

/** The passes of a clip inside a slot of a given length. It has no rows, and takes part only as a child that is heard. */
export class ClipPasses extends Playable {
  constructor(tween: Playable, length: number) {
    super();
    const { loops, loopMode, loopDelay } = tween.timing;
    this.scheduler = tween.scheduler;
    this.length = length;
    this.timing = { delay: 0, loops, loopMode, loopDelay, timeScale: 1 };
    // A slot that ends with a pass shows that pass's end, and not the start of another.
    const fitting = Math.max(0, Math.ceil(tidy(tween.length / periodOf(this))) - 1 || 0);
    this.timing = { ...this.timing, loops: Math.min(loops, fitting) };
    this.placement = { parent: tween, start: 0, end: totalOf(this), rate: 1, order: 0 } as Slot;
    this.flags = HEARD;
    ownExtras(this).loop = () => tween.flags & KILLED || fireLoop(tween);
    (ownExtras(tween).heard = new Intervals()).add(this);
    tween.timing = { ...tween.timing, loops: 0 };
    tween.flags |= HEARD;
  }

  kill(): this {
    return this;
  }
}
