import { align } from './align';
import { blendOf, zeroLike, type Blend } from './blend';
import type { Slot } from './slots';

/** Undefined if the two values can't be blended. With `adds`, the blend ends at their sum. */
export function findBlend(slot: Slot, before: string | null, given: string, adds: boolean): Blend | undefined {
  const attempt = (from: string, to: string): Blend | undefined => {
    const pair = align(slot.name, [from, to], adds);
    if (!pair) return undefined;
    const [starts, ends] = pair.map(slot.tokenize);
    return blendOf(starts.length ? starts : zeroLike(ends), ends.length ? ends : zeroLike(starts), slot.grammar, adds);
  };
  // The text itself is tried first: it keeps its units, and takes no reading of styles.
  const direct = before && attempt(before, given);
  if (direct && direct.from.length) return direct;
  const start = slot.compute(before);
  const half = attempt(start, given);
  if (adds || half?.from.length) return half;
  return attempt(start, slot.compute(given));
}
