import { AnimationClip } from '../../clips/animation-clip';
import { cached, columnsOf, holdsQuaternions, placesOf, type Curve, type EditTrack, type Place } from './document';

/** Whether the parts turn together along a sphere, and not each by itself. */
export function isSpherical({ track, curve }: Place): boolean {
  return holdsQuaternions(track) && curve.interpolation === 'linear';
}

const samplerOf = (type: 'vector' | 'quaternion'): ((curve: Curve) => (time: number) => Float64Array) =>
  cached((curve: Curve) => {
    // A clip starts at 0, and keys may lie before that.
    const start = Math.min(curve.keys[0].time, 0);
    const columns = columnsOf(curve);
    const times = columns.times.map((time) => time - start);
    const clip = new AnimationClip({ tracks: [{ path: 'curve', type, ...columns, times }] });
    const output = clip.sampleInto(0);
    return (time) => clip.sampleInto(time - start, output);
  });
const samplers = { straight: samplerOf('vector'), spherical: samplerOf('quaternion') };

/** A curve's parts at `time`, by the runtime's own sampler. The next call overwrites the list. */
export function valuesAt(place: Place, time: number): Float64Array {
  return samplers[isSpherical(place) ? 'spherical' : 'straight'](place.curve)(time);
}

/** All of a track's numbers at `time`, as it stores them. */
export const numbersAt = (track: EditTrack, time: number): number[] =>
  placesOf([track]).flatMap((place) => [...valuesAt(place, time)]);

/** How many of the items, which are in order of time, come before `time`. */
export function countBefore(items: readonly { time: number }[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
