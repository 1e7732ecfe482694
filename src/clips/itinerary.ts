import type { Binding } from './binding';
import type { Part } from './score';
import { countUpTo } from './sorted';
import { between, mix, STILL, joined, type Travel } from './travel';

/** While clips blend, their speeds are mixed in this many steps, which are the same at any frame rate. */
const BLEND_STEPS = 32;

/** From `time` on, the actor goes on from `travel` as `parts` say, lowest first. */
interface Leg {
  readonly time: number;
  readonly travel: Travel;
  readonly parts: readonly Part[];
}

function follow({ time: from, travel, parts }: Leg, to: number): Travel {
  let step = STILL;
  parts.forEach((part, i) => {
    const own = between(part.travelAt(from), part.travelAt(to));
    step = i ? mix(step, own, part.weightAt((from + to) / 2)) : own;
  });
  return joined(travel, step);
}

/** The parts that decide the actor's speed: those that carry it, and those that hide such a clip whole, as an idle does. */
function drivers(parts: readonly Part[]): Part[] {
  const walks = new Set(
    parts.flatMap((part) => part.clips).flatMap(({ tween }) => (tween.motion ? tween.binding : [])),
  );
  const hidesWalk = new Map<Binding, boolean>();
  const drives = ({ tween: { motion, binding } }: Part): boolean => {
    if (motion) return true;
    if (!hidesWalk.has(binding)) {
      const { channels } = binding;
      const hides = ({ links }: Binding): boolean => links.length > 0 && links.every((l) => channels.has(l.channel));
      hidesWalk.set(binding, [...walks].some(hides));
    }
    return hidesWalk.get(binding)!;
  };
  return parts.filter((part) => part.clips.some(drives));
}

/** Where the parts of one timeline have carried the actor at any time. */
export class Itinerary {
  private readonly legs: Leg[] = [];

  /** `all` is in the order they start. */
  constructor(all: readonly Part[]) {
    const parts = drivers(all);
    const edges = parts.flatMap(({ start, end, blendIn, blendOut, rate }) => [
      start,
      start + blendIn / Math.abs(rate),
      end - blendOut / Math.abs(rate),
      end,
    ]);
    const times = [...new Set(edges.filter(Number.isFinite))].sort((a, b) => a - b);
    let begun = 0;
    times.forEach((time, index) => {
      const span = (times[index + 1] ?? time + 1) - time;
      while (begun < parts.length && parts[begun].start <= time) begun++;
      const shown: Part[] = [];
      for (let i = begun - 1, weight = 0; i >= 0 && weight < 1; i--) {
        weight = parts[i].weightAt(time + span / 2);
        if (weight) shown.unshift(parts[i]);
      }
      // A clip that blends in from one that has ended, or from none, walks at its full speed.
      while (shown.length && shown[0].end <= time) shown.shift();
      const steps = shown.length > 1 ? BLEND_STEPS : 1;
      for (let step = 0; step < steps; step++) {
        const at = time + (span * step) / steps;
        this.legs.push({ time: at, travel: this.at(at), parts: shown });
      }
    });
  }

  at(time: number): Travel {
    const leg = this.legs[countUpTo(this.legs, (each) => each.time, time, true) - 1];
    return leg ? follow(leg, time) : STILL;
  }
}
