export { onScroll } from './on-scroll';
export type { OnScrollOptions, ScrollAnimation, ScrollListener, ScrollTrigger } from './options';
export type { ScrollPosition } from './positions';
export { scrollTo, type ScrollToOptions } from './scroll-to';
export type { ScrollSnap } from './snap';
