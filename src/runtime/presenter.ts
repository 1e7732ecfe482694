import type { Lanes } from '../core/lanes';
import { MOVING, Playhead } from '../time/playhead';
import { KILLED, PLAYING } from './flags';
import { liftOffsets } from './offsets';
import { clockOf, rootOf, type Index, type Playable, type Way } from './playable';
import { speedOf } from './position';
import { BEGUN, keptParts, partsOf, PASSIVE, PHASE, PHASE_SHIFT, REACHED, SHIFTED, SHOWN, shownPhase } from './row';
import type { Row } from './row';
import { isInNewPass, valuesAt, writePhase } from './row-values';
import { hasProperty, hiderOf } from './tracks';
import { sharesOf, writeShare } from './whole-values';

/** Shows a top-level animation at a position: a moving row gets a lane, and any other is written if it has changed. */
export class Presenter {
  /** No row changes between these positions. */
  low = 0.5;
  high = 0.5;
  protected readonly head = new Playhead();
  private way: Way = 'play';
  private lanes: Lanes | null = null;
  /** The time of those lanes is `origin + position / speed`. */
  private origin = 0.5;
  private speed = 0.5;

  /** With `isLive`, what is moving goes on with the clock. */
  present(root: Playable, position: number, way: Way, isLive: boolean): void {
    const { head } = this;
    const { index } = root.extras;
    const ownLanes = index && index.lanes;
    this.way = way;
    this.lanes = ownLanes ?? (isLive ? clockOf(root).lanes : null);
    this.origin = ownLanes ? 0 : root.origin;
    this.speed = ownLanes ? 1 : speedOf(root);
    if (index) return this.presentExpired(root, index, position);
    head.at(position);
    let isSettled = true;
    for (let row = root.firstRow; row; row = row.next) if (!this.attempt(row, root)) isSettled = false;
    this.low = isSettled ? head.low : position;
    this.high = isSettled ? head.high : position;
  }

  clear(): void {
    this.head.clear();
    this.lanes = null;
  }

  private presentExpired(root: Playable, index: Index, position: number): void {
    const { head } = this;
    const { rows, expired } = index;
    rows.collect(position, expired);
    for (let i = 0; i < expired.length; i++) {
      const row = expired[i];
      // A setter may have taken it out of the tree.
      if (rows.items[row.listedAt] !== row) continue;
      head.at(position);
      if (this.attempt(row, root)) rows.set(row, head.low, head.high);
      else rows.expire(row);
    }
    expired.length = 0;
    this.high = rows.high;
    this.low = this.high < position ? position : rows.low;
  }

  private attempt(row: Row, root: Playable): boolean {
    try {
      return (row.tween.flags & KILLED) !== 0 || this.show(row, root);
    } catch (error) {
      row.fail(error);
      return true;
    }
  }

  /** Returns whether the row can be left alone until its next edge. */
  protected show(row: Row, root: Playable): boolean {
    const { head, lanes } = this;
    const { flags, sink, start, end } = row;
    let mask = flags & BEGUN ? keptParts(row) : 0;
    if (mask && row.links && !(flags & PASSIVE)) mask &= this.visibleParts(row);
    const phase = head.enter(row.tween).phaseIn(start, end);
    const { isOnEdge, scale } = head;
    const state = mask | (phase << PHASE_SHIFT) | (head.increments ? SHIFTED : 0);
    const isMoving = phase === MOVING && mask !== 0;

    // A lane's arithmetic could miss the start values by a rounding error.
    if (isMoving && lanes && scale && !isOnEdge) {
      const values = valuesAt(row, phase, head.increments);
      const { speed } = this;
      sink.start(
        row,
        mask,
        values,
        lanes,
        this.origin + (head.origin + start * scale) / speed,
        ((end - start) * scale) / speed,
      );
      row.flags = (row.flags & ~(SHOWN | PHASE | SHIFTED)) | state;
      if (row.record.offsets) watchOffsets(row, root);
      return (flags & REACHED) !== 0 || !(root.flags & PLAYING);
    }

    if (shownPhase(row) === MOVING) sink.stop(row);
    row.flags = (row.flags & ~(SHOWN | PHASE | SHIFTED)) | state;
    const isUnchanged =
      !isMoving && phase << PHASE_SHIFT === (flags & (PHASE | SHIFTED)) && !(isOnEdge && this.way === 'seek');
    if (mask && isUnchanged && !isInNewPass(row, head)) mask &= ~flags;
    if (mask && this.way === 'play' && !(flags & REACHED)) mask &= ownedParts(row, root);
    if (mask) {
      liftOffsets(row);
      writePhase(row, mask, phase, head);
      if (row.record.offsets) watchOffsets(row, root);
    }
    return !isMoving && (phase !== MOVING || (flags & REACHED) !== 0 || !(root.flags & PLAYING) || !keptParts(row));
  }

  /** The parts in which no other row of its tree hides it. */
  private visibleParts(row: Row): number {
    const { head } = this;
    let hidden = 0;
    for (let link = row.links; link; link = link.next) {
      if (!hasProperty(link, head.enter(row.tween)) || hiderOf(link, head)) hidden |= link.names;
    }
    const { names, parts } = row.sink;
    if (parts > 1 || !hidden) return ~hidden;
    if (hidden !== (1 << names.length) - 1 && (this.way !== 'play' || row.flags & REACHED)) this.showRest(row);
    return 0;
  }

  /** A value that moves as a whole stops where it was when a part of it was taken. The rest of it stays there. */
  private showRest(row: Row): void {
    const { head } = this;
    liftOffsets(row);
    for (const share of sharesOf([row.links!], head)) writeShare(share, head);
  }
}

/** Has the offsets on a row's object lifted now, and whenever the lanes of a large animation run. */
function watchOffsets(row: Row, { extras: { index } }: Playable): void {
  const stack = liftOffsets(row);
  if (stack && index?.lanes) index.offsets.add(stack);
}

/** The parts that no other animation has moved since the row's own did. */
function ownedParts(row: Row, root: Playable): number {
  if (row.flags & PASSIVE) return SHOWN;
  const { names } = row.sink;
  const owners = row.record.ownersIn(root.scheduler);
  let foreign = 0;
  for (let i = 0; i < names.length; i++) {
    const owner = owners.get(names, i);
    if (!owner || rootOf(owner.tween) !== root) foreign |= partsOf(row, 1 << i);
  }
  return ~foreign;
}
