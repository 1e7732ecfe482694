// Ties the stage's clicks and handles to the document.
import { batch, effect } from '@preact/signals';
import type { Object3D } from 'three';
import { placesOf, type EditTrack } from '../model/document';
import { namesOf } from '../model/tracks';
import { revealActiveRow } from '../panels/track-list';
import { previewed, missingTracks, withPoses } from '../preview/player';
import type { HandleDrag } from '../stage/handles';
import type { Stage } from '../stage/stage';
import { curveIdsOf, filter, listedTracks } from '../state/rows';
import { activeCurves, activePlaces, beginDrag, clip, NOTHING, selection } from '../state/store';
import { fitValues, pauseOnFrame, playhead } from '../state/view';
import { listNodes, nodeFinderOf } from './node-list';
import { chosenNode, findListed, handleKind, listedNodes, showsSkeleton, snapsHandles, usesWorldAxes } from './tools';
import { keyerOf } from './transform-keys';

const DRAG_LABELS = { position: 'Move node', quaternion: 'Rotate node', scale: 'Scale node' };

export function tracksOf(node: string): EditTrack[] {
  const find = nodeFinderOf(previewed.value!.actor as Object3D);
  const wanted = find(node);
  return clip.value.tracks.filter((track) => find(namesOf(track).node) === wanted);
}

function chooseTracks(tracks: readonly EditTrack[]): void {
  selection.value = NOTHING;
  activeCurves.value = curveIdsOf(placesOf(tracks));
  if (tracks.some((track) => !listedTracks.value.includes(track))) filter.value = '';
}

function revealTracks(): void {
  fitValues();
  revealActiveRow();
}

/** Chooses a node and its tracks, or nothing. */
export function chooseNode(node: string | null): void {
  batch(() => {
    chosenNode.value = node;
    chooseTracks(node === null ? [] : tracksOf(node));
  });
  revealTracks();
}

function dragNode(object: Object3D): HandleDrag {
  const [node, property] = [chosenNode.value!, handleKind.value];
  const { x, y, z, order } = object.rotation;
  const key = keyerOf({
    node,
    tracks: tracksOf(node).filter(({ path }) => !missingTracks.value.has(path)),
    property,
    start: object[property].toArray(),
    euler: { angles: [x, y, z], order },
    time: playhead.value,
  });
  const drag = beginDrag(DRAG_LABELS[property]);
  return {
    move: (value) =>
      batch(() => {
        let paths: string[] = [];
        drag.update((start) => {
          const keyed = key(start, value);
          paths = keyed.paths;
          return keyed.clip;
        });
        chooseTracks(clip.value.tracks.filter(({ path }) => paths.includes(path)));
      }),
    end(isCancelled) {
      drag.finish(isCancelled);
      revealTracks();
    },
  };
}

export function startPosing(stage: Stage): void {
  let listed = listNodes(stage.actor, new Map());
  let find = nodeFinderOf(stage.actor);
  previewed.subscribe(() => {
    listed = listNodes(stage.actor, stage.nodes);
    find = nodeFinderOf(stage.actor);
    listedNodes.value = [...listed.values()];
    findListed.value = (path) => listed.get(find(path)!);
  });
  stage.listen({
    pick: (node) => chooseNode((node && listed.get(node)?.path) ?? null),
    press: pauseOnFrame,
    drag: dragNode,
  });
  effect(() => {
    const [first] = activePlaces.value;
    if (first) chosenNode.value = namesOf(first.track).node;
  });
  effect(() => {
    const node = previewed.value && clip.value && chosenNode.value;
    // This waits for the player to bind the clip to the actor.
    queueMicrotask(() => withPoses((pose) => stage.mark(node === null ? undefined : find(node), pose)));
  });
  effect(() =>
    stage.setTools({
      property: handleKind.value,
      usesWorldAxes: usesWorldAxes.value,
      snaps: snapsHandles.value,
      showsSkeleton: showsSkeleton.value,
    }),
  );
}
