import { EASE_LINEAR } from '../core/abi';
import { EaseRecord } from '../core/ease-record';

/** Maps progress from 0 to 1 onto how far the value has come. */
export type EaseFunction = (progress: number) => number;

/** A keyed curve, such as an `AnimationCurve`. */
export interface EaseCurve {
  evaluate(time: number): number;
}

/** Anything that can ease a step: one of `Ease` or its name, CSS easing text, a curve, or your own function. */
export type Easing = EaseFunction | EaseCurve | string;

/** What a lane runs: a record in the core, or a user's function in JS. */
export type LaneEase = EaseRecord | EaseFunction;

export const linearRecord = /* @__PURE__ */ new EaseRecord(EASE_LINEAR);

/** A plain function that calls into the core, and that lanes recognise and run there. */
export function easeFunction(record: EaseRecord): EaseFunction {
  return Object.assign((progress: number) => record.valueAt(progress), { record });
}

/** The record behind a built-in ease; null for anything else. */
export function recordOf(ease: unknown): EaseRecord | null {
  const record = (ease as { record?: unknown } | null | undefined)?.record;
  return record instanceof EaseRecord ? record : null;
}
