import { checkFinite, checkNonNegative, isObject, refuse } from '../core/checks';
import { Items } from '../core/items';
import type { Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import type { AbstractTween } from '../tween/abstract-tween';
import { readLoop } from '../tween/options';
import { BatchTween, type BatchTweenOptions } from './batch-tween';
import { EaseRanges } from './ease-ranges';

/** The options of `new Batch`. */
export interface BatchOptions {
  /** How many items. `count × size` is at most 100 million. */
  count: number;
  /** How many numbers each item has. Default: 1. */
  size?: number;
  /** The ease of all items. Default: linear. */
  ease?: Easing;
  /** The milliseconds that `batch.duration` is filled with. Default: 0. */
  duration?: number;
  /** Each item loops on its own duration: `true` for ever, or a number of extra passes. Default: none. */
  loop?: boolean | number;
  /** How one pass leads to the next. Default: `'restart'`. */
  loopMode?: 'restart' | 'yoyo';
}

const WHERE = 'new Batch()';
/** With their delays and durations, this many values fit in a memory of 2 GiB. */
const MAX_VALUES = 100_000_000;

function checkWhole(value: number, least: number, most: number, where: string, what: string): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    refuse(where, what, value, `a whole number from ${least} to ${most}`);
  }
  return value;
}

/** Many items that move by one rule, with their numbers in typed arrays that the core reads and writes in place. */
export class Batch {
  /** How many items it has. */
  readonly count: number;
  /** How many numbers each item has. */
  readonly size: number;
  private readonly loops: number;
  private readonly ranges: EaseRanges;
  private items: Items | null;

  constructor(options: BatchOptions) {
    if (!isObject(options)) refuse(WHERE, 'the options', options, 'an object with a "count"');
    const { count, size = 1, ease, duration = 0, loop, loopMode = 'restart' } = options as BatchOptions;
    this.count = checkWhole(count, 0, MAX_VALUES, WHERE, '"count"');
    this.size = checkWhole(size, 1, MAX_VALUES, WHERE, '"size"');
    checkWhole(count * size, 0, MAX_VALUES, WHERE, '"count" × "size"');
    checkNonNegative(duration, WHERE, '"duration"');
    if (loopMode !== 'restart' && loopMode !== 'yoyo') refuse(WHERE, '"loopMode"', loopMode, "'restart' or 'yoyo'");
    this.loops = readLoop(loop, WHERE);
    this.ranges = new EaseRanges(count, resolveEase(ease, WHERE));
    this.items = new Items(count, size, this.loops, loopMode === 'yoyo');
    if (duration) this.items.duration.fill(duration);
  }

  /** The start values, interleaved: x y z x y z … */
  get from(): Float32Array<ArrayBuffer> {
    return this.itemsFor('from').from;
  }

  /** The end values, laid out as `from`. */
  get to(): Float32Array<ArrayBuffer> {
    return this.itemsFor('to').to;
  }

  /** When each item starts, in milliseconds. A negative delay starts it part of the way along. */
  get delay(): Float32Array<ArrayBuffer> {
    return this.itemsFor('delay').delay;
  }

  /** The milliseconds of one pass of each item. Any that isn't above 0 counts as 0. */
  get duration(): Float32Array<ArrayBuffer> {
    return this.itemsFor('duration').duration;
  }

  /** The results of the last `evaluate`, laid out as `from`. It is the same array for the batch's whole life. */
  get values(): Float32Array<ArrayBuffer> {
    return this.itemsFor('values').values;
  }

  /** Whether `dispose` has been called. */
  get disposed(): boolean {
    return !this.items;
  }

  /** Gives an ease to the items from `start` up to, but not including, `end`. Default: all of them. */
  setEase(ease: Easing, start = 0, end = this.count): this {
    const where = 'setEase()';
    this.itemsFor(where);
    checkWhole(start, 0, this.count, where, '"start"');
    this.ranges.set(resolveEase(ease, where), start, checkWhole(end, start, this.count, where, '"end"'));
    return this;
  }

  /** Works out every item at `ms`, and returns `values`. Times may come in any order. */
  evaluate(ms: number): Float32Array<ArrayBuffer> {
    const items = this.itemsFor('evaluate()');
    checkFinite(ms, 'evaluate()', 'the time');
    const { ends, eases } = this.ranges;
    for (let range = 0; range < ends.length; range++) {
      items.evaluate(ms, eases[range], range && ends[range - 1], ends[range]);
    }
    return this.itemsFor('evaluate()').values;
  }

  /** An animation that evaluates the batch at its own time in every frame. */
  toTween(options?: BatchTweenOptions): AbstractTween {
    this.itemsFor('toTween()');
    return new BatchTween(this, options);
  }

  /** Gives its memory back. Its arrays then go empty, or stay cut off from every other batch. */
  dispose(): void {
    this.items?.release();
    this.items = null;
  }

  /** @internal When the last item ends. One whose delay or duration is `Infinity` is parked, and doesn't count. */
  measure(): number {
    if (this.loops === Infinity) return Infinity;
    const { delay, duration } = this;
    const passes = this.loops + 1;
    let latest = 0;
    for (let i = 0; i < delay.length; i++) {
      const end = delay[i] + (duration[i] > 0 ? duration[i] * passes : 0);
      if (end > latest && end < Infinity) latest = end;
    }
    return latest;
  }

  private itemsFor(where: string): Items {
    if (!this.items) throw new Error(`${where}: the batch has been disposed`);
    return this.items;
  }
}
