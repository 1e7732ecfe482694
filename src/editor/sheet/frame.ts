// Where times, values and rows are on the sheet, in CSS pixels.
import { computed, signal } from '@preact/signals';
import { ROW_HEIGHT, scrollTop } from '../state/rows';
import { timeSpan, valueSpan } from '../state/view';

export const RULER_HEIGHT = 28;
/** The ruler and the events' lane lie above this. */
export const BODY_TOP = RULER_HEIGHT + ROW_HEIGHT;
export const EVENT_Y = RULER_HEIGHT + ROW_HEIGHT / 2;

export interface Point {
  x: number;
  y: number;
}

export const sheetSize = signal({ width: 1, height: BODY_TOP + 1 });

export interface Frame {
  width: number;
  height: number;
  xOf(time: number): number;
  timeAt(x: number): number;
  yOf(value: number): number;
  valueAt(y: number): number;
  yOfRow(index: number): number;
  rowAt(y: number): number;
}

export const frame = computed((): Frame => {
  const { width, height } = sheetSize.value;
  const [start, end] = timeSpan.value;
  const [low, high] = valueSpan.value;
  const top = BODY_TOP - scrollTop.value;
  const body = Math.max(height - BODY_TOP, 1);
  return {
    width,
    height,
    xOf: (time) => ((time - start) / (end - start)) * width,
    timeAt: (x) => start + (x / width) * (end - start),
    yOf: (value) => height - ((value - low) / (high - low)) * body,
    valueAt: (y) => low + ((height - y) / body) * (high - low),
    yOfRow: (index) => top + (index + 0.5) * ROW_HEIGHT,
    rowAt: (y) => Math.floor((y - top) / ROW_HEIGHT),
  };
});
