import type { LaneEase } from '../ease/easing';
import type { Row } from '../runtime/row';
import { MotionSource, withSource } from './motion-source';

/** Its row's values say nothing of the start, which is kept here to be put back when the row is undone. */
class Absolute extends MotionSource {
  constructor(
    private readonly offset: number,
    private readonly scale: number,
    private found: number[] = [],
  ) {
    super();
  }

  valuesBefore(row: Row, shown: number[]): number[] {
    // Incremental loops shift the values that are shown.
    return shown === row.values ? this.found : this.found.map((value, i) => value + shown[i] - row.values[i]);
  }

  copy(): Absolute {
    return new Absolute(this.offset, this.scale, this.found);
  }

  protected fit(row: Row): void {
    const { offset, scale } = this;
    this.found = row.values;
    // A plugin's 1 may be several numbers, as in `calc(0% + 1px)`.
    const one = row.values.slice(row.values.length / 2);
    row.values = [offset, offset + scale].flatMap((times) => one.map((number) => number * times));
  }
}

/** Has a row to 1 show `offset + scale × ease(progress)` wherever it starts, so that a path's followers share one ease. */
export function makeAbsolute(row: Row, ease: LaneEase, offset = 0, scale = 1): Row {
  row.ease = ease;
  return withSource(row, new Absolute(offset, scale));
}
