import { Blends } from '../core/pose';
import type { AbstractTween } from '../tween/abstract-tween';
import { KILLED, PLAYING, RUNNING } from '../tween/flags';
import { clockPosition } from '../tween/playback';
import { BEFORE, elapsedAt, passAt, renderedPosition } from '../tween/playhead';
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
  /** Its position when the actor was last posed. */
  played: number;
  /** It had stopped when a later clip began, so the object's own pose shows in its place. */
  isSpent: boolean;
  /** It is paused because the clip that fades in over it is. */
  isHeld: boolean;
  /** How far its clip had gone when the actor was last moved. */
  travel: Travel;
  fit: Fit | null;
  /** The channels that only lower layers have, which it takes back to rest. */
  toRest: Blends | null;
}

/** The mean weight of a fade between two positions, so that the way walked doesn't depend on the frame rate. */
function meanWeight(fade: number, from: number, to: number): number {
  const area = (played: number): number => (played < fade ? played ** 2 / (2 * fade) : played - fade / 2);
  return Math.abs(to - from) > 1e-6 ? (area(to) - area(from)) / (to - from) : Math.min(to / fade, 1);
}

/** Poses the object of an `AnimationComponent` from the clip that it plays and those that are fading out under it. */
export class Mixer extends Director {
  /** Lowest first. */
  private layers: Layer[] = [];
  private rig: Rig | null = null;
  private isStale = true;
  /** The upward axis of its root motion. */
  private up = 1;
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
    const isStill = !older.length || !(older.at(-1)!.tween.flags & PLAYING);
    const fresh = { played: 0, isSpent: false, isHeld: false, travel: STILL, fit: null, toRest: null };
    this.layers = [...older, { tween, fade: Math.min(fade, tween.totalDuration), ...fresh }];
    this.isStale = true;
    tween.director = this;
    if (isStill) {
      this.rig = null;
      for (const layer of older) layer.isSpent = true;
    }
    if (isStill || !fade) for (const layer of older) layer.tween.kill();
    else tween.on('pause', this.holdFade);
  }

  clear(): void {
    const { layers } = this;
    this.layers = [];
    this.rig = null;
    for (const { tween } of layers) tween.kill();
  }

  private readonly holdFade = (paused: AbstractTween): void => {
    if (paused !== this.layers.at(-1)?.tween) return;
    for (const layer of this.layers) {
      layer.isHeld ||= (layer.tween.flags & PLAYING) !== 0;
      layer.tween.pause();
    }
  };

  protected get clips(): ClipTween[] {
    return this.layers.map(({ tween }) => tween);
  }

  protected channelsOf({ binding }: ClipTween): ReadonlySet<Channel> {
    return binding.channels;
  }

  protected override isSteered(channel: Channel): boolean {
    return this.layers.some(({ tween }) => tween.motion?.place.channels.has(channel));
  }

  protected prepare(): Rig {
    if (this.isStale) this.build();
    return this.rig!;
  }

  protected poseAt(moment: number): void {
    const { pose, base } = this.rig!;
    pose.set(base);
    for (const layer of this.layers) {
      const { tween, fade } = layer;
      if (layer.isSpent || tween.elapsed === BEFORE) continue;
      const position = tween.flags & RUNNING ? clockPosition(tween, moment) : renderedPosition(tween);
      const pass = passAt(tween, position);
      const time = tween.clipTimeAt(pass, elapsedAt(tween, pass, position));
      this.blend(layer, time, fade ? Math.min(position / fade, 1) : 1);
    }
  }

  protected show(): void {
    const { layers } = this;
    const top = layers[layers.length - 1]?.tween;
    if (!top || top.flags & KILLED) return this.clear();
    const rig = this.prepare();
    this.settle(rig);
    let step = STILL;
    let hidden = 0;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { tween, fade } = layer;
      if (layer.isHeld && top.flags & PLAYING) {
        layer.isHeld = false;
        tween.play();
      }
      const played = fade && Math.max(renderedPosition(tween), 0);
      const weight = layer.isSpent ? 0 : fade ? Math.min(played / fade, 1) : 1;
      if (!i && (weight < 1 || !layer.fit!.isWhole)) rig.pose.set(rig.base);
      if (layer.isSpent) continue;
      if (weight === 1) {
        layer.fade = 0;
        hidden = i;
      }
      this.blend(layer, tween.clipTime, weight);
      if (!rig.place) continue;
      const travel = tween.motion && !(tween.flags & KILLED) ? tween.travelAt(tween.pass, tween.elapsed) : layer.travel;
      step = mix(step, between(layer.travel, travel), fade ? meanWeight(fade, layer.played, played) : 1);
      layer.played = played;
      layer.travel = travel;
    }
    if (rig.place) {
      // It goes on from where the object is now, so that a game can steer it.
      for (const { channel } of rig.place.links) rig.rebase(channel);
      rig.carry(step, this.up, scaleOf(this.actor));
    }
    rig.write();
    if (!hidden || layers !== this.layers) return;
    this.layers = layers.slice(hidden);
    this.isStale = true;
    for (let i = 0; i < hidden; i++) layers[i].tween.kill();
  }

  private blend({ tween, fit, toRest }: Layer, time: number, weight: number): void {
    const rig = this.rig!;
    toRest?.apply(rig.pose, this.rest, weight);
    rig.blend(fit!, time, weight);
    if (tween.lost && tween !== this.layers.at(-1)!.tween) rig.uncover(tween.lost);
  }

  private build(): void {
    const { layers, rests } = this;
    const motion = layers.findLast(({ tween }) => tween.motion)?.tween.motion;
    if (motion) this.up = motion.course.up;
    const rig = (this.rig = new Rig(
      layers.map(({ tween }) => tween.binding),
      motion?.place,
      this.rig,
    ));
    rig.readBase();
    this.isStale = false;
    this.rest = new Float64Array(rig.pose.length);
    for (const [channel, at] of rig.offsets) {
      if (!rests.has(channel)) rests.set(channel, [...rig.base.subarray(at, at + channel.width)]);
      this.rest.set(rests.get(channel)!, at);
    }
    const below = new Set<Channel>();
    for (const layer of layers) {
      const { binding } = layer.tween;
      const own = binding.channels;
      layer.fit = rig.fitOf(binding);
      layer.toRest = null;
      for (const channel of below) {
        if (own.has(channel)) continue;
        const at = rig.offsets.get(channel)!;
        (layer.toRest ??= new Blends()).add(at, at, channel.width, channel.kind === 'rotation');
      }
      for (const channel of own) if (!layer.tween.lost?.has(channel)) below.add(channel);
    }
  }
}
