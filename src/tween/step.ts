import type { Listener } from './options';

/** A link in a tween's chain. The moves of one `to` are consecutive links with the same start and end. */
export interface Step {
  readonly start: number;
  readonly end: number;
  previous: Step | null;
  next: Step | null;
  /** Null for a move. */
  readonly action: Listener | null;
}

export class Call implements Step {
  readonly end: number;
  previous: Step | null = null;
  next: Step | null = null;

  constructor(
    readonly start: number,
    readonly action: Listener,
  ) {
    this.end = start;
  }
}
