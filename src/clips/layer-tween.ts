import { checkFinite } from '../core/checks';
import { KILLED, MEASURES, MOVES_MORE, REVERSED } from '../runtime/flags';
import { clockOf } from '../runtime/playable';
import { speedOf } from '../runtime/position';
import { periodOf, totalOf } from '../time/timing';
import type { AnimationClip } from './animation-clip';
import type { Binding } from './binding';
import type { BoundProperty } from './bound-property';
import { ClipTween, type ClipTweenOptions } from './clip-tween';
import type { Mixer } from './mixer';
import { Playback, PlayedClip } from './playback';
import { between, copyTravel, STILL, travelSlot, type Travel, type TravelSlot } from './travel';

/** @internal How a component plays a tween. The values have been checked. */
export interface Layering {
  /** What errors call the function that plays it. */
  readonly where: string;
  readonly mixer: Mixer;
  readonly layer: number;
  readonly weight: number;
  readonly additive: boolean;
  readonly fade: number;
  readonly fadeOut: number;
  readonly mask: ((binding: Binding) => Binding) | undefined;
}

const reached = /* @__PURE__ */ travelSlot();

/** A clip that an `AnimationComponent` plays in one of its layers. */
export class LayerTween extends ClipTween {
  /** The layer that it plays in. */
  readonly layer: number;
  /** @internal */ sources: readonly PlayedClip[];
  /** @internal */ properties: ReadonlySet<BoundProperty>;
  /** @internal */ index = 0;
  /** @internal */ share = 0;
  private ownWeight = 0.5;
  /** How far it had gone at the last `stepTo`. */
  private readonly travel = travelSlot();
  private readonly mixer: Mixer;
  private playback: Playback | null = null;
  /** The passes that have been put before an endless clip, for it to go on backward. */
  private addedPasses = 0;

  /** @internal */
  constructor(actor: object, clip: AnimationClip, options: ClipTweenOptions, layering: Layering) {
    super(actor, clip, options, { poser: layering.mixer, mask: layering.mask, where: layering.where });
    this.mixer = layering.mixer;
    this.layer = layering.layer;
    this.ownWeight = layering.weight;
    this.sources = [new PlayedClip(this.binding, this.motion)];
    this.properties = this.binding.properties;
    if (totalOf(this) === Infinity) this.flags |= MEASURES;
  }

  /** How much of it shows over the lower layers, from 0 to 1, apart from its fades. It may be tweened. */
  get weight(): number {
    return this.ownWeight;
  }

  set weight(weight: number) {
    this.ownWeight = checkFinite(weight, 'weight', 'the value');
    this.noteWeight();
  }

  /** How far it is through a pass of its clip, from 0 to 1. */
  get phase(): number {
    return this.clip.duration && this.clipTime / this.clip.duration;
  }

  /** @internal Whether its events count. */
  get firesEvents(): boolean {
    return this.poser !== this.mixer || (this.ownWeight > 0 && !this.mixer.isHidden(this));
  }

  /** @internal Joins its layer, at `position`. */
  begin({ fade, fadeOut, additive }: Layering, position: number): this {
    if (this.flags & KILLED) return this;
    if (this.sources.some(({ motion }) => motion)) this.flags |= MOVES_MORE;
    this.mixer.add((this.playback = new Playback(this, fade, fadeOut, additive)));
    if (!position) return this;
    this.stepTo(Math.min(position, this.totalDuration), travelSlot());
    return this.seek(position);
  }

  /** @internal */
  setClipTimes(position: number): void {
    this.sources[0].time = this.clipTimeAt(position);
  }

  /** @internal */
  queueEvents?(position: number): void;

  /** @internal */
  stepTo(position: number, result: TravelSlot): Travel {
    if (!this.motion) return STILL;
    between(this.travel, this.travelAt(position, reached), result);
    copyTravel(reached, this.travel);
    return result;
  }

  /** @internal How far a position is from the start of the first pass. Below 0, it has gone on backward. */
  elapsedAt(position: number): number {
    return Math.max(position - this.timing.delay, 0) - this.addedPasses * periodOf(this);
  }

  /** @internal An endless clip that plays back to its start moves on by an even number of passes, which shows the same. */
  override measure(position: number): void {
    const { delay } = this.timing;
    const speed = speedOf(this);
    const at = Math.max(this.at, 0);
    if (!(this.flags & REVERSED) || !speed || position > delay || at < delay || this.poser !== this.mixer) return;
    const period = periodOf(this);
    const behind = delay - (clockOf(this).now - this.origin) * speed;
    const passes = 2 * Math.floor(Math.max(behind, 0) / (2 * period)) + 2;
    this.addedPasses += passes;
    this.at = at + passes * period;
    this.origin -= (passes * period) / speed;
    this.extras.index?.rows.expireAll();
  }

  /** @internal */
  override stateChanged(): void {
    if (this.playback && this.poser === this.mixer) this.mixer.noteState(this);
  }

  /** @internal */
  override jumping(position: number): void {
    this.playback?.noteJump(this.at, position);
  }

  /** @internal */
  override isReplaced(): boolean {
    return this.playback !== null && this.poser === this.mixer && this.mixer.isReplaced(this.playback);
  }

  /** @internal */
  protected override passAt(position: number): number {
    return super.passAt(position) - this.addedPasses;
  }

  /** @internal */
  protected noteWeight(): void {
    if (this.playback) this.mixer.noteWeight(this.playback);
  }
}
