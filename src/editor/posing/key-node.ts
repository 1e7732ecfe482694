import type { Object3D } from 'three';
import { cast } from '../preview/player';
import { addKey } from '../state/commands';
import { curveIdsOf } from '../state/rows';
import { placesOf } from '../model/document';
import { namesOf } from '../model/tracks';
import { activePlaces, clip, edit, NOTHING } from '../state/store';
import { pauseOnFrame, playhead } from '../state/view';
import { nodeFinderOf } from './node-list';
import { chosenNode, handleKind } from './tools';
import { addTrackAt } from './transform-keys';

/** Adds a key to the chosen tracks. A chosen node that has none gets one for its handles, which holds how it stands. */
export function keyChosen(): void {
  const node = chosenNode.value;
  if (activePlaces.value.length || node === null || !cast.value) return addKey();
  const find = nodeFinderOf(cast.value.actor as Object3D);
  const object = find(node);
  if (!object) return addKey();
  const tracks = clip.value.tracks.filter((track) => find(namesOf(track).node) === object);
  if (tracks.length) return addKey(curveIdsOf(placesOf(tracks)));
  pauseOnFrame();
  const keyed = addTrackAt(clip.value, node, handleKind.value, object[handleKind.value].toArray(), playhead.value);
  edit('Add key', keyed, NOTHING, curveIdsOf(placesOf(keyed.tracks.slice(-1))));
}
