import type { Binding } from './binding';
import type { ClipPlayable } from './clip-playable';
import { countUpTo } from './sorted';
import { between, joined, mix, STILL, type Travel } from './travel';

/** While clips blend, their speeds are mixed in this many steps, which are the same at any frame rate. */
const BLEND_STEPS = 32;

/** A clip or a timeline, in the time of the timeline around it. */
interface Entry {
  readonly start: number;
  readonly end: number;
  readonly rate: number;
  readonly blendIn: number;
  readonly blendOut: number;
  readonly clips: readonly ClipPlayable[];
  weightAt(time: number): number;
  travelAt(time: number): Travel;
}

/** From `time` on, the actor goes on from `travel` as `entries` say, lowest first. They stay the same `until`. */
interface Segment {
  readonly time: number;
  readonly until: number;
  readonly travel: Travel;
  readonly entries: readonly Entry[];
}

function follow({ time: from, travel, entries }: Segment, to: number): Travel {
  let step = STILL;
  entries.forEach((entry, i) => {
    const own = between(entry.travelAt(from), entry.travelAt(to));
    step = i ? mix(step, own, entry.weightAt((from + to) / 2)) : own;
  });
  return joined(travel, step);
}

/** Where the entries of one timeline have carried the actor at any time. It works that out as far as it is asked. */
export class TimelineTravel {
  private readonly segments: Segment[] = [];
  private readonly walks: Set<Binding>;
  private readonly hidesWalk = new Map<Binding, boolean>();

  /** `entries` stays in the order they start. */
  constructor(private readonly entries: readonly Entry[]) {
    this.walks = new Set(
      entries.flatMap((entry) => entry.clips).flatMap(({ motion, binding }) => (motion ? binding : [])),
    );
  }

  at(time: number): Travel {
    const { segments } = this;
    while ((segments.at(-1)?.until ?? 0) <= time) this.extend(segments.at(-1)?.until ?? 0);
    const segment = segments[countUpTo(segments, (each) => each.time, time, true) - 1];
    return segment ? follow(segment, time) : STILL;
  }

  /** For a clip that comes or goes at `time`. Returns false if it changes what happens before that too. */
  forgetFrom(time: number, { motion, binding }: ClipPlayable): boolean {
    while (this.segments.length && this.segments.at(-1)!.until >= time) this.segments.pop();
    return !motion || this.walks.has(binding);
  }

  /** Adds the segments from `time` until the next entry starts, ends, or starts or ends blending. */
  private extend(time: number): void {
    const { entries, segments } = this;
    const begun = countUpTo(entries, (entry) => entry.start, time, true);
    let next = begun;
    while (next < entries.length && !this.drives(entries[next])) next++;
    let until = entries[next]?.start ?? Infinity;
    const shown: Entry[] = [];
    for (let i = begun - 1, isHidden = false; i >= 0 && !isHidden; i--) {
      const { start, end, blendIn, blendOut, rate } = entries[i];
      if (!this.drives(entries[i]) || (blendOut && end <= time)) continue;
      const [full, fading] = [start + blendIn / Math.abs(rate), end - blendOut / Math.abs(rate)];
      until = Math.min(until, ...[full, fading, end].filter((edge) => edge > time));
      isHidden = time >= full && (!blendOut || time < fading);
      shown.unshift(entries[i]);
    }
    // A clip that blends in from one that has ended, or from none, walks at its full speed.
    while (shown.length && shown[0].end <= time) shown.shift();
    const steps = shown.length > 1 && until < Infinity ? BLEND_STEPS : 1;
    for (let step = 0; step < steps; step++) {
      const at = step ? time + ((until - time) * step) / steps : time;
      segments.push({
        time: at,
        until,
        travel: segments.length ? follow(segments.at(-1)!, at) : STILL,
        entries: shown,
      });
    }
  }

  /** The actor's speed is decided by the clips that carry it, and by those that hide such a clip whole, as an idle does. */
  private drives({ clips }: Entry): boolean {
    return clips.some(({ motion, binding }) => {
      if (!this.hidesWalk.has(binding)) {
        const hides = ({ links }: Binding): boolean =>
          links.length > 0 && links.every((l) => binding.properties.has(l.property));
        this.hidesWalk.set(binding, [...this.walks].some(hides));
      }
      return motion !== null || this.hidesWalk.get(binding);
    });
  }
}
