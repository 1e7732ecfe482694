import type { TrackType } from '../../clips/clip-data';
import { formatTrackPath, readPath } from '../../clips/track-path';
import { cached, newId, widthOf, type EditClip, type EditTrack, type Place } from './document';

export interface TrackKind {
  label: string;
  property: string;
  type: TrackType;
  values: number[];
}

export const TRACK_KINDS: TrackKind[] = [
  { label: 'Position', property: 'position', type: 'vector', values: [0, 0, 0] },
  { label: 'Rotation in degrees', property: 'quaternion', type: 'euler', values: [0, 0, 0] },
  { label: 'Rotation as a quaternion', property: 'quaternion', type: 'quaternion', values: [0, 0, 0, 1] },
  { label: 'Scale', property: 'scale', type: 'vector', values: [1, 1, 1] },
  { label: 'Colour', property: 'material.color', type: 'color', values: [1, 1, 1] },
  { label: 'Opacity', property: 'material.opacity', type: 'number', values: [1] },
  { label: 'On or off', property: 'visible', type: 'boolean', values: [1] },
  { label: 'Number', property: 'x', type: 'number', values: [0] },
  { label: '2D vector', property: 'position', type: 'vector', values: [0, 0] },
];

/** A track's path in two halves, as the list shows them. */
export const namesOf = cached(({ path }: EditTrack): { node: string; property: string } => {
  const { nodes, property } = readPath(path, 'The track', 'its path');
  return { node: formatTrackPath(nodes, []).slice(0, -1), property: formatTrackPath([], property) };
});

/** Which of its track's numbers a curve's part is. */
export function partIndex({ track, curve }: Place, part: number): number {
  return track.hasComponents ? track.curves.findIndex(({ id }) => id === curve.id) : part;
}

export function partName(place: Place, part: number): string {
  const { track, curve } = place;
  const width = track.hasComponents ? track.curves.length : widthOf(curve);
  const index = partIndex(place, part);
  if (width > 4 || track.path.endsWith('morphTargetInfluences')) return `${index}`;
  return width === 1 ? 'value' : (track.type === 'color' ? 'rgba' : 'xyzw')[index];
}

function freePath(clip: EditClip, text: string, owner?: EditTrack): string {
  const { nodes, property } = readPath(text, 'The track', 'its path');
  const path = formatTrackPath(nodes, property);
  if (clip.tracks.some((track) => track.path === path && track.id !== owner?.id)) {
    throw new Error(`There is a track ${path} already.`);
  }
  return path;
}

/** The new track is the last, and has one key at the start. */
export function addTrack(clip: EditClip, path: string, { type, values }: Pick<TrackKind, 'type' | 'values'>): EditClip {
  const keys = [{ id: newId(), time: 0, values }];
  const curves = [{ id: newId(), interpolation: type === 'boolean' ? ('step' as const) : ('linear' as const), keys }];
  const track = { id: newId(), path: freePath(clip, path), type, hasComponents: false, curves };
  return { ...clip, tracks: [...clip.tracks, track] };
}

export function renameTrack(clip: EditClip, track: EditTrack, text: string): EditClip {
  const path = freePath(clip, text, track);
  return { ...clip, tracks: clip.tracks.map((each) => (each.id === track.id ? { ...each, path } : each)) };
}
