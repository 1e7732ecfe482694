import type { EaseRecord } from '../../core/ease-record';
import { linearRecord, recordOf } from '../../ease/easing';
import { ChunkBuilder, type Chunk } from '../chunks';
import type { Props } from './classes';
import type { TweenStep } from './steps';

/** A step in the form that the core takes. */
export interface Plan {
  readonly step: TweenStep;
  /** Null if it writes nothing. */
  readonly chunk: Chunk | null;
  /** Null for a user's function. */
  readonly ease: EaseRecord | null;
}

/** Whether a property moves through the values between these two. Others switch when the step ends. */
export function isGradual(start: unknown, end: unknown): boolean {
  return typeof start === 'number' && (start !== end || Number.isFinite(start));
}

/** Whether a plan can be written to `target` without running any of the program's code. A `Proxy` cannot be told. */
export function isUnwatched({ step }: Plan, target: object): boolean {
  const findSetter = (Object.prototype as Props).__lookupSetter__;
  for (const key in step.prev.props) if (findSetter.call(target, key)) return false;
  return true;
}

function switchAtEnd(start: unknown, end: unknown): (eased: number) => unknown {
  return (eased) => (eased >= 1 ? end : start);
}

export function makePlan(target: object | null, step: TweenStep): Plan {
  if (!target || step.passive) return { step, chunk: null, ease: linearRecord };
  const builder = new ChunkBuilder();
  const before = step.prev.props;
  for (const key in before) {
    const start = before[key];
    const end = step.props[key];
    if (isGradual(start, end)) builder.addNumber(target, key, start, +end);
    else builder.addComputed(target, key, 0, 1, switchAtEnd(start, end));
  }
  return { step, chunk: builder.finish(), ease: step.ease ? recordOf(step.ease) : linearRecord };
}
