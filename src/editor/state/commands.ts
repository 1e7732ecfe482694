// What buttons and keys do. Each may throw an error that is meant for the user.
import { uniqueNames } from '../../import/unique-names';
import type { Separated } from '../model/components';
import { curveAsCode, curveAsCss, movingLines } from '../model/curve-text';
import { emptyClip, isChosen, placesOf, selectionOf, type EditClip, type Place } from '../model/document';
import * as keys from '../model/key-edits';
import { showsDegrees, type Line } from '../model/lines';
import { showNumber } from '../model/numbers';
import { partName } from '../model/tracks';
import { editChosen, sayReplaced, withWholeKeysChosen } from './chosen';
import { wantsEventName } from './event-naming';
import { count, notify, say } from './notices';
import { curveIdsOf, listedTracks } from './rows';
import { activeCurves, activePlaces, chosenItems, clip, clipIndex, clips, edit, editClips, NOTHING } from './store';
import { hasChosenTrack, selection } from './store';
import {
  fitView,
  frameAt,
  isPlaying,
  mode,
  pauseOnFrame,
  playhead,
  seek,
  selectionAtSeek,
  shownLines,
  snapped,
  timeOfFrame,
} from './view';

let copied: keys.Copied | undefined;

/** A paused playhead is where the user put it; a running one is between frames. */
const keyTime = (): number => (isPlaying.value ? snapped(playhead.value) : playhead.value);

export function addKey(curveIds = activeCurves.value, time = keyTime()): void {
  const added = keys.addKeys(clip.value, curveIds, time);
  if (!added.selection.size) return say('Choose a track first.');
  edit('Add key', added.clip, added.selection, curveIds);
}

/** Chooses just that line's part of the key, and leaves the other curves in view. */
export function addKeyOnLine({ curve, part }: Line, time: number): void {
  const added = keys.addKeys(clip.value, new Set([curve.id]), time);
  edit('Add key', added.clip, new Map(Array.from(added.selection.keys(), (id) => [id, [part]])));
}

export function addEvent(time = keyTime()): void {
  const added = keys.addEvent(clip.value, time);
  edit('Add event', added.clip, added.selection);
  wantsEventName.value = true;
}

export function deleteChosen(): void {
  if (!chosenItems.value.length) return;
  const start = withWholeKeysChosen();
  const edited = keys.deleteKeys(start.clip, start.selection);
  const gone = clip.value.tracks.length - edited.tracks.length;
  edit('Delete', edited, NOTHING, start.activeCurves);
  if (gone) say(`Removed ${count(gone, 'track')} that had no keys left.`);
}

export function removeTracks(places: readonly Place[]): void {
  const ids = new Set(places.map(({ track }) => track.id));
  if (ids.size) edit('Remove track', { ...clip.value, tracks: clip.value.tracks.filter(({ id }) => !ids.has(id)) });
}

export function copy(): void {
  if (!chosenItems.value.length) return;
  const start = withWholeKeysChosen();
  copied = keys.copyKeys(start.clip, start.selection);
  say(`Copied ${count(chosenItems.value.length, 'key')}. Pasting puts the first at the playhead.`);
}

export function cut(): void {
  copy();
  deleteChosen();
}

export function paste(): void {
  if (!copied) return say('Copy some keys first.');
  const [onto, other] = new Set(activePlaces.value.map(({ track }) => track));
  const pasted = keys.pasteKeys(clip.value, copied, keyTime(), other || !hasChosenTrack() ? undefined : onto);
  const changed = pasted.clip.tracks.filter((track) => !clip.value.tracks.includes(track));
  const before = clip.value;
  edit('Paste', pasted.clip, pasted.selection, changed.length ? curveIdsOf(placesOf(changed)) : undefined);
  if (changed.length === 1) say(`Pasted on ${changed[0].path}.`);
  sayReplaced(before, pasted.clip, pasted.selection.size);
}

export function selectAll(): void {
  if (mode.value === 'keys') {
    selection.value = selectionOf(keys.itemsOf({ ...clip.value, tracks: listedTracks.value }));
    activeCurves.value = curveIdsOf(placesOf(listedTracks.value));
    return;
  }
  const all = new Map<number, number[]>();
  for (const { curve, part } of shownLines.value) {
    for (const { id } of curve.keys) all.set(id, [...(all.get(id) ?? []), part]);
  }
  selection.value = all;
}

/** Each nudge of a row of them starts from the clip as the first found it, so that a key that is passed over stays. */
let nudged: { start: Separated; result: EditClip } | undefined;

export function nudge(frames: number): void {
  if (!chosenItems.value.length) return;
  const isSameChoice = (chosen: Separated['selection']): boolean =>
    chosen.size === selection.value.size &&
    [...chosen].every(([id, parts]) => `${selection.value.get(id)}` === `${parts}`);
  const start =
    nudged?.result === clip.value && isSameChoice(nudged.start.selection) ? nudged.start : withWholeKeysChosen();
  const [from] = keys.timeRange(keys.itemsOf(start.clip).filter(({ id }) => start.selection.has(id)));
  const to = snapped(keys.timeRange(chosenItems.value)[0] + timeOfFrame(frames));
  editChosen('Move', (edited, chosen) => keys.moveKeys(edited, chosen, from, to), start);
  nudged = { start, result: clip.value };
}

export const stepFrames = (frames: number): void => seek(timeOfFrame(frameAt(playhead.value) + frames));

export function stepToKey(direction: 1 | -1): void {
  const all = activePlaces.value.length ? activePlaces.value.flatMap((p) => p.curve.keys) : keys.itemsOf(clip.value);
  const beyond = all.filter(({ time }) => (time - playhead.value) * direction > keys.SAME_TIME);
  if (beyond.length) seek(keys.timeRange(beyond)[direction > 0 ? 0 : 1]);
}

export function togglePlay(): void {
  if (isPlaying.value) return pauseOnFrame();
  if (playhead.value >= clip.value.duration) playhead.value = 0;
  selectionAtSeek.value = selection.value;
  isPlaying.value = clip.value.duration > 0;
}

export function fitChosen(): void {
  const [first, last] = keys.timeRange(chosenItems.value);
  fitView(last - first > 1 ? [first, last] : undefined);
}

/** Gives clips names that no other has: a component plays them by name. */
export function namedApart(added: readonly EditClip[], others: readonly EditClip[]): EditClip[] {
  const names = uniqueNames([...others, ...added].map(({ name }) => name)).slice(others.length);
  return added.map((each, index) => ({ ...each, name: names[index] }));
}

export function addClips(label: string, added: readonly EditClip[], kept = clips.value): void {
  editClips(label, [...kept, ...namedApart(added, kept)], kept.length);
}

export const newClip = (): void => addClips('Add clip', [emptyClip('Clip')]);
export const duplicateClip = (): void => addClips('Duplicate clip', [clip.value]);

export function removeClip(): void {
  editClips('Remove clip', clips.value.toSpliced(clipIndex.value, 1), Math.max(clipIndex.value - 1, 0));
}

/** Of the lines in the curve view, the first that has a chosen key, or else the first that moves. */
export function lineToCopy(): Line | undefined {
  const lines = shownLines.value;
  const moving = movingLines(lines);
  const chosen = [...moving, ...lines].find(({ curve, part }) =>
    curve.keys.some((key) => isChosen(selection.value, key, part)),
  );
  return chosen ?? moving[0] ?? lines[0];
}

export async function copyCurve(line: Line, format: 'code' | 'css'): Promise<void> {
  const css = format === 'css' ? curveAsCss(line) : undefined;
  const text = css?.text ?? curveAsCode(line);
  const what = `${line.track.path} (${partName(line, line.part)})`;
  const meaning = css && `, from ${showNumber(css.from)} to ${showNumber(css.to)} over ${showNumber(css.duration)} ms`;
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}${meaning ?? `, in ${showsDegrees(line.track) ? 'degrees and ' : ''}milliseconds`}.`);
  } catch {
    notify({ topic: 'copy', tone: 'warning', text: 'The browser refused the clipboard. Copy this:', details: [text] });
  }
}
