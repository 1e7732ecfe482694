import type { Blends, Pose } from '../core/pose';
import { FINISHED, INTERRUPTED, KILLED, PLAYING, RUNNING } from '../runtime/flags';
import { clockOf, type Playable } from '../runtime/playable';
import { clockPosition, positionOf, speedOf } from '../runtime/position';
import { BEGUN, keptParts, PASSIVE, type Row } from '../runtime/row';
import { letGo } from '../runtime/takeover';
import { addRow, dropRowsAfter } from '../runtime/tree';
import type { Playhead } from '../time/playhead';
import { totalOf } from '../time/timing';
import { groupsOf } from './binding';
import { carry, scaleOf } from './carrier';
import type { Channel } from './channel';
import type { ClipPlayable } from './clip-playable';
import { PoseSink } from './pose-sink';
import { blendLayer, Poser, putAllFound, type Layer } from './poser';
import { Rig, type Fit } from './rig';
import { between, mix, STILL, type Travel } from './travel';

type Clip = ClipPlayable & { play(): unknown; pause(): unknown };

/** A clip of a component. */
class Fade implements Layer {
  fit!: Fit;
  clipTime = 0.5;
  weight = 0.5;
  /** Its position when the actor was last posed, and how far it had gone then. */
  played = 0;
  travel: Travel = STILL;
  /** It is paused because the clip that fades in over it is. */
  isHeld = false;
  /** The channels that only lower layers have, which it takes back to rest. Their rows follow `lastOwnRow`. */
  resting: Channel[] = [];
  toRest: Blends | null = null;
  readonly lastOwnRow: Row;

  /** `length` is in milliseconds, and 0 once it has faded in. */
  constructor(
    readonly clip: Clip,
    public length: number,
  ) {
    this.lastOwnRow = clip.lastRow!;
  }

  get sinks(): PoseSink[] {
    return this.clip.sinks;
  }

  /** The channels that it hasn't lost. */
  keptChannels(hasBegun: boolean): Channel[] {
    const sinks = this.sinks.filter(({ row }) => !hasBegun || row.flags & BEGUN);
    return sinks.flatMap(({ channels, row }) => channels.filter((_, part) => keptParts(row) & (1 << part)));
  }
}

/** The mean weight of a fade between two positions, so that the way walked doesn't depend on the frame rate. */
function meanWeight(fade: number, from: number, to: number): number {
  const area = (played: number): number => (played < fade ? played ** 2 / (2 * fade) : played - fade / 2);
  return Math.abs(to - from) > 1e-6 ? (area(to) - area(from)) / (to - from) : Math.min(to / fade, 1);
}

/** Poses the object of an `AnimationComponent` from the clip that it plays and those that are fading out under it. */
export class Mixer extends Poser {
  /** Those that have begun, lowest first. Only the last owns anything. */
  private layers: Fade[] = [];
  private waiting: Fade[] = [];
  /** The channels in which the last layer fades in from those under it. */
  private covered = new Set<Channel>();
  private knownRig: Rig | null = null;
  private rest!: Pose;
  /** What each channel held before any of the component's clips moved it. */
  private readonly rests = new WeakMap<Channel, readonly number[]>();

  constructor(private readonly actor: object) {
    super();
  }

  add(clip: Clip, length: number): void {
    const older = [...this.layers, ...this.waiting];
    const fade = new Fade(clip, Math.min(length, totalOf(clip)));
    const isFree = ({ holder, names }: Channel): boolean => {
      const owner = holder.record.ownersIn(clip.scheduler).get(names, 0);
      return !owner || (owner.sink instanceof PoseSink && owner.sink.clip.stage === this);
    };
    fade.resting = (older.at(-1)?.keptChannels(false) ?? []).filter(
      (each) => !clip.binding.channels.has(each) && isFree(each),
    );
    for (const group of groupsOf(fade.resting)) {
      clip.sinks.push(new PoseSink(clip, group, clip.lastRow!.end, false));
      addRow(clip.sinks.at(-1)!.row);
    }
    this.waiting.push(fade);
    if (!length || !((older.at(-1)?.clip.flags ?? 0) & PLAYING)) for (const each of older) each.clip.kill();
  }

  clear(): void {
    for (const { clip } of [...this.layers, ...this.waiting]) clip.kill();
    this.layers = [];
    this.waiting = [];
  }

  edited(clip: Playable, isLeaving: boolean): void {
    if (!isLeaving) return;
    this.forget(clip);
    if (clip.flags & KILLED) return;
    // A timeline has taken it.
    const fade = [...this.layers, ...this.waiting].find((each) => each.clip === clip)!;
    this.layers = this.layers.filter((each) => each !== fade);
    this.waiting = this.waiting.filter((each) => each !== fade);
    this.knownRig = null;
  }

  /** The clips under the one that plays stop and go on with it. */
  noteState(clip: Playable): void {
    const under = this.layers.slice(0, -1);
    if (clip !== this.layers.at(-1)?.clip) return;
    for (const layer of under) {
      if (clip.flags & (KILLED | INTERRUPTED)) {
        layer.clip.kill();
      } else if (clip.flags & PLAYING) {
        if (layer.isHeld) layer.clip.play();
        layer.isHeld = false;
      } else if (!(clip.flags & FINISHED)) {
        layer.isHeld ||= (layer.clip.flags & PLAYING) !== 0 || !!layer.clip.extras.membership?.suspendedAt;
        layer.clip.pause();
      }
    }
  }

  noteFind(sink: PoseSink): void {
    this.admit(sink.clip);
    sink.channels.forEach((channel, part) => {
      if (!this.rests.has(channel)) this.rests.set(channel, sink.found[part]);
      if (this.covered.has(channel)) sink.follow(1 << part);
    });
    this.knownRig = null;
  }

  override request(clip: Playable): void {
    this.admit(clip);
    super.request(clip);
  }

  override keepShowing(sink: PoseSink, mask: number): void {
    super.keepShowing(sink, sink.row.flags & PASSIVE ? 0 : mask);
  }

  override show(sink: PoseSink, mask: number, moment?: Playhead): void {
    if (moment || !(sink.row.flags & PASSIVE)) super.show(sink, mask, moment);
  }

  protected poseFor(sink: PoseSink, moment: Playhead): Rig {
    const { clip } = sink;
    const position = moment.topPosition;
    if (position < 0 || clip !== this.layers.at(-1)?.clip) {
      const rig = new Rig([], sink.channels);
      sink.putFound(rig, -1);
      return rig;
    }
    const clock = clockOf(clip);
    const ahead = clip.flags & PLAYING && speedOf(clip) ? clip.origin + position / speedOf(clip) - clock.now : 0;
    const time = ahead && ahead / clock.scale;
    return this.blend((each) =>
      each === clip ? position : each.flags & RUNNING ? clockPosition(each, time) : each.at,
    );
  }

  protected write(): void {
    const { layers } = this;
    const top = layers.at(-1);
    if (!top || top.clip.flags & KILLED) return;
    this.writePose(this.blend(positionOf));
    this.walk();
    const hidden = layers.findLastIndex(({ weight }) => weight === 1);
    if (hidden < 0 || layers !== this.layers || (!hidden && !layers[0].length && !layers[0].resting.length)) return;
    const { clip, resting, lastOwnRow } = layers[hidden];
    if (resting.length) dropRowsAfter(lastOwnRow);
    clip.sinks.length = clip.binding.groups.length;
    Object.assign(layers[hidden], { length: 0, resting: [] });
    this.layers = layers.slice(hidden);
    this.knownRig = null;
    for (let i = 0; i < hidden; i++) layers[i].clip.kill();
  }

  /** A clip that begins becomes the top layer, and those under it own nothing any more. */
  private admit(clip: Playable): void {
    const index = this.waiting.findIndex((each) => each.clip === clip);
    if (index < 0) return;
    const passed = this.waiting.splice(0, index + 1);
    const under = this.layers.at(-1);
    const goesOn = under !== undefined && !(under.clip.flags & KILLED);
    this.covered = new Set(goesOn ? under.keptChannels(true) : []);
    for (const sink of under?.sinks ?? []) {
      letGo(sink.row);
      sink.row.flags |= PASSIVE;
      sink.stop();
    }
    this.once.clear();
    const dropped = [...(goesOn ? [] : this.layers), ...passed.slice(0, -1)];
    this.layers = [...(goesOn ? this.layers : []), passed.at(-1)!];
    this.knownRig = null;
    for (const each of dropped) each.clip.kill();
  }

  private blend(positionIn: (clip: Playable) => number): Rig {
    const { layers } = this;
    const rig = this.knownRig ?? this.build();
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { clip, length } = layer;
      const position = positionIn(clip);
      layer.clipTime = clip.clipTimeAt(position);
      layer.weight = length ? Math.min(Math.max(position - clip.timing.delay, 0) / length, 1) : 1;
    }
    putAllFound(rig, layers);
    for (let i = 0; i < layers.length; i++) {
      blendLayer(rig, layers[i]);
      if (layers[i].toRest) rig.main.blend(this.rest, layers[i].toRest!, layers[i].weight);
    }
    return rig;
  }

  /** Root motion goes on from where the object is now, so that a game can steer it. So it needs no owner. */
  private walk(): void {
    const { layers } = this;
    let motion: ClipPlayable['motion'] = null;
    for (let i = 0; i < layers.length; i++) motion = layers[i].clip.motion ?? motion;
    if (!motion) return;
    let step = STILL;
    for (const layer of layers) {
      const { clip, length } = layer;
      const played = Math.max(positionOf(clip) - clip.timing.delay, 0);
      const travel = clip.motion && !(clip.flags & KILLED) ? clip.travelAt(positionOf(clip)) : layer.travel;
      step = mix(step, between(layer.travel, travel), length ? meanWeight(length, layer.played, played) : 1);
      layer.played = played;
      layer.travel = travel;
    }
    const spot = carry(motion.place, (channel) => channel.read(), step, motion.course.up, scaleOf(this.actor));
    for (const { channel, from } of motion.place.links) channel.holder.write([channel], [from], spot);
  }

  private build(): Rig {
    const { layers, rests } = this;
    const rig = new Rig(
      layers.map(({ clip }) => clip.binding),
      layers.flatMap(({ resting }) => resting),
    );
    const isWhole = !layers.some(({ resting }) =>
      resting.some((channel) => !layers[0].clip.binding.channels.has(channel)),
    );
    this.rest = rig.createPose();
    for (const layer of layers) {
      layer.fit = rig.fitOf(layer.clip.binding)!;
      layer.fit.isWhole &&= isWhole;
      layer.toRest = layer.resting.length ? rig.select(layer.resting) : null;
      for (const channel of layer.resting) this.rest.numbers.set(rests.get(channel) ?? [], rig.offsets.get(channel));
    }
    return (this.knownRig = rig);
  }
}
