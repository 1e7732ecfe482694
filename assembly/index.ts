export { composeItems, holdsNaN, holdsOnly, mixItems, narrowItems, timeItems, slerpItems, updateCopy } from './batches';
export { addPose, blendPose, sampleClip } from './clips';
export { packColors, splitColors } from './colors';
export { curveAt } from './curves';
export { easeByTable } from './ease-tables';
export { easeF32, easeF64 } from './eases';
export { slerpFrames } from './frames';
export { addImpulses, easeLanes, groupLanes, mixLanes } from './lanes';
export { printPath } from './paths';

export function heapBase(): usize {
  return __heap_base;
}
