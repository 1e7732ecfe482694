import { Blends } from '../core/pose';
import type { AbstractTween } from '../tween/abstract-tween';
import { KILLED } from '../tween/flags';
import { renderedPosition } from '../tween/playhead';
import { scaleOf } from './carrier';
import type { Channel } from './channel';
import type { ClipTween } from './clip-tween';
import { Director } from './director';
import { Rig, type Fit } from './rig';
import { between, mix, STILL, type Travel } from './travel';

interface Layer {
  readonly tween: ClipTween;
  /** Milliseconds; 0 once it has faded in. */
  fade: number;
  /** How far its clip had gone when the actor was last moved. */
  travel: Travel;
  fit: Fit | null;
  /** The channels that only other layers have, which it takes back to rest. */
  toRest: Blends | null;
}

/** Poses the object of an `AnimationComponent` from the clip that it plays and those that are fading out under it. */
export class Mixer extends Director {
  /** Lowest first. */
  private layers: Layer[] = [];
  private rig: Rig | null = null;
  private isStale = true;
  private rest = new Float64Array();
  /** What each channel held before any of the component's clips moved it. */
  private readonly rests = new WeakMap<Channel, number[]>();

  constructor(private readonly actor: object) {
    super();
  }

  isFor(root: AbstractTween): boolean {
    const { layers } = this;
    for (let i = 0; i < layers.length; i++) if (layers[i].tween === root) return true;
    return false;
  }

  add(tween: ClipTween, fade: number): void {
    const older = this.layers;
    const layer = { tween, fade: Math.min(fade, tween.totalDuration), travel: STILL, fit: null, toRest: null };
    this.layers = [...older, layer];
    this.isStale = true;
    tween.director = this;
    if (!layer.fade) for (const each of older) each.tween.kill();
  }

  clear(): void {
    const { layers } = this;
    this.layers = [];
    this.rig = null;
    for (const { tween } of layers) tween.kill();
  }

  protected show(claims: boolean): void {
    const { layers } = this;
    if (!layers.length || layers[layers.length - 1].tween.flags & KILLED) return this.clear();
    if (this.isStale) this.build();
    const rig = this.rig!;
    if (claims) rig.reclaim();
    let step = STILL;
    let up = -1;
    let hidden = 0;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { tween, fade } = layer;
      const weight = fade ? Math.min(Math.max(renderedPosition(tween), 0) / fade, 1) : 1;
      if (weight === 1) {
        layer.fade = 0;
        hidden = i;
      }
      if (!i && (weight < 1 || !layer.fit!.isWhole)) rig.pose.set(rig.base);
      layer.toRest?.apply(rig.pose, this.rest, weight);
      rig.blend(layer.fit!, tween.clipTime, weight);
      if (!rig.place) continue;
      const travel = tween.motion && !(tween.flags & KILLED) ? tween.travelAt(tween.pass, tween.elapsed) : layer.travel;
      step = mix(step, between(layer.travel, travel), weight);
      layer.travel = travel;
      up = tween.motion?.course.up ?? up;
    }
    if (rig.place) {
      // It goes on from where the object is now, so that a game can steer it.
      for (const { channel } of rig.place.links) rig.base.set(channel.read(), rig.offsets.get(channel));
      rig.carry(step, up, scaleOf(this.actor));
    }
    rig.write();
    if (!hidden || layers !== this.layers) return;
    this.layers = layers.slice(hidden);
    this.isStale = true;
    for (let i = 0; i < hidden; i++) layers[i].tween.kill();
  }

  private build(): void {
    const { layers, rests } = this;
    const place = layers.find(({ tween }) => tween.motion)?.tween.motion!.place;
    const rig = (this.rig = new Rig(
      layers.map(({ tween }) => tween.binding),
      place,
      this.rig,
    ));
    rig.readBase();
    this.isStale = false;
    this.rest = new Float64Array(rig.pose.length);
    for (const [channel, at] of rig.offsets) {
      if (!rests.has(channel)) rests.set(channel, [...rig.base.subarray(at, at + channel.width)]);
      this.rest.set(rests.get(channel)!, at);
    }
    for (const layer of layers) {
      const { binding } = layer.tween;
      layer.fit = rig.fitOf(binding);
      layer.toRest = layer.fit.isWhole ? null : new Blends();
      const own = new Set(binding.links.map(({ channel }) => channel));
      for (const [channel, at] of rig.offsets) {
        if (!own.has(channel)) layer.toRest?.add(at, at, channel.width, channel.kind === 'rotation');
      }
    }
  }
}
