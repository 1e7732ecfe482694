// Follows a segment of a curve with lines or cubic pieces.

/** Where a piece is checked: unevenly, so that no regular wave or stair hides between the places. */
const PROBES = Array.from({ length: 48 }, (_, i) => (1 - Math.cos(((i + 0.618) * Math.PI) / 48.2)) / 2);

export interface Piece {
  start: number;
  end: number;
  from: number;
  to: number;
  leaving: number;
  arriving: number;
}

type ValueAt = (time: number) => number;

export function pieceOf(valueAt: ValueAt, start: number, end: number, bends: boolean): Piece {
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

/** The segment between two keys' times as lines, or as Hermite pieces if they may bend, each as long as it can be. */
export function fit(curveAt: ValueAt, first: number, last: number, tolerance: number, bends: boolean): Piece[] {
  const shortest = Math.max((last - first) * 1e-7, Math.abs(last) * 1e-14);
  // What happens at the keys themselves may be a jump.
  const valueAt: ValueAt = (time) =>
    curveAt(Math.max(Math.min(Math.max(time, first + shortest / 1e3), last - shortest / 1e3), first));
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
