import { LaneStrip, STRIP_LANES } from '../../core/lane-strip';
import type { Layout, Rows } from '../../core/layouts';
import type { AbstractTween } from './abstract-tween';
import { isBackward, passAt, passStart, rawEnd } from './passes';
import { isUnwatched, type Plan } from './plan';
import { MAX_TICKS, RowClocks } from './row-clocks';
import type { Tween } from './tween';

export const PAGE_ROWS = STRIP_LANES;

// What a tick does for a row.
const HOLE = 0;
/** Calls the tween's `advance`. The kinds after this one are cruising. */
const VISIT = 1;
/** Writes it by itself, because a listener or a setter is watching. */
const SINGLE = 2;
/** Writes it in one go with the `FOLLOWER`s after it. */
const LEADER = 3;
/** Has the layout of the row before. */
const FOLLOWER = 4;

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
 * action) a tween cruises: its time is kept here and its values come from a lane, so a tick need not touch it.
 */
export class Page implements Rows {
  readonly tweens: (AbstractTween | null)[] = [];
  readonly targets: (object | null)[] = [];
  readonly indices: number[] = [];
  /** Rows that are not holes. */
  live = 0;
  private readonly layouts: (Layout | null)[] = [];
  private readonly kinds = new Uint8Array(PAGE_ROWS + 1);
  /** Whether a cruising row has a `change` listener. */
  private readonly heard = new Uint8Array(PAGE_ROWS);
  /** How far the clock runs in a row's step; below 0 if its progress falls. */
  private readonly spans = new Float64Array(PAGE_ROWS);
  private readonly clocks = new RowClocks(PAGE_ROWS);
  private cruising = 0;
  /** The unit of the clock. Tweens with the other unit do not cruise here. */
  private usesTicks = false;
  /** During a tick, the rows from `turn` up to `moved` still count as being where they were before it. */
  private turn = 0;
  private moved = 0;
  private strip: LaneStrip | null = null;
  private runs = pagesMade++;
  /** Rows that were removed, but still hold their targets. */
  private readonly stale: number[] = [];

  add(tween: AbstractTween): void {
    const row = this.tweens.push(tween) - 1;
    this.targets[row] = this.layouts[row] = null;
    this.kinds[row] = VISIT;
    this.live++;
    tween._page = this;
    tween._row = row;
  }

  /** Leaves the target until `sweep`, because one of its setters may be the caller, with more keys to come. */
  remove(tween: AbstractTween): void {
    const row = tween._row;
    this.stopCruise(tween);
    this.tweens[row] = tween._page = null;
    this.kinds[row] = HOLE;
    this.live--;
    if (this.layouts[row]) this.stale.push(row);
  }

  sweep(): void {
    while (this.stale.length) {
      const row = this.stale.pop()!;
      this.targets[row] = this.layouts[row] = null;
    }
  }

  /** Empties the page, and returns its tweens. */
  clear(): AbstractTween[] {
    const tweens = this.tweens.filter((tween) => tween !== null);
    for (const tween of tweens) this.remove(tween);
    this.tweens.length = this.targets.length = this.layouts.length = this.stale.length = 0;
    this.strip?.dispose();
    this.strip = null;
    return tweens;
  }

  rawPosition(row: number): number {
    const isWaiting = row >= this.turn && row < this.moved;
    return this.clocks.rawAfter(row, this.clocks.ticks - +isWaiting);
  }

  /** Takes over a tween that is in the step of `plan`, if it can run there without being visited. */
  startCruise(tween: Tween, plan: Plan): void {
    const { step, layout, values, ease } = plan;
    const { _raw: raw, _duration: duration, _position: position, _row: row, _timeScale: scale } = tween;
    if (!+scale || !Number.isFinite(+scale) || (this.cruising && this.usesTicks !== !!tween._useTicks)) return;
    const pass = passAt(raw, duration);
    const start = passStart(pass, duration);
    const backward = isBackward(tween._reversed, tween._bounce, pass);
    // Positions differ when a program has assigned one of them.
    if (!ease || raw < 0 || position !== (backward ? duration - (raw - start) : raw - start)) return;

    let earliest = step.t;
    let latest = Math.min(step.t + step.d, duration);
    for (let action = tween._actionHead; action; action = action.next) {
      if (action.t <= position) earliest = Math.max(earliest, action.t);
      else latest = Math.min(latest, action.t);
    }
    if (position < earliest || position > latest) return;

    if (layout) {
      if (!this.strip || this.strip.width < layout.width) this.widen(layout.width);
      this.strip!.set(row, ease, values);
    }
    const low = start + (backward ? duration - latest : earliest);
    const high = Math.min(start + (backward ? duration - earliest : latest), rawEnd(tween));
    this.clocks.set(row, raw, low, high, start + (backward ? duration - step.t : step.t), scale);
    this.spans[row] = (backward ? -step.d : step.d) / scale;
    const { kinds, layouts } = this;
    this.targets[row] = layout && tween._target;
    layouts[row] = layout;
    this.timeLane(row);
    const heard = (this.heard[row] = tween._listeners?.change ? 1 : 0);
    if (heard || (layout && (layout.width !== this.strip!.width || !isUnwatched(plan, tween._target)))) {
      kinds[row] = SINGLE;
    } else {
      kinds[row] = row > 0 && layouts[row - 1] === layout ? FOLLOWER : LEADER;
    }
    if (kinds[row + 1] >= LEADER) kinds[row + 1] = layouts[row + 1] === layout ? FOLLOWER : LEADER;
    this.usesTicks = !!tween._useTicks;
    this.cruising++;
    tween._isCruising = true;
  }

  /** Gives a tween its time back. Its next turn is a whole `advance`. */
  stopCruise(tween: AbstractTween): void {
    if (!tween._isCruising) return;
    const { position, _stepPosition: inStep } = tween as Tween;
    tween._raw = this.rawPosition(tween._row);
    tween._position = position;
    (tween as Tween)._inStep = inStep;
    tween._isCruising = false;
    this.kinds[tween._row] = VISIT;
    this.cruising--;
  }

  /** Gives each row its turn. `firstRow` counts the rows of the pages before. */
  run(round: Round, firstRow: number): void {
    // A listener may have started this tick in the middle of another.
    this.takeBack();
    if (++this.runs % MAX_TICKS === 0 || !(Math.abs(this.clocks.now) < MAX_CLOCK)) this.restartClocks();
    const moves = this.moveClocks(round);
    const strip = moves ? this.strip : null;
    const results = strip ? strip.evaluate(this.clocks.now) : 0;
    try {
      this.takeTurns(round, firstRow, moves, strip!, results);
    } finally {
      strip?.leave();
      this.takeBack();
    }
  }

  /** Stops the cruises that cannot follow this tick, and returns whether the others move. */
  private moveClocks({ delta, paused }: Round): boolean {
    const { clocks, kinds, tweens } = this;
    if (this.usesTicks) delta = 1;
    if (paused) for (const tween of tweens) if (tween?._ignoreGlobalPause) this.stopCruise(tween);
    if (paused || delta === 0 || !this.cruising) return false;
    if (!clocks.allSurvive(delta)) {
      for (let row = 0; row < tweens.length; row++) {
        if (kinds[row] > VISIT && !clocks.survives(row, delta)) this.stopCruise(tweens[row]!);
      }
    }
    clocks.add(delta);
    this.moved = tweens.length;
    return true;
  }

  /** In order, so that a listener or a setter finds earlier tweens moved and later ones not. */
  private takeTurns(round: Round, firstRow: number, moves: boolean, strip: LaneStrip, results: number): void {
    const { kinds, layouts, tweens, runs } = this;
    for (let row = 0, end: number; row < tweens.length && firstRow + row < round.end; row = end) {
      // After a listener's own tick, the results are out of date.
      const kind = runs === this.runs ? kinds[row] : Math.min(kinds[row], VISIT);
      end = row + 1;
      if (kind >= LEADER) while (kinds[end] === FOLLOWER) end++;
      this.turn = end;
      if (kind === VISIT) {
        round.visit(tweens[row]!, false);
      } else if (kind !== HOLE && moves) {
        const tween = tweens[row]!;
        const layout = layouts[row];
        if (layout !== null) this.write(strip, results, layout, row, end);
        // A setter that added a listener has changed the kind.
        if (kind === SINGLE && (this.heard[row] || kinds[row] !== SINGLE || tween === round.last)) {
          round.visit(tween, true);
        }
      }
    }
  }

  private write(strip: LaneStrip, results: number, layout: Layout, row: number, end: number): void {
    while (row < end) {
      const stop = strip.write(results, layout, this, row, end);
      if (typeof stop !== 'number') {
        this.turn = stop[0] + 1;
        throw stop[1];
      }
      row = stop;
    }
  }

  /** Takes the tick back from the rows whose turn did not come. */
  private takeBack(): void {
    for (let row = this.turn; row < this.moved; row++) if (this.kinds[row] > VISIT) this.stopCruise(this.tweens[row]!);
    this.turn = this.moved = 0;
  }

  private restartClocks(): void {
    const rows: number[] = [];
    for (let row = 0; row < this.tweens.length; row++) if (this.kinds[row] > VISIT) rows.push(row);
    this.clocks.restart(rows);
    for (const row of rows) this.timeLane(row);
    this.warmLayouts();
  }

  private timeLane(row: number): void {
    if (this.layouts[row]) this.strip!.setTiming(row, this.clocks.now + this.clocks.untilOrigin(row), this.spans[row]);
  }

  private widen(width: number): void {
    if (this.strip) for (const tween of this.tweens) if (tween) this.stopCruise(tween);
    this.strip?.dispose();
    this.strip = new LaneStrip(width);
  }

  private warmLayouts(): void {
    const counts = new Map<Layout, number>();
    const { layouts } = this;
    for (let row = 0, end = 0; row < layouts.length; row = end) {
      const layout = layouts[row];
      while (end < layouts.length && layouts[end] === layout) end++;
      if (layout) counts.set(layout, (counts.get(layout) ?? 0) + end - row);
    }
    for (const [layout, count] of counts) layout.warm?.(count);
  }
}
