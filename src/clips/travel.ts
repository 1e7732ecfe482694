import type { AnimationClip } from './animation-clip';
import { Sampler } from './sampler';

/**
 * A way across the floor, in the actor's own space: along the two axes that follow the upward one, upward, and
 * radians turned. It has no pitch or roll, so those can't pile up.
 */
export type Travel = readonly [u: number, v: number, height: number, angle: number];

export const STILL: Travel = [0, 0, 0, 0];

/** `first`, and from there `second`. */
export function joined(first: Travel, second: Travel): Travel {
  const cosine = Math.cos(first[3]);
  const sine = Math.sin(first[3]);
  return [
    first[0] + cosine * second[0] - sine * second[1],
    first[1] + sine * second[0] + cosine * second[1],
    first[2] + second[2],
    first[3] + second[3],
  ];
}

/** What leads from the end of `from` to the end of `to`. */
export function between(from: Travel, to: Travel): Travel {
  return joined([0, 0, 0, -from[3]], [to[0] - from[0], to[1] - from[1], to[2] - from[2], to[3]]);
}

/** `travel` done `count` times over, in closed form, so that the thousandth loop is as exact as the first. */
export function repeated(travel: Travel, count: number): Travel {
  if (!count) return STILL;
  const half = (travel[3] - 2 * Math.PI * Math.round(travel[3] / (2 * Math.PI))) / 2;
  const reach = half ? Math.sin(count * half) / Math.sin(half) : count;
  const [u, v] = joined([0, 0, 0, (count - 1) * half], travel);
  return [u * reach, v * reach, travel[2] * count, travel[3] * count];
}

export function mix(from: Travel, to: Travel, weight: number): Travel {
  const at = (i: number): number => from[i] + (to[i] - from[i]) * weight;
  return [at(0), at(1), at(2), at(3)];
}

const curves = /* @__PURE__ */ new WeakMap<AnimationClip, RootCurve>();

/** The root motion of a clip that has some. */
export class RootCurve {
  /** The upward axis: 0 for x, 1 for y, 2 for z. */
  readonly up: number;
  readonly whole: Travel;
  private readonly sampler: Sampler;
  private readonly sample = new Float64Array(4);
  private readonly first: Travel;

  private constructor({ rootMotion, duration }: AnimationClip) {
    const { times, positions, angles } = rootMotion!;
    const up = (this.up = 'xyz'.indexOf(rootMotion!.up));
    const values = angles.flatMap((angle, key) => [
      ...[1, 2, 3].map((i) => positions[3 * key + ((up + i) % 3)]),
      angle,
    ]);
    this.sampler = new Sampler([{ path: '', type: 'vector', interpolation: 'linear', times, values }]);
    this.first = this.read(0);
    this.whole = this.at(duration);
  }

  static of(clip: AnimationClip): RootCurve {
    if (!curves.has(clip)) curves.set(clip, new RootCurve(clip));
    return curves.get(clip)!;
  }

  at(time: number): Travel {
    return between(this.first, this.read(time));
  }

  private read(time: number): Travel {
    const sample = this.sampler.sample(time, this.sample);
    return [sample[0], sample[1], sample[2], sample[3]];
  }
}
