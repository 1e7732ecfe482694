import { IS_CONTAINER } from '../runtime/flags';
import type { Playable } from '../runtime/playable';
import { positionOf } from '../runtime/position';
import { keptParts, PASSIVE } from '../runtime/row';
import { linksOfTrack } from '../runtime/tracks';
import { compareTimes, firstReached, isInside } from '../time/order';
import { Playhead } from '../time/playhead';
import { tidy } from '../time/timing';
import { carry, scaleOf } from './actor-place';
import type { BoundProperty } from './bound-property';
import type { ClipPlayable } from './clip-playable';
import { PoseSink } from './pose-sink';
import { blendClip, Poser, putAllFound } from './poser';
import { Rig } from './rig';
import { Entry, type Search } from './timeline-entry';
import { between } from './travel';

const posers = /* @__PURE__ */ new WeakMap<Playable, Map<object, TimelinePoser>>();
let lastSearch = 0;

/** Poses one actor as the position of one top-level animation says. */
export class TimelinePoser extends Poser {
  private readonly clips = new Set<ClipPlayable>();
  /** Of its clips, and of the timelines that have a time of their own. Empty when they have to be worked out anew. */
  private readonly entries = new Map<Playable, Entry>();
  private knownRig: Rig | null = null;
  private readonly head = new Playhead();
  private readonly shown: Entry[] = [];
  private search = 0;
  /** The clip that the rig's pose is for, at the moment of `head`, so that its rows share the work. */
  private posed: Playable | null = null;
  private carries = false;

  private constructor(private readonly root: Playable) {
    super();
  }

  static of(root: Playable, actor: object): TimelinePoser {
    if (!posers.has(root)) posers.set(root, new Map());
    const byActor = posers.get(root)!;
    if (!byActor.has(actor)) byActor.set(actor, new TimelinePoser(root));
    return byActor.get(actor)!;
  }

  edited(clip: ClipPlayable, isLeaving: boolean): void {
    const { clips, entries, knownRig } = this;
    const entry = entries.get(clip);
    this.posed = null;
    if (isLeaving) {
      clips.delete(clip);
      this.forget(clip);
      entries.delete(clip);
      entry?.outer?.remove(entry);
      entry?.outer?.disturb(entry.start, clip);
      if (!clips.size) posers.get(this.root)!.delete(clip.target);
    } else if (clips.has(clip)) {
      entries.clear();
      if (!knownRig?.mappingOf(clip.binding)) this.knownRig = null;
    } else {
      clips.add(clip);
      if (entries.size) this.entryOf(clip).outer?.disturb(entries.get(clip)!.start, clip);
      if (!knownRig?.mappingOf(clip.binding) || (clip.motion && !this.carries)) this.knownRig = null;
      this.carries ||= clip.motion !== null;
    }
  }

  noteFind(sink: PoseSink): void {
    const clip = sink.clip as ClipPlayable;
    if (sink.isPlace) clip.scale = scaleOf(clip.target);
    if (sink.row.links) refuseIncremental(sink);
  }

  protected write(): void {
    const { root, head, moving, once } = this;
    if (!moving.length && !once.size) return;
    const position = positionOf(root);
    const rig = this.blend(head.at(position, root.extras.lastPass < 0 ? 0 : -1), null);
    this.posed = null;
    for (const [sink, mask] of once) this.complete(sink, mask, position);
    if (this.carries) for (const sink of moving) if (sink.isPlace) this.complete(sink, sink.moving, position);
    this.writePose(rig);
  }

  protected poseFor(sink: PoseSink, moment: Playhead): Rig {
    const { head, posed } = this;
    const { clip } = sink;
    const isUndone = moment.position === -Infinity;
    if (isUndone || !this.clips.has(clip as ClipPlayable)) {
      sink.putFound(this.rigWith(sink), -1);
      return this.rigWith(sink);
    }
    if (posed !== clip || !head.isLike(moment)) this.blend(head.like(moment), clip);
    this.posed = clip;
    this.complete(sink, -1, head.topPosition);
    return this.rig;
  }

  private get rig(): Rig {
    const clips = this.knownRig ? [] : [...this.clips];
    const places = clips.flatMap(({ motion }) => [...(motion?.place.properties ?? [])]);
    return (this.knownRig ??= new Rig(
      clips.map(({ binding }) => binding),
      places,
    ));
  }

  private rigWith({ properties }: PoseSink): Rig {
    return properties.every((property) => this.knownRig?.offsets.has(property)) ? this.rig : new Rig([], properties);
  }

  /** Works out the pose where `head` is, leaving out the clips above `ceiling`. */
  private blend(head: Playhead, ceiling: Playable | null): Rig {
    const { rig, shown } = this;
    if (!this.entries.size) for (const clip of this.clips) this.entryOf(clip);
    const search: Search = { id: (this.search = ++lastSearch), head, rig, shown, ceiling: ceiling && new Set() };
    for (let entry = ceiling && this.entries.get(ceiling); entry; entry = entry.outer) search.ceiling!.add(entry);
    shown.length = 0;
    this.entries.get(this.root)!.addShown(head.topPosition, search);
    if (shown.length) putAllFound(rig, shown.reverse());
    for (let i = 0; i < shown.length; i++) blendClip(rig, shown[i]);
    return rig;
  }

  /** Gives the pose what the clips don't: the actor's place, or what a clip that has yet to begin has found. */
  private complete(sink: PoseSink, mask: number, position: number): void {
    const { rig, root } = this;
    const clip = sink.clip as ClipPlayable;
    if (!sink.isPlace)
      return this.entries.get(clip)!.metIn === this.search
        ? undefined
        : sink.putFound(rig, mask & ~this.posedParts(sink));
    const top = this.entries.get(root)!;
    const { place, curve } = clip.motion!;
    const setOut = top.travelIn(firstReached(clip, 0));
    const travel = between(setOut, top.travelIn(position, root.extras.lastPass < 0 ? 0 : -1));
    const found = (property: BoundProperty): readonly number[] => {
      const holder = clip.placeSinks.find(({ properties }) => properties.includes(property))!;
      return holder.foundIn(holder.properties.indexOf(property));
    };
    const spot = carry(place, found, travel, curve.up, clip.scale!);
    for (const { property, from, width } of place.links) {
      if (sink.properties.includes(property))
        rig.pose.set(spot.subarray(from, from + width), rig.offsets.get(property));
    }
  }

  /** The parts of a clip that wasn't met which other clips give. One in a looping timeline may lie under an earlier one. */
  private posedParts({ properties }: PoseSink): number {
    const isPosed = (property: BoundProperty): boolean =>
      this.shown.some(({ sinks }) => sinks.some((sink) => keepsProperty(sink, property)));
    return properties.reduce((mask, property, part) => (isPosed(property) ? mask | (1 << part) : mask), 0);
  }

  /** The entry of a clip, or of a timeline that has a time of its own. */
  private entryOf(animation: Playable): Entry {
    let entry = this.entries.get(animation);
    if (entry) return entry;
    let [start, rate] = [animation.placement && animation.placement.rate > 0 ? animation.timing.delay : 0, 1];
    let outer: Playable | null = null;
    for (let { placement } = animation; placement && !outer; { placement } = placement.parent) {
      const { parent } = placement;
      start = tidy(placement.start + start / Math.abs(placement.rate));
      rate *= placement.rate;
      if (!parent.placement || parent.placement.rate < 0 || parent.timing.loops) outer = parent;
      else start += parent.timing.delay;
    }
    entry = new Entry(animation, animation.flags & IS_CONTAINER ? [] : null, outer && this.entryOf(outer), start, rate);
    entry.outer?.insert(entry, (a, b) => compareTimes(a.animation, 0, b.animation, 0) < 0);
    this.entries.set(animation, entry);
    return entry;
  }
}

function keepsProperty({ properties, row }: PoseSink, property: BoundProperty): boolean {
  const part = properties.indexOf(property);
  return part >= 0 && (keptParts(row) & (1 << part)) !== 0;
}

/** Each pass would have to turn the tween's values by the way that the clips have walked, which no step can. */
function refuseIncremental({ clip, row, properties }: PoseSink): void {
  for (let { placement } = clip; placement; { placement } = placement.parent) {
    const { parent } = placement;
    if (!parent.timing.loops || parent.timing.loopMode !== 'incremental') continue;
    for (let link = row.links; link; link = link.next) {
      const steps = linksOfTrack(link).filter(({ row }) => !(row.sink instanceof PoseSink || row.flags & PASSIVE));
      if (!steps.some(({ row }) => isInside(row.tween, parent))) continue;
      const { binding, motion } = clip as ClipPlayable;
      const { path } = [...binding.links, ...(motion?.place.links ?? [])].find(({ property }) =>
        properties.includes(property),
      )!;
      throw new Error(
        `A timeline with incremental loops has both a clip and a tween that move "${path.property.join('.')}"`,
      );
    }
  }
}
