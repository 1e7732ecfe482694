// The script for pages without a bundler that animate elements. It is one file, so that there is one engine.
export * from './index';
export { CSSPlugin, prefersReducedMotion, respectReducedMotion } from './dom/index';
export { animate, follow, Scope, set } from './dom/index';
export { doColor, doFade, doMove, doRotate, doScale, flash } from './dom/index';
