// The parts of a key share its time and its ease. To change those for some parts alone, each part gets its own keys.
import { HANDLE_FIELDS, isChosen, newId, widthOf } from './document';
import type { EditClip, EditTrack, Key, Selection } from './document';

export function asComponents(track: EditTrack): EditTrack {
  if (track.hasComponents) return track;
  const [curve] = track.curves;
  const partOf = (key: Key, part: number): Key => {
    const lists = (['values', ...HANDLE_FIELDS] as const).flatMap((field) =>
      key[field] ? [[field, [key[field][part]]]] : [],
    );
    return { ...key, id: newId(), ...Object.fromEntries(lists) };
  };
  const curves = Array.from({ length: widthOf(curve) }, (_, part) => {
    return { ...curve, id: newId(), keys: curve.keys.map((key) => partOf(key, part)) };
  });
  return { ...track, hasComponents: true, curves };
}

export function isPartlyChosen(selection: Selection, key: Key): boolean {
  return selection.has(key.id) && key.values.some((_, part) => !isChosen(selection, key, part));
}

export interface Separated {
  clip: EditClip;
  selection: Selection;
  activeCurves: ReadonlySet<number>;
}

/** The same motion and the same choice, with only whole keys chosen. A quaternion is one value, and stays whole. */
export function separateChosenParts(state: Separated): Separated {
  const [selection, activeCurves] = [new Map(state.selection), new Set(state.activeCurves)];
  const tracks = state.clip.tracks.map((track) => {
    const [{ id, keys }] = track.curves;
    if (track.type === 'quaternion' || !keys.some((key) => isPartlyChosen(selection, key))) return track;
    const separated = asComponents(track);
    const isActive = activeCurves.delete(id);
    separated.curves.forEach((curve, part) => {
      if (isActive) activeCurves.add(curve.id);
      keys.forEach((key, index) => isChosen(selection, key, part) && selection.set(curve.keys[index].id, []));
    });
    for (const key of keys) selection.delete(key.id);
    return separated;
  });
  if (tracks.every((track, index) => track === state.clip.tracks[index])) return state;
  return { clip: { ...state.clip, tracks }, selection, activeCurves };
}
