// What the clips of one actor in one tree of animations show at any time, worked out without rendering anything.
import type { Container } from '../timeline/container';
import type { AbstractTween } from '../tween/abstract-tween';
import { elapsedAt, passAt, passStart, tidy, timeIn } from '../tween/playhead';
import type { ClipTween } from './clip-tween';
import { Itinerary } from './itinerary';
import type { Fit } from './rig';
import { countUpTo } from './sorted';
import { repeated, STILL, joined, type Travel } from './travel';

/** The clips that show at one moment, topmost first. */
export class Layers {
  readonly parts: Part[] = [];
  count = 0;
  search = 0;
  /** Whether any clip has begun, even if it has blended out again. */
  hasBegun = false;
}

const startOf = (part: Part): number => part.start;

/** A clip in its slot, or a timeline that loops or runs backward and so has a time of its own. */
export class Part {
  readonly end: number;
  /** In the animation's own milliseconds. */
  blendIn = 0;
  readonly blendOut: number;
  fit!: Fit;
  /** Whether tweens move some of what the actor's clips do. */
  isShared = false;
  /** What it shows, once it is among the layers. */
  clipTime = 0.5;
  weight = 0.5;
  private readonly total: number;
  private itinerary: Itinerary | undefined;

  /** `inner` holds a timeline's parts in the order they start; a clip has none. */
  constructor(
    readonly animation: AbstractTween,
    readonly inner: Part[] | null,
    readonly start: number,
    readonly rate: number,
  ) {
    this.total = animation.totalDuration;
    this.end = tidy(start + this.total / Math.abs(rate));
    this.blendOut = inner ? 0 : Math.min(this.tween.blendOut, this.total);
    if (!inner) this.blendIn = Math.min(this.tween.blendIn ?? 0, this.total);
    inner?.sort((a, b) => a.start - b.start);
    inner?.forEach((part, i) => i && part.overlap(inner[i - 1]));
  }

  get tween(): ClipTween {
    return this.animation as ClipTween;
  }

  get clips(): Part[] {
    return this.inner?.flatMap((part) => part.clips) ?? [this];
  }

  /** How much of it shows at a time of its parent's, from its start on. */
  weightAt(time: number): number {
    return this.weightAfter(this.playedAt(time));
  }

  /** Adds what shows `elapsed` into a pass, and returns whether that hides all that began earlier. */
  addLayers(
    pass: number,
    elapsed: number,
    layers: Layers,
    played = passStart(this.animation, pass) + elapsed,
  ): boolean {
    const { inner, fit } = this;
    if (!inner) {
      if (played < 0 || fit.metIn === layers.search) return false;
      this.weight = this.weightAfter(played);
      layers.hasBegun = true;
      // One that shows nothing may still have found something that a tween left.
      if (!this.weight && !this.isShared) return false;
      this.clipTime = this.tween.clipTimeAt(pass, elapsed);
      layers.parts[layers.count++] = this;
      if (this.weight === 1) fit.metIn = layers.search;
      return this.weight === 1 && fit.isWhole;
    }
    const time = timeIn(this.animation, pass, elapsed);
    for (let i = countUpTo(inner, startOf, time, true) - 1; i >= 0; i--) {
      const part = inner[i];
      const position = part.positionAt(time);
      const at = passAt(part.animation, position);
      if (part.addLayers(at, elapsedAt(part.animation, at, position), layers, part.playedAt(time))) return true;
    }
    return false;
  }

  /** How far it has carried the actor, `elapsed` into a pass. */
  travelIn(pass: number, elapsed: number): Travel {
    const { animation, inner } = this;
    if (!inner) return this.tween.motion ? this.tween.travelAt(pass, elapsed) : STILL;
    const itinerary = (this.itinerary ??= new Itinerary(inner));
    const travel = itinerary.at(Math.min(timeIn(animation, pass, elapsed), animation.duration));
    if (!pass || animation.extras.loopMode !== 'incremental') return travel;
    return joined(repeated(itinerary.at(animation.duration), pass), travel);
  }

  /** The same at a time of its parent's. */
  travelAt(time: number): Travel {
    const position = this.positionAt(time);
    const pass = passAt(this.animation, position);
    return this.travelIn(pass, elapsedAt(this.animation, pass, position));
  }

  private playedAt(time: number): number {
    return time >= this.end ? this.total : Math.min(tidy((time - this.start) * Math.abs(this.rate)), this.total);
  }

  private positionAt(time: number): number {
    return this.rate < 0 ? tidy(this.total - this.playedAt(time)) : this.playedAt(time);
  }

  private weightAfter(played: number): number {
    const { blendIn, blendOut, total } = this;
    return Math.min(played < blendIn ? played / blendIn : 1, blendOut ? Math.max(total - played, 0) / blendOut : 1);
  }

  /** A clip that begins in its neighbour's slot and outlasts it blends in over the overlap. */
  private overlap({ start, end }: Part): void {
    if (this.inner || this.tween.blendIn !== undefined || start === this.start) return;
    if (end > this.start && end <= this.end && end < Infinity) this.blendIn = (end - this.start) * Math.abs(this.rate);
  }
}

/** Adds the parts of `animation`, which starts at `start` and runs at `rate`, to the lists of their actors. */
function gather(
  animation: AbstractTween,
  start: number,
  rate: number,
  isRoot: boolean,
  cast: Map<object, Part[]>,
): void {
  const add = (actor: object, inner: Part[] | null): void => {
    const part = new Part(animation, inner, start, rate);
    if (!cast.get(actor)?.push(part)) cast.set(actor, [part]);
  };
  if ('clipTimeAt' in animation) return add((animation as ClipTween).target, null);
  if (!('slots' in animation)) return;
  const hasOwnTime = isRoot || rate < 0 || animation.extras.loops > 0;
  const inner = hasOwnTime ? new Map<object, Part[]>() : cast;
  for (const slot of (animation as Container).slots.list()) {
    if (hasOwnTime) gather(slot.child, slot.start, slot.rate, false, inner);
    else gather(slot.child, tidy(start + slot.start / rate), rate * slot.rate, false, inner);
  }
  if (hasOwnTime) for (const [actor, parts] of inner) add(actor, parts);
}

/** For each actor that has clips in `root`, the one part that holds them all. */
export function scoresOf(root: AbstractTween): Map<object, Part> {
  const cast = new Map<object, Part[]>();
  gather(root, 0, 1, true, cast);
  return new Map([...cast].map(([actor, [part]]) => [actor, part]));
}
