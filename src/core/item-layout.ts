import { FIRST_FREE } from './slab';

/** Kernels work on whole groups of four items. */
export function inGroups(count: number): number {
  return Math.ceil(count / 4) * 4;
}

/** Hands out the places of a batch's arrays, before there is a memory for them. */
export class ItemLayout {
  top = FIRST_FREE;

  /** The pointer to `length` 32-bit numbers, with room for a vector to reach past them. */
  reserve(length: number): number {
    const pointer = this.top;
    this.top += inGroups(length) * 4 + 16;
    return pointer;
  }
}
