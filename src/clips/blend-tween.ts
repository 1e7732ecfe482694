import { checkFinite } from '../core/checks';
import { KILLED } from '../runtime/flags';
import { positionOf } from '../runtime/position';
import { queueEvent } from '../runtime/trip';
import { AnimationClip } from './animation-clip';
import { BlendEvents } from './blend-events';
import type { ClipEvent } from './clip-data';
import { bindClip, type ClipTweenOptions } from './clip-tween';
import { LayerTween, type Layering } from './layer-tween';
import { PlayedClip } from './playback';
import { between, mix, STILL, travelSlot, type Travel, type TravelSlot } from './travel';

/** @internal A clip of a blend, and the value at which it shows alone. */
export interface BlendPoint {
  readonly value: number;
  readonly clip: AnimationClip;
  readonly options: Pick<ClipTweenOptions, 'rootMotion' | 'onMissing'>;
}

/** The tween only keeps time, in passes of this length. */
const HOUR = 3_600_000;

const stepStart = /* @__PURE__ */ travelSlot();
const secondStep = /* @__PURE__ */ travelSlot();

/** Looping clips that are blended by one value, with their phases in step. It plays until it is stopped. */
export class BlendTween extends LayerTween {
  private readonly values: readonly number[];
  private readonly missing: readonly string[];
  private readonly onEvent: ClipTweenOptions['onEvent'];
  private readonly events: BlendEvents;
  private ownValue = 0.5;
  /** It was `cycles` through its clips at the elapsed time `since`, and goes on by `rate` in a millisecond. */
  private cycles = 0.5;
  private since = 0;
  private rate = 0;
  /** The cycles up to which it has carried the actor. */
  private walkedTo = 0.5;

  /** @internal `points` are in the order of their values. */
  constructor(
    actor: object,
    points: readonly BlendPoint[],
    options: ClipTweenOptions,
    layering: Layering,
    private readonly firstPhase: number,
  ) {
    const bound = points.map(({ clip, options }) => bindClip(actor, clip, options, layering));
    const name = points.map(({ clip }) => clip.name).join(' + ');
    const clock = new AnimationClip({ name, duration: HOUR, tracks: [] });
    super(actor, clock, { ...options, loop: true, rootMotion: false, onEvent: undefined }, layering);
    this.values = points.map(({ value }) => value);
    this.missing = [...new Set(bound.flatMap(({ binding }) => binding.missing))];
    this.onEvent = options.onEvent;
    this.sources = bound.map(({ binding, motion }) => new PlayedClip(binding, motion));
    this.properties = new Set(bound.flatMap(({ binding }) => [...binding.properties]));
    this.cycles = this.walkedTo = firstPhase;
    const clips = points.map(({ clip }) => clip);
    this.events = new BlendEvents(clips, firstPhase, (event, cyclesAgo) => this.queue(event, cyclesAgo));
  }

  /** Picks the two clips on either side of it, and their shares. Beyond the first or the last, that clip plays alone. */
  get value(): number {
    return this.ownValue;
  }

  set value(value: number) {
    const { values, sources } = this;
    this.ownValue = checkFinite(value, 'value', 'the value');
    const position = positionOf(this);
    this.cycles = this.cyclesAt(position);
    this.since = this.elapsedAt(position);
    let index = values.length - 1;
    while (index && values[index] > value) index--;
    const isBetween = index < values.length - 1 && value > values[index];
    const share = isBetween ? (value - values[index]) / (values[index + 1] - values[index]) : 0;
    const first = sources[index].binding.clip.duration;
    const second = isBetween ? sources[index + 1].binding.clip.duration : 0;
    // A single pose has no pace of its own.
    const length = first && second ? first + (second - first) * share : first || second;
    this.index = index;
    this.share = share;
    this.rate = length && this.speed / length;
    this.noteWeight();
  }

  /** How far all its clips are through a pass, from 0 to 1. */
  override get phase(): number {
    const cycles = this.cyclesAt(positionOf(this));
    return cycles - Math.floor(cycles);
  }

  /** The time of the clip that has the largest share, in that clip's own milliseconds. */
  override get clipTime(): number {
    return this.phase * this.sources[this.leader].binding.clip.duration;
  }

  /** The paths of all its clips' tracks that found nothing to move. */
  override get missingTracks(): string[] {
    return [...this.missing];
  }

  /** The index of the clip that has the largest share. */
  private get leader(): number {
    return this.share >= 0.5 ? this.index + 1 : this.index;
  }

  /** @internal */
  override setClipTimes(position: number): void {
    const { sources, index } = this;
    const cycles = this.cyclesAt(position);
    const phase = cycles - Math.floor(cycles);
    for (let i = index; i <= index + Math.ceil(this.share); i++)
      sources[i].time = phase * sources[i].binding.clip.duration;
  }

  /** @internal */
  override queueEvents(position: number): void {
    if (!(this.flags & KILLED)) this.events.playTo(this.cyclesAt(position), this.leader);
  }

  /** @internal */
  override stepTo(position: number, result: TravelSlot): Travel {
    const { walkedTo, index, share } = this;
    this.walkedTo = this.cyclesAt(position);
    const step = this.stepOf(index, walkedTo, result);
    return share ? mix(step, this.stepOf(index + 1, walkedTo, secondStep), share, result) : step;
  }

  /** @internal */
  override jumping(position: number): void {
    super.jumping(position);
    const isStart = position <= this.timing.delay;
    // Its values so far have set the phase, and a restart forgets them.
    if (isStart) [this.cycles, this.since] = [this.firstPhase, this.elapsedAt(position)];
    this.events.jumpTo(this.cyclesAt(position), isStart && !this.firstPhase);
  }

  /** @internal */
  override checkNestable(where: string): never {
    throw new TypeError(`${where}: a blend follows its value as it plays, so only its component can play it`);
  }

  /** @internal */
  override replicate(): never {
    return this.checkNestable('bake()');
  }

  /** @internal */
  protected override pinKeys(isPinned: boolean): void {
    for (const source of this.sources) {
      if (isPinned) source.binding.record.pinFor(source);
      else source.binding.record.unpinFor(source);
    }
  }

  private cyclesAt(position: number): number {
    return this.cycles + (this.elapsedAt(position) - this.since) * this.rate;
  }

  private queue(event: Readonly<ClipEvent>, cyclesAgo: number): void {
    const pace = this.rate * this.timing.timeScale;
    queueEvent(this, pace && -cyclesAgo / pace, this, () => this.onEvent?.(event, this));
  }

  private stepOf(index: number, from: number, result: TravelSlot): Travel {
    const { motion, binding } = this.sources[index];
    if (!motion) return STILL;
    const { curve } = motion;
    const { duration } = binding.clip;
    const to = this.walkedTo;
    curve.at(Math.floor(from), (from - Math.floor(from)) * duration, stepStart);
    return between(stepStart, curve.at(Math.floor(to), (to - Math.floor(to)) * duration, result), result);
  }
}
