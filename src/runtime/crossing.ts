import { Lanes } from '../core/lanes';
import { HAS_LEADS } from '../properties/record';
import { Playhead } from '../time/playhead';
import { BEFORE, totalOf } from '../time/timing';
import { Arrivals, ENDS, LEAVES, TAKES, type Arrival } from './arrivals';
import { begin, showEnd } from './begin';
import {
  DUE,
  HAS_PLAYED,
  HAS_REACHED,
  HEARD,
  KILLED,
  MEASURES,
  PLACED,
  PLAYING,
  REVERSED,
  RUNNING,
  STARTED,
} from './flags';
import { assignUnderLeads } from './leads';
import { isOffset, liftOffsets, type OffsetStack } from './offsets';
import { clockOf, NO_EXTRAS, rootOf, type Playable, type Way } from './playable';
import { clockPosition, goalOf, speedOf, timeAt } from './position';
import { Presenter } from './presenter';
import { BEGUN, isFresh, keptParts, PASSIVE, REACHED, type Handover, type Row } from './row';
import { absorbOffsets, take, type Claim } from './takeover';
import { arrive, closeLanes, hold, interrupt, runOwnLanes } from './transitions';
import { relocate } from './tree';
import { Trip } from './trip';

/** An animation with more rows than this has lanes of its own. */
const MANY_ROWS = 256;

const pool: Crossing[] = [];
let depth = 0;

/**
 * The one way to cross boundaries, for playing, seeking and editing alike. It gathers the rows that are reached, lets
 * them take their properties and begin in the order of exact time, and then shows each animation where it has come to.
 */
export class Crossing implements Claim {
  readonly head = new Playhead();
  own = 0;
  borrowed = 0;
  isSeek = false;
  isBehind = false;
  isJustStarted = false;
  handovers: Handover[] | null = null;
  time = 0.5;
  shownAt = 0.5;
  private way: Way = 'play';
  /** All playing animations are on their way to where their clocks have them. */
  private isFrame = false;
  private readonly roots: Playable[] = [];
  private readonly arrivals = new Arrivals();
  private readonly presenter = new Presenter();
  private readonly trip = new Trip();

  /** Brings the playing animations in `due` up to the end of an update of `delta` milliseconds. */
  static frame(due: readonly Playable[], delta: number): void {
    const crossing = Crossing.open('play', true, -delta);
    try {
      for (let i = 0; i < due.length; i++) if (due[i].flags & PLAYING) crossing.add(due[i]);
      crossing.reachAll();
      const { roots } = crossing;
      for (let i = 0; i < roots.length; i++) {
        if (roots[i].flags & DUE) crossing.bringTo(roots[i], destination(roots[i], clockPosition(roots[i])), true);
      }
    } finally {
      crossing.close();
    }
  }

  /** Brings an animation that has no lanes on the clock to `position` at once. Playing there ends it, if `ends`. */
  static single(root: Playable, position: number, way: Way, ends = true): void {
    const { phase } = root.scheduler;
    const crossing = Crossing.open(way, false, phase === 'boundaries' || phase === 'lanes' ? -Infinity : 0);
    try {
      crossing.gather(root, way === 'play' ? destination(root, position) : position);
      crossing.reachAll();
      position = Math.min(position, totalOf(root));
      crossing.bringTo(root, way === 'play' ? destination(root, position) : position, false);
      if (ends && way === 'play' && root.flags & PLAYING) arrive(root, 0);
    } finally {
      crossing.close();
    }
  }

  /** Crossings nest when a getter or a setter controls an animation. */
  private static open(way: Way, isFrame: boolean, shownAt: number): Crossing {
    const crossing = (pool[depth] ??= new Crossing());
    depth++;
    crossing.way = way;
    crossing.isSeek = way !== 'play';
    crossing.isFrame = isFrame;
    crossing.shownAt = shownAt;
    crossing.arrivals.isPlaying = way === 'play';
    crossing.arrivals.since = isFrame ? shownAt : 0;
    return crossing;
  }

  reshow(root: Playable): void {
    if (!this.isFrame) root.scheduler.control(root, '', () => hold(root));
    else if (!(root.flags & DUE)) this.enlist(root);
  }

  interrupt(root: Playable): void {
    const { time } = this;
    if (!(root.flags & PLAYING)) return;
    if (!this.isFrame) return root.scheduler.control(root, '', () => (hold(root), interrupt(root, time)));
    if (root.flags & DUE) this.bringTo(root, clockPosition(root, time), false);
    else root.at = clockPosition(root, time);
    closeLanes(root);
    if (root.flags & PLAYING) interrupt(root, time);
  }

  private close(): void {
    const { roots } = this;
    depth--;
    while (roots.length) roots.pop()!.flags &= ~DUE;
    this.arrivals.clear();
    this.handovers = null;
    this.head.clear();
    this.presenter.clear();
  }

  private enlist(root: Playable): void {
    root.flags |= DUE;
    this.roots.push(root);
  }

  private add(root: Playable): void {
    if (root.startTime) {
      root.origin += root.startTime.uncounted * clockOf(root).scale;
      root.startTime = null;
    }
    if (root.flags & MEASURES) root.measure!(clockPosition(root));
    this.gather(root, destination(root, clockPosition(root)));
  }

  private gather(root: Playable, to: number): void {
    const { index } = root.extras;
    this.enlist(root);
    if (index && index.rows.size > MANY_ROWS) index.lanes ??= new Lanes((error) => root.scheduler.report(error));
    this.arrivals.gather(root, to);
  }

  private reachAll(): void {
    const { arrivals } = this;
    arrivals.sort();
    for (let i = 0; i < arrivals.count; i++) {
      const arrival = arrivals.list[i];
      const row = arrival.row!;
      const root = arrival.root!;
      // It may have been interrupted, or a getter may have killed it or taken it out of its tree.
      if (!(root.flags & DUE) || row.tween.flags & KILLED || rootOf(row.tween) !== root) continue;
      try {
        if (arrival.kind === LEAVES) this.leave(root);
        else if (arrival.kind !== ENDS) this.meet(row, root, arrival);
        else if (this.isSeek || row.flags & REACHED) showEnd(row, root, this.head);
      } catch (error) {
        row.fail(error);
      }
    }
  }

  private leave(root: Playable): void {
    if (this.isFrame) this.bringTo(root, BEFORE, true);
  }

  private meet(row: Row, root: Playable, { kind, time, distance }: Arrival): void {
    if (row.flags & REACHED || !keptParts(row)) return;
    this.time = time;
    this.isBehind = kind !== TAKES;
    this.isJustStarted = !(root.flags & RUNNING) && distance <= 0;
    if (row.sink.locate && !(row.flags & BEGUN)) relocate(row, root);
    const isOpeningSet = row.start === row.end && !distance && root.at === BEFORE && !(row.flags & (BEGUN | PASSIVE));
    const isDone = isOpeningSet && row.record.flags & HAS_LEADS && this.setUnderLeads(row, root);
    if (!isDone) this.reach(row, root, kind === TAKES);
  }

  private reach(row: Row, root: Playable, takes: boolean): void {
    const stack = liftOffsets(row);
    const kept = row.sink.parts > 1 ? keptParts(row) : -1;
    this.handovers = null;
    this.own = this.isSeek ? kept : 0;
    this.borrowed = this.isSeek || takes ? ~kept : -1;
    if (takes && row.flags & PASSIVE) reachPassive(row, root);
    else if (takes) take(row, root, this);
    const absorb = stack && !(row.flags & PASSIVE) && (takes || this.isSeek) ? this.absorber(stack, row, root) : null;
    if (row.tween.flags & KILLED) return;
    if (isFresh(row)) begin(row, root, this, absorb);
    else absorb?.();
  }

  private absorber(stack: OffsetStack, row: Row, root: Playable): () => void {
    return () => absorbOffsets(stack, row, root, this);
  }

  private setUnderLeads(row: Row, root: Playable): boolean {
    return assignUnderLeads(row, root, () => {
      this.reach(row, root, true);
      showEnd(row, root, this.head);
    });
  }

  /** Shows an animation at `position`, and queues the events on the way. With `goesOn`, it plays on from there. */
  private bringTo(root: Playable, position: number, goesOn: boolean): void {
    const { presenter, trip, way } = this;
    const { timeScale } = root.timing;
    const arrives = goesOn && (root.flags & REVERSED ? position <= 0 : position === totalOf(root));
    const isLive = goesOn && !arrives && timeScale > 0;
    // A row may outlast its tree, as that of a clip does by the delay after its last pass.
    if (arrives && root.extras.index) closeLanes(root);
    presenter.present(root, position, way, isLive);
    if (root.extras.index?.lanes) {
      if (isLive) root.scheduler.largeRoots.add(root);
      else if (!(root.flags & KILLED)) runOwnLanes(root, position);
    }
    root.flags &= ~DUE;
    if (root.flags & KILLED) return;

    let edge = root.flags & REVERSED ? Math.max(presenter.low, 0) : Math.min(presenter.high, goalOf(root));
    if (root.flags & HEARD && root.extras !== NO_EXTRAS) {
      this.travel(root, position, isLive);
      if (trip.high < position) edge = position;
      else edge = root.flags & REVERSED ? Math.max(edge, trip.low) : Math.min(edge, trip.high);
    } else if (way === 'play' && position >= root.timing.delay) {
      root.flags |= STARTED;
    }
    root.at = position;
    if (root.extras.lastPass >= 0) root.extras.lastPass = -1;
    if (way !== 'play') return;
    root.flags = (root.flags & ~PLACED) | HAS_PLAYED | (goesOn ? RUNNING : 0);
    if (arrives) arrive(root, timeAt(root, goalOf(root), this.shownAt));
    else if (isLive) clockOf(root).alarms.set(root.listedAt, root.origin + edge / speedOf(root));
  }

  private travel(root: Playable, position: number, isLive: boolean): void {
    const clock = clockOf(root);
    const speed = speedOf(root) * clock.scale;
    const isWatched = this.way === 'edit' ? (root.flags & PLAYING) !== 0 : isLive;
    if (this.isFrame && speed) {
      this.trip.run(root, position, this.way, isWatched, (root.origin - clock.now) / clock.scale, speed);
    } else {
      const direction = root.flags & REVERSED ? -1 : 1;
      const now = this.isFrame ? this.shownAt : 0;
      this.trip.run(root, position, this.way, isWatched, now - Math.max(position, 0) * direction, direction);
    }
  }
}

/** A reversed animation that has no length to play back through undoes its steps by leaving them. */
function destination(root: Playable, position: number): number {
  return root.flags & REVERSED && position <= 0 && (root.at === BEFORE || !totalOf(root)) ? BEFORE : position;
}

function reachPassive(row: Row, root: Playable): void {
  row.flags |= REACHED;
  root.flags |= HAS_REACHED;
  if (isOffset(row)) row.sink.enlist();
}
