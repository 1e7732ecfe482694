/** The lane that a write stopped before, or the lane whose setter threw and the error. */
export type WriteResult = number | [lane: number, error: unknown];

/** Copies each lane's numbers, from `values[offset]` on, into `targets[first]` up to `targets[end]`, skipping nulls. */
export type Writer<Key extends string | number = never> = (
  targets: (Record<Key, number> | null)[],
  first: number,
  end: number,
  values: Float64Array,
  offset: number,
  indices: number[],
) => WriteResult;

/** Makes the writer of up to four keys. The pool of these comes from scripts/writer-pool.mjs. */
export type WriterMaker<Key extends string | number> = (width: number, a: Key, b: Key, c: Key, d: Key) => Writer<Key>;
