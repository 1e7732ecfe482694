// A chunk of a batch's items goes through these kernels while it is in cache.
export { narrowItems, timeItems } from './item-clock';
export { holdsNaN, holdsOnly, updateCopy } from './item-rest';
export { composeItems, slerpItems } from './item-transforms';
export { mixItems } from './item-values';
