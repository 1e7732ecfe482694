import type { AnimationClip } from './animation-clip';
import { Sampler } from './sampler';

/**
 * A way across the floor, in the actor's own space: along the two axes that follow the upward one, upward, and
 * radians turned. It has no pitch or roll, so those can't pile up.
 */
export type Travel = readonly [u: number, v: number, height: number, angle: number];

export const STILL: Travel = [0, 0, 0, 0];

/** A travel to put a result in, so that a frame need not allocate one. It may be one of the operands. */
export type TravelSlot = [u: number, v: number, height: number, angle: number];

export function travelSlot(): TravelSlot {
  // -0 is no integer, so the list holds doubles from the start.
  return [-0, 0, 0, 0];
}

/** `first`, and from there `second`. */
export function joined(first: Travel, second: Travel, result = travelSlot()): Travel {
  const cosine = Math.cos(first[3]);
  const sine = Math.sin(first[3]);
  const u = first[0] + cosine * second[0] - sine * second[1];
  result[1] = first[1] + sine * second[0] + cosine * second[1];
  result[0] = u;
  result[2] = first[2] + second[2];
  result[3] = first[3] + second[3];
  return result;
}

/** What leads from the end of `from` to the end of `to`. */
export function between(from: Travel, to: Travel, result = travelSlot()): Travel {
  const cosine = Math.cos(from[3]);
  const sine = Math.sin(from[3]);
  const u = to[0] - from[0];
  const v = to[1] - from[1];
  result[0] = cosine * u + sine * v;
  result[1] = cosine * v - sine * u;
  result[2] = to[2] - from[2];
  result[3] = to[3] - from[3];
  return result;
}

/** `travel` done `count` times over, in closed form, so that the thousandth loop is as exact as the first. */
export function repeated(travel: Travel, count: number, result = travelSlot()): Travel {
  if (!count) return STILL;
  const half = (travel[3] - 2 * Math.PI * Math.round(travel[3] / (2 * Math.PI))) / 2;
  const reach = half ? Math.sin(count * half) / Math.sin(half) : count;
  const cosine = Math.cos((count - 1) * half);
  const sine = Math.sin((count - 1) * half);
  const u = (cosine * travel[0] - sine * travel[1]) * reach;
  result[1] = (sine * travel[0] + cosine * travel[1]) * reach;
  result[0] = u;
  result[2] = travel[2] * count;
  result[3] = travel[3] * count;
  return result;
}

export function mix(from: Travel, to: Travel, weight: number, result = travelSlot()): Travel {
  for (let i = 0; i < 4; i++) result[i] = from[i] + (to[i] - from[i]) * weight;
  return result;
}

export function copyTravel(travel: ArrayLike<number>, result: TravelSlot): Travel {
  for (let i = 0; i < 4; i++) result[i] = travel[i];
  return result;
}

const curves = /* @__PURE__ */ new WeakMap<AnimationClip, RootCurve>();

/** The root motion of a clip that has some. */
export class RootCurve {
  /** The upward axis: 0 for x, 1 for y, 2 for z. */
  readonly up: number;
  readonly whole: Travel;
  private readonly sampler: Sampler;
  private readonly sample = new Float64Array(4);
  private readonly passes = travelSlot();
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
    this.whole = this.at(0, duration);
  }

  static of(clip: AnimationClip): RootCurve {
    if (!curves.has(clip)) curves.set(clip, new RootCurve(clip));
    return curves.get(clip)!;
  }

  /** How far the clip has gone at `time` of a pass. Each pass goes on from where the last one ended. */
  at(pass: number, time: number, result = travelSlot()): Travel {
    const inPass = between(this.first, this.read(time, result), result);
    return pass ? joined(repeated(this.whole, pass, this.passes), inPass, result) : inPass;
  }

  private read(time: number, result = travelSlot()): Travel {
    return copyTravel(this.sampler.sample(time, this.sample), result);
  }
}
