import { Blends } from '../core/pose';
import type { Binding } from './binding';
import { carry } from './carrier';
import type { Channel, Claim } from './channel';
import { PoseWriter } from './pose-writer';
import type { Vector } from './rotations';
import type { Travel } from './travel';

/** How one binding's samples reach a rig's pose. */
export class Fit {
  readonly blends = new Blends();
  /** Whether it has all the rig's channels, so that at full weight nothing under it shows. */
  isWhole = false;
  /** The pose itself, if a sample is laid out just like it. */
  direct: Float64Array | null = null;
  /** The last search for layers that met it at full weight. */
  metIn = 0;
  private spare: Float64Array | null = null;

  constructor(readonly binding: Binding) {}

  get sample(): Float64Array {
    return (this.spare ??= new Float64Array(this.binding.clip.sampler.width));
  }
}

const NO_PLACE = [0, 0, 0, 0, 0, 0, 1];

/** All the channels that some clips move in one actor, as one flat pose. */
export class Rig {
  /** Where each channel is in the pose. */
  readonly offsets = new Map<Channel, number>();
  readonly pose: Float64Array;
  /** What shows where no clip does. */
  readonly base: Float64Array;
  /** The channels whose base has not been read yet. */
  readonly unread = new Set<Channel>();
  /** The channels that tweens move too, which `write` leaves out. */
  shared: ReadonlySet<Channel> | null = null;
  private ceded: ReadonlySet<Channel> | null = null;
  private readonly fits = new Map<Binding, Fit>();
  private claim: Claim = { losses: 0 };
  private writer: PoseWriter | null = null;
  /** How many channels had been lost when the writer was made. */
  private writerLosses = -1;
  private readonly spot = new Float64Array(NO_PLACE.length);

  /** `place` is what root motion writes. What `previous` has read of its base, and has lost to others, carries over. */
  constructor(
    bindings: readonly Binding[],
    readonly place: Binding | undefined,
    previous?: Rig | null,
  ) {
    const { offsets } = this;
    let width = 0;
    const include = ({ links }: Binding): void => {
      for (const { channel } of links) {
        if (offsets.has(channel)) continue;
        offsets.set(channel, width);
        width += channel.width;
      }
    };
    const distinct = new Set(bindings);
    distinct.forEach(include);
    const posed = width;
    if (place) include(place);
    this.pose = new Float64Array(width);
    this.base = new Float64Array(width);
    for (const binding of distinct) this.fits.set(binding, this.fit(binding, posed));
    if (previous) [this.claim, this.ceded] = [previous.claim, previous.ceded];
    for (const [channel, at] of offsets) {
      const from = previous?.unread.has(channel) ? undefined : previous?.offsets.get(channel);
      if (from === undefined) this.unread.add(channel);
      else this.base.set(previous!.base.subarray(from, from + channel.width), at);
    }
  }

  fitOf(binding: Binding): Fit {
    return this.fits.get(binding)!;
  }

  /** Reads the base of the channels that have none yet, and takes them from whoever is moving them. */
  readBase(): void {
    if (!this.unread.size) return;
    for (const channel of this.unread) this.rebase(channel);
    this.take(this.unread);
    this.unread.clear();
  }

  rebase(channel: Channel): void {
    this.base.set(channel.read(), this.offsets.get(channel));
  }

  /** Has blends start from what a tween has left in a channel. Root motion counts from where the actor set out. */
  regain(channel: Channel): void {
    if (this.offsets.has(channel) && !this.place?.channels.has(channel)) this.rebase(channel);
  }

  /** Shows the base in channels that a clip has lost, so that the next one blends in from where a tween left them. */
  uncover(channels: Iterable<Channel>): void {
    for (const channel of channels) {
      const at = this.offsets.get(channel)!;
      this.pose.set(this.base.subarray(at, at + channel.width), at);
    }
  }

  /** Takes back the channels that others have taken. */
  reclaim(): void {
    if (!this.claim.losses) return;
    this.take(this.offsets.keys());
    this.claim.losses = 0;
    this.writerLosses = -1;
  }

  /** Stops writing the channels that loose tweens have taken. */
  leaveOut(ceded: ReadonlySet<Channel>): void {
    if (ceded.size || this.ceded) this.writerLosses = -1;
    this.ceded = ceded.size ? ceded : null;
  }

  /** Moves the pose toward a clip's values at `time`. */
  blend(fit: Fit, time: number, weight: number): void {
    if (weight === 1 && fit.direct) return fit.binding.sample(time, fit.direct);
    fit.binding.sample(time, fit.sample);
    fit.blends.apply(this.pose, fit.sample, weight);
  }

  /** Puts the actor `travel` away from where `base` has it. */
  carry(travel: Travel, up: number, scale: Vector, base: Float64Array = this.base): void {
    const { spot, pose, offsets } = this;
    const { links } = this.place!;
    spot.set(NO_PLACE);
    for (const { channel, from, width } of links) {
      for (let i = 0, at = offsets.get(channel)!; i < width; i++) spot[from + i] = base[at + i];
    }
    carry(spot, travel, up, scale);
    for (const { channel, from, width } of links) {
      for (let i = 0, at = offsets.get(channel)!; i < width; i++) pose[at + i] = spot[from + i];
    }
  }

  /** Writes the pose to the channels that are still its own. */
  write(): void {
    const { claim } = this;
    if (claim.losses !== this.writerLosses) {
      this.writer = new PoseWriter([...this.offsets].filter(([each]) => this.owns(each) && !this.shared?.has(each)));
      this.writerLosses = claim.losses;
    }
    this.writer!.write(this.pose);
  }

  /** Whether no other animation has taken the channel since this rig did. */
  owns(channel: Channel): boolean {
    return (channel.claim === this.claim || this.unread.has(channel)) && !this.ceded?.has(channel);
  }

  private take(channels: Iterable<Channel>): void {
    for (const channel of channels) {
      if (channel.claim && channel.claim !== this.claim) channel.claim.losses++;
      channel.claim = this.claim;
    }
  }

  private fit(binding: Binding, posed: number): Fit {
    const fit = new Fit(binding);
    const covered = new Map<Channel, number>();
    let isInPlace = true;
    for (const { channel, from, width } of binding.links) {
      const to = this.offsets.get(channel)!;
      fit.blends.add(from, to, width, channel.kind === 'rotation');
      covered.set(channel, width);
      isInPlace &&= from === to;
    }
    const width = [...covered.values()].reduce((sum, each) => sum + each, 0);
    fit.isWhole = width === posed;
    if (isInPlace && width === binding.clip.sampler.width) fit.direct = this.pose.subarray(0, width);
    return fit;
  }
}
