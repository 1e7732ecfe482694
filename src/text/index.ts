export type { SplitUnit } from './boxes';
export { countUp, type CountOptions } from './count-up';
export { splitText, type Split, type SplitOptions } from './split-text';
export type { TextOptions } from './text-step';
export { typeText, type TypeOptions } from './type-text';
