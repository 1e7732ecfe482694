import { isWorthPacking, LaneStrip, STRIP_ROWS } from '../../core/lane-strip';
import type { AbstractTween } from './abstract-tween';
import { intervalOf } from './interval';
import { positionAt } from './passes';
import { isUnwatched, type Plan } from './plan';
import { MAX_TICKS, RowClocks } from './row-clocks';
import type { Tween } from './tween';

export const PAGE_ROWS = STRIP_ROWS;

// What a tick does for a row.
const HOLE = 0;
/** Calls the tween's `advance`. The kinds after this one are steady. */
const VISIT = 1;
/** Writes it in one go with the rows of this kind and layout after it. */
const QUIET = 2;
/** Writes it by itself, because a setter is watching. */
const WATCHED = 3;
/** Writes it by itself, and fires `change`. */
const LISTENED = 4;

/** A clock that has run further than this is set back to 0, before it loses digits. */
const MAX_CLOCK = 4096;

/** Spreads the ticks at which pages restart their clocks. */
let pagesMade = 0;

/** One tick's pass over the playing tweens. */
export interface Round {
  readonly delta: number;
  readonly paused: boolean | undefined;
  /** The tween that plays last. */
  readonly last: AbstractTween | null;
  /** The round stops before this row, counted through all pages. */
  readonly end: number;
  /** Gives a tween its turn: a whole `advance`, or only the `change` event after its lane was written. */
  visit(tween: AbstractTween, isWritten: boolean): void;
}

/**
 * Some of the playing tweens, a row each, in their order. Between two boundaries (the edge of a step or a pass, or an
 * action) a tween is steady: its time is kept here and its values come from a lane, so a tick need not touch it.
 */
export class Page {
  readonly tweens: (AbstractTween | null)[] = [];
  /** Rows that are not holes. */
  live = 0;
  private readonly strip = new LaneStrip();
  private readonly kinds = new Uint8Array(PAGE_ROWS + 1);
  /** How far the clock runs in a row's step; below 0 if its progress falls. */
  private readonly spans = new Float64Array(PAGE_ROWS);
  private readonly clocks = new RowClocks(PAGE_ROWS);
  private steadyRows = 0;
  /** The unit of the clock. Tweens with the other unit can't be steady here. */
  private usesTicks = false;
  /** During a tick, the rows from `turn` up to `moved` still count as being where they were before it. */
  private turn = 0;
  private moved = 0;
  private runs = pagesMade++;
  /** Rows that were removed, but still hold their targets. */
  private readonly stale: number[] = [];

  /** How many holes its ticks have passed since it was last cleared. */
  private waste = 0;

  /** Whether it is mostly holes, and has been for long enough to pay for moving its tweens. */
  get isWasteful(): boolean {
    return this.live * 4 + 16 < this.tweens.length && isWorthPacking(this.waste, this.live);
  }

  add(tween: AbstractTween): void {
    const row = this.tweens.push(tween) - 1;
    this.strip.clear(row);
    this.kinds[row] = VISIT;
    this.live++;
    tween._page = this;
    tween._row = row;
  }

  /** Leaves the target until `clearStale`, because one of its setters may be the caller, with more keys to come. */
  remove(tween: AbstractTween): void {
    const row = tween._row;
    this.endSteady(tween);
    this.tweens[row] = tween._page = null;
    this.kinds[row] = HOLE;
    this.live--;
    if (this.strip.layouts[row]) this.stale.push(row);
  }

  clearStale(): void {
    while (this.stale.length) this.strip.clear(this.stale.pop()!);
  }

  /** Empties the page, and returns its tweens. */
  clear(): AbstractTween[] {
    const tweens = this.tweens.filter((tween) => tween !== null);
    for (const tween of tweens) this.remove(tween);
    this.tweens.length = this.stale.length = this.waste = 0;
    this.strip.truncate(0);
    return tweens;
  }

  rawPosition(row: number): number {
    const isWaiting = row >= this.turn && row < this.moved;
    return this.clocks.rawAfter(row, this.clocks.ticks - +isWaiting);
  }

  /** Takes over a tween that is in the step of `plan`, if it can run there without being visited. */
  beginSteady(tween: Tween, plan: Plan): void {
    const { chunk, ease } = plan;
    const { _row: row, _timeScale: scale, _target: target } = tween;
    if (!ease || chunk?.next || !+scale || !Number.isFinite(+scale)) return;
    const interval = intervalOf(tween, plan.step);
    if (!interval || (this.steadyRows && this.usesTicks !== !!tween._useTicks)) return;

    if (chunk) this.strip.set(row, target, chunk.layout, chunk.values, ease);
    else this.strip.clear(row);
    this.clocks.set(row, tween._raw, interval, scale);
    this.spans[row] = interval.span / scale;
    this.timeLane(row);
    this.kinds[row] = tween._listeners?.change ? LISTENED : !chunk || isUnwatched(plan, target) ? QUIET : WATCHED;
    this.usesTicks = !!tween._useTicks;
    this.steadyRows++;
    tween._isSteady = true;
  }

  /** Gives a tween its time back. Its next turn is a whole `advance`. */
  endSteady(tween: AbstractTween): void {
    if (!tween._isSteady) return;
    tween._raw = this.rawPosition(tween._row);
    tween._position = positionAt(tween, tween._raw, false);
    (tween as Tween)._inStep = tween._position - (tween as Tween)._plan!.step.t;
    tween._isSteady = false;
    this.kinds[tween._row] = VISIT;
    this.steadyRows--;
  }

  /** Gives each row its turn. `firstRow` counts the rows of the pages before. */
  run(round: Round, firstRow: number): void {
    // A listener may have started this tick in the middle of another.
    this.takeBack();
    if (++this.runs % MAX_TICKS === 0 || !(Math.abs(this.clocks.now) < MAX_CLOCK)) this.restartClocks();
    this.waste += this.tweens.length - this.live;
    const moves = this.moveClocks(round);
    if (moves) this.strip.evaluate(this.clocks.now);
    try {
      this.takeTurns(round, firstRow, moves);
    } finally {
      if (moves) this.strip.leave();
      this.takeBack();
    }
  }

  /** Gives back the steady tweens that cannot follow this tick, and returns whether the others move. */
  private moveClocks({ delta, paused }: Round): boolean {
    const { clocks, tweens } = this;
    if (this.usesTicks) delta = 1;
    if (paused) for (const tween of tweens) if (tween?._ignoreGlobalPause) this.endSteady(tween);
    if (paused || delta === 0 || !this.steadyRows) return false;
    for (const row of clocks.stoppedBy(delta, tweens.length, this.kinds, VISIT)) this.endSteady(tweens[row]!);
    clocks.add(delta);
    this.moved = tweens.length;
    return true;
  }

  /** In order, so that a listener or a setter finds earlier tweens moved and later ones not. */
  private takeTurns(round: Round, firstRow: number, moves: boolean): void {
    const { kinds, tweens, runs } = this;
    for (let row = 0, end: number; row < tweens.length && firstRow + row < round.end; row = end) {
      // After a listener's own tick, the results are out of date.
      const kind = runs === this.runs ? kinds[row] : Math.min(kinds[row], VISIT);
      end = row + 1;
      if (kind === QUIET) end = this.endOfStretch(row);
      this.turn = end;
      if (kind === VISIT) {
        round.visit(tweens[row]!, false);
      } else if (kind !== HOLE && moves) {
        const tween = tweens[row]!;
        this.write(row, end);
        // A setter that added a listener has changed the kind.
        if (kind === LISTENED || (kind === WATCHED && (kinds[row] !== WATCHED || tween === round.last))) {
          round.visit(tween, true);
        }
      }
    }
  }

  /** A stretch of quiet rows goes on over holes whose lanes have been cleared. */
  private endOfStretch(first: number): number {
    const { kinds } = this;
    const { layouts } = this.strip;
    const layout = layouts[first];
    let end = first + 1;
    while (end < layouts.length && (kinds[end] === QUIET ? layouts[end] === layout : !kinds[end] && !layouts[end]))
      end++;
    return end;
  }

  private write(row: number, end: number): void {
    try {
      this.strip.write(row, end);
    } catch (error) {
      this.turn = this.strip.failedRow + 1;
      throw error;
    }
  }

  /** Takes the tick back from the rows whose turn did not come. */
  private takeBack(): void {
    for (let row = this.turn; row < this.moved; row++) if (this.kinds[row] > VISIT) this.endSteady(this.tweens[row]!);
    this.turn = this.moved = 0;
  }

  private restartClocks(): void {
    const rows: number[] = [];
    for (let row = 0; row < this.tweens.length; row++) if (this.kinds[row] > VISIT) rows.push(row);
    this.clocks.restart(rows);
    for (const row of rows) this.timeLane(row);
  }

  private timeLane(row: number): void {
    const { strip, clocks } = this;
    if (strip.layouts[row]) strip.setTiming(row, clocks.now + clocks.untilOrigin(row), this.spans[row]);
  }
}
