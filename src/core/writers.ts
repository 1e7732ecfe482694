/**
 * Copies `width` numbers each, starting at `values[offset]`, into `targets[first]` up to `targets[end]`, skipping
 * nulls. Returns the lane it stopped before, or the lane whose setter threw and the error.
 */
export type Writer<Key extends string | number> = (
  targets: (Record<Key, number> | null)[],
  first: number,
  end: number,
  values: Float64Array,
  offset: number,
  width: number,
  a: Key,
  b: Key,
  c: Key,
  d: Key,
  indices: number[],
) => number | [lane: number, error: unknown];
