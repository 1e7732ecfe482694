// Chooses what stands on the stage: the model, or stand-ins for the clip's nodes.
import { computed, effect, signal } from '@preact/signals';
import type { Object3D } from 'three';
import { NodeFinder, type TreeNode } from '../../clips/node-finder';
import { parseTrackPath } from '../../clips/track-path';
import { anglesOf } from '../../clips/rotations';
import { model, type Model } from '../files/current-file';
import { widthOf } from '../model/document';
import type { TrackKind } from '../model/tracks';
import { startPosing } from '../posing/posing';
import type { Stage } from '../stage/stage';
import { dismiss, notify } from '../state/notices';
import { clip, clipIndex, isDragging } from '../state/store';
import { previewed, withPoses } from './player';

let stage: Stage | undefined;
/** The model's scene, once it has loaded. */
export const modelScene = signal<Object3D | null>(null);
export const isModelLoading = signal(false);
export const stageProblem = signal('');
/** Until the user moves the camera, it follows the stand-ins' motion. */
let isAimedByUser = false;

function loadStage(): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('stage.js could not be loaded'));
    document.head.append(Object.assign(document.createElement('script'), { src: 'stage.js', onload, onerror }));
  });
}

export function frameActor(): void {
  // A drag that makes a track brings new stand-ins, and the view must hold still under the pointer.
  const movesCamera = !isDragging.value;
  if (movesCamera) isAimedByUser = false;
  withPoses((pose) => stage?.frame(pose, movesCamera));
}

export const noteAimedByUser = (): void => void (isAimedByUser = true);

function nodeAt(path: string): TreeNode | undefined {
  return stage && new NodeFinder(stage.actor as unknown as TreeNode).find(parseTrackPath(path).nodes);
}

/** The first key of a new track: on a model, one that leaves the node where it is. */
export function startValues(path: string, { type, values }: TrackKind): number[] {
  const { property } = parseTrackPath(path);
  const node = modelScene.value && (nodeAt(path) as Object3D | undefined);
  if (!node || !['position', 'quaternion', 'scale'].includes(`${property}`)) return values;
  if (type === 'euler') return anglesOf(node.quaternion.toArray());
  const now = node[property[0] as 'position'].toArray();
  return values.map((value, part) => now[part] ?? value);
}

async function showModel(shown: Model): Promise<void> {
  const missing = new Set<string>();
  const loaded = await stage!.load(shown, missing).catch((error: Error) => error);
  if (model.value !== shown) return;
  isModelLoading.value = false;
  const details = [...missing].map((uri) => `${uri} is missing.`);
  if (loaded instanceof Error) {
    const text = `${shown.name} can’t be shown, so boxes stand in for it.`;
    return notify({ topic: 'model', tone: 'warning', text, details: details.length ? details : [loaded.message] });
  }
  if (missing.size) notify({ topic: 'model', tone: 'warning', text: `${shown.name} lacks some files.`, details });
  modelScene.value = loaded;
}

/** As text, so that it changes only when the tracks do, and not with their keys. */
const trackShapes = computed(() =>
  modelScene.value
    ? ''
    : JSON.stringify(
        clip.value.tracks.map(({ path, type, curves }) => ({ path, type, width: curves.length * widthOf(curves[0]) })),
      ),
);

export async function startStage(canvas: HTMLCanvasElement): Promise<void> {
  try {
    await loadStage();
    stage = new TweenlaneStage(canvas);
  } catch (error) {
    stageProblem.value = `There is no 3D view: ${(error as Error).message}`;
    return;
  }
  const view = stage;
  effect(() => {
    modelScene.value = null;
    isModelLoading.value = !!model.value;
    dismiss('model');
    if (model.value) void showModel(model.value);
  });
  effect(() => {
    if (modelScene.value) view.show(modelScene.value);
    else view.showStandIns(JSON.parse(trackShapes.value));
    previewed.value = { actor: view.actor, rest: view.rest, redraw: () => view.redraw() };
  });
  // These wait for the player to bind the clip to the actor.
  for (const cause of [previewed, clipIndex]) cause.subscribe(() => queueMicrotask(frameActor));
  effect(() => {
    if (clip.value && !modelScene.value && !isDragging.value && !isAimedByUser) queueMicrotask(frameActor);
  });
  startPosing(view);
}
