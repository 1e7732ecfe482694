import type { Object3D } from 'three';
import { previewed } from '../preview/player';
import { addKey } from '../state/commands';
import { curveIdsOf } from '../state/rows';
import { placesOf } from '../model/document';
import { activePlaces, clip, edit, NOTHING } from '../state/store';
import { pauseOnFrame, playhead } from '../state/view';
import { nodeFinderOf } from './node-list';
import { tracksOf } from './posing';
import { chosenNode, handleKind } from './tools';
import { addTrackAt } from './transform-keys';

/** Adds a key to the chosen tracks. A chosen node that has none gets one for its handles, which holds how it stands. */
export function keyChosen(): void {
  const node = chosenNode.value;
  if (activePlaces.value.length || node === null || !previewed.value) return addKey();
  const object = nodeFinderOf(previewed.value.actor as Object3D)(node);
  if (!object) return addKey();
  const tracks = tracksOf(node);
  if (tracks.length) return addKey(curveIdsOf(placesOf(tracks)));
  pauseOnFrame();
  const keyed = addTrackAt(clip.value, node, handleKind.value, object[handleKind.value].toArray(), playhead.value);
  edit('Add key', keyed, NOTHING, curveIdsOf(placesOf(keyed.tracks.slice(-1))));
}
