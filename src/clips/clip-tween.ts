import type { Replica } from '../bake/replica';
import { checkFunction, checkNonNegative, describe, isObject, refuse } from '../core/checks';
import type { Lanes } from '../core/lanes';
import { edit } from '../runtime/edit';
import { HAS_MOVE, HEARD, KILLED } from '../runtime/flags';
import type { Listeners } from '../runtime/listeners';
import { ownExtras, rootOf } from '../runtime/playable';
import { BEGUN, type Row } from '../runtime/row';
import { addRow } from '../runtime/tree';
import { ClockSink } from '../sinks/clock-sink';
import { Playhead } from '../time/playhead';
import { BEFORE, periodOf, tidy } from '../time/timing';
import { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions, Listener } from '../tween/options';
import { append } from '../tween/steps';
import { checkClip, type AnimationClip } from './animation-clip';
import { bakedBinding, realPropertyOf } from './baked-binding';
import { Binding } from './binding';
import { bindPlace } from './actor-place';
import type { BoundProperty } from './bound-property';
import type { ClipEvent } from './clip-data';
import { groupsOf } from './group';
import { ClipHooks } from './clip-hooks';
import { ClipPasses } from './clip-passes';
import type { ClipPlayable } from './clip-playable';
import { hasPositions } from './layer-travel';
import { TimelinePoser } from './timeline-poser';
import { PoseSink } from './pose-sink';
import type { Poser } from './poser';
import { rememberRest, watchRest } from './rest-pose';
import { bakeRootMotion, type RootMotionOptions } from './root-motion';
import { RootCurve, type Travel, type TravelSlot } from './travel';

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

/** What a component or a bake gives a clip in place of what it would find by itself. */
interface Overrides {
  readonly where?: string;
  readonly poser?: Poser;
  readonly mask?: (binding: Binding) => Binding;
  readonly bind?: (binding: Binding) => Binding;
}

const WHERE = 'new ClipTween()';
const locator = /* @__PURE__ */ new Playhead();

function withRootMotion(
  actor: object,
  clip: AnimationClip,
  option: ClipTweenOptions['rootMotion'],
  where: string,
): AnimationClip {
  if (option === undefined || option === false) return clip;
  if (option !== true && typeof option !== 'string' && !isObject(option)) {
    refuse(where, '"rootMotion"', option, "true, false, the root's name or the options of bakeRootMotion");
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

/** @internal What a clip moves in an actor, and how it carries that. */
export function bindClip(
  actor: object,
  given: AnimationClip,
  { rootMotion, onMissing }: Pick<ClipTweenOptions, 'rootMotion' | 'onMissing'>,
  { bind = (own) => own, mask, where = WHERE }: Overrides,
): Pick<ClipPlayable, 'binding' | 'motion'> {
  const clip = withRootMotion(actor, given, rootMotion, where);
  const found = Binding.of(actor, clip);
  rememberRest(actor, found);
  const whole = bind(found);
  const binding = mask?.(whole) ?? whole;
  const carries =
    clip.rootMotion && rootMotion !== false && (binding === whole || hasPositions(binding.properties, whole));
  const motion = carries ? { curve: RootCurve.of(clip), place: bind(bindPlace(actor, where)) } : null;
  reportMissing(whole, onMissing);
  return { binding, motion };
}

/** Has the actor posed whenever the clip's time changes, and tells the poser where the clip stands. */
class ClipClock extends ClockSink {
  constructor(private readonly clip: ClipTween) {
    super();
  }

  override start(row: Row, mask: number, values: number[], lanes: Lanes, start: number, span: number): void {
    super.start(row, mask, values, lanes, start, span);
    this.clip.pin(true);
  }

  override stop(row: Row): void {
    super.stop(row);
    this.clip.pin(false);
  }

  edited(_row: Row, isLeaving: boolean): void {
    const { clip } = this;
    const { poser } = clip;
    if (isLeaving) return poser.edited(clip, true);
    if (!(poser instanceof TimelinePoser) && !clip.placement) return;
    clip.poser = TimelinePoser.of(rootOf(clip), clip.target);
    if (clip.poser !== poser) poser.edited(clip, true);
    clip.poser.edited(clip, false);
  }

  protected tick(): void {
    if (!(this.clip.flags & KILLED)) this.clip.poser.request(this.clip);
  }
}

/** Plays a clip on an actor, by itself or in a slot of a `Timeline`. */
export class ClipTween extends AbstractTween {
  /** The actor. */
  readonly target: object;
  /** The clip that it plays: the baked one, if `rootMotion` had it baked. */
  get clip(): AnimationClip {
    return this.binding.clip;
  }
  /** How fast the clip plays, where 1 is the clip's own speed. */
  readonly speed: number;
  /** @internal */ binding: Binding;
  /** @internal */ readonly blendIn: number | undefined;
  /** @internal */ readonly blendOut: number;
  /** @internal */ readonly motion: ClipPlayable['motion'];
  /** @internal */ readonly sinks: PoseSink[];
  /** @internal */ readonly placeSinks: readonly PoseSink[];
  /** @internal */ scale: ClipPlayable['scale'] = null;
  /** @internal Who poses the actor. */ poser: Poser;
  private bakeForActor: (() => AnimationClip) | null = null;
  private isPinned = false;
  private readonly passes: ClipPasses | null = null;

  constructor(actor: object, clip: AnimationClip, options?: ClipTweenOptions);
  /** @internal */
  constructor(actor: object, clip: AnimationClip, options: ClipTweenOptions, overrides: Overrides);
  constructor(actor: object, clip: AnimationClip, options: ClipTweenOptions = {}, overrides: Overrides = {}) {
    const { where = WHERE } = overrides;
    if (!isObject(actor)) refuse(where, 'the actor', actor, 'an object');
    checkClip(clip, where);
    if (clip.additive && !overrides.poser) {
      throw new TypeError(`${where}: the clip is additive; play it in a layer of an AnimationComponent`);
    }
    // Here `onUpdate` is a hook, and no mistake.
    super(
      isObject(options) && 'onUpdate' in options
        ? ({ ...options, onUpdate: undefined } as AnimationOptions<never>)
        : options,
      where,
    );
    const { speed = 1, duration, blendIn, blendOut = 0, onEnter, onUpdate, onExit, onEvent } = options;
    if (!(Number.isFinite(speed) && speed > 0)) refuse(where, '"speed"', speed, 'a finite number above 0');
    for (const name of ['onEnter', 'onUpdate', 'onExit', 'onEvent', 'onMissing'] as const) {
      if (options[name]) checkFunction(options[name], where, `"${name}"`);
    }
    this.target = actor;
    this.speed = speed;
    this.blendIn = blendIn === undefined ? blendIn : checkNonNegative(blendIn, where, '"blendIn"');
    this.blendOut = checkNonNegative(blendOut, where, '"blendOut"');
    ({ binding: this.binding, motion: this.motion } = bindClip(actor, clip, options, overrides));
    if (this.motion && !clip.rootMotion && !overrides.poser) {
      const [given, { rootMotion }] = [clip, options];
      this.bakeForActor = () => withRootMotion(actor, given, rootMotion, where);
    }
    clip = this.binding.clip;
    const pass = tidy(clip.duration / speed);
    const length = (this.length = duration === undefined ? pass : checkNonNegative(duration, where, '"duration"'));
    if (duration !== undefined) this.passes = new ClipPasses(this, pass);
    if (onEvent) this.announceEvents(onEvent);
    if (onEnter || onUpdate || onExit) {
      ownExtras(this).hooks = new ClipHooks(
        this,
        ...([onEnter, onUpdate, onExit] as [Listeners, Listeners, Listeners]),
      );
      this.flags |= HEARD;
    }

    // Blends go on while it rests between passes.
    const end = this.timing.loops ? periodOf(this) : length;
    this.poser = overrides.poser ?? TimelinePoser.of(this, actor);
    this.poser.edited(this, false);
    this.sinks = this.binding.groups.map((group) => new PoseSink(this, group, end, false));
    this.placeSinks = (overrides.poser ? [] : (this.motion?.place.groups ?? [])).map(
      (group) => new PoseSink(this, group, end, true),
    );
    this.flags |= HAS_MOVE;
    this.launch(options);
    const rows = [...this.sinks, ...this.placeSinks].map(({ row }) => row);
    append(this, [...rows, new ClipClock(this).rowFor(this, this, end)], length);
    if (this.bakeForActor) watchRest(actor, this);
  }

  /** The time of the clip that it shows, in the clip's own milliseconds. */
  get clipTime(): number {
    return this.clipTimeAt(this.position);
  }

  /** The paths of the tracks that found nothing to move. */
  get missingTracks(): string[] {
    return [...this.binding.missing];
  }

  /** @internal */
  clipTimeAt(position: number): number {
    const { time } = this.locate(position);
    return time >= (this.passes ?? this).length ? this.clip.duration : Math.max(time, 0) * this.speed;
  }

  /** @internal */
  travelAt(position: number, result?: TravelSlot): Travel {
    const pass = this.timing.loopMode === 'yoyo' ? 0 : this.passAt(position);
    return this.motion!.curve.at(pass, this.clipTimeAt(position), result);
  }

  /** @internal Takes on the tracks that now keep a node above its root at rest. Its way stays as it is. */
  bakeAgain(): void {
    if (this.flags & KILLED || (!this.placement && this.at !== BEFORE)) return;
    const { binding: old, target } = this;
    if (Binding.of(target, old.clip) !== old) return;
    const binding = Binding.of(target, this.bakeForActor!());
    const added = [...binding.properties].filter((property) => !old.properties.has(property));
    if (!added.length || binding.properties.size !== old.properties.size + added.length) return;
    edit(this, true, () => {
      const { isPinned } = this;
      this.pin(false);
      this.binding = binding;
      this.pin(isPinned);
      for (const row of this.addSinks(added)) addRow(row);
      this.poser.edited(this, false);
    });
  }

  /** @internal Gives it sinks for more properties. Returns their rows, which have yet to be added. */
  addSinks(properties: Iterable<BoundProperty>): Row[] {
    const sinks = groupsOf(properties).map((group) => new PoseSink(this, group, this.lastRow!.end, false));
    this.sinks.push(...sinks);
    return sinks.map(({ row }) => row);
  }

  /** @internal Keeps its keys in the core, or lets them go. */
  pin(isPinned: boolean): void {
    if (isPinned !== this.isPinned) this.pinKeys((this.isPinned = isPinned));
  }

  /** @internal */
  replicate(replica: Replica): ClipTween {
    const { target, speed, blendIn, blendOut, passes } = this;
    const { loops: loop, loopMode, loopDelay } = (passes ?? this).timing;
    const slot = { speed, blendIn, blendOut, loop, loopMode, loopDelay, duration: passes ? this.length : undefined };
    const options = { ...slot, engine: replica.engine, paused: true, rootMotion: this.motion ? undefined : false };
    const bind = (own: Binding): Binding => bakedBinding(own.clip === this.clip ? this.binding : own, target, replica);
    const copy = new ClipTween(target, this.clip, options, { bind });
    copy.scale = this.scale;
    for (const kind of ['sinks', 'placeSinks'] as const) {
      const places = new Map(this[kind].flatMap((sink) => sink.properties.map((each, part) => [each, { sink, part }])));
      for (const standIn of copy[kind]) {
        const sources = standIn.properties.map((property) => places.get(realPropertyOf(property))!);
        if (!sources.every((source) => source && source.sink.row.flags & BEGUN)) continue;
        standIn.found = sources.flatMap(({ sink, part }) => sink.foundIn(part));
        sources.forEach(({ sink, part }, i) => sink.followed & (1 << part) && standIn.follow(1 << i));
        standIn.row.flags |= BEGUN;
      }
    }
    return copy;
  }

  /** @internal */
  protected pinKeys(isPinned: boolean): void {
    if (isPinned) this.binding.record.pinFor(this);
    else this.binding.record.unpinFor(this);
  }

  /** @internal */
  protected passAt(position: number): number {
    return this.locate(position).pass;
  }

  /** Finds the pass of the clip, and the time in that. What it returns is good until the next call. */
  private locate(position: number): Playhead {
    const { passes } = this;
    locator.within(this, position, this.extras.lastPass < 0 ? 0 : -1);
    return passes ? locator.within(passes, Math.min(locator.time, this.length)) : locator;
  }

  private announceEvents(onEvent: NonNullable<ClipTweenOptions['onEvent']>): void {
    const list = this.clip.events.map((event) => ({
      time: tidy(event.time / this.speed),
      action: () => onEvent(event, this),
      subject: this,
    }));
    ownExtras(this.passes ?? this).calls = { list, passed: 0 };
    this.flags |= HEARD;
  }
}
