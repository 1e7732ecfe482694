import { Blends } from '../core/pose';
import type { Binding } from './binding';
import type { Channel } from './channel';

/** How one binding's samples reach a rig's pose. */
export class Fit {
  readonly blends = new Blends();
  /** Whether it has all the rig's channels, so that at full weight nothing under it shows. */
  isWhole = false;
  /** Whether it leaves some of a channel's numbers as they were, as a colour without alpha does. */
  hasGaps = false;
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

/** All the channels that some clips move in one actor, as one flat pose. */
export class Rig {
  /** Where each channel is in the pose. */
  readonly offsets = new Map<Channel, number>();
  readonly pose: Float64Array;
  private readonly fits = new Map<Binding, Fit>();

  /** `others` are channels that need room too, but that no clip has to cover to hide those under it. */
  constructor(bindings: Iterable<Binding>, others: Iterable<Channel>) {
    const { offsets } = this;
    let width = 0;
    const include = (channel: Channel): void => {
      if (offsets.has(channel)) return;
      offsets.set(channel, width);
      width += channel.width;
    };
    const distinct = new Set(bindings);
    for (const { channels } of distinct) channels.forEach(include);
    const posed = width;
    for (const channel of others) include(channel);
    this.pose = new Float64Array(width);
    for (const binding of distinct) this.fits.set(binding, this.fit(binding, posed));
  }

  fitOf(binding: Binding): Fit | undefined {
    return this.fits.get(binding);
  }

  /** Moves the pose toward a clip's values at `time`. */
  blend(fit: Fit, time: number, weight: number): void {
    if (weight === 1 && fit.direct) return fit.binding.sample(time, fit.direct);
    if (!weight) return;
    fit.binding.sample(time, fit.sample);
    fit.blends.apply(this.pose, fit.sample, weight);
  }

  private fit(binding: Binding, posed: number): Fit {
    const fit = new Fit(binding);
    const covered = new Map<Channel, number>();
    let isInPlace = true;
    for (const { channel, from, width } of binding.links) {
      const to = this.offsets.get(channel)!;
      fit.blends.add(from, to, width, channel.kind === 'rotation');
      covered.set(channel, width);
      fit.hasGaps ||= width < channel.width;
      isInPlace &&= from === to;
    }
    const width = [...covered.values()].reduce((sum, each) => sum + each, 0);
    fit.isWhole = width === posed;
    if (isInPlace && width === binding.clip.sampler.width) fit.direct = this.pose.subarray(0, width);
    return fit;
  }
}
