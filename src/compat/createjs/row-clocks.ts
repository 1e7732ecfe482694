import type { Interval } from './interval';

/** The most ticks between two calls of `restart`. */
export const MAX_TICKS = 64;

// A row's numbers. The first four are raw positions.
const RAW = 0;
const LOW = 1;
const HIGH = 2;
const ORIGIN = 3;
const SCALE = 4;
const SINCE = 5;
const NUMBERS = 6;

const NO_ROWS: readonly number[] = [];

/** Far more than rounding can move a boundary: a share of its raw position, and a stretch of the clock. */
const RAW_MARGIN = 1e-12;
const CLOCK_MARGIN = 1e-9;

/**
 * The times of a page's steady tweens. TweenJS adds each tick to each tween, and the rounding of that sum decides in
 * which tick an event falls. So one clock runs for them all, and a row's own sum is done from a log when it is needed.
 */
export class RowClocks {
  /** The sum of the log. */
  now = 0;
  /** The number of ticks in the log. */
  ticks = 0;
  private readonly log = new Float64Array(MAX_TICKS);
  private readonly numbers: Float64Array;
  /** For each row, the two readings of the clock at its boundaries. Apart, because most ticks read nothing else. */
  private readonly limits: Float64Array;
  /** No row meets a boundary while the clock stays between these. */
  private earliest = -Infinity;
  private latest = Infinity;

  constructor(rows: number) {
    this.numbers = new Float64Array(rows * NUMBERS);
    this.limits = new Float64Array(rows * 2);
  }

  /** A row is at `raw`, and moves `scale` times as fast as the clock. */
  set(row: number, raw: number, { low, high, origin }: Interval, scale: number): void {
    const { numbers } = this;
    const at = row * NUMBERS;
    const margin = RAW_MARGIN * (high < Infinity ? high : raw);
    numbers[at + LOW] = low + margin;
    numbers[at + HIGH] = high - margin;
    numbers[at + ORIGIN] = origin;
    numbers[at + SCALE] = scale;
    this.anchor(row, raw, this.now, this.ticks);
  }

  /** A row's raw position after the first `ticks` of the log. */
  rawAfter(row: number, ticks: number): number {
    const { numbers, log } = this;
    const scale = numbers[row * NUMBERS + SCALE];
    let raw = numbers[row * NUMBERS + RAW];
    for (let tick = numbers[row * NUMBERS + SINCE] | 0; tick < ticks; tick++) raw += log[tick] * scale;
    return raw;
  }

  /** How long after it was set or restarted a row's progress is 0. */
  untilOrigin(row: number): number {
    const at = row * NUMBERS;
    return (this.numbers[at + ORIGIN] - this.numbers[at + RAW]) / this.numbers[at + SCALE];
  }

  /** Brings the given rows up to date, empties the log and sets the clock to 0. */
  restart(rows: readonly number[]): void {
    this.earliest = -Infinity;
    this.latest = Infinity;
    for (const row of rows) this.anchor(row, this.rawAfter(row, this.ticks), 0, 0);
    this.now = this.ticks = 0;
  }

  /** The rows that a tick would bring to a boundary, of the first `rows` whose kind is above `idle`. */
  stoppedBy(delta: number, rows: number, kinds: Uint8Array, idle: number): readonly number[] {
    const { limits } = this;
    const clock = this.now + delta;
    if (clock > this.earliest && clock < this.latest) return NO_ROWS;
    const stopped = [];
    let earliest = -Infinity;
    let latest = Infinity;
    for (let row = 0; row < rows; row++) {
      if (kinds[row] <= idle) continue;
      const low = limits[2 * row];
      const high = limits[2 * row + 1];
      if (clock > low && clock < high) {
        if (low > earliest) earliest = low;
        if (high < latest) latest = high;
      } else {
        stopped.push(row);
      }
    }
    this.earliest = earliest;
    this.latest = latest;
    return stopped;
  }

  add(delta: number): void {
    this.now += this.log[this.ticks++] = delta;
  }

  private anchor(row: number, raw: number, now: number, ticks: number): void {
    const { numbers, limits } = this;
    const at = row * NUMBERS;
    const scale = numbers[at + SCALE];
    numbers[at + RAW] = raw;
    numbers[at + SINCE] = ticks;
    limits[2 * row] = now + (numbers[at + (scale > 0 ? LOW : HIGH)] - raw) / scale + CLOCK_MARGIN;
    limits[2 * row + 1] = now + (numbers[at + (scale > 0 ? HIGH : LOW)] - raw) / scale - CLOCK_MARGIN;
    this.earliest = Math.max(this.earliest, limits[2 * row]);
    this.latest = Math.min(this.latest, limits[2 * row + 1]);
  }
}
