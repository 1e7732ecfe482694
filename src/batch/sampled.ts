import type { AbstractTween } from '../tween/abstract-tween';
import type { Move } from '../tween/move';
import type { Tween } from '../tween/tween';
import type { Place } from './sheet';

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

/** One number that an overlay works out. Its column is named after the first of its places that is baked. */
export interface OverlaidNumber {
  readonly places: readonly Place[];
  readonly key: string;
}

/** What the target would hold for each of an overlay's numbers, while the moves are played. */
export interface OverlayCells {
  get(index: number): number | undefined;
  set(index: number, value: number): void;
}

/** Numbers that depend on several animations of a tree at once, and that are written after its moves. */
export interface Overlay {
  readonly numbers: readonly OverlaidNumber[];
  /** For each animation that contests numbers with tweens: makes the moves of the tween that stands in for it. */
  readonly standIns: Map<AbstractTween, (tween: Tween, cells: OverlayCells) => Move[]>;
  /** Gets a column for each number that is baked, which holds what moves have written, or else NaN. */
  fill(positions: Float64Array, columns: (Float64Array | null)[]): void;
}

/** How an animation that blends with others of its kind takes part in `bake`. They all share the one function. */
export interface Overlaid {
  readonly overlaysOf: (root: AbstractTween) => Overlay[];
}
