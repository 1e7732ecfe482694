import { firstReached } from '../time/order';
import { ENDED, Playhead } from '../time/playhead';
import { sortByTime } from '../time/sort';
import { BEFORE, toleranceAt } from '../time/timing';
import { momentOf } from './event-queue';
import { REVERSED, RUNNING } from './flags';
import { withdrawLeads } from './leads';
import type { Playable } from './playable';
import { nextReach, timeAt } from './position';
import { EARLY, isFresh, keptParts, PASSIVE, REACHED, shownPhase, type Row } from './row';
import { compareRows, sortTracks } from './tracks';

/** Playing reaches the row; it only begins; or it ends before a row of its tree begins, which may depend on that. */
export const TAKES = 0;
const BEGINS = 1;
export const ENDS = 2;
/** Its root has no length and is played back, which undoes all its steps at that moment. */
export const LEAVES = 3;

/** More pooled arrivals than this are let go after use. */
const POOLED = 4096;

export class Arrival {
  row: Row | null = null;
  root: Playable | null = null;
  kind = TAKES;
  /** Milliseconds of the update, counted from its end. */
  time = 0.5;
  /** How far its root has to play to it; negative for one that isn't played to. */
  distance = 0.5;
  /** Decides where all else ties. */
  order = 0;
}

function inOrder(a: Arrival, b: Arrival): number {
  const gap = a.time === b.time ? 0 : momentOf(a.time) - momentOf(b.time);
  if (gap || a.root !== b.root) return gap || a.root!.listedAt - b.root!.listedAt;
  return momentOf(a.distance) - momentOf(b.distance) || compareRows(a.row!, b.row!) || a.order - b.order;
}

/** The rows that are met on the way to a position, in the order of exact time and then of starting. */
export class Arrivals {
  list: Arrival[] = [];
  count = 0;
  isPlaying = false;
  /** When the frame began; 0 for a control call, which takes no time. */
  since = 0.5;
  readonly head = new Playhead();
  /** The last position at which a row of the root in hand begins. */
  private lastBegin = 0.5;

  gather(root: Playable, to: number): void {
    const first = this.count;
    this.gatherRows(root, to);
    if (!this.isPlaying || to !== BEFORE || root.at === BEFORE || this.count === first) return;
    this.note(this.list[first].row!, root, LEAVES, 0, 0);
    // After all its rows have taken their properties.
    this.list[this.count - 1].distance = 1;
  }

  private gatherRows(root: Playable, to: number): void {
    const { index } = root.extras;
    this.lastBegin = -Infinity;
    if (!index) {
      let order = 0;
      for (let row = root.firstRow; row; row = row.next) this.consider(row, root, to, (order += 2));
      if (this.lastBegin < root.at || root.firstRow === root.lastRow) return;
      order = 1;
      for (let row = root.firstRow; row; row = row.next) this.considerEnd(row, root, to, (order += 2));
      return;
    }
    const { expired } = index;
    sortTracks(index);
    index.rows.collect(to, expired);
    for (let i = 0; i < expired.length; i++) {
      if (expired[i].flags & EARLY) withdrawLeads(expired[i], root);
      this.consider(expired[i], root, to, 2 * expired[i].listedAt);
    }
    if (this.lastBegin >= root.at) for (const row of expired) this.considerEnd(row, root, to, 2 * row.listedAt + 1);
  }

  sort(): void {
    sortByTime(this.list, 0, this.count, inOrder);
  }

  clear(): void {
    const { list, count } = this;
    for (let i = 0; i < count; i++) list[i].row = list[i].root = null;
    if (count > POOLED) list.length = POOLED;
    this.count = 0;
    this.head.clear();
  }

  private consider(row: Row, root: Playable, to: number, order: number): void {
    if (row.flags & REACHED || !keptParts(row)) return;
    const { at, flags } = root;
    const from = Math.max(at, 0);
    if (isFresh(row)) {
      const position = firstReached(row.tween, row.start);
      const tolerance = toleranceAt(position);
      if (position > Math.max(at, to) + tolerance) return;
      const takes = this.isPlaying && position >= from - tolerance && !(flags & REVERSED && at !== BEFORE);
      if (position > this.lastBegin) this.lastBegin = position;
      this.note(row, root, takes ? TAKES : BEGINS, takes ? position - from : position - Math.max(from, to) - 1, order);
      if (takes) return;
    }
    if (!this.isPlaying) return;
    if (to === BEFORE) {
      if (at !== BEFORE) this.note(row, root, TAKES, 0, order);
      return;
    }
    // An endless loop that was completed is on the edge of its next pass.
    if (root.extras.lastPass >= 0 && to >= from) return this.note(row, root, TAKES, 0, order);
    const position = nextReach(row, root, at, to, this.head, (flags & RUNNING) !== 0);
    if (position >= BEFORE) this.note(row, root, TAKES, Math.abs(position - from), order);
  }

  private considerEnd(row: Row, root: Playable, to: number, order: number): void {
    if (row.flags & PASSIVE || row.sink.blendsWith || shownPhase(row) === ENDED || !keptParts(row)) return;
    const position = firstReached(row.tween, row.end);
    const from = Math.max(root.at, 0);
    const tolerance = toleranceAt(position);
    if (position < (isFresh(row) ? from : from + tolerance) || position > this.lastBegin + tolerance) return;
    this.note(row, root, ENDS, this.isPlaying ? position - from : position - Math.max(from, to) - 1, order);
  }

  private note(row: Row, root: Playable, kind: number, distance: number, order: number): void {
    const arrival = (this.list[this.count++] ??= new Arrival());
    const position = Math.max(root.at, 0) + Math.max(distance, 0) * (root.flags & REVERSED ? -1 : 1);
    arrival.row = row;
    arrival.root = root;
    arrival.kind = kind;
    arrival.time = this.since && timeAt(root, position, this.since);
    arrival.distance = distance;
    arrival.order = order;
  }
}
