export { coreMemoryBytes } from './core/heap';
export { useCore } from './core/module';
export type { EaseCurve, EaseFunction, Easing } from './ease/easing';
