import { WORK_RESULTS } from './abi';
import { allocate } from './heap';

/** The most numbers in one lane. */
export const MAX_WIDTH = 2048;
/** How many results fit in a work area. */
export const MAX_RESULTS = 3 * MAX_WIDTH;

// A setter may seek another animation or update another engine, so work areas form a stack.
const areas: number[] = [];
let depth = 0;

export function enterWorkArea(): number {
  if (depth === areas.length) areas.push(allocate(WORK_RESULTS + (MAX_RESULTS + 8) * 8));
  return areas[depth++];
}

export function leaveWorkArea(): void {
  depth--;
}
