import { refuse } from '../core/checks';
import { linearRecord, recordOf, type Easing, type LaneEase } from './easing';
import { parseFor } from './parse';

/** `where` names the caller in errors, as in `to()`. */
export function resolveEase(ease: Easing | undefined, where: string): LaneEase {
  if (ease === undefined) return linearRecord;
  if (typeof ease === 'string') return recordOf(parseFor(ease, where, 'the ease'))!;
  const record = recordOf(ease);
  if (record) return record;
  if (typeof ease === 'function') return ease;
  if (typeof ease?.evaluate === 'function') return (progress) => ease.evaluate(progress);
  return refuse(where, 'the ease', ease, "a function, a curve or a name, such as Ease.cubicOut or 'cubicOut'");
}
