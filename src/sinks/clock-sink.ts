import { linearRecord } from '../ease/easing';
import type { Key } from '../core/layouts';
import { recordOf } from '../properties/identity';
import { RelaySink } from '../runtime/lane-sink';
import type { Playable } from '../runtime/playable';
import { PASSIVE, Row } from '../runtime/row';

/** The length of a row that never ends: 35 years. */
export const AN_AGE = 2 ** 40;

/** Is told the time of its tween whenever that changes, for an animation that works out its values by itself. */
export abstract class ClockSink extends RelaySink {
  readonly names: readonly Key[] = [];

  /** Its row, from 0 to `end` of `tween`. */
  rowFor(tween: Playable, target: object, end: number): Row {
    const step = { tween, start: 0, end: Math.min(end, AN_AGE), ease: linearRecord, flags: PASSIVE };
    return new Row(step, this, target, recordOf(target), [0, step.end]);
  }

  read(): void {}

  shift(): boolean {
    return true;
  }

  receive(_row: Row, _mask: number, numbers: Float64Array, offset: number): void {
    this.tick(numbers[offset]);
  }

  protected abstract tick(time: number): void;
}
