// Finds the events between two positions of a tree. It visits only what is heard, and runs no code of the user's.
import { clamp } from '../core/clamp';
import { byStart } from '../time/order';
import { Playhead } from '../time/playhead';
import { BEFORE, beyond, EPSILON, isMirrored, passStart, positionIn, totalOf } from '../time/timing';
import { EventGroup, type Action } from './event-queue';
import { fireChange, fireComplete, fireLoop, fireStart } from './events';
import { IS_CONTAINER, PLACED, REVERSED, STARTED, WATCHING } from './flags';
import { clockOf, ownExtras, rootOf, type Playable, type Visit, type Way } from './playable';

const JUST_AFTER = 1e-6;

let lastId = 0;

/** Has `action` called once all values are written. `time` is in milliseconds from the end of the update. */
export function queueEvent(root: Playable, time: number, animation: Playable, action: Action): void {
  root.scheduler.events.add(time, root.listedAt, animation, (ownExtras(root).events ??= new EventGroup()), action);
}

/** For a child that is leaving its tree. */
export function unwatchAll(child: Playable): void {
  if (child.extras.watchSlot < 0 && !(child.flags & WATCHING)) return;
  const { watchers } = clockOf(rootOf(child));
  child.visit((each) => watchers.unwatch(each));
}

export class Trip implements Visit {
  /** The animation that was visited last is silent between these positions. */
  low = 0.5;
  high = 0.5;
  id = 0;
  way: Way = 'play';
  private root: Playable | null = null;
  /** What is under way at the end of the trip gets `change` in every frame. */
  private isLive = false;
  /** The animation that is being visited is at `time` when the update is at `origin + time / speed`. */
  private origin = 0.5;
  private speed = 0.5;
  /** No event is given an earlier time than this. */
  private earliest = -Infinity;
  /** When the root left the position that it was last brought to. */
  private began = 0.5;
  private readonly head = new Playhead();

  get isForward(): boolean {
    return this.speed > 0;
  }

  /** Takes a top-level animation to `position`, which it is at when the update is at `origin + position / speed`. */
  run(root: Playable, position: number, way: Way, isLive: boolean, origin: number, speed: number): void {
    this.id = lastId = (lastId % 0x3fffffff) + 1;
    this.root = root;
    this.way = way;
    this.isLive = isLive;
    this.origin = origin;
    this.speed = speed;
    this.began = origin + Math.max(root.at, 0) / speed;
    if (way === 'play' && root.flags & PLACED) this.backOff(root);
    this.visit(root, position);
    this.root = null;
    this.head.clear();
  }

  /** Steps outside the edge that a run leaves from, so that the calls on that edge are crossed. */
  private backOff(root: Playable): void {
    const total = totalOf(root);
    if (root.flags & REVERSED ? Math.max(root.at, 0) === total : root.at === 0) {
      this.silently(() => this.visit(root, root.flags & REVERSED ? beyond(total) : BEFORE));
    }
  }

  private silently(work: () => void): void {
    const { way, isLive } = this;
    this.way = 'edit';
    this.isLive = false;
    work();
    this.way = way;
    this.isLive = isLive;
  }

  queue(time: number, animation: Playable, action: Action): void {
    queueEvent(this.root!, Math.max(this.origin + time / this.speed, this.earliest), animation, action);
  }

  private visit(animation: Playable, to: number): void {
    const { extras, placement, at: from } = animation;
    const { delay } = animation.timing;
    const total = totalOf(animation);
    const isPlaying = this.way === 'play';
    const { isForward } = this;
    const isInside = to >= 0 && to <= total;
    const ends = isForward ? to >= total : to <= 0;
    const isOnWay = isForward
      ? to >= delay - EPSILON && (from < total || !placement)
      : !placement || (from > 0 && to <= total);
    if (
      isPlaying &&
      isOnWay &&
      (isForward || !placement || !delay || from > delay + EPSILON) &&
      !(animation.flags & STARTED)
    ) {
      animation.flags |= STARTED;
      if (extras.start) this.queue(clamp(isForward ? Math.max(from, delay) : from, total), animation, fireStart);
    }
    extras.hooks?.leave(from, to, this);
    this.crossPasses(animation, to);
    if (extras.hooks?.arrive(to, this)) this.high = -Infinity;
    for (const edge of [0, delay, total]) {
      if (to >= edge) this.low = Math.max(this.low, edge);
      // What is left on an edge has to be seen again, or it would seem never to have gone on from there.
      if (to <= edge) this.high = Math.min(this.high, edge);
    }
    if (extras.change) {
      const isNews = isPlaying
        ? isOnWay && Math.max(from, to) >= delay - EPSILON
        : this.way === 'seek' && (!placement || from !== to);
      this.announce(animation, isInside && to >= delay - EPSILON && !(placement && ends), isNews, clamp(to, total));
    }
    if (!placement) return;
    if (isPlaying && (isOnWay || (!isForward && from > 0)) && ends && (animation.completeListeners || extras.waiting)) {
      this.queue(isForward ? total : 0, animation, fireComplete);
    }
    if (!isInside || (isPlaying && ends)) animation.flags &= ~STARTED;
    // What is under way has to be seen again, to start it or to have it watched.
    else if (!isPlaying || !this.isLive) this.high = -Infinity;
  }

  private announce(animation: Playable, isUnderWay: boolean, isNews: boolean, position: number): void {
    const { extras } = animation;
    const { watchers } = clockOf(this.root!);
    if (isUnderWay && this.isLive) {
      if (this.way !== 'play') return;
      watchers.watch(animation);
      for (let { placement } = animation; placement; { placement } = placement.parent)
        placement.parent.flags |= WATCHING;
    } else if ((watchers.unwatch(animation) || isNews) && extras.changedIn !== this.id) {
      extras.changedIn = this.id;
      this.queue(position, animation, fireChange);
    }
  }

  /** Plays out the pass that is left, and jumps to the edge of the new one. Passes between them fire nothing. */
  private crossPasses(animation: Playable, position: number): void {
    const { head, isLive, earliest } = this;
    const { length, extras } = animation;
    const timeIn = (pass: number, elapsed: number): number =>
      isMirrored(animation, pass) ? length - elapsed : elapsed;
    const wasCutShort = extras.lastPass >= 0;
    const left = wasCutShort ? extras.lastPass : head.within(animation, animation.at).pass;
    let from = wasCutShort ? timeIn(left, length) : head.time;
    const { pass, time, low, high } = head.within(animation, position);
    animation.at = position;

    if (pass !== left) {
      const isOnward = pass > left;
      const turns = animation.timing.loopMode === 'yoyo' && Math.abs(pass - left) === 1;
      const edge = timeIn(left, turns ? (isOnward ? length : 0) : isOnward ? beyond(length) : BEFORE);
      this.isLive = false;
      this.travel(animation, left, from, edge);
      this.isLive = isLive;
      // Going back, a pass is left just after its start: later than what others do then, wherever frames end.
      const start = passStart(animation, left);
      const leftAt = this.origin + start / this.speed;
      if (!isOnward && leftAt > this.began + EPSILON) this.earliest = leftAt + JUST_AFTER;
      if (this.way === 'play' && extras.loop)
        this.queue(passStart(animation, isOnward ? left + 1 : left), animation, fireLoop);
      from = turns ? edge : timeIn(pass, isOnward ? BEFORE : beyond(length));
      if (!turns) this.silently(() => this.travel(animation, pass, edge, from));
    }
    this.travel(animation, pass, from, time);
    this.earliest = earliest;
    const start = passStart(animation, pass);
    const [a, b] = [start + timeIn(pass, this.low), start + timeIn(pass, this.high)];
    if (this.high === -Infinity) return;
    this.low = Math.max(low, isMirrored(animation, pass) ? b : a);
    this.high = Math.min(high, isMirrored(animation, pass) ? a : b);
  }

  /** Goes from one time in a pass to another, and leaves in `low` and `high` the times between which it is silent. */
  private travel(animation: Playable, pass: number, from: number, to: number): void {
    const { origin, speed } = this;
    const mirrored = isMirrored(animation, pass);
    this.origin += (passStart(animation, pass) + (mirrored ? animation.length : 0)) / speed;
    this.speed = mirrored ? -speed : speed;
    this.low = -Infinity;
    this.high = Infinity;
    if (animation.extras.calls) this.crossCalls(animation, from, to);
    if (animation.extras.heard) this.crossChildren(animation, from, to);
    this.origin = origin;
    this.speed = speed;
  }

  private crossCalls({ extras }: Playable, from: number, to: number): void {
    const calls = extras.calls!;
    const { list } = calls;
    const isPlaying = this.way === 'play';
    // Sums of lengths such as 1000 / 60 ms miss each other by rounding, so edges have a margin.
    if (to + EPSILON >= from) {
      // An edit leaves a call at the playhead to be played into.
      const last = this.way === 'edit' && from === to ? to - EPSILON : to + EPSILON;
      for (let call; (call = list[calls.passed]) && call.time <= last; calls.passed++) {
        if (isPlaying) this.queue(call.time, call.subject, call.action);
      }
    } else {
      for (let i = calls.passed - 1; i >= 0 && list[i].time >= to - EPSILON; i--) {
        const { time, subject, action } = list[i];
        if (time > to + EPSILON) calls.passed = i;
        if (isPlaying && time < from - EPSILON) this.queue(time, subject, action);
      }
    }
    this.low = list[calls.passed - 1]?.time ?? -Infinity;
    this.high = this.low >= to - EPSILON ? to : (list[calls.passed]?.time ?? Infinity);
  }

  private crossChildren(parent: Playable, from: number, to: number): void {
    const heard = parent.extras.heard!;
    // The passes of a clip end with its slot.
    if (!(parent.flags & IS_CONTAINER)) [from, to] = [Math.min(from, parent.length), Math.min(to, parent.length)];
    if (!this.isLive && parent.flags & WATCHING) {
      parent.flags &= ~WATCHING;
      heard.expireAll();
    }
    const children: Playable[] = [];
    heard.collect(to, children);
    if (children.length > 1) children.sort((a, b) => byStart(a.placement!, b.placement!));
    if (to < from || (to === from && this.speed < 0)) children.reverse();
    children.forEach((child, i) => {
      if (child === children[i - 1]) return;
      this.enter(child, from, to);
      heard.set(child, this.low, this.high);
    });
    this.low = heard.low;
    this.high = heard.high;
  }

  /** Brings a child from one time of its parent's to another, and leaves the times between which it is silent. */
  private enter(child: Playable, from: number, to: number): void {
    const { origin, speed } = this;
    const { start, end, rate } = child.placement!;
    const [wasEntered, isEntered] = [from >= start - EPSILON, to >= start - EPSILON];
    const after = beyond(totalOf(child));
    // An edit leaves a child that starts at the playhead to be played into, so that its first calls fire.
    if (this.way === 'edit' && from === to && child.at === BEFORE && Math.abs(to - start) <= EPSILON) {
      this.low = this.high = start;
      return;
    }
    const zero = rate < 0 ? end : start;
    this.origin += zero / speed;
    this.speed *= rate;
    if (rate < 0 && isEntered && child.at === BEFORE && (!wasEntered || from <= start + EPSILON)) {
      this.silently(() => this.visit(child, after));
    }
    if (rate < 0 && wasEntered && !isEntered) {
      this.visit(child, after);
      this.silently(() => this.visit(child, BEFORE));
    } else {
      this.visit(child, positionIn(child, to));
    }
    this.origin = origin;
    this.speed = speed;

    if (!isEntered || to > end + EPSILON) {
      this.low = isEntered ? end : -Infinity;
      this.high = isEntered ? Infinity : start;
    } else if (this.high === -Infinity) {
      this.low = -Infinity;
    } else {
      const [a, b] = [zero + this.low / rate, zero + this.high / rate];
      this.low = Math.max(start, rate < 0 ? b : a);
      this.high = Math.min(end, rate < 0 ? a : b);
    }
  }
}
