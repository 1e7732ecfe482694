// The clips of one actor in one tree, in the order they start: what shows at any time, and how far they have carried it.
import type { Playable } from '../runtime/playable';
import { Playhead } from '../time/playhead';
import { EPSILON, tidy, totalOf } from '../time/timing';
import type { ClipPlayable } from './clip-playable';
import { TimelineTravel } from './timeline-travel';
import type { PoseSink } from './pose-sink';
import type { ShownClip } from './poser';
import type { Mapping, Rig } from './rig';
import { countUpTo } from './sorted';
import { joined, repeated, STILL, type Travel } from './travel';

/** A search for the clips that show at one moment. */
export interface Search {
  readonly id: number;
  readonly head: Playhead;
  readonly rig: Rig;
  /** Topmost first. */
  readonly shown: Entry[];
  /** While it is set, only these entries count: a clip and the timelines around it. */
  ceiling: Set<Entry> | null;
}

const startOf = (entry: Entry): number => entry.start;
const locator = /* @__PURE__ */ new Playhead();

/** A clip in its slot, or a timeline that loops or runs backward and so has a time of its own. */
export class Entry implements ShownClip {
  /** The entry before it in its timeline. */
  previous: Entry | null = null;
  /** The last search that met it, and what it showed then. */
  metIn = 0;
  mapping!: Mapping;
  clipTime = 0.5;
  weight = 0.5;
  private way: TimelineTravel | undefined;

  /** `inner` holds a timeline's entries in the order they start; a clip has none. `start` is when it begins, after its delay, in the time of `outer`. */
  constructor(
    readonly animation: Playable,
    readonly inner: Entry[] | null,
    readonly outer: Entry | null,
    readonly start: number,
    readonly rate: number,
  ) {}

  get clip(): ClipPlayable {
    return this.animation as ClipPlayable;
  }

  get sinks(): readonly PoseSink[] {
    return this.clip.sinks;
  }

  get clips(): ClipPlayable[] {
    return this.inner?.flatMap((entry) => entry.clips) ?? [this.clip];
  }

  get end(): number {
    return tidy(this.start + (totalOf(this.animation) - this.delay) / Math.abs(this.rate));
  }

  /** What it has played by `start`. A reversed one has its delay at the end. */
  private get delay(): number {
    return this.outer && this.rate > 0 ? this.animation.timing.delay : 0;
  }

  /** In the animation's own milliseconds. A clip that begins in its neighbour's slot and outlasts it blends over that. */
  get blendIn(): number {
    const { previous, inner, clip, start } = this;
    if (inner || clip.blendIn !== undefined) return inner ? 0 : Math.min(clip.blendIn!, totalOf(clip));
    if (!previous || previous.start === start) return 0;
    const { end } = previous;
    return end > start && end <= this.end && end < Infinity ? (end - start) * Math.abs(this.rate) : 0;
  }

  get blendOut(): number {
    return this.inner ? 0 : Math.min(this.clip.blendOut, totalOf(this.clip));
  }

  insert(entry: Entry, isBefore: (a: Entry, b: Entry) => boolean): void {
    const inner = this.inner!;
    let at = countUpTo(inner, startOf, entry.start + EPSILON, true);
    while (at && inner[at - 1].start >= entry.start - EPSILON && isBefore(entry, inner[at - 1])) at--;
    inner.splice(at, 0, entry);
    entry.previous = inner[at - 1] ?? null;
    if (inner[at + 1]) inner[at + 1].previous = entry;
  }

  remove(entry: Entry): void {
    const inner = this.inner!;
    const at = inner.indexOf(entry, countUpTo(inner, startOf, entry.start - EPSILON, false));
    inner.splice(at, 1);
    if (inner[at]) inner[at].previous = entry.previous;
  }

  /** Takes note that its entries from `time` on may carry the actor another way. */
  disturb(time: number, clip: ClipPlayable): void {
    if (this.way && !this.way.forgetFrom(time, clip)) this.way = undefined;
    this.outer?.disturb(this.start, clip);
  }

  /** How much of it shows at a time of its parent's, from its start on. */
  weightAt(time: number): number {
    const { blendIn, blendOut } = this;
    const played = this.playedAt(time);
    const shown = played - this.delay;
    const left = blendOut ? Math.max(totalOf(this.animation) - played, 0) / blendOut : 1;
    return Math.min(shown < blendIn ? shown / blendIn : 1, left);
  }

  /** Adds what shows at a time of its parent's, and returns whether that hides all that began earlier. */
  addShown(time: number, search: Search): boolean {
    const { inner, animation } = this;
    if (search.ceiling && !search.ceiling.has(this)) return false;
    if (!inner) return this.addClip(time, search);
    const { head } = search;
    let own = head.enter(animation).time;
    // A timeline that has played back to its start holds what is there.
    if (own < 0 && (head.pass || own === -Infinity) && this.outer) own = 0;
    for (let i = countUpTo(inner, startOf, own + EPSILON, true) - 1; i >= 0; i--) {
      if (inner[i].addShown(own, search)) return true;
    }
    return false;
  }

  /** How far it has carried the actor at a position of its own. */
  travelIn(position: number, side = 0): Travel {
    const { animation, inner } = this;
    if (!inner) return this.clip.motion ? this.clip.travelAt(position) : STILL;
    const { pass, time } = locator.within(animation, position, side);
    const way = (this.way ??= new TimelineTravel(inner));
    const travel = way.at(Math.min(time, animation.length));
    if (!pass || animation.timing.loopMode !== 'incremental') return travel;
    return joined(repeated(way.at(animation.length), pass), travel);
  }

  /** The same at a time of its parent's. */
  travelAt(time: number): Travel {
    return this.travelIn(this.positionAt(time));
  }

  private addClip(time: number, search: Search): boolean {
    const { clip } = this;
    const mapping = (this.mapping = search.rig.mappingOf(clip.binding)!);
    if (time < -EPSILON || mapping.metIn === search.id) return false;
    search.ceiling = null;
    this.metIn = search.id;
    this.weight = this.weightAt(time);
    this.clipTime = clip.clipTimeAt(this.positionAt(time));
    search.shown.push(this);
    if (this.weight === 1) mapping.metIn = search.id;
    return this.weight === 1 && mapping.isWhole;
  }

  private playedAt(time: number): number {
    const total = totalOf(this.animation);
    return time >= this.end - EPSILON ? total : tidy(this.delay + Math.max(time - this.start, 0) * Math.abs(this.rate));
  }

  private positionAt(time: number): number {
    return this.rate < 0 ? tidy(totalOf(this.animation) - this.playedAt(time)) : this.playedAt(time);
  }
}
