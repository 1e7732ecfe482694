import { EASE_CURVE, KEY_NUMBERS } from './abi';
import { EaseRecord } from './ease-record';
import { kernels } from './heap';

/** A key as the core holds it: value, in tangent, out tangent, in weight and out weight. */
type KeyNumbers = [number, number, number, number, number];

/** The record of a keyed curve. `times` holds one sorted time or more, and `keyAt` gives each one's key. */
export function curveRecord(times: number[], keyAt: (index: number) => KeyNumbers): EaseRecord {
  const params = new Float64Array(1 + times.length * (1 + KEY_NUMBERS));
  params[0] = times.length;
  params.set(times, 1);
  for (let index = 0, at = 1 + times.length; index < times.length; index++) {
    const key = keyAt(index);
    for (let i = 0; i < KEY_NUMBERS; i++) params[at++] = key[i];
  }
  return new EaseRecord(EASE_CURVE, params);
}

/** A curve's value at `time`, in its keys' own unit. It is level outside them. */
export function curveAt(record: EaseRecord, time: number): number {
  const pointer = record.pin();
  const value = kernels.curveAt(pointer, time);
  record.unpin();
  return value;
}
