// One line of the curve view as text for other programs.
import type { CurveKey } from '../../ease/animation-curve';
import { handleOf, holdsQuaternions, THIRD } from './document';
import { fit, type Piece } from './fitting';
import { lineValueAt, shownKeys, type Line } from './lines';

/** How far a fitted piece may stray, as a share of the curve's height. */
const TOLERANCE = 5e-4;
/** A curve that is lower than this share of the highest beside it holds only rounding noise. */
const NOISE = 1e-4;
/** In degrees: the rounding noise in the angles of a quaternion. */
const ANGLE_NOISE = 1e-5;

function extremes(line: Line): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  line.curve.keys.forEach(({ time }, i, keys) => {
    for (let s = 0; s < 1; s += 1 / 16) {
      const value = lineValueAt(line, time + ((keys[i + 1]?.time ?? time) - time) * s);
      [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  });
  return [low, high];
}

const noiseOf = ({ track }: Line): number => (holdsQuaternions(track) ? ANGLE_NOISE : 0);

function toleranceOf(line: Line): number {
  const [low, high] = extremes(line);
  return (high - low) * TOLERANCE + Math.abs(high) * 1e-14 + (noiseOf(line) || 1e-300);
}

function piecesAfter(line: Line, index: number, tolerance: number, bends: boolean): Piece[] {
  const { keys } = line.curve;
  return fit((time) => lineValueAt(line, time), keys[index].time, keys[index + 1].time, tolerance, bends);
}

function cubicKeys(line: Line): CurveKey[] {
  const { part } = line;
  return shownKeys(line).map((key) => {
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

function fittedKeys(line: Line): CurveKey[] {
  const { track, curve, part } = line;
  const tolerance = toleranceOf(line);
  const keys: CurveKey[] = [];
  const reach = (time: number, value: number): CurveKey => {
    const last = keys.at(-1);
    if (last?.time === time && Math.abs(last.value - value) <= tolerance / 10) return Object.assign(last, { value });
    return keys[keys.push({ time, value }) - 1];
  };
  const turns = holdsQuaternions(track);
  shownKeys(line).forEach(({ time, values, ease }, index, all) => {
    const next = all[index + 1];
    const key = reach(time, values[part]);
    if (!next || next.time === time) return;
    if (curve.interpolation === 'step' || ease === 'step-end') key.outTangent = Infinity;
    else if (!ease && !turns) {
      key.outTangent = (next.values[part] - key.value) / (next.time - time);
      keys.push({ time: next.time, value: next.values[part], inTangent: key.outTangent });
    } else {
      piecesAfter(line, index, tolerance, true).forEach((piece, i) => {
        const jumps = !i && Math.abs(piece.from - key.value) > tolerance / 10;
        (jumps ? reach(time, piece.from) : keys.at(-1)!).outTangent = piece.leaving;
        keys.push({ time: piece.end, value: piece.to, inTangent: piece.arriving });
      });
    }
  });
  return keys;
}

/** Those whose keys differ by more than rounding noise. */
export function movingLines(lines: readonly Line[]): Line[] {
  const heights = lines.map((line) => {
    const { part } = line;
    let [low, high] = [Infinity, -Infinity];
    for (const { values } of shownKeys(line)) [low, high] = [Math.min(low, values[part]), Math.max(high, values[part])];
    return high - low;
  });
  const highest = heights.reduce((a, b) => Math.max(a, b), 0);
  return lines.filter((_, index) => heights[index] > highest * NOISE);
}

/** `new AnimationCurve(…)` in milliseconds. Eases and turns, which such a curve doesn't have, are fitted. */
export function curveAsCode(line: Line): string {
  const keys =
    line.curve.interpolation === 'cubic' && !holdsQuaternions(line.track) ? cubicKeys(line) : fittedKeys(line);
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
export function curveAsCss(line: Line): { text: string; from: number; to: number; duration: number } {
  const { keys } = line.curve;
  const [start, end] = [keys[0].time, keys.at(-1)!.time];
  const [low, high] = extremes(line);
  if (start === end || high - low <= noiseOf(line))
    throw new Error('This curve never changes, so it has no CSS easing.');
  const [from, last] = [lineValueAt(line, start), lineValueAt(line, end)];
  const tolerance = toleranceOf(line);
  const to = Math.abs(last - from) > tolerance ? last : high - from >= from - low ? high : low;
  const stops: string[] = [];
  const add = (time: number, value: number): void => {
    const stop = `${+((value - from) / (to - from)).toFixed(4)} ${+((100 * (time - start)) / (end - start)).toFixed(4)}%`;
    if (stop !== stops.at(-1)) stops.push(stop);
  };
  for (let index = 0; index < keys.length - 1; index++) {
    for (const piece of piecesAfter(line, index, tolerance, false)) {
      add(piece.start, piece.from);
      add(piece.end, piece.to);
    }
  }
  add(end, last);
  return { text: `linear(${stops.join(', ')})`, from, to, duration: end - start };
}
