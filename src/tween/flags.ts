// The bits of `AbstractTween.flags`. One field instead of a dozen keeps 100,000 tweens small.

/** A top-level animation that its engine is advancing. */
export const PLAYING = 1;
export const FINISHED = 2;
export const KILLED = 4;
export const REVERSED = 8;
/** `start` has fired for this run. */
export const STARTED = 16;
/** A frame has passed since the last control call, so the position comes from the clock. */
export const RUNNING = 32;
/** Its lanes and its children's alarms follow the clock. */
export const LIVE = 64;
/** Listed to be visited in this frame. */
export const DUE = 128;
/** It has reached its end in this frame, and finishes once the events before that have fired. */
export const ARRIVED = 256;
/** It was put where it is, so calls at the very edge that it leaves from haven't fired. */
export const PLACED = 512;
export const AUTO_KILL = 1024;
export const UNSCALED = 2048;
/** A tween that has a `set` step, which may give later steps the numbers they need. */
export const HAS_SET = 4096;
/** A tween that has a step which moves something. */
export const HAS_MOVE = 8192;
/** It was running backward when it finished. */
export const FINISHED_REVERSED = 16384;
/** A packed tween whose step has begun. */
export const IN_MOTION = 32768;
/** Its lanes have been left to go round by themselves, so its `pass` may be behind the clock. */
export const CYCLED = 65536;
