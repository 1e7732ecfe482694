export { captureLayout, type CapturedLayout } from './capture';
export type { LayoutEffect, LayoutOptions } from './options';
