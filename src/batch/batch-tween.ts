import { checkNonNegative, refuse } from '../core/checks';
import { afterWrites } from '../plugins/after-writes';
import { KILLED, MEASURES } from '../runtime/flags';
import { addRow } from '../runtime/tree';
import { AN_AGE, ClockSink } from '../sinks/clock-sink';
import { BEFORE, EPSILON, tidy, totalOf } from '../time/timing';
import { AbstractTween } from '../tween/abstract-tween';
import type { AnimationOptions } from '../tween/options';
import type { Batch } from './batch';

/** The options of a batch's `toTween`. */
export interface BatchTweenOptions extends AnimationOptions {
  /** The milliseconds of one pass, which may be `Infinity`. Default: until the last item has ended. */
  duration?: number;
}

const WHERE = 'toTween()';

/** Evaluates a batch once the frame or the control call has come to its last time. */
class BatchSink extends ClockSink {
  private pending: number | null = null;

  constructor(private readonly tween: BatchTween) {
    super();
  }

  protected tick(time: number): void {
    if (this.pending === null) afterWrites(this.evaluate);
    this.pending = time;
  }

  private readonly evaluate = (): void => {
    const { tween } = this;
    const time = tidy(this.pending!);
    this.pending = null;
    try {
      if (tween.target.disposed) tween.kill();
      if (!(tween.flags & KILLED)) tween.target.evaluate(time);
    } catch (error) {
      tween.firstRow!.fail(error);
    }
  };
}

/** Drives a batch. */
export class BatchTween extends AbstractTween {
  constructor(
    readonly target: Batch,
    options: BatchTweenOptions | undefined,
  ) {
    const { duration, loopMode } = options ?? {};
    if (duration !== undefined && duration !== Infinity) checkNonNegative(duration, WHERE, '"duration"');
    if (loopMode === 'incremental') refuse(WHERE, '"loopMode"', loopMode, "'restart' or 'yoyo'");
    super(options, WHERE);
    if (duration === undefined) this.flags |= MEASURES;
    this.length = duration ?? target.measure();
    addRow(new BatchSink(this).rowFor(this, target, this.length));
    this.launch(options);
  }

  override refresh(): void {
    super.refresh();
    if (this.flags & MEASURES) this.measure(BEFORE);
  }

  /** Measuring reads every item, so it is done only before the start and at the end. A child keeps to its slot. */
  override measure(position: number): void {
    const isAtEnd = !this.timing.loops && position >= totalOf(this) - EPSILON;
    if (this.placement || this.target.disposed || (this.at !== BEFORE && !isAtEnd)) return;
    const row = this.firstRow!;
    this.length = Math.max(this.at === BEFORE ? 0 : this.length, this.target.measure());
    row.end = row.values[1] = Math.min(this.length, AN_AGE);
  }
}
