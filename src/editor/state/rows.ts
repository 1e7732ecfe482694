// The rows that the track list and the dope sheet share.
import { computed, signal } from '@preact/signals';
import { placesOf, type EditTrack, type Place } from '../model/document';
import { namesOf, partName } from '../model/tracks';
import { labelOf } from '../posing/tools';
import { activeCurves, clip } from './store';

export const ROW_HEIGHT = 26;

export interface Row {
  name: string;
  kind: 'node' | 'track' | 'component';
  label: string;
  places: Place[];
  /** Left out if nothing is under it. */
  isOpen?: boolean;
}

export const filter = signal('');
export const scrollTop = signal(0);
/** The names of the rows that the user has flipped: nodes start open, and tracks closed. */
export const flippedRows = signal<ReadonlySet<string>>(new Set());

function trackRows(track: EditTrack): Row[] {
  const name = `track ${track.path}`;
  const places = placesOf([track]);
  const isOpen = track.hasComponents ? flippedRows.value.has(name) : undefined;
  const components = (isOpen ? places : []).map((place): Row => {
    return { name: `curve ${place.curve.id}`, kind: 'component', label: partName(place, 0), places: [place] };
  });
  return [{ name, kind: 'track', label: namesOf(track).property, places, isOpen }, ...components];
}

export const listedTracks = computed(() => {
  const words = filter.value.toLowerCase().split(/\s+/);
  return clip.value.tracks.filter((track) => {
    const { node } = namesOf(track);
    const text = `${track.path} ${node && labelOf(node)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
});

export const rows = computed(() => {
  const byNode = new Map<string, EditTrack[]>();
  for (const track of listedTracks.value) {
    const { node } = namesOf(track);
    if (!byNode.get(node)?.push(track)) byNode.set(node, [track]);
  }
  return [...byNode].flatMap(([node, tracks]): Row[] => {
    const name = `node ${node}`;
    const isOpen = !flippedRows.value.has(name);
    const row: Row = { name, kind: 'node', label: labelOf(node), places: placesOf(tracks), isOpen };
    return [row, ...(isOpen ? tracks.flatMap(trackRows) : [])];
  });
});

export const curveIdsOf = (places: readonly Place[]): Set<number> => new Set(places.map(({ curve }) => curve.id));
export const isActive = (row: Row): boolean => row.places.every(({ curve }) => activeCurves.value.has(curve.id));
