// Widens the view when an edit puts keys outside it.
import { effect, untracked, type Signal } from '@preact/signals';
import { placesOf, type EditClip } from '../model/document';
import { shownKeys } from '../model/lines';
import { partIndex, partName } from '../model/tracks';
import { activePlaces, clip, clipIndex, isDragging } from './store';
import { hiddenParts, timeSpan, valueSpan, type Range } from './view';

/** The times, and the values of the curve view, that `edited` has and `other` doesn't. */
function differences(edited: EditClip, other: EditClip): { times: number[]; values: number[] } {
  const shown = new Set(activePlaces.value.map(({ track }) => track.id));
  const numbersOf = ({ tracks, events }: EditClip, compared: EditClip): Map<string, number>[] => {
    const shared = new Set(compared.tracks);
    const [times, values] = [new Map(events.map(({ time }) => [`${time}`, time])), new Map<string, number>()];
    for (const place of placesOf(tracks.filter((track) => !shared.has(track)))) {
      const { id } = place.track;
      for (const key of shown.has(id) ? shownKeys(place) : place.curve.keys) {
        key.values.forEach((value, part) => {
          times.set(`${id} ${partIndex(place, part)} ${key.time}`, key.time);
          if (!shown.has(id) || hiddenParts.value.has(partName(place, part))) return;
          values.set(`${id} ${partIndex(place, part)} ${value}`, value);
        });
      }
    }
    return [times, values];
  };
  const known = numbersOf(other, edited);
  const [times, values] = numbersOf(edited, other).map((numbers, index) =>
    [...numbers].filter(([name]) => !known[index].has(name)).map(([, number]) => number),
  );
  return { times, values };
}

function follow(span: Signal<Range>, before: number[], after: number[]): void {
  const [low, high] = span.value;
  const isInView = (number: number): boolean => number >= low && number <= high;
  // Someone who has zoomed in on a part of what they edit wants to stay there.
  if (after.every(isInView) || (!before.every(isInView) && after.some(isInView))) return;
  const [least, most] = [after.reduce((a, b) => Math.min(a, b), low), after.reduce((a, b) => Math.max(a, b), high)];
  const margin = (most - least) * 0.08;
  span.value = [least < low ? least - margin : low, most > high ? most + margin : high];
}

export function followEdits(): void {
  let last = { index: clipIndex.value, clip: clip.value };
  effect(() => {
    if (isDragging.value) return;
    const old = last;
    last = { index: clipIndex.value, clip: clip.value };
    if (old.index !== last.index || old.clip === last.clip) return;
    untracked(() => {
      const [before, after] = [differences(old.clip, last.clip), differences(last.clip, old.clip)];
      follow(timeSpan, before.times, after.times);
      follow(valueSpan, before.values, after.values);
    });
  });
}
