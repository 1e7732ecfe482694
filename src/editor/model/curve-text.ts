// One part of a curve as text for other programs.
import type { CurveKey } from '../../ease/animation-curve';
import { handleOf, THIRD, type Place } from './document';
import { fit } from './fitting';
import { isSpherical, valuesAt } from './sampling';

/** How far a fitted piece may stray, as a share of the curve's height. */
const TOLERANCE = 5e-4;
/** A curve that is lower than this share of the highest beside it holds only rounding noise. */
const NOISE = 1e-4;

function extremes(place: Place, part: number): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  place.curve.keys.forEach(({ time }, i, keys) => {
    for (let s = 0; s < 1; s += 1 / 16) {
      const value = valuesAt(place, time + ((keys[i + 1]?.time ?? time) - time) * s)[part];
      [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  });
  return [low, high];
}

const toleranceOf = ([low, high]: number[]): number => (high - low) * TOLERANCE + Math.abs(high) * 1e-14 + 1e-300;

function cubicKeys({ curve }: Place, part: number): CurveKey[] {
  return curve.keys.map((key) => {
    const [inWeight, outWeight] = [handleOf(key, 'inWeights', part), handleOf(key, 'outWeights', part)];
    return {
      time: key.time,
      value: key.values[part],
      inTangent: handleOf(key, 'inTangents', part),
      outTangent: handleOf(key, 'outTangents', part),
      ...((inWeight !== THIRD || outWeight !== THIRD) && { inWeight, outWeight, weightedMode: 'both' as const }),
    };
  });
}

function fittedKeys(place: Place, part: number): CurveKey[] {
  const tolerance = toleranceOf(extremes(place, part));
  const keys: CurveKey[] = [];
  const reach = (time: number, value: number): CurveKey => {
    const last = keys.at(-1);
    if (last?.time === time && Math.abs(last.value - value) <= tolerance / 10) return Object.assign(last, { value });
    return keys[keys.push({ time, value }) - 1];
  };
  const turns = isSpherical(place);
  place.curve.keys.forEach(({ time, values, ease }, index, all) => {
    const next = all[index + 1];
    const key = reach(time, turns ? valuesAt(place, time)[part] : values[part]);
    if (!next || next.time === time) return;
    if (place.curve.interpolation === 'step' || ease === 'step-end') key.outTangent = Infinity;
    else if (!ease && !turns) {
      key.outTangent = (next.values[part] - key.value) / (next.time - time);
      keys.push({ time: next.time, value: next.values[part], inTangent: key.outTangent });
    } else {
      fit(place, part, index, tolerance, true).forEach((piece, i) => {
        const jumps = !i && Math.abs(piece.from - key.value) > tolerance / 10;
        (jumps ? reach(time, piece.from) : keys.at(-1)!).outTangent = piece.leaving;
        keys.push({ time: piece.end, value: piece.to, inTangent: piece.arriving });
      });
    }
  });
  return keys;
}

/** Those whose keys differ by more than rounding noise. */
export function movingLines<T extends Place & { part: number }>(lines: readonly T[]): T[] {
  const heights = lines.map(({ curve, part }) => {
    let [low, high] = [Infinity, -Infinity];
    for (const { values } of curve.keys) [low, high] = [Math.min(low, values[part]), Math.max(high, values[part])];
    return high - low;
  });
  const highest = heights.reduce((a, b) => Math.max(a, b), 0);
  return lines.filter((_, index) => heights[index] > highest * NOISE);
}

/** `new AnimationCurve(…)` in milliseconds. Eases and turns, which such a curve doesn't have, are fitted. */
export function curveAsCode(place: Place, part: number): string {
  const keys = (place.curve.interpolation === 'cubic' ? cubicKeys : fittedKeys)(place, part);
  const lines = keys.map((key) => {
    const fields = Object.entries(key)
      .filter(([name, value]) => value !== 0 || !name.endsWith('Tangent'))
      .map(([name, value]) => `${name}: ${typeof value === 'string' ? `'${value}'` : +value.toPrecision(15)}`);
    return `  { ${fields.join(', ')} },\n`;
  });
  return `new AnimationCurve([\n${lines.join('')}])`;
}

/**
 * CSS `linear(…)` from the first key to the last. Its 0 stands for the value `from` and its 1 for `to`: the last
 * key's, or the farthest value of a curve that comes back to its start.
 */
export function curveAsCss(place: Place, part: number): { text: string; from: number; to: number; duration: number } {
  const { keys } = place.curve;
  const [start, end] = [keys[0].time, keys.at(-1)!.time];
  const [low, high] = extremes(place, part);
  if (start === end || low === high) throw new Error('This curve never changes, so it has no CSS easing.');
  const [from, last] = [valuesAt(place, start)[part], valuesAt(place, end)[part]];
  const tolerance = toleranceOf([low, high]);
  const to = Math.abs(last - from) > tolerance ? last : high - from >= from - low ? high : low;
  const stops: string[] = [];
  const add = (time: number, value: number): void => {
    const stop = `${+((value - from) / (to - from)).toFixed(4)} ${+((100 * (time - start)) / (end - start)).toFixed(4)}%`;
    if (stop !== stops.at(-1)) stops.push(stop);
  };
  for (let index = 0; index < keys.length - 1; index++) {
    for (const piece of fit(place, part, index, tolerance, false)) {
      add(piece.start, piece.from);
      add(piece.end, piece.to);
    }
  }
  add(end, last);
  return { text: `linear(${stops.join(', ')})`, from, to, duration: end - start };
}
