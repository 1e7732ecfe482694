// How the document is looked at. None of this is saved in the file or undone.
import { computed, signal } from '@preact/signals';
import type { Selection } from '../model/document';
import { frameRateOf } from '../model/frame-rate';
import { SAME_TIME } from '../model/key-edits';
import { linesOf, lineValueAt, shownKeys } from '../model/lines';
import { clamp } from '../model/numbers';
import { partName } from '../model/tracks';
import { activePlaces, chosenKeys, clip, selection } from './store';

export type Range = readonly [number, number];

export const mode = signal<'keys' | 'curves'>('keys');
export const dialog = signal<'track' | 'help' | null>(null);
export const playhead = signal(0);
export const isPlaying = signal(false);
export const isLooping = signal(true);
export const fps = signal(30);
export const snaps = signal(true);
/** Milliseconds at the sheet's left and right edges. */
export const timeSpan = signal<Range>([-40, 1060]);
/** Values at the curve view's bottom and top. */
export const valueSpan = signal<Range>([-1, 1]);
/** The names of the parts that the curve view leaves out. */
export const hiddenParts = signal<ReadonlySet<string>>(new Set());

/** What was chosen when the playhead last moved away from the chosen keys. */
export const selectionAtSeek = signal<Selection | null>(null);
/** Typed values go to what the user pointed at last: the chosen keys, or the playhead. */
export const typesAtPlayhead = computed(() => selectionAtSeek.value === selection.value);

/** The lines of the curve view. */
export const shownLines = computed(() =>
  activePlaces.value.flatMap(linesOf).filter((line) => !hiddenParts.value.has(partName(line, line.part))),
);

export const frameAt = (time: number): number => Math.round((time * fps.value) / 1000);
export const timeOfFrame = (frame: number): number => (frame * 1000) / fps.value;
export const snapped = (time: number): number => (snaps.value ? timeOfFrame(frameAt(time)) : +time.toFixed(2));

export function toggled<T>(set: ReadonlySet<T>, item: T): Set<T> {
  const other = new Set(set);
  if (!other.delete(item)) other.add(item);
  return other;
}

export function seek(time: number): void {
  isPlaying.value = false;
  playhead.value = Math.max(time, 0);
  const isOnChosen = chosenKeys.peek().every(({ key }) => Math.abs(key.time - playhead.peek()) < SAME_TIME);
  selectionAtSeek.value = isOnChosen ? null : selection.peek();
}

export function pauseOnFrame(): void {
  if (isPlaying.value) seek(snapped(playhead.value));
}

/** Scales a range about the place that is the share `at` along it, and then shifts it by a share of its length. */
export function zoomed([low, high]: Range, factor: number, at = 0.5, shift = 0): Range {
  const fixed = low + (high - low) * at;
  const length = clamp((high - low) * factor, Math.max(Math.abs(fixed) * 1e-9, 1e-6), 1e41);
  return [fixed + length * (shift - at), fixed + length * (1 + shift - at)];
}

export function zoomTime(factor: number): void {
  const [start, end] = timeSpan.value;
  timeSpan.value = zoomed(timeSpan.value, factor, clamp((playhead.value - start) / (end - start), 0, 1));
}

export function fitValues(): void {
  let [low, high] = [Infinity, -Infinity];
  for (const line of shownLines.value) {
    const keys = shownKeys(line);
    const between = Array.from({ length: 64 }, (_, i) => keys[0].time + ((keys.at(-1)!.time - keys[0].time) * i) / 64);
    const values = [...keys.map((key) => key.values[line.part]), ...between.map((t) => lineValueAt(line, t))];
    for (const value of values) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  if (low > high) [low, high] = [0, 0];
  const margin = high - low > 1e-6 * Math.max(Math.abs(high), 1) ? (high - low) * 0.15 : Math.max(Math.abs(high), 1);
  valueSpan.value = [low - margin, high + margin];
}

export function fitView([start, end]: Range = [0, clip.value.duration || 1000]): void {
  timeSpan.value = [start - (end - start) * 0.05, end + (end - start) * 0.05];
  fitValues();
}

/** For a clip that has just come into view. */
export function resetView(): void {
  fps.value = frameRateOf(clip.value, fps.value);
  seek(0);
  fitView();
}

export function showMode(shown: typeof mode.value): void {
  mode.value = shown;
  fitValues();
}
