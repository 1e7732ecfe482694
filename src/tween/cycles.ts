// A looping tween whose lanes all last for its whole pass has nothing to do at a loop's edge, unless someone listens.
// So its lanes go round by themselves in the core until the last pass. To whatever visits the tween next, the passes
// in between look like one long frame.
import { CYCLE_RESTART, CYCLE_YOYO } from '../core/abi';
import type { LaneOwner } from '../core/block';
import { CYCLED, LIVE, REVERSED, RUNNING } from './flags';
import type { Move } from './move';
import { passStart } from './playhead';
import type { Tween } from './tween';

/** Lets the lanes of a top-level tween, which has just been advanced, go round by themselves if they can. */
export function cycle(tween: Tween): void {
  const { extras, flags, length, clock } = tween;
  if ((flags & (RUNNING | LIVE | REVERSED)) !== (RUNNING | LIVE) || tween.pass >= extras.loops) return;
  if (extras.loop || extras.loopDelay || extras.loopMode === 'incremental' || length === Infinity) return;
  for (let step = tween.first; step; step = step.next) {
    if (step.action || step.start || step.end !== length || !(step as Move).block) return;
  }
  if (tween.block) cycleLane(tween, tween);
  for (let step = tween.first; step; step = step.next) cycleLane(step as Move, tween);
  tween.flags |= CYCLED;
  clock.setAlarm(tween, clock.origins[tween.alarm] + passStart(tween, extras.loops) / extras.timeScale);
}

function cycleLane({ block, slot }: LaneOwner, { clock, alarm, length, extras }: Tween): void {
  block!.setTiming(slot, clock.origins[alarm], length / extras.timeScale);
  block!.setCycle(slot, extras.loopMode === 'yoyo' ? CYCLE_YOYO : CYCLE_RESTART);
}
