let count = 0;

/** The source of tweens' ids. */
export class Sequence {
  /** A whole number, one higher at each call. */
  static nextId(): number {
    return count++;
  }
}

/** `Sequence.nextId`. */
export const nextId = (): number => Sequence.nextId();
