export { coreMemoryBytes } from './core/heap';
export { useCore } from './core/module';
export { AnimationCurve } from './ease/animation-curve';
export type { CurveJSON, CurveKey, CurveOptions, CurveWrap, WeightedMode } from './ease/animation-curve';
export type { StepPosition } from './ease/css-eases';
export { Ease } from './ease/ease';
export type { EaseName } from './ease/named-eases';
export type { EaseCurve, EaseFunction, Easing } from './ease/easing';
