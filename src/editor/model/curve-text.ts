// One part of a curve as text for other programs.
import type { CurveKey } from '../../ease/animation-curve';
import { handleOf, THIRD, type Place } from './document';
import { isSpherical, valuesAt } from './sampling';

/** How far a fitted piece may stray, as a share of the curve's height. */
const TOLERANCE = 5e-4;
/** Where a piece is checked: unevenly, so that no regular wave or stair hides between the places. */
const PROBES = Array.from({ length: 48 }, (_, i) => (1 - Math.cos(((i + 0.618) * Math.PI) / 48.2)) / 2);

interface Piece {
  start: number;
  end: number;
  from: number;
  to: number;
  leaving: number;
  arriving: number;
}

type ValueAt = (time: number) => number;

function pieceOf(valueAt: ValueAt, start: number, end: number, bends: boolean): Piece {
  const [from, to] = [valueAt(start), valueAt(end)];
  const step = (end - start) * 1e-4;
  const slope = (to - from) / (end - start);
  const leaving = bends ? (valueAt(start + step) - from) / step : slope;
  return { start, end, from, to, leaving, arriving: bends ? (to - valueAt(end - step)) / step : slope };
}

function follows({ start, end, from, to, leaving, arriving }: Piece, valueAt: ValueAt, tolerance: number): boolean {
  return PROBES.every((s) => {
    const bend = (end - start) * s * (1 - s) * (leaving * (1 - s) - arriving * s);
    const hermite = from + (to - from) * s * s * (3 - 2 * s) + bend;
    return Math.abs(hermite - valueAt(start + (end - start) * s)) <= tolerance;
  });
}

/** The segment after key `index` as lines, or as Hermite pieces if they may bend, each as long as it can be. */
function fit(place: Place, part: number, index: number, tolerance: number, bends: boolean): Piece[] {
  const [first, last] = [place.curve.keys[index].time, place.curve.keys[index + 1].time];
  const shortest = Math.max((last - first) * 1e-7, Math.abs(last) * 1e-14);
  // What happens at the keys themselves may be a jump.
  const valueAt: ValueAt = (time) =>
    valuesAt(place, Math.max(Math.min(Math.max(time, first + shortest / 1e3), last - shortest / 1e3), first))[part];
  const pieces: Piece[] = [];
  for (let start = first; start < last; start = pieces.at(-1)!.end) {
    let good = pieceOf(valueAt, start, Math.min(start + shortest, last), false);
    for (let end = last, bad = last; bad - good.end > shortest / 4; end = (good.end + bad) / 2) {
      const piece = pieceOf(valueAt, start, end, bends);
      if (follows(piece, valueAt, tolerance)) good = piece;
      else bad = end;
    }
    pieces.push(good);
  }
  return pieces;
}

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
