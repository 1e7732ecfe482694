// A motion's shape depends on where its property is and how fast it is going, which is known only when it begins.
import { easeValue } from '../core/block';
import { HAS_OFFSETS } from '../properties/record';
import { firstPart, type Handover, type Row, type Source } from '../runtime/row';
import { numbersOf } from '../runtime/row-values';
import { FieldSink } from '../sinks/field-sink';

/** The progress over which a velocity is measured. */
const INSTANT = 1e-7;
/** A distance that is too short to divide by. */
const NO_DISTANCE = 1e-150;

/** The source of a row of one property that picks its own way. */
export abstract class Course implements Source {
  shape(row: Row, [handover]: readonly Handover[]): void {
    this.plot(row, handover && isInOneUnit(row, handover) ? carryOver(row, handover) : null);
    const at = (progress: number): number[] => numbersOf(row, 0, easeValue(row.ease, progress), row.values);
    row.sink.reroute?.(at(0), at(1));
  }

  /** `velocities` are those of the property's numbers, in units per duration of the row, if it was moving. */
  protected abstract plot(row: Row, velocities: number[] | null): void;
}

export function steer(row: Row, course: Course): Row {
  row.source = course;
  return row;
}

/**
 * Has a row of one number end on exactly `goal`. Returns how far an eased 1 then carries it, and where its ease
 * must end: on 1, or on 0 if it is at the goal already and so can only go out and come back.
 */
export function aim({ values }: Row, goal: number): [unit: number, end: number] {
  const travels = Math.abs(goal - values[0]) > NO_DISTANCE;
  if (!travels) values[0] = goal;
  values[1] = travels ? goal : goal + Math.max(1, Math.abs(goal) / 1024);
  return [values[1] - values[0], +travels];
}

function keyOf({ sink }: Row, part: number): unknown {
  return sink instanceof FieldSink ? sink.keys[part] : undefined;
}

/** Two names for one value may count in other units, as `angle` and `rotation` do. */
function isInOneUnit(row: Row, { rival, parts, values }: Handover): boolean {
  const isAlike = values.length === row.values.length * rival.sink.parts;
  return isAlike && (rival.sink.numbersAt !== undefined || keyOf(row, 0) === keyOf(rival, firstPart(parts)));
}

/** Gives the velocities of the rival's numbers. A plain number also goes on from its exact value, which a setter may round. */
function carryOver(row: Row, { rival, parts, values, progress, rate }: Handover): number[] {
  const numbersAt = (at: number, ends: readonly number[]): number[] =>
    numbersOf(rival, firstPart(parts), easeValue(rival.ease, at), ends);
  if (row.sink instanceof FieldSink && !(row.record.flags & HAS_OFFSETS)) [row.values[0]] = numbersAt(progress, values);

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
