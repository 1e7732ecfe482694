import { Container } from '../timeline/container';
import { Timeline } from '../timeline/timeline';
import type { AbstractTween } from '../tween/abstract-tween';
import { Engine } from '../tween/engine';
import { LEADS, type Move } from '../tween/move';
import type { AnimationOptions } from '../tween/options';
import { BEFORE, render } from '../tween/playhead';
import { Tween } from '../tween/tween';
import { Walk } from '../tween/walk';
import { WHERE } from './frame-times';
import type { Overlays } from './overlays';
import { replacedBy } from './readings';
import type { Sampled } from './sampled';
import { sampledMove } from './sampled-move';
import type { Sheet } from './sheet';
import { twinOf } from './twin';

/** The length of a sampled animation that never ends: 35 years. */
const AN_AGE = 2 ** 40;
/** Boundaries are visited this many milliseconds early too, so that no rounding decides whether a frame meets one. */
const MARGIN = 1e-4;

/**
 * A copy of an animation, with no listeners, whose moves write to a sheet. It is rendered as any animation is, so
 * loops, nesting and contests come out just as they do in a seek, while the original stays as it is.
 */
export class Replica {
  private readonly engine = new Engine();
  private readonly root: AbstractTween;
  private readonly agenda = this.engine.scaled.agenda;
  private readonly moves: Move[] = [];
  /** Timelines with a delay between their passes. */
  private readonly resting: Timeline[] = [];
  private readonly leads: Move[] = [];
  private readonly earlyLeads: Set<Move> | undefined;
  private readonly replaced = new Set<object>();

  constructor(
    private readonly original: AbstractTween,
    private readonly sheet: Sheet,
    private readonly overlays: Overlays,
  ) {
    this.engine.revisit = (animation) => animation.markDue(this.agenda);
    this.earlyLeads = (original.root as Container).arbiter?.earlyLeads;
    this.root = this.copy(original);
    // Leading `from`s whose values are final go unmarked until here, so that the copy's arbiter leaves them alone.
    this.root.prepare?.();
    for (const lead of this.leads) lead.flags |= LEADS;
    const stray = this.moves.find((move) => move.path && this.replaced.has(move.object));
    if (stray) {
      throw new Error(`${WHERE}: a set() replaces "${stray.path!.text.slice(0, -1)}", which moves too; set its fields`);
    }
    // Every range starts the same way: all moves read their start values, and the cells go back to the first of them.
    this.renderAt(Math.min(lastStart(this.root) + 1, this.root.duration), false);
    this.renderAt(BEFORE, false);
  }

  /** Fills the sheet's columns. A frame with no boundary before it costs one comparison. */
  play(): void {
    const { sheet, agenda } = this;
    const { times } = sheet;
    const clock = this.engine.scaled;
    const total = this.original.totalDuration;
    for (let frame = 0; frame < times.length; frame++) {
      clock.now = times[frame] + MARGIN;
      clock.ring(1);
      if (agenda.isEmpty && frame && times[frame] < total) continue;
      sheet.frame = frame;
      this.renderAt(times[frame], times[frame] < total);
      // Just past a pass's end, reversed children are undone, and no alarm rings for that.
      for (const each of this.resting) if (each.elapsed === each.duration) each.markDue(clock.agenda);
    }
    sheet.frame = times.length;
    for (const move of this.moves) move.close();
    for (const cell of sheet.named.values()) cell.holdUntil(times.length);
  }

  private renderAt(position: number, isLive: boolean): void {
    do {
      this.agenda.clear();
      const walk = Walk.begin(this.root);
      walk.isLive = isLive;
      walk.rewrites = true;
      try {
        render(this.root, position, walk);
      } finally {
        walk.end();
      }
    } while (!this.agenda.isEmpty);
  }

  private copy(original: AbstractTween): AbstractTween {
    const { engine, sheet } = this;
    const { loops, loopMode, loopDelay } = original.extras;
    const options: AnimationOptions = { engine, paused: true, loop: loops, loopMode, loopDelay };
    if (original instanceof Container) {
      const timeline = new Timeline(options);
      for (const { child, start, rate } of original.slots.list()) {
        timeline.add(Object.assign(this.copy(child), { timeScale: Math.abs(rate), reversed: rate < 0 }), start);
      }
      if (loopDelay) this.resting.push(timeline);
      return timeline;
    }
    if ('sampledProperties' in original) {
      const tween = new Tween(original, { engine, paused: true });
      const length = Math.min(original.totalDuration, AN_AGE);
      const properties = (original as Sampled).sampledProperties();
      return this.fill(
        tween,
        properties.flatMap((property) => sampledMove(property, tween, length, sheet)),
        length,
      );
    }
    if ('overlaysOf' in original) {
      const tween = new Tween<object>(original, options);
      return this.fill(tween, this.overlays.movesOf(original, tween), original.duration);
    }
    if (!(original instanceof Tween)) {
      if (original.duration) throw new TypeError(`${WHERE}: a ${original.constructor.name} can't be baked`);
      return new Tween(original, options);
    }
    const tween = new Tween(original.target as object, options);
    const twins: Move[] = [];
    original.forEachMove((move) => {
      const replaced = replacedBy(move);
      if (replaced) this.replaced.add(replaced);
      const isLead = (move.flags & LEADS) !== 0;
      const isEarlyLead = isLead && (this.earlyLeads?.has(move) ?? true);
      const twin = twinOf(move, isEarlyLead, tween, sheet);
      if (isLead) this.leads.push(twin);
      twins.push(twin);
    });
    return this.fill(tween, twins, original.duration);
  }

  private fill<T extends object>(tween: Tween<T>, moves: Move[], length: number): AbstractTween {
    for (const move of moves) this.moves.push(move);
    return tween.append(moves, length);
  }
}

/** A time in the first pass by which every move has begun. */
function lastStart(copy: AbstractTween): number {
  if (!(copy instanceof Container)) return copy.duration;
  const starts = copy.slots.list().map(({ child, start, rate }) => start + (rate < 0 ? 0 : lastStart(child) / rate));
  return starts.reduce((latest, start) => Math.max(latest, start), 0);
}
