import { checkNonNegative, refuse } from '../core/checks';
import { afterWrites } from '../plugins/after-writes';
import { AbstractTween } from '../tween/abstract-tween';
import { EPSILON } from '../tween/clock';
import { KILLED } from '../tween/flags';
import type { AnimationOptions } from '../tween/options';
import { BEFORE, timeAt } from '../tween/playhead';
import type { Walk } from '../tween/walk';
import type { Batch } from './batch';
import type { Sampled, SampledProperty } from './sampled';

/** The options of a batch's `toTween`. */
export interface BatchTweenOptions extends AnimationOptions {
  /** The milliseconds of one pass, which may be `Infinity`. Default: until the last item has ended. */
  duration?: number;
}

const WHERE = 'toTween()';

/** Drives a batch. */
export class BatchTween extends AbstractTween implements Sampled {
  private readonly isMeasured: boolean;
  private length: number;
  /** When, on its clock, it would end. It then looks for items that have been started again since it was measured. */
  private endsAt = Infinity;
  /** The time that is waiting to be evaluated. */
  private pending: number | null = null;

  constructor(
    private readonly batch: Batch,
    options: BatchTweenOptions | undefined,
  ) {
    const { duration, loopMode } = options ?? {};
    if (duration !== undefined && duration !== Infinity) checkNonNegative(duration, WHERE, '"duration"');
    if (loopMode === 'incremental') refuse(WHERE, '"loopMode"', loopMode, "'restart' or 'yoyo'");
    super(options, WHERE);
    this.isMeasured = duration === undefined;
    this.length = duration ?? batch.measure();
    this.launch(options);
  }

  /** Measuring reads every item, so it is done only before the start and at the end. A child keeps to its slot. */
  get duration(): number {
    if (!this.isMeasured || this.placement || this.batch.disposed) return this.length;
    if (this.elapsed === BEFORE) {
      this.length = this.batch.measure();
    } else if (this.clock.now + this.clock.rewound >= this.endsAt - EPSILON) {
      this.endsAt = Infinity;
      this.length = Math.max(this.length, this.batch.measure());
    }
    return this.length;
  }

  renderPass(from: number, to: number, walk: Walk): number {
    const headsForEnd = walk.isLive && walk.speed > 0 && !this.extras.loops;
    this.endsAt = headsForEnd ? walk.timeOf(this.length) + walk.clock.rewound : Infinity;
    if (walk.writes && (from !== BEFORE || to !== BEFORE)) {
      if (this.pending === null) afterWrites(this.write);
      this.pending = to;
    }
    return to;
  }

  sampledProperties(): SampledProperty[] {
    const { batch } = this;
    const sample = (positions: Float64Array, columns: Float64Array[]): void => {
      const shown = batch.values.slice();
      try {
        positions.forEach((position, frame) => {
          const values = this.evaluate(timeAt(this, position));
          for (let i = 0; i < values.length; i++) columns[i][frame] = values[i];
        });
      } finally {
        batch.values.set(shown);
      }
    };
    return [{ target: batch, path: ['values'], parts: batch.values.length, sample }];
  }

  private evaluate(time: number): Float32Array {
    return this.batch.evaluate(Math.min(Math.max(time, 0), this.length, Number.MAX_VALUE));
  }

  private readonly write = (): void => {
    const time = this.pending!;
    this.pending = null;
    try {
      if (this.batch.disposed) this.kill();
      if (!(this.flags & KILLED)) this.evaluate(time);
    } catch (error) {
      this.engine.report(error, this);
      this.kill();
    }
  };
}
