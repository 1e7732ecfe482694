import { EaseRecord } from '../core/ease-record';
import { easeFunction, type EaseFunction } from './easing';

const MAX_SHARED = 256;

const shared = /* @__PURE__ */ new Map<string | number, EaseFunction>();

/** Keeps `ease` under `key` until `MAX_SHARED` newer ones have come. */
function keep(key: string | number, ease: EaseFunction): EaseFunction {
  if (shared.size >= MAX_SHARED) shared.delete(shared.keys().next().value!);
  shared.set(key, ease);
  return ease;
}

/**
 * The ease of a kind with a few parameters. Factories are called once per tween and lanes are grouped by record, so
 * equal parameters give the same ease.
 */
export function sharedEase(kind: number, ...params: number[]): EaseFunction {
  // A hash, because turning the numbers into text would cost more than making the tween.
  const key = params.reduce((hash, param) => (Math.imul(hash, 16777619) + param * 1e7) >> 1, kind * 1e6);
  const ease = shared.get(key) as (EaseFunction & { record: EaseRecord }) | undefined;
  return ease?.record.kind === kind && params.every((param, index) => param === ease.record.params[index])
    ? ease
    : keep(key, easeFunction(new EaseRecord(kind, params)));
}

/** The ease that `read` makes of `text`; the same one while that text is in use. */
export function sharedByText(text: string, read: () => EaseFunction): EaseFunction {
  return shared.get(text) ?? keep(text, read());
}
