// The document, its history and what is chosen in it.
import { batch, computed, signal } from '@preact/signals';
import { compile, emptyClip, placesOf, type Curve, type EditClip, type Key, type Selection } from '../model/document';
import { shownKeys } from '../model/lines';
import { attempt } from './notices';

const MAX_UNDO = 1000;
/** The keys that history may hold on to. */
const MAX_UNDO_KEYS = 3_000_000;
export const NOTHING: Selection = new Map();

export const clips = signal<readonly EditClip[]>([emptyClip('Clip')]);
export const clipIndex = signal(0);
export const selection = signal(NOTHING);
/** The ids of the curves that the curve view shows and that new keys go to. */
export const activeCurves = signal<ReadonlySet<number>>(new Set());
/** The clips that the file holds, or null if it holds none of this document's states. */
export const savedClips = signal<readonly EditClip[] | null>(clips.value);
/** True while a drag is changing the document. */
export const isDragging = signal(false);

export const clip = computed(() => clips.value[clipIndex.value]);
export const isDirty = computed(() => clips.value !== savedClips.value);
export const places = computed(() => placesOf(clip.value.tracks));
export const activePlaces = computed(() => places.value.filter(({ curve }) => activeCurves.value.has(curve.id)));
/** With their values and tangents as they are shown. */
export const chosenKeys = computed(() => {
  const isChosen = ({ id }: Key): boolean => selection.value.has(id);
  return places.value
    .filter(({ curve }) => curve.keys.some(isChosen))
    .flatMap((place) =>
      shownKeys(place)
        .filter(isChosen)
        .map((key) => ({ ...place, key })),
    );
});
export const chosenEvents = computed(() => clip.value.events.filter(({ id }) => selection.value.has(id)));
export const chosenItems = computed(() => [...chosenKeys.value.map(({ key }) => key), ...chosenEvents.value]);

interface Snapshot {
  clips: readonly EditClip[];
  clipIndex: number;
  selection: Selection;
  activeCurves: ReadonlySet<number>;
}

interface Step {
  label: string;
  before: Snapshot;
  after: Snapshot;
  /** How many keys only `before` has. */
  size: number;
}

export const undoSteps = signal<readonly Step[]>([]);
export const redoSteps = signal<readonly Step[]>([]);

function snapshot(): Snapshot {
  return {
    clips: clips.value,
    clipIndex: clipIndex.value,
    selection: selection.value,
    activeCurves: activeCurves.value,
  };
}

function restore(state: Snapshot): void {
  batch(() => {
    clips.value = state.clips;
    clipIndex.value = state.clipIndex;
    selection.value = state.selection;
    activeCurves.value = state.activeCurves;
  });
}

const curvesOf = (list: readonly EditClip[]): Curve[] =>
  list.flatMap(({ tracks }) => tracks.flatMap(({ curves }) => curves));

function record(label: string, before: Snapshot): void {
  if (before.clips === clips.value) return;
  const kept = new Set(curvesOf(clips.value));
  const size = curvesOf(before.clips).reduce((sum, curve) => sum + (kept.has(curve) ? 0 : curve.keys.length), 0);
  const older = undoSteps.value.slice(1 - MAX_UNDO);
  let total = size;
  const lastDropped = older.findLastIndex((step) => (total += step.size) > MAX_UNDO_KEYS);
  undoSteps.value = [...older.slice(lastDropped + 1), { label, before, after: snapshot(), size }];
  redoSteps.value = [];
}

function withClip(state: Snapshot, edited: EditClip): readonly EditClip[] {
  if (edited === state.clips[state.clipIndex]) return state.clips;
  // Whatever is in the document can be played and saved.
  compile(edited);
  return state.clips.with(state.clipIndex, edited);
}

/** One step of history. Throws, and changes nothing, if the runtime would refuse the clip. */
export function edit(label: string, edited: EditClip, chosen = selection.value, active = activeCurves.value): void {
  if (isDragging.value) return;
  const before = snapshot();
  restore({ ...before, clips: withClip(before, edited), selection: chosen, activeCurves: active });
  record(label, before);
}

/** The sets of curves that are active only because their track is a clip's first. */
const defaultCurves = new WeakSet<ReadonlySet<number>>();
export const hasChosenTrack = (): boolean => !defaultCurves.has(activeCurves.value);

function showing(list: readonly EditClip[], index: number): Snapshot {
  const first = list[index].tracks[0]?.curves ?? [];
  const active = new Set(first.map(({ id }) => id));
  defaultCurves.add(active);
  return { clips: list, clipIndex: index, selection: NOTHING, activeCurves: active };
}

export const showClip = (index: number): void => restore(showing(clips.value, index));

/** One step of history that changes the list of clips. */
export function editClips(label: string, list: readonly EditClip[], index: number): void {
  const before = snapshot();
  restore(showing(list, index));
  record(label, before);
}

/** Starts on another document, with no history. */
export function load(list: readonly EditClip[], index = 0): void {
  batch(() => {
    restore(showing(list, index));
    savedClips.value = list;
    undoSteps.value = redoSteps.value = [];
  });
}

export interface Drag {
  /** Each change starts from the clip as the drag found it, so that a key that is passed over stays. */
  update(change: (start: EditClip) => EditClip): void;
  finish(isCancelled: boolean): void;
}

export function beginDrag(label: string): Drag {
  const before = snapshot();
  const start = clip.value;
  isDragging.value = true;
  return {
    update: (change) => attempt(() => (clips.value = withClip(before, change(start)))),
    finish(isCancelled) {
      if (isCancelled) restore(before);
      record(label, before);
      isDragging.value = false;
    },
  };
}

function travel(from: typeof undoSteps, to: typeof undoSteps, side: 'before' | 'after'): void {
  const step = from.value.at(-1);
  if (!step || isDragging.value) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, step];
  restore(step[side]);
}

export const undo = (): void => travel(undoSteps, redoSteps, 'before');
export const redo = (): void => travel(redoSteps, undoSteps, 'after');
