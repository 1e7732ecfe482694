import { checkFinite, checkNonNegative, checkObject, isObject, refuse } from '../core/checks';
import type { ItemChannel } from '../core/item-channel';
import { Items } from '../core/items';
import type { Easing } from '../ease/easing';
import { resolveEase } from '../ease/resolve';
import type { AbstractTween } from '../tween/abstract-tween';
import { readLoop } from '../tween/options';
import { checkOptionNames } from '../tween/other-libraries';
import { BatchTween, type BatchTweenOptions } from './batch-tween';
import {
  type BatchChannelOptions,
  checkWhole,
  MAX_VALUES,
  readChannel,
  readTransform,
  WHERE,
  whereIn,
} from './channel-options';
import { EaseRanges } from './ease-ranges';

/** The options of `new Batch`. */
export interface BatchOptions<Name extends string = string> {
  /** How many items. `count × size` is at most 100 million. */
  count: number;
  /** How many numbers each item has, in a batch without channels. Default: 1. */
  size?: number;
  /** The ease of all items. Default: linear. */
  ease?: Easing;
  /** The milliseconds that `batch.duration` is filled with. Default: 0. */
  duration?: number;
  /** Each item loops on its own duration: `true` for ever, or a number of extra passes. Default: none. */
  loop?: boolean | number;
  /** How one pass leads to the next. Default: `'restart'`. */
  loopMode?: 'restart' | 'yoyo';
  /** Named sets of values that share each item's delay and duration. Default: one, without a name. */
  channels?: { readonly [Key in Name]: BatchChannelOptions };
  /** Whether to make `batch.matrices` from the channels `position`, `quaternion` and `scale`. Default: `false`. */
  matrices?: boolean;
}

/** One of a batch's named sets of values. */
export interface BatchChannel {
  /** How many numbers each item has. */
  readonly size: number;
  /** The start values, interleaved: x y z x y z … */
  readonly from: Float32Array<ArrayBuffer>;
  /** The end values, laid out as `from`. */
  readonly to: Float32Array<ArrayBuffer>;
  /** The results of the last `evaluate`, laid out as `from`. Only read them. */
  readonly values: Float32Array<ArrayBuffer>;
  /** The batch's `setEase`, for this channel alone. */
  setEase(ease: Easing, start?: number, end?: number): this;
}

const OPTIONS = ['count', 'size', 'ease', 'duration', 'loop', 'loopMode', 'channels', 'matrices'];

/** Many items that move by one rule, with their numbers in typed arrays that the core reads and writes in place. */
export class Batch<Name extends string = string> {
  /** How many items it has. */
  readonly count: number;
  /** How many numbers each item has; with channels, in the first one. */
  readonly size: number;
  private readonly names: string[];
  private readonly ranges: EaseRanges[];
  private named: object | null;
  private items: Items | null;

  constructor(options: BatchOptions<Name>) {
    if (!isObject(options)) refuse(WHERE, 'the options', options, 'an object with a "count"');
    checkOptionNames(options, OPTIONS, WHERE);
    const { count, size, ease, duration = 0, loop, loopMode = 'restart' } = options as BatchOptions;
    const { channels, matrices = false } = options as BatchOptions;
    this.count = checkWhole(count, 0, MAX_VALUES, WHERE, '"count"');
    checkNonNegative(duration, WHERE, '"duration"');
    if (loopMode !== 'restart' && loopMode !== 'yoyo') refuse(WHERE, '"loopMode"', loopMode, "'restart' or 'yoyo'");
    if (typeof matrices !== 'boolean') refuse(WHERE, '"matrices"', matrices, 'true or false');
    const names = (this.names = channels === undefined ? [] : Object.keys(checkObject(channels, WHERE, '"channels"')));
    if (channels && (!names.length || Array.isArray(channels))) {
      refuse(WHERE, '"channels"', channels, 'an object with one or more named channels');
    }
    if (channels && size !== undefined) refuse(WHERE, '"size"', size, 'a size in each of the "channels" instead');

    const sharedEase = resolveEase(ease, WHERE);
    const plans = (channels ? Object.values(channels) : [{ size }]).map((channel: BatchChannelOptions, i) => {
      const where = channels ? whereIn(names[i]) : WHERE;
      const rule = readChannel(channel, count, where);
      return {
        rule,
        ranges: new EaseRanges(count, channel.ease === undefined ? sharedEase : resolveEase(channel.ease, where)),
      };
    });
    const transform = matrices
      ? readTransform(
          names,
          plans.map(({ rule }) => rule),
        )
      : null;
    const items = new Items({
      count,
      loops: readLoop(loop, WHERE),
      isYoyo: loopMode === 'yoyo',
      channels: plans,
      transform,
    });
    if (duration) items.clock.duration.fill(duration);
    this.items = items;
    this.size = plans[0].rule.size;
    this.ranges = plans.map(({ ranges }) => ranges);
    this.named = Object.freeze(Object.fromEntries(names.map((name, i) => [name, this.channelAt(i)])));
  }

  /** @internal Keeps it out of Vue's proxies, which would hide its identity, as `markRaw` does. */
  get __v_skip(): boolean {
    return true;
  }

  /** Its channels by name. A batch that was made without any has none. */
  get channels(): { readonly [Key in Name]: BatchChannel } {
    this.itemsFor('channels');
    return this.named as Record<Name, BatchChannel>;
  }

  /** The start values, interleaved: x y z x y z … */
  get from(): Float32Array<ArrayBuffer> {
    return this.unnamedFor('from').from;
  }

  /** The end values, laid out as `from`. */
  get to(): Float32Array<ArrayBuffer> {
    return this.unnamedFor('to').to;
  }

  /** When each item starts, in milliseconds. A negative delay starts it part of the way along. */
  get delay(): Float32Array<ArrayBuffer> {
    return this.itemsFor('delay').clock.delay;
  }

  /** The milliseconds of one pass of each item. Any that isn't above 0 counts as 0. */
  get duration(): Float32Array<ArrayBuffer> {
    return this.itemsFor('duration').clock.duration;
  }

  /** The results of the last `evaluate`, laid out as `from`. It is the same array for the batch's whole life. */
  get values(): Float32Array<ArrayBuffer> {
    return this.unnamedFor('values').values;
  }

  /** 16 numbers for each item, as three.js lays out a `Matrix4`. It needs the option `matrices`. Only read them. */
  get matrices(): Float32Array<ArrayBuffer> {
    return this.itemsFor('matrices').matrices ?? refuse('matrices', 'the option "matrices"', false, 'true');
  }

  /** The indices of the items that ended between the last two evaluations. The next one overwrites them. */
  get ended(): Uint32Array<ArrayBuffer> {
    const items = this.itemsFor('ended');
    items.findEnds();
    return items.clock.ended;
  }

  /** Whether `dispose` has been called. */
  get disposed(): boolean {
    return !this.items;
  }

  /** Gives an ease to the items from `start` up to, but not including, `end`. Default: all of them. */
  setEase(ease: Easing, start = 0, end = this.count): this {
    this.setEaseOf(this.ranges, ease, start, end);
    return this;
  }

  /** Works out every item at `ms`, and returns `values`, or the first channel's. Times may come in any order. */
  evaluate(ms: number): Float32Array<ArrayBuffer> {
    this.itemsFor('evaluate()').evaluate(checkFinite(ms, 'evaluate()', 'the time'), true);
    return this.itemsFor('evaluate()').channels[0].values;
  }

  /** Starts an item, or starts it again, at `ms`. Unlike a write to `delay`, it keeps the time to 64 bits. */
  start(index: number, ms: number): this {
    const where = 'start()';
    this.itemsFor(where).start(
      checkWhole(index, 0, this.count - 1, where, 'the index'),
      checkFinite(ms, where, 'the time'),
    );
    return this;
  }

  /** When an item's last pass ends, in milliseconds and to 64 bits. `start(i, endOf(i))` respawns it with no gap. */
  endOf(index: number): number {
    const where = 'endOf()';
    return this.itemsFor(where).clock.endOf(checkWhole(index, 0, this.count - 1, where, 'the index'));
  }

  /** Sets every `from` to what shows at `ms`, and starts every item again then. Write `to` next. */
  retarget(ms: number): this {
    this.itemsFor('retarget()').retarget(checkFinite(ms, 'retarget()', 'the time'));
    return this;
  }

  /** An animation that evaluates the batch at its own time in every frame. */
  toTween(options?: BatchTweenOptions): AbstractTween {
    this.itemsFor('toTween()');
    return new BatchTween(this, options);
  }

  /** Gives its memory back. Its arrays then go empty, or stay cut off from every other batch. */
  dispose(): void {
    this.items?.release();
    this.items = this.named = null;
  }

  /** @internal When the last item that isn't parked ends. */
  measure(): number {
    return this.itemsFor('toTween()').clock.measure();
  }

  /** @internal Works out every item at `ms`, but leaves `ended` alone, and lets the caller put the old results back. */
  sample(ms: number): void {
    this.itemsFor('evaluate()').evaluate(ms, false);
  }

  /** @internal The arrays that an evaluation writes, each with the keys that lead to it. */
  listResults(): [string, Float32Array][] {
    const { channels, matrices } = this.itemsFor('values');
    const results = channels.map(({ values }, i): [string, Float32Array] => [
      this.names.length ? `channels.${this.names[i]}.values` : 'values',
      values,
    ]);
    return matrices ? [...results, ['matrices', matrices]] : results;
  }

  private channelAt(index: number): BatchChannel {
    const { size, from, to, values } = this.items!.channels[index];
    const setEase = (ease: Easing, start = 0, end = this.count): BatchChannel => {
      this.setEaseOf([this.ranges[index]], ease, start, end);
      return channel;
    };
    const channel: BatchChannel = Object.freeze({ size, from, to, values, setEase });
    return channel;
  }

  private setEaseOf(channels: EaseRanges[], ease: Easing, start: number, end: number): void {
    const where = 'setEase()';
    const items = this.itemsFor(where);
    checkWhole(start, 0, this.count, where, '"start"');
    const resolved = resolveEase(ease, where);
    checkWhole(end, start, this.count, where, '"end"');
    for (const ranges of channels) ranges.set(resolved, start, end);
    items.wake(start, end);
  }

  private unnamedFor(where: string): ItemChannel {
    const { channels } = this.itemsFor(where);
    if (!this.names.length) return channels[0];
    throw new TypeError(`${where}: the batch has channels; use channels.${this.names[0]}.${where}`);
  }

  private itemsFor(where: string): Items {
    if (!this.items) throw new Error(`${where}: the batch has been disposed`);
    return this.items;
  }
}
