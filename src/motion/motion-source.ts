// A motion's shape depends on where its property is and how fast it is going, which is known only when it begins.
import { easeValue } from '../core/block';
import { handedPart, type Handover, type Row, type Source } from '../runtime/row';
import { numbersOf, withImpulse } from '../runtime/row-values';
import { FieldSink } from '../sinks/field-sink';
import { isNumberSink } from '../sinks/plugin-sink';

/** The progress over which a velocity is measured. */
const INSTANT = 1e-7;
/** A distance that is too short to divide by. */
const NO_DISTANCE = 1e-150;

/** The source of a row that picks its own way. */
export abstract class MotionSource implements Source {
  shape(row: Row, handovers: readonly Handover[]): void {
    this.fit(row, handovers.length ? inheritedVelocities(row, handovers) : null);
    const at = (progress: number): number[] => numbersOf(row, 0, easeValue(row.ease, progress), row.values);
    row.sink.reroute?.(at(0), at(1));
  }

  /** `velocities` are those of the row's numbers, in units per its duration, if any was moving. */
  protected abstract fit(row: Row, velocities: number[] | null): void;
}

export function withSource(row: Row, source: MotionSource): Row {
  row.source = source;
  return row;
}

/**
 * Has a row of one number end on exactly `goal`. Returns how far an eased 1 then carries it, and where its ease
 * must end: on 1, or on 0 if it is at the goal already and so can only go out and come back.
 */
export function endOn({ values }: Row, goal: number): [unit: number, end: number] {
  const travels = Math.abs(goal - values[0]) > NO_DISTANCE;
  if (!travels) values[0] = goal;
  values[1] = travels ? goal : goal + Math.max(1, Math.abs(goal) / 1024);
  return [values[1] - values[0], +travels];
}

function keyOf({ sink }: Row, part: number): unknown {
  return sink instanceof FieldSink ? sink.keys[part] : isNumberSink(sink) ? sink.unitOf(part) : undefined;
}

function inheritedVelocities(row: Row, handovers: readonly Handover[]): number[] {
  const { parts } = row.sink;
  const velocities: number[] = [];
  for (let part = 0; part < parts; part++) {
    const handover = handovers.find((each) => handedPart(each, row, part) >= 0);
    if (handover && isInOneUnit(row, part, handover)) velocities.push(...carryOver(row, part, handover));
    else while (velocities.length < ((part + 1) * row.values.length) / (2 * parts)) velocities.push(0);
  }
  return velocities;
}

/** Two names for one value may count in other units, as `angle` and `rotation` do. */
function isInOneUnit(row: Row, part: number, handover: Handover): boolean {
  const { rival, values } = handover;
  if (values.length * row.sink.parts !== row.values.length * rival.sink.parts) return false;
  return rival.sink.numbersAt !== undefined || keyOf(row, part) === keyOf(rival, handedPart(handover, row, part));
}

/** Gives the velocities of the rival's numbers. A plain number also goes on from its exact value, which a setter may round. */
function carryOver(row: Row, part: number, handover: Handover): number[] {
  const { rival, values, progress, rate } = handover;
  const numbersAt = (at: number, ends: readonly number[]): number[] =>
    numbersOf(rival, handedPart(handover, row, part), easeValue(rival.ease, at), withImpulse(rival, ends, at));
  if (row.sink instanceof FieldSink && !row.record.offsets) [row.values[part]] = numbersAt(progress, values);

  // Measured from 0, so that large values don't round the differences away.
  const width = values.length / 2;
  const changes = values.map((value, i) => (i < width ? 0 : value - values[i - width]));
  const middle = Math.min(Math.max(progress, INSTANT), 1 - INSTANT);
  const [before, now, after] = [-INSTANT, 0, INSTANT].map((by) => numbersAt(middle + by, changes));
  return now.map((value, i) => {
    const [behind, ahead] = [(value - before[i]) / INSTANT, (after[i] - value) / INSTANT];
    const gentler = Math.abs(behind) < Math.abs(ahead) ? behind : ahead;
    // Where the two sides disagree, the ease jumps or turns a corner, and a jump is not a speed.
    const slope = Math.abs(ahead - behind) < Math.abs(gentler) ? (behind + ahead) / 2 : gentler;
    const velocity = slope * rate * (row.end - row.start);
    return Number.isFinite(velocity) ? velocity : 0;
  });
}
