import { checkFunction, checkNonNegative, describe, isObject, refuse } from '../core/checks';
import { AbstractTween } from '../tween/abstract-tween';
import { LIVE } from '../tween/flags';
import type { AnimationOptions, Listener } from '../tween/options';
import { AFTER, BEFORE, elapsedAt, isMirrored, passAt, tidy, timeIn } from '../tween/playhead';
import type { Walk } from '../tween/walk';
import type { Overlaid } from '../batch/sampled';
import { checkClip, type AnimationClip } from './animation-clip';
import { Binding } from './binding';
import { bindPlace } from './carrier';
import type { Channel } from './channel';
import type { ClipEvent } from './clip-data';
import { ClipHooks } from './clip-hooks';
import type { ClipMove } from './clip-move';
import { ClipPasses } from './clip-passes';
import { overlaysOf } from './clip-overlay';
import type { Director } from './director';
import { Cast, performanceOf } from './performance';
import { bakeRootMotion, type RootMotionOptions } from './root-motion';
import { countUpTo } from './sorted';
import { Course, repeated, joined, type Travel } from './travel';

/** The options of `new ClipTween`. */
export interface ClipTweenOptions extends AnimationOptions<ClipTween> {
  /** How fast the clip plays: a pass takes the clip's length ÷ `speed`. Default: 1. */
  speed?: number;
  /** The milliseconds of its slot. `loop` then fills the slot; without it the last pose is held. Default: its passes. */
  duration?: number;
  /** Milliseconds to blend in from what was there. Default: its overlap with the actor's clip before it. */
  blendIn?: number;
  /** Milliseconds at its end to blend back to what is under it. Default: 0, which holds its last pose. */
  blendOut?: number;
  /**
   * Whether it carries the actor. A clip that isn't baked yet is baked for this actor: give `true`, the root's name, or
   * the options of `bakeRootMotion`. Default: whether the clip is baked.
   */
  rootMotion?: boolean | string | Omit<RootMotionOptions, 'actor'>;
  /** The playhead has come into its slot, from either side, by playing or by seeking. */
  onEnter?: Listener<ClipTween>;
  /** The actor has been posed, with the playhead in its slot. */
  onUpdate?: Listener<ClipTween>;
  /** The playhead has left its slot. */
  onExit?: Listener<ClipTween>;
  /** Playing has crossed one of the clip's events, in either direction. */
  onEvent?: (event: Readonly<ClipEvent>, tween: ClipTween) => void;
  /** Gets the paths of the tracks that find nothing to move, if there are any. Default: a warning on the console. */
  onMissing?: (paths: string[], clip: AnimationClip) => void;
}

/** Where the playhead is: before a clip's slot, in it, or after it. */
type Side = -1 | 0 | 1;

const WHERE = 'new ClipTween()';
const NO_MOVES: readonly ClipMove[] = [];

function doNothing(): void {}

function withRootMotion(actor: object, clip: AnimationClip, option: ClipTweenOptions['rootMotion']): AnimationClip {
  if (option === undefined || option === false) return clip;
  if (option !== true && typeof option !== 'string' && !isObject(option)) {
    refuse(WHERE, '"rootMotion"', option, "true, false, the root's name or the options of bakeRootMotion");
  }
  return bakeRootMotion(clip, { ...(typeof option === 'string' ? { root: option } : (option as object)), actor });
}

function reportMissing(binding: Binding, onMissing: ClipTweenOptions['onMissing']): void {
  const { missing, clip } = binding;
  if (!missing.length) return;
  if (onMissing) return onMissing([...missing], clip);
  if (binding.hasWarned) return;
  binding.hasWarned = true;
  const paths = missing.map((path) => JSON.stringify(path)).join(', ');
  console.warn(`tweenlane: these tracks of the clip ${describe(clip.name)} find nothing to move: ${paths}`);
}

/** Plays a clip on an actor, by itself or in a slot of a `Timeline`. */
export class ClipTween extends AbstractTween {
  /** The actor. */
  readonly target: object;
  /** The clip that it plays: the baked one, if `rootMotion` had it baked. */
  readonly clip: AnimationClip;
  /** How fast the clip plays, where 1 is the clip's own speed. */
  readonly speed: number;
  /** @internal */ readonly binding: Binding;
  /** @internal */ readonly blendIn: number | undefined;
  /** @internal */ readonly blendOut: number;
  /** @internal Its root motion, and what that writes. */ readonly motion: { course: Course; place: Binding } | null;
  /** @internal Who poses the actor. */ director: Director | null = null;
  /** @internal The channels that tweens have taken from it for good. */ lost: Set<Channel> | null = null;
  /** @internal */ side: Side = -1;
  /** @internal The clock time at which the playhead last left its slot. */ leftAt = 0.5;
  /** @internal Its parts in what it shares with the tweens of its timeline. */ moves: readonly ClipMove[] = NO_MOVES;
  private readonly length: number = 0.5;
  private readonly passes: ClipPasses | null = null;
  private readonly hooks: ClipHooks | null = null;
  private readonly onEvent: ClipTweenOptions['onEvent'];

  constructor(actor: object, clip: AnimationClip, options: ClipTweenOptions = {}) {
    if (!isObject(actor)) refuse(WHERE, 'the actor', actor, 'an object');
    checkClip(clip, WHERE);
    super(options, WHERE);
    const { speed = 1, duration, blendIn, blendOut = 0, rootMotion } = options;
    if (!(Number.isFinite(speed) && speed > 0)) refuse(WHERE, '"speed"', speed, 'a finite number above 0');
    for (const name of ['onEnter', 'onUpdate', 'onExit', 'onEvent', 'onMissing'] as const) {
      if (options[name]) checkFunction(options[name], WHERE, `"${name}"`);
    }
    this.target = actor;
    this.speed = speed;
    this.blendIn = blendIn === undefined ? blendIn : checkNonNegative(blendIn, WHERE, '"blendIn"');
    this.blendOut = checkNonNegative(blendOut, WHERE, '"blendOut"');
    this.onEvent = options.onEvent;
    this.clip = clip = withRootMotion(actor, clip, rootMotion);
    this.binding = Binding.of(actor, clip);
    const carries = clip.rootMotion && rootMotion !== false;
    this.motion = carries ? { course: Course.of(clip), place: bindPlace(actor, WHERE) } : null;

    const pass = tidy(clip.duration / speed);
    this.length = duration === undefined ? pass : checkNonNegative(duration, WHERE, '"duration"');
    if (duration !== undefined) {
      this.passes = new ClipPasses(this, pass, this.extras);
      if (this.extras.loops) this.extras.loops = 0;
    }
    const [onEnter, onUpdate, onExit] = [options.onEnter, options.onUpdate, options.onExit] as Listener[];
    if (onEnter || onUpdate || onExit) this.hooks = new ClipHooks(this, onEnter, onUpdate, onExit);
    reportMissing(this.binding, options.onMissing);
    this.launch(options);
  }

  get duration(): number {
    return this.length;
  }

  /** The time of the clip that it shows, in the clip's own milliseconds. */
  get clipTime(): number {
    return this.clipTimeAt(this.pass, this.elapsed);
  }

  /** The paths of the tracks that found nothing to move. */
  get missingTracks(): string[] {
    return [...this.binding.missing];
  }

  /** @internal */
  renderPass(from: number, to: number, walk: Walk): number {
    const before = this.side;
    const side = (this.side = this.sideOn(walk));
    if (before && !side) this.clip.sampler.record.pinFor(this);
    if (side && !before) this.release();
    if (walk.writes && (from !== BEFORE || to !== BEFORE)) {
      if (this.director?.isFor(walk.root) !== true) this.director = performanceOf(this, walk.root);
      this.director.request(this);
      // Whatever starts, resumes or is sought takes its properties over.
      if (walk.rewrites || before !== 0 || !(walk.root.flags & LIVE)) {
        this.director.claim(this, walk.isPlaying ? walk.timeOf(Math.min(Math.max(from, 0), this.length)) : NaN);
      }
      // An event keeps a tree that ends on its clock until the frame is whole, for a tween that begins before that end.
      if (walk.isPlaying && !walk.isLive) walk.queue(0, this, doNothing);
      for (let i = 0; i < this.moves.length; i++) this.moves[i].reach(to, walk);
    }
    const { hooks, length } = this;
    const end = Math.min(Math.max(to, 0), length);
    if (side && side !== before) this.leftAt = walk.timeOf(end);
    if (before && before !== side && walk.isPlaying) hooks?.comeIn(Math.min(Math.max(from, 0), length), walk);
    if (this.passes) this.passes.follow(to, walk);
    else this.queueEvents(from, to, walk);
    hooks?.arrive(end, before !== side, walk);
    return end;
  }

  /** @internal */
  override release(): void {
    this.clip.sampler.record.unpinFor(this);
  }

  /** @internal */
  override forgetLosses(): void {
    this.lost = null;
  }

  /** @internal Has the events between two times of a pass fired. */
  queueEvents(from: number, to: number, walk: Walk): void {
    const { onEvent, speed } = this;
    if (!onEvent || !walk.isPlaying || from === to) return;
    const { events } = this.clip;
    const timeOf = (event: ClipEvent): number => tidy(event.time / speed);
    const isForward = to > from;
    const [first, end] = [from, to].map((time) => countUpTo(events, timeOf, time, isForward));
    const crossed = isForward ? events.slice(first, end) : events.slice(end, first).reverse();
    for (const event of crossed) walk.queue(timeOf(event), this, () => onEvent(event, this));
  }

  /** @internal */
  clipTimeAt(pass: number, elapsed: number): number {
    const { passes } = this;
    if (passes) {
      const position = Math.min(elapsed, this.length);
      pass = passAt(passes, position);
      elapsed = elapsedAt(passes, pass, position);
    }
    const animation = passes ?? this;
    const time = timeIn(animation, pass, elapsed);
    return time >= animation.duration ? this.clip.duration : Math.max(time, 0) * this.speed;
  }

  /** @internal How far it has carried the actor. Each pass goes on from where the last one ended. */
  travelAt(pass: number, elapsed: number): Travel {
    const { course } = this.motion!;
    const done = this.passes ? passAt(this.passes, Math.min(elapsed, this.length)) : pass;
    const travel = course.at(this.clipTimeAt(pass, elapsed));
    return this.extras.loopMode === 'yoyo' ? travel : joined(repeated(course.whole, done), travel);
  }

  /** @internal */
  get overlaysOf(): Overlaid['overlaysOf'] {
    return overlaysOf;
  }

  /** @internal */
  guestIn(root: AbstractTween): Cast {
    return Cast.of(root);
  }

  /** An end of the slot is outside it for a playhead that is leaving there. A seek counts as heading forward. */
  private sideOn(walk: Walk): Side {
    const { pass, elapsed } = this;
    const isBackward = walk.isPlaying && walk.speed < 0 !== isMirrored(this, pass);
    if (!pass && (elapsed === BEFORE || (isBackward && !elapsed))) return -1;
    return pass === this.extras.loops && (elapsed === AFTER || (!isBackward && elapsed >= this.length)) ? 1 : 0;
  }
}
