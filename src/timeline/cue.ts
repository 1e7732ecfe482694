import type { Action } from '../runtime/event-queue';
import { AbstractTween } from '../tween/abstract-tween';
import { appendCall } from '../tween/steps';

/** A timeline's `call`: a child of no length that fires when it is crossed. */
export class Cue extends AbstractTween {
  constructor(timeline: AbstractTween, action: Action) {
    super({ engine: timeline.engine }, 'call()');
    appendCall(this, { time: 0, action, subject: timeline });
  }
}
