export { animate } from './animate';
export { CSSPlugin } from './css-plugin';
export type { ElementProps, StyleProps } from './element-props';
export { follow } from './follow';
export { prefersReducedMotion, respectReducedMotion } from './reduced-motion';
export { Scope, type ScopeOptions, type SetUp } from './scope';
export { set } from './set';
export { doColor, doFade, doMove, doRotate, doScale, flash } from './shortcuts';
export type { SelectorRoot, Targets } from './targets';
