import type { AbstractTween } from './abstract-tween';
import { HAS_BEGUN, NOT_BEGUN, type Move } from './move';
import { PropertyMap } from './property-map';
import type { Step } from './step';

type Use = [move: Move, index: number];

/** For each incremental tween: the first and last use of each property, among its steps up to `upTo`. */
const spans = /* @__PURE__ */ new WeakMap<AbstractTween, { upTo: Step | null; uses: PropertyMap<[Use, Use]> }>();

function usesIn(move: Move): PropertyMap<[Use, Use]> {
  let span = spans.get(move.tween);
  if (!span) spans.set(move.tween, (span = { upTo: null, uses: new PropertyMap() }));
  let step: Step | null = span.upTo ? span.upTo.next : move;
  if (!span.upTo) while (step!.previous) step = step!.previous;
  for (; step && (step.action || (step as Move).flags & HAS_BEGUN); span.upTo = step, step = step.next) {
    if (step.action) continue;
    const other = step as Move;
    for (let i = 0; i < other.nameCount; i++) {
      const first = span.uses.get(other.object, other.nameAt(i))?.[0];
      span.uses.set(other.object, other.nameAt(i), [first ?? [other, i], [other, i]]);
    }
  }
  return span.uses;
}

/** The move's values in a pass of its tween. Each incremental pass starts where the one before it ended. */
export function shiftedByPasses(move: Move, pass: number): number[] {
  if (!pass || move.tween.extras.loopMode !== 'incremental') return move.values;
  const uses = usesIn(move);
  const values = [...move.values];
  for (let i = 0; i < move.nameCount; i++) {
    const [first, last] = uses.get(move.object, move.nameAt(i)) ?? [];
    if (first)
      shiftName(move, i, values, first[0].numbersAt(first[1], NOT_BEGUN), last![0].numbersAt(last![1], 1), pass);
  }
  return values;
}

/** Values of different make, such as a number and a colour, have no distance between them and stay as they are. */
export function shiftName(
  move: Move,
  index: number,
  values: number[],
  first: number[],
  last: number[],
  passes: number,
): void {
  const share = values.length / 2 / move.nameCount;
  if (first.length === share && last.length === share) move.shift(values, index, first, last, passes);
}
