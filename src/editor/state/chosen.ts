// Keeps edits to what the user can see is chosen.
import { effect } from '@preact/signals';
import { isPartlyChosen, separateChosenParts, type Separated } from '../model/components';
import { isChosen, placesOf, selectionOf, type Curve, type EditClip, type Selection } from '../model/document';
import { itemsOf } from '../model/key-edits';
import { partName } from '../model/tracks';
import { count, say } from './notices';
import { listedTracks } from './rows';
import { activeCurves, chosenEvents, chosenKeys, clip, edit, selection } from './store';
import { hiddenParts, mode, selectionAtSeek, shownLines } from './view';

/** The dope sheet shows whole keys of the listed tracks, and the curve view the parts that have a line. */
function shownSelection(): Selection {
  const shown = new Map(selectionOf(chosenEvents.value));
  const listed = new Set(placesOf(listedTracks.value).map(({ curve }) => curve));
  const lines = new Map<Curve, number[]>();
  for (const { curve, part } of shownLines.value) lines.set(curve, [...(lines.get(curve) ?? []), part]);
  for (const { curve, key } of chosenKeys.value) {
    const parts = (lines.get(curve) ?? []).filter((part) => isChosen(selection.value, key, part));
    if (mode.value === 'keys' ? !listed.has(curve) : !parts.length) continue;
    shown.set(key.id, mode.value === 'keys' || parts.length === key.values.length ? [] : parts);
  }
  return shown;
}

export function deselectWhatIsHidden(): void {
  effect(() => {
    const [chosen, shown] = [selection.value, shownSelection()];
    if ([...chosen].every(([id, parts]) => shown.get(id)?.length === parts.length)) return;
    if (selectionAtSeek.peek() === chosen) selectionAtSeek.value = shown;
    selection.value = shown;
  });
}

/** Comes before an edit that applies to all angles of a quaternion. Throws if one of them is hidden. */
export function checkSharedKeys(): void {
  for (const { key, ...place } of chosenKeys.value) {
    if (place.track.type !== 'quaternion' || !isPartlyChosen(selection.value, key)) continue;
    if (key.values.some((_, part) => hiddenParts.value.has(partName(place, part)))) {
      throw new Error('The angles of a quaternion share their keys. Show them all first.');
    }
    say('The angles of a quaternion share their keys, so this applies to all of them.');
  }
}

/** The document, ready for an edit of whole keys. Throws if that would change a hidden curve. */
export function withWholeKeysChosen(
  state: Separated = { clip: clip.value, selection: selection.value, activeCurves: activeCurves.value },
): Separated {
  checkSharedKeys();
  return separateChosenParts(state);
}

/** Tells of the keys that others have landed on. */
export function sayReplaced(before: EditClip, after: EditClip, added = 0): void {
  const replaced = itemsOf(before).length + added - itemsOf(after).length;
  if (replaced > 0) say(`Replaced ${count(replaced, 'key')} at the same time.`);
}

/** One step of history that changes the times or the eases of what is chosen. */
export function editChosen(
  label: string,
  change: (clip: EditClip, selection: Selection) => EditClip,
  start = withWholeKeysChosen(),
): void {
  const edited = change(start.clip, start.selection);
  if (edited === clip.value) return;
  edit(label, edited, start.selection, start.activeCurves);
  sayReplaced(start.clip, edited);
}
