// Values that are functions of the target and its index.
import { checkNonNegative, isObject } from '../core/checks';
import { isPlain } from '../plugins/components';

export type Values = Record<string, unknown>;

/** Gets a target and its place in the list, and returns the value for that target. */
export type PerTarget<T, Value> = (target: T, index: number) => Value;

/** Whether it only holds other props. */
export function isNested(value: unknown): value is Values {
  return isObject(value) && !Array.isArray(value) && isPlain(value);
}

/** Gives `props` with the results of its functions in their place. Each answer is good until the next. */
export function propsPerTarget<T>(props: Values): PerTarget<T, Values> {
  const calls = callsIn<T>(props, new Map());
  const answer = calls.length ? { ...props } : props;
  return (target, index) => fill(answer, calls, target, index);
}

type Calls<T> = [key: string, call: PerTarget<T, unknown>][];

/** `seen` stops at an object that contains itself. */
function callsIn<T>(props: Values, seen: Map<object, Calls<T>>): Calls<T> {
  const calls: Calls<T> = [];
  seen.set(props, []);
  for (const [key, value] of Object.entries(props)) {
    if (typeof value === 'function') calls.push([key, value as PerTarget<T, unknown>]);
    if (!isNested(value)) continue;
    const inner = seen.get(value) ?? callsIn(value, seen);
    // A plugin may keep what it is given, so each target gets a nested object of its own.
    if (inner.length) calls.push([key, (target, index) => fill({ ...value }, inner, target, index)]);
  }
  seen.set(props, calls);
  return calls;
}

function fill<T>(answer: Values, calls: Calls<T>, target: T, index: number): Values {
  for (let i = 0; i < calls.length; i++) answer[calls[i][0]] = (0, calls[i][1])(target, index);
  return answer;
}

/** Checks milliseconds that are given as a number or as a function. */
export function timePerTarget<T>(
  time: number | PerTarget<T, number>,
  where: string,
  what: string,
): PerTarget<T, number> {
  if (typeof time === 'function') return (target, index) => checkNonNegative(time(target, index), where, what);
  checkNonNegative(time, where, what);
  return () => time;
}

/** Props `P` in which any value, at any depth, may be a function of a target of type `T`. */
export type WithFunctions<P, T> = P extends readonly unknown[] | ((...args: never[]) => unknown)
  ? never
  : P extends object
    ? { readonly [K in keyof P]: P[K] | PerTarget<T, P[K]> | WithFunctions<P[K], T> }
    : never;
