// Root motion of a component's layers.
import { KILLED } from '../runtime/flags';
import type { Binding } from './binding';
import type { BoundProperty } from './bound-property';
import type { ClipPlayable } from './clip-playable';
import type { Layer } from './layer-blender';
import { copyTravel, mix, STILL, travelSlot, type Travel } from './travel';

/** Whether `properties` has all the positions that a clip moves. Its root's is among them. */
export function hasPositions(properties: ReadonlySet<BoundProperty>, { links }: Binding): boolean {
  return links.every(({ path, property }) => path.property[0] !== 'position' || properties.has(property));
}

/** Notes which playbacks cover the root motion under them. Returns the motion of the last that has any. */
export function planTravel(layers: readonly Layer[]): ClipPlayable['motion'] {
  const walking: Binding[] = [];
  let last = null;
  for (const layer of layers) {
    for (const playback of layer) {
      const { properties, sources } = playback.tween;
      const walks = sources.some(({ motion }) => motion);
      playback.coversRoot = !playback.isAdditive && (walks || walking.every((each) => hasPositions(properties, each)));
    }
    for (const { tween } of layer) {
      for (const { binding, motion } of tween.sources) {
        if (motion) walking.push(binding);
        last = motion ?? last;
      }
    }
  }
  return last;
}

const step = /* @__PURE__ */ travelSlot();
const under = /* @__PURE__ */ travelSlot();
const laid = /* @__PURE__ */ travelSlot();

/** How far the playbacks have carried the actor in their last `advance`, by their weights. It is good until the next call. */
export function stepOf(layers: readonly Layer[]): Travel {
  copyTravel(STILL, step);
  for (let i = 0; i < layers.length; i++) {
    copyTravel(step, under);
    for (let j = 0; j < layers[i].length; j++) {
      const { tween, position, meanWeight, meanProgress, presence, coversRoot } = layers[i][j];
      const own = tween.flags & KILLED ? STILL : tween.stepTo(position, laid);
      const uncovered = coversRoot ? 1 - meanWeight * presence : 1;
      for (let k = 0; k < 4; k++) laid[k] = under[k] * uncovered + own[k] * meanWeight;
      mix(step, laid, meanProgress, step);
    }
  }
  return step;
}
