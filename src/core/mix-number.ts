/** The number `eased` of the way from `start` to `end`, as a lane has it. An `eased` of 0 or 1 gives exactly those. */
export function mixNumber(start: number, end: number, eased: number): number {
  return eased === 0 ? start : eased === 1 ? end : start + (end - start) * eased;
}
