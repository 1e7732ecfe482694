import { isObject } from '../../core/checks';
import { ChunkBuilder, writeChunks, type Chunk } from '../chunks';
import { DirectWriter, type PropertyVisitor } from './direct-writer';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as in tween.js, so that classes and arrays fit
export type UnknownProps = Record<string, any>;

/** Start values, nested as the target is. */
interface Starts {
  [key: string]: number | Starts | undefined;
}

/** Inheriting from this, unlike from null, keeps an object in the engine's fast form. */
const NOTHING = /* @__PURE__ */ Object.create(null);

function isRelative(end: unknown): end is string {
  return typeof end === 'string' && (end[0] === '+' || end[0] === '-');
}

function endFrom(start: number, end: unknown): unknown {
  return typeof end === 'string' ? parseFloat(end) + (isRelative(end) ? start : 0) : end;
}

/** Inherited keys count too. Spreading leaves those out, but takes a fraction of the time. */
function copyOf(goal: UnknownProps): UnknownProps {
  if (goal && Object.getPrototypeOf(goal) === Object.prototype) return { ...goal };
  const copy: UnknownProps = {};
  for (const key in goal) if (key !== '__proto__') copy[key] = goal[key];
  return copy;
}

/** The values that a tween goes between, and which way it is going. */
export class TweenValues {
  /** The goal is the user's own object, which may change at any moment. */
  isLive = false;
  private goal: UnknownProps = NOTHING;
  /** These outlive their goal: a tween that is given a new one still sets out from where it first did. */
  private starts: Starts = NOTHING;
  private isCaptured = false;
  private isReversed = false;
  /** The lists in the goal that already begin with a start value. */
  private ownLists: WeakSet<unknown[]> | null = null;
  private current: Chunk | null = null;

  constructor(
    private readonly target: UnknownProps,
    private readonly owner: { interpolate(list: number[], eased: number): number },
  ) {}

  setGoal(goal: UnknownProps): void {
    this.goal = goal;
    this.isLive = true;
    this.isCaptured = this.isReversed = false;
    this.current = this.ownLists = null;
  }

  /** The goal, for a caller who may change it at any moment. */
  shareGoal(): UnknownProps {
    if (this.goal === NOTHING) this.goal = {};
    this.isLive = true;
    return this.goal;
  }

  /** Faces forward, and reads the start values if the goal is new or they are wanted `afresh`. */
  begin(isDynamic: boolean, afresh: boolean): void {
    if (this.isReversed) this.current = null;
    this.isReversed = false;
    if (this.isCaptured && !afresh) return;
    this.isCaptured = true;
    this.current = null;
    if (!isDynamic) {
      this.goal = copyOf(this.goal);
      this.isLive = false;
    }
    const isFirst = this.starts === NOTHING;
    if (isFirst) this.starts = Object.create(NOTHING);
    this.capture(this.target, this.goal, this.starts, isDynamic, afresh || isFirst);
  }

  /** Goes on by whole passes: a yoyo turns round at each, and otherwise relative values set out from their end. */
  advance(passes: number, isYoyo: boolean): void {
    const { goal, starts } = this;
    for (const key in goal) {
      const start = starts[key];
      if (typeof start !== 'number' || !isRelative(goal[key])) continue;
      this.current = null;
      if (!isYoyo) starts[key] = start + passes * parseFloat(goal[key]);
      // Once a yoyo has turned there, its end stays where it is.
      else if (!this.isLive) goal[key] = endFrom(start, goal[key]);
    }
    if (isYoyo && passes % 2) {
      this.isReversed = !this.isReversed;
      this.current = null;
    }
  }

  /** The first chunk of this pass. A live goal has none that last. */
  get chunks(): Chunk | null {
    if (this.current) return this.current;
    const builder = new ChunkBuilder();
    this.visit(builder, this.target, this.goal, this.starts, this.isReversed, 0);
    return (this.current = builder.finish());
  }

  /** Writes a state of this pass, or of the one that `advance` would lead to. */
  write(eased: number, passes: number, isYoyo: boolean): void {
    if (!passes && !this.isLive) return writeChunks(this.chunks, this.target, eased);
    const isReversed = this.isReversed !== (isYoyo && passes % 2 === 1);
    this.visit(new DirectWriter(eased), this.target, this.goal, this.starts, isReversed, isYoyo ? 0 : passes);
  }

  private capture(holder: UnknownProps, goal: UnknownProps, starts: Starts, isDynamic: boolean, afresh: boolean): void {
    for (const key in goal) {
      const value = holder[key];
      if (value === undefined || typeof value === 'function' || key === '__proto__') continue;
      if (isObject(value)) {
        const nested: Starts = (starts[key] = Object.create(NOTHING));
        if (!isDynamic) goal[key] = copyOf(goal[key]);
        // A live goal may come to name any of these.
        else for (const name in value) if (typeof value[name] === 'number') nested[name] = value[name];
        this.capture(value, goal[key], nested, isDynamic, true);
        continue;
      }
      const start = Number(value) || 0;
      const end = goal[key];
      if (Array.isArray(end)) {
        if (!end.length) continue;
        goal[key] = this.listFrom(start, end);
      }
      if (afresh || typeof starts[key] !== 'number') starts[key] = start;
    }
  }

  private listFrom(start: number, stops: unknown[]): unknown[] {
    const ends = stops.slice(this.ownLists?.has(stops) ? 1 : 0).map((stop) => endFrom(start, stop));
    if (ends.some((end) => isNaN(end as number))) {
      console.warn('start(): a list of values holds something that is not a number');
      return stops;
    }
    const list = [start, ...ends];
    (this.ownLists ??= new WeakSet()).add(list);
    return list;
  }

  /** `passes` is how many times the relative values have been gone through. */
  private visit(
    visitor: PropertyVisitor,
    holder: UnknownProps,
    goal: UnknownProps,
    starts: Starts,
    isReversed: boolean,
    passes: number,
  ): void {
    for (const key in goal) {
      const start = starts[key];
      const end = goal[key];
      if (typeof start === 'object') {
        const child = holder[key];
        if (!isObject(child) || !isObject(end)) continue;
        visitor.enter(key);
        this.visit(visitor, child, end, start, isReversed, 0);
        visitor.leave();
      } else if (start === undefined) {
        continue;
      } else if (Array.isArray(end)) {
        if (end.length) this.visitList(visitor, holder, key, isReversed ? [...end].reverse() : end);
      } else {
        const from = passes && isRelative(end) ? start + passes * parseFloat(end) : start;
        const to = endFrom(from, end);
        if (typeof to === 'number') visitor.addNumber(holder, key, isReversed ? to : from, isReversed ? from : to);
      }
    }
  }

  private visitList(visitor: PropertyVisitor, holder: object, key: string, stops: number[]): void {
    visitor.addComputed(holder, key, 0, 1, (eased) => this.owner.interpolate(stops, eased));
  }
}
