export { animate } from './animate';
export { CSSPlugin } from './css-plugin';
export type { ElementProps, StyleProps } from './element-props';
export { prefersReducedMotion, respectReducedMotion } from './reduced-motion';
export { doColor, doFade, doMove, doRotate, doScale, flash } from './shortcuts';
