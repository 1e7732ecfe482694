/** The lane that a write stopped before, or the lane whose setter threw and the error. */
export type WriteResult = number | [lane: number, error: unknown];

/**
 * Copies `width` numbers each, starting at `values[offset]`, into `targets[first]` up to `targets[end]`, skipping
 * nulls. The pool of these comes from scripts/writer-pool.mjs.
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
) => WriteResult;
