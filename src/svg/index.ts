export { drawPath, type DrawOptions, type StrokePart } from './draw-path';
export { morphPath, type MorphOptions } from './morph-path';
export { pathPoints, type PathPointsOptions } from './path-points';
export { pathData, type Shape } from './shapes';
