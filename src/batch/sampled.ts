/** A property whose values an animation works out by itself. */
export interface SampledProperty {
  /** The object that `bake`'s `targets` may name. */
  readonly target: object;
  /** The keys that lead from there to the property, such as `['position']`. */
  readonly path: readonly string[];
  /** The keys of its numbers, such as `['x', 'y', 'z']`, or the length of a list. Left out for a single number. */
  readonly parts?: readonly string[] | number;
  /**
   * Fills a column for each part, at positions of the animation from 0 to `totalDuration`. Each value depends on its
   * position alone, and nothing else is left changed.
   */
  sample(positions: Float64Array, columns: Float64Array[]): void;
}

/** How an animation that isn't made of moves takes part in `bake`. */
export interface Sampled {
  sampledProperties(): SampledProperty[];
}
