// Cuts eased segments, or makes cubic ones of them, and keeps their motion.
import { newId, type Key, type Place } from './document';
import { fit, pieceOf, type Piece } from './fitting';
import { isSpherical, valuesAt } from './sampling';

/** How far a fitted ease may stray, as a share of the way between its two keys. */
const TOLERANCE = 2e-4;
/** A share of a segment's time that is too short to see. */
const INSTANT = 1e-4;

const fitted = new Map<string, Piece[]>();

/** An ease as a curve from 0 to 1, in time and in value. */
function progressCurve({ track }: Place, ease: Key['ease']): Place {
  const keys = [0, 1].map((time) => ({ id: 0, time, values: [time], ease }));
  return { track: { ...track, type: 'number' }, curve: { id: 0, interpolation: 'linear', keys } };
}

function piecesOf(place: Place, ease: Key['ease'], bends: boolean): Piece[] {
  const name = `${bends} ${ease}`;
  const progress = progressCurve(place, ease);
  const progressAt = (time: number): number => valuesAt(progress, time)[0];
  if (!fitted.has(name)) fitted.set(name, fit(progressAt, 0, 1, TOLERANCE, bends));
  return fitted.get(name)!;
}

interface Stop {
  at: number;
  progress: number;
}

/**
 * Cuts stops where they go far beyond their two ends, as a late bounce does. An ease is a multiple of the way between
 * its keys, so it would otherwise magnify the next edit of either.
 */
function cutAtOvershoots(stops: Stop[]): Stop[][] {
  const [from, to] = [stops[0].progress, stops.at(-1)!.progress];
  const beyond = ({ progress }: Stop): number => Math.max(progress - Math.max(from, to), Math.min(from, to) - progress);
  const farthest = stops.reduce((best, stop, index) => (beyond(stop) > beyond(stops[best]) ? index : best), 0);
  if (beyond(stops[farthest]) <= Math.max(Math.abs(to - from), TOLERANCE)) return [stops];
  return [stops.slice(0, farthest + 1), stops.slice(farthest)].flatMap(cutAtOvershoots);
}

/** Quaternions turn the short way, so no two keys may be farther apart than the segment's own. */
function cutLongTurns(stops: Stop[]): Stop[][] {
  const [from, to] = [stops[0].progress, stops.at(-1)!.progress];
  if (Math.abs(to - from) <= 1 + TOLERANCE || stops.length < 3) return [stops];
  const middle = stops.length >> 1;
  return [stops.slice(0, middle + 1), stops.slice(middle)].flatMap(cutAtOvershoots).flatMap(cutLongTurns);
}

function easeThrough(stops: Stop[]): string | null {
  const [first, last] = [stops[0], stops.at(-1)!];
  const height = last.progress - first.progress;
  if (stops.length < 3 || Math.abs(height) < TOLERANCE) return null;
  const texts = stops.map(({ at, progress }) => {
    const percent = (100 * (at - first.at)) / (last.at - first.at);
    return `${+((progress - first.progress) / height).toFixed(5)} ${+percent.toFixed(5)}%`;
  });
  return `linear(${texts.join(', ')})`;
}

/** The keys that take the place of the eased key `index`, so that one of them lies at `time`. */
export function splitEasedSegment(place: Place, index: number, time: number): Key[] {
  const [left, right] = place.curve.keys.slice(index, index + 2);
  const span = right.time - left.time;
  const at = (time - left.time) / span;
  const cut = { at, progress: valuesAt(progressCurve(place, left.ease), at)[0] };
  const pieces = piecesOf(place, left.ease, false);
  const stops = [
    { at: 0, progress: 0 },
    ...(Math.abs(pieces[0].from) > TOLERANCE ? [{ at: pieces[0].end * 1e-7, progress: pieces[0].from }] : []),
    ...pieces.map(({ end, to }) => ({ at: end, progress: to })),
    ...(Math.abs(pieces.at(-1)!.to - 1) > TOLERANCE ? [{ at: 1, progress: 1 }] : []),
  ];
  const halves = [
    [...stops.filter((stop) => stop.at < at), cut],
    [cut, ...stops.filter((stop) => stop.at > at)],
  ];
  const runs = halves.flatMap(cutAtOvershoots);
  return (isSpherical(place) ? runs.flatMap(cutLongTurns) : runs).map((run, i) => {
    const start = run[0] === cut ? time : left.time + run[0].at * span;
    const key = i ? { id: newId(), time: start, values: [...valuesAt(place, start)] } : left;
    return { ...key, ease: easeThrough(run) };
  });
}

/** Where the cubic pieces of an ease start, from 0 to 1, and whether each holds its value until the next. */
function cubicStarts(place: Place, ease: Key['ease']): { at: number; holds: boolean }[] {
  const pieces = piecesOf(place, ease, true);
  const starts = Math.abs(pieces[0].from) > TOLERANCE ? [{ at: 0, holds: true }] : [];
  for (const { start, end, from, to, leaving, arriving } of pieces) {
    const isNeedless = starts.at(-1)?.holds || Math.abs(to - from) < TOLERANCE;
    if (starts.length && end - start < INSTANT && isNeedless) continue;
    const holds = from === to && !leaving && !arriving;
    // A cubic follows only a short arc of a turn.
    const reach = Math.max(Math.abs(to - from), Math.max(Math.abs(leaving), Math.abs(arriving)) * (end - start));
    const count = isSpherical(place) && end - start >= INSTANT ? Math.ceil(reach * 5) || 1 : 1;
    const first = starts.length ? Math.max(start, 1e-7) : start;
    for (let i = 0; i < count; i++) starts.push({ at: first + ((end - first) * i) / count, holds });
  }
  if (!starts.at(-1)!.holds && Math.abs(pieces.at(-1)!.to - 1) > TOLERANCE) starts.push({ at: 1 - 1e-7, holds: true });
  return starts;
}

/** Cubic keys that move as the linear or step keys do. Keys are added where one cubic can't follow an ease. */
export function asCubicKeys(place: Place): Key[] {
  const { keys, interpolation } = place.curve;
  const cubic: Key[] = [];
  let inTangents: number[] | undefined;
  keys.forEach(({ id, time, values, ease }, index) => {
    const span = (keys[index + 1]?.time ?? time) - time;
    const isStep = interpolation === 'step' || ease === 'step-end';
    const starts = isStep || !span ? [{ at: 0, holds: !!span }] : cubicStarts(place, ease);
    starts.forEach(({ at, holds }, i) => {
      const [start, end] = [time + at * span, time + (starts[i + 1]?.at ?? 1) * span];
      // What happens at the ends themselves may be a jump.
      const margin = (end - start) * 1e-6;
      const pieces = values.map((_, part) =>
        holds || !span
          ? { leaving: holds ? Infinity : 0, arriving: 0 }
          : pieceOf((moment) => valuesAt(place, moment)[part], start + margin, end - margin, true),
      );
      const key = i ? { id: newId(), time: start, values: [...valuesAt(place, start)] } : { id, time, values };
      cubic.push({ ...key, inTangents, outTangents: pieces.map(({ leaving }) => +leaving.toPrecision(6)) });
      inTangents = pieces.map(({ arriving }) => +arriving.toPrecision(6));
    });
  });
  return cubic;
}
