// Finds the numbers that move between two values, asking the browser no more than it must.
import { align } from './align';
import { blendOf, zeroLike } from './blend';
import { sampleEnds } from './computed-values';
import { isCustom, LONGHAND_GAP } from './css-properties';
import { flip, join, type Blend, type Piece } from './pieces';
import type { Slot } from './slots';
import { splitCall, splitOutside } from './tokens';

/** Near enough to an end to round to its colours and whole numbers, and far enough to show in six digits. */
const MARGIN = 2 ** -10;

function attempt(slot: Slot, from: string, to: string, adds = false): Blend | undefined {
  if (slot.expand && (from + to).includes(LONGHAND_GAP)) return undefined;
  const pair = align(slot, [from, to], adds);
  if (!pair) return undefined;
  const [starts, ends] = pair.map(slot.tokenize);
  const blend = blendOf(
    starts.length ? starts : zeroLike(ends),
    ends.length ? ends : zeroLike(starts),
    slot.grammar,
    adds,
  );
  // Nothing stands for zeros only beside numbers.
  return blend?.from.length || starts.length === ends.length ? blend : undefined;
}

/** Chromium reports a fade between two images in a notation that it doesn't read. */
function prefixCrossFades(text: string): string {
  const layers = splitOutside(text, /,/).map((layer) => {
    const [from, share, to] = layer.startsWith('cross-fade(') ? splitCall(layer)[1] : [];
    return to ? `-webkit-cross-fade(${from}, ${to}, ${1 - parseFloat(share) / 100})` : layer;
  });
  return layers.join(', ');
}

/** Just inside its ends, the browser's own animation has filled in the defaults and evened out the lists. */
function alignByBrowser(slot: Slot, from: string, to: string): Blend | undefined {
  const [first, last] = sampleEnds(slot.name, [from, to], MARGIN).map(prefixCrossFades);
  const inner = first !== last && slot.accepts(first) && attempt(slot, first, last);
  if (!inner) return undefined;
  const extend = (near: number[], far: number[]): number[] =>
    near.map((number, i) => Math.round((number + ((number - far[i]) * MARGIN) / (1 - 2 * MARGIN)) * 1e4) / 1e4);
  return { from: extend(inner.from, inner.to), to: extend(inner.to, inner.from), print: inner.print };
}

/** Each longhand blends if it can, and changes half-way if it can't. At least one must blend. */
function blendLonghands(slot: Slot, before: string, given: string): Blend | undefined {
  const ends = slot.expand!(given);
  if (ends.some(([, text]) => !text)) return undefined;
  let [moves, flips] = [false, false];
  const pieces = slot.expand!(before).flatMap(([longhand, start], i): (string | Piece)[] => {
    const end = ends[i][1];
    const gap = i ? LONGHAND_GAP : '';
    if (start === end) return [gap, end];
    const blend = findBlend(longhand, start, end, false);
    if (!blend?.from.every((number, j) => Number.isFinite(number + blend.to[j]))) {
      flips = true;
      return [gap, flip(start || longhand.resolve!(''), end)];
    }
    const { from, to, print } = blend;
    if (from.every((number, j) => number === to[j])) return [gap, end];
    moves = true;
    return [gap, [from, to, (numbers, at, guarded) => print(numbers.slice(at, at + from.length), guarded)]];
  });
  return moves || (!flips && slot.resolve!(before) === slot.resolve!(given)) ? join(pieces) : undefined;
}

/** Undefined if the two values can't be blended. With `adds`, the blend ends at their sum. */
export function findBlend(slot: Slot, before: string | null, given: string, adds: boolean): Blend | undefined {
  // The text itself is tried first: it keeps its units, and takes no reading of styles.
  const direct = before && attempt(slot, before, given, adds);
  if (direct && direct.from.length) return direct;
  // The computed text of these two holds sizes as they are laid out.
  if (!adds && /^(font|grid-template)$/.test(slot.name) && slot.expand)
    return blendLonghands(slot, before ?? '', given);
  const start = slot.compute(before);
  const half = attempt(slot, start, given, adds);
  if (half?.from.length) return half;
  const { resolve } = slot;
  if (adds) return half ?? (resolve && start ? attempt(slot, resolve(before ?? ''), given, true) : undefined);
  const end = slot.compute(given);
  const computed = attempt(slot, start, end);
  if (slot.expand && !computed?.from.length) return blendLonghands(slot, before ?? '', given);
  if (computed || !resolve || isCustom(slot.name)) return computed;
  if (!start || !end) return undefined;
  // A line height would be sampled in the wrong font.
  const sampled = slot.name === 'line-height' ? undefined : alignByBrowser(slot, start, end);
  return sampled ?? attempt(slot, resolve(before ?? ''), resolve(given));
}
