import type { EaseRecord } from '../core/ease-record';
import type { Move } from '../tween/move';
import { aim, courseOf, type Course, type Handover } from './course';

/**
 * Makes the ease of a shake or a punch: `size` times its swings, on top of a way from 0 to `end`, which is 1 when it
 * starts away from its resting value and otherwise 0.
 */
export type Swings = (size: number, end: number) => EaseRecord;

/**
 * The course of a `by` move that goes out and comes back. One that interrupts another comes back to where that one
 * would have, so that a button which is hit again and again doesn't creep.
 */
export class Excursion implements Course {
  readonly returns = true;

  constructor(private readonly swings: Swings) {}

  prepare({ rival }: Handover): void {
    // Several numbers on one ease can't swing one way while they return another, so they start from their rest.
    if (courseOf(rival)?.returns && rival.values.length > 2) rival.show(1, 1, rival.values);
  }

  shape(move: Move, handover: Handover | null): void {
    const rival = handover?.rival;
    if (rival && courseOf(rival)?.returns && rival.values.length === 2 && move.values.length === 2) {
      const size = move.values[1] - move.values[0];
      const [unit, end] = aim(move, rival.numbersAt(0, 1)[0]);
      move.ease = this.swings(size / unit, end);
    } else {
      move.ease = this.swings(1, 0);
    }
  }
}
