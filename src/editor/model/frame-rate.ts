import type { EditClip } from './document';
import { itemsOf, SAME_TIME } from './key-edits';

const USUAL_RATES = [24, 25, 30, 50, 60];
/** Fewer times than this may lie on a rate's frames by chance. */
const EVIDENCE = 8;

/** A clip has no frame rate. This is `preferred`, unless its keys lie on the frames of a usual one and not on those. */
export function frameRateOf(clip: EditClip, preferred: number): number {
  const times = [...new Set(itemsOf(clip).map(({ time }) => time))];
  const fits = (rate: number): boolean =>
    times.every((time) => Math.abs(time - (Math.round((time * rate) / 1000) * 1000) / rate) < SAME_TIME);
  return (times.length >= EVIDENCE && [preferred, ...USUAL_RATES].find(fits)) || preferred;
}
