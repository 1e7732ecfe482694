import { EASE_CHAIN, EASE_PARAMS } from './abi';
import { EaseRecord } from './ease-record';
import { f64 } from './heap';

/** One ease applied to the result of another. */
export class ChainRecord extends EaseRecord {
  constructor(
    readonly first: EaseRecord,
    private readonly second: EaseRecord,
  ) {
    super(EASE_CHAIN, [0, 0]);
  }

  override pin(): number {
    // The parts may have moved while nothing used them.
    const first = this.first.pin();
    const second = this.second.pin();
    const pointer = super.pin();
    f64[(pointer + EASE_PARAMS) >> 3] = first;
    f64[((pointer + EASE_PARAMS) >> 3) + 1] = second;
    return pointer;
  }

  override unpin(): void {
    super.unpin();
    this.first.unpin();
    this.second.unpin();
  }
}
