import type { AnimationClip } from './animation-clip';
import type { ClipEvent } from './clip-data';
import { countUpTo } from './sorted';

/** Sums of frames miss an event's phase by rounding. */
const MARGIN = 1e-9;

/** The events of one name, numbered on from pass to pass. Clips that have equally many share it. */
interface Counter {
  /** The number of the first that lies ahead, going forward. It is `NaN` until a clip that has them leads. */
  next: number;
}

/** One clip's events of one name. */
interface Series {
  readonly phases: number[];
  counter: Counter;
  /** What is added to their own numbers, so that each has the number of the nearest one in the clip before. */
  shift: number;
}

interface Entry {
  readonly event: Readonly<ClipEvent>;
  readonly series: Series;
  /** Its place in `series.phases`. */
  readonly index: number;
}

const sumOf = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/**
 * Finds the events that a blend crosses, which are those of the clip that leads. A footstep lies at another phase in
 * each clip, so events are counted, and each fires once however the lead changes.
 */
export class BlendEvents {
  private readonly entries: Entry[][];
  private readonly series: Series[][] = [];
  /** The cycles up to which events have fired, which clip led then, and which way it went. */
  private cycles = 0.5;
  private leader = -1;
  private direction = 0;
  /** Whether an event at exactly `cycles` has yet to fire. */
  private isAtStart = true;

  /** `fire` gets an event, and how many cycles ago it was crossed. */
  constructor(
    clips: readonly AnimationClip[],
    cycles: number,
    private readonly fire: (event: Readonly<ClipEvent>, cyclesAgo: number) => void,
  ) {
    const latest = new Map<string, Series>();
    this.jumpTo(cycles, !cycles);
    this.entries = clips.map(({ events, duration }) => {
      const byName = new Map<string, Series>();
      const entries = (duration ? events : []).map((event) => {
        if (!byName.has(event.name)) byName.set(event.name, { phases: [], counter: { next: NaN }, shift: 0 });
        const series = byName.get(event.name)!;
        return { event, series, index: series.phases.push(event.time / duration) - 1 };
      });
      for (const [name, series] of byName) {
        const key = `${series.phases.length} ${name}`;
        const before = latest.get(key);
        latest.set(key, series);
        if (!before) continue;
        series.counter = before.counter;
        // Pairing each with the next one instead adds 1 to the sum of their distances.
        series.shift = before.shift + Math.round(sumOf(series.phases) - sumOf(before.phases));
      }
      this.series.push([...byName.values()]);
      return entries;
    });
  }

  /** Goes to `cycles` and fires nothing. */
  jumpTo(cycles: number, isStart: boolean): void {
    this.cycles = cycles;
    this.isAtStart = isStart;
    this.direction = 0;
  }

  /** Plays to `cycles`, with the clip at `leader` in the lead. Passes between the first and the last fire nothing. */
  playTo(cycles: number, leader: number): void {
    if (cycles === this.cycles) return;
    const direction = cycles > this.cycles ? 1 : -1;
    const from = this.cycles + (this.isAtStart ? -direction : direction) * MARGIN;
    const to = cycles + direction * MARGIN;
    const first = Math.floor(this.isAtStart && direction > 0 ? this.cycles : from);
    const isTurning = direction !== this.direction;
    const isNewLeader = !isTurning && leader !== this.leader;
    if (isTurning) for (const { counter } of this.series.flat()) counter.next = NaN;
    if (isTurning || isNewLeader) this.count(leader, first, from, direction, isTurning);
    this.cycles = cycles;
    this.leader = leader;
    this.direction = direction;
    this.isAtStart = false;
    // The new leader may have passed an event that the old one had yet to reach.
    if (isNewLeader) this.firePass(first - direction, from, to);
    this.firePass(first, from, to);
    if (Math.floor(to) !== first) this.firePass(Math.floor(to), from, to);
  }

  /** Sets the counters that the last leader hasn't kept up. */
  private count(leader: number, pass: number, from: number, direction: number, isTurning: boolean): void {
    const kept = new Set(isTurning ? [] : this.series[this.leader].map(({ counter }) => counter));
    for (const { phases, counter, shift } of this.series[leader]) {
      if (kept.has(counter)) continue;
      const next = pass * phases.length + countUpTo(phases, (phase) => pass + phase, from, direction > 0) + shift;
      if (!(direction * (counter.next - next) > 0)) counter.next = next;
    }
  }

  private firePass(pass: number, from: number, to: number): void {
    const entries = this.entries[this.leader];
    const isForward = this.direction > 0;
    for (let i = 0; i < entries.length; i++) {
      const { event, series, index } = entries[isForward ? i : entries.length - 1 - i];
      const { phases, counter, shift } = series;
      const at = pass + phases[index];
      const number = pass * phases.length + index + shift;
      if (isForward ? at > to || number < counter.next : at < to || number >= counter.next) continue;
      counter.next = isForward ? number + 1 : number;
      this.fire(event, Math.min(Math.abs(to - at), Math.abs(to - from)));
    }
  }
}
