// The bits of `Playable.flags`. One field instead of two dozen keeps 100,000 tweens small.

// Playback.
/** A top-level animation that its engine is advancing. */
export const PLAYING = 1;
export const FINISHED = 1 << 1;
/** It was running backward when it finished. */
export const FINISHED_REVERSED = 1 << 2;
export const INTERRUPTED = 1 << 3;
export const KILLED = 1 << 4;
export const REVERSED = 1 << 5;
/** A frame has passed since the last control call, so the position comes from the clock. */
export const RUNNING = 1 << 6;
/** It has played in this run. */
export const HAS_PLAYED = 1 << 7;
/** `start` has fired for this run. */
export const STARTED = 1 << 8;
/** It has reached its end in this frame, and finishes once the events before that have fired. */
export const ARRIVED = 1 << 9;
/** It was put where it is, so calls at the very edge that it leaves from haven't fired. */
export const PLACED = 1 << 10;
/** It is part of a crossing that is under way, so control calls on it have to wait. */
export const DUE = 1 << 11;

// What it holds. Each of these lets a search be skipped.
/** It has listeners or calls, or something inside it has. */
export const HEARD = 1 << 12;
/** Something inside it gets `change` in every frame. */
export const WATCHING = 1 << 13;
export const HAS_REACHED = 1 << 14;
export const HAS_LOST = 1 << 15;
/** Another animation has made one of its offsets a part of the value under it. */
export const HAS_FOLDED = 1 << 16;
/** A tween that has a `set` step, which may give later steps the numbers they need. */
export const HAS_SET = 1 << 17;
/** A tween that has a step other than `set` which moves something. */
export const HAS_MOVE = 1 << 18;

// Options, and kinds of animation.
export const AUTO_KILL = 1 << 19;
export const UNSCALED = 1 << 20;
export const ADDITIVE = 1 << 21;
/** It, or something inside it, has `overwrite: true`. */
export const OVERWRITES = 1 << 22;
export const NAMES_ENGINE = 1 << 23;
/** A timeline or a group. */
export const IS_CONTAINER = 1 << 24;
/** It is told of each position that it is heading for, and may change its length then. */
export const MEASURES = 1 << 25;
/** It moves something that it has no row for, so it is never interrupted. */
export const MOVES_MORE = 1 << 26;
/** Whatever kills it while it isn't playing will find it. */
export const IS_TRACED = 1 << 27;
/** It asks for the compositor, which counts while it is a top-level animation. */
export const OFFERED = 1 << 28;
/** It refuses the compositor, wherever it is. */
export const WITHHELD = 1 << 29;
