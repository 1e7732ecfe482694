import { EASE_CURVE } from './abi';
import { EaseRecord } from './ease-record';
import { kernels } from './heap';

/** A key as the core holds it: value, in tangent, out tangent, in weight and out weight. */
type KeyNumbers = [number, number, number, number, number];

/** The record of a keyed curve. `times` holds one sorted time or more, and `keyAt` gives each one's key. */
export function curveRecord(times: number[], keyAt: (index: number) => KeyNumbers): EaseRecord {
  // A typed array would cost every shake a call to the system's allocator.
  const params = [times.length, ...times];
  for (let index = 0; index < times.length; index++) params.push(...keyAt(index));
  return new EaseRecord(EASE_CURVE, params);
}

/** A curve's value at `time`, in its keys' own unit. It is level outside them. */
export function curveAt(record: EaseRecord, time: number): number {
  const pointer = record.pin();
  const value = kernels.curveAt(pointer, time);
  record.unpin();
  return value;
}
