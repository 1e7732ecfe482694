import { checkNonNegative, checkPositive, refuse } from '../core/checks';

/** The most numbers in the result of one bake, times included. They take 800 MB. */
const MAX_NUMBERS = 100_000_000;
const MAX_COLUMNS = 1_000_000;
/** A time that is this near to a frame, in frames, is on it. */
const NEAR = 1e-6;

export const WHERE = 'bake()';

export function checkSize(frames: number, columns: number): void {
  if (columns > MAX_COLUMNS) {
    throw new RangeError(`${WHERE}: there would be more than ${MAX_COLUMNS} columns; name fewer "targets"`);
  }
  if (frames * (columns + 1) <= MAX_NUMBERS) return;
  throw new RangeError(
    `${WHERE}: ${frames} frames would take more than ${MAX_NUMBERS} numbers; split the bake with "start" and "end"`,
  );
}

/** The times of the frames from `start` to `end`. Frames count from 0 ms, and the last is on the animation's end. */
export function frameTimes(total: number, fps: number, start: number, end: number): Float64Array<ArrayBuffer> {
  checkPositive(fps, WHERE, '"fps"');
  checkNonNegative(start, WHERE, '"start"');
  if (typeof end !== 'number' || !(end >= start)) refuse(WHERE, '"end"', end, `a number, ${start} or more`);
  if (Math.min(end, total) === Infinity) throw new RangeError(`${WHERE}: the animation never ends; give an "end"`);
  const final = total && Math.max(1, Math.ceil((total * fps) / 1000 - NEAR));
  const first = Math.max(0, Math.ceil((start * fps) / 1000 - NEAR));
  const last = end >= total ? final : Math.min(final, Math.floor((end * fps) / 1000 + NEAR));
  const count = Math.max(0, last - first + 1);
  checkSize(count, 0);
  const times = new Float64Array(count);
  for (let i = 0; i < count; i++) times[i] = ((first + i) * 1000) / fps;
  if (count && last === final) times[count - 1] = total;
  return times;
}
