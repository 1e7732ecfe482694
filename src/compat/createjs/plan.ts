import { EaseRecord } from '../../core/ease-record';
import { JoinedLayout } from '../../core/joined-layout';
import { MAX_STRIP_WIDTH } from '../../core/lane-strip';
import { callbackLayout, emptyLayout, MAX_KEYS, type KeyLayout, type Layout } from '../../core/layouts';
import { linearRecord } from '../../ease/easing';
import type { Props } from './classes';
import type { TweenStep } from './steps';

/** A step in the form of a lane. */
export interface Plan {
  readonly step: TweenStep;
  /** Null if it writes nothing. */
  readonly layout: Layout | null;
  /** All start values, then all end values. */
  readonly values: number[];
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

/** Its number runs from 0 to 1, and so is the eased progress. */
function switchLayout(key: string, start: unknown, end: unknown): Layout {
  return callbackLayout<Props>(1, false, (target, values, at) => (target[key] = values[at] >= 1 ? end : start));
}

/** Returns null for a step that no lane can hold. */
export function makePlan(target: object | null, step: TweenStep): Plan | null {
  if (!target || step.passive) return { step, layout: null, values: [], ease: linearRecord };
  const before = step.prev.props;
  const values: number[] = [];
  const ends: number[] = [];
  const parts: Layout[] = [];
  const root = emptyLayout(target);
  let open: KeyLayout = root;
  for (const key in before) {
    if (values.length === MAX_STRIP_WIDTH || key === 'prototype' || key in Object.prototype) return null;
    const start = before[key];
    const end = step.props[key];
    const moves = isGradual(start, end);
    values.push(moves ? start : 0);
    ends.push(moves ? +end : 1);
    if (moves) {
      if (open.width === MAX_KEYS) open = root;
      if (open !== root) parts.pop();
      parts.push((open = open.with(key, 'to()')));
    } else {
      open = root;
      parts.push(switchLayout(key, start, end));
    }
  }
  const record = step.ease ? (step.ease as { record?: unknown }).record : linearRecord;
  return {
    step,
    layout: parts.length > 1 ? new JoinedLayout(parts) : (parts[0] ?? null),
    values: values.concat(ends),
    ease: record instanceof EaseRecord ? record : null,
  };
}
