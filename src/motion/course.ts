// A motion's shape depends on where its property is and how fast it is going, which is known only when it begins.
import type { Key } from '../core/layouts';
import type { Move } from '../tween/move';
import { PluginMove } from '../tween/plugin-move';
import { indexOfName } from '../tween/takeover';

/** What a move learns from the one whose property it takes over. */
export interface Handover {
  readonly rival: Move;
  /** Of each of the property's numbers, in units per duration of the new move. */
  readonly velocities: number[];
}

export interface Course {
  /** It ends where the property was resting before. */
  readonly returns?: boolean;
  /** Called just before the move reads its start values, if it has taken its property over. */
  prepare?(handover: Handover): void;
  /** Gives a move that has just read its start values its ease and its end values. */
  shape(move: Move, handover: Handover | null): void;
}

interface SteeredMove extends Move {
  course: Course;
  handover: Handover | null;
}

/** The progress over which a velocity is measured. */
const INSTANT = 1e-7;
/** A distance that is too short to divide by. */
const NO_DISTANCE = 1e-150;

/** Has `course` shape a move of one property. This works on every class of move: field, accessor or plugin. */
export function steer(move: Move, course: Course): Move {
  const steered = move as SteeredMove;
  steered.course = course;
  steered.handover = null;
  steered.inherit = inherit;
  steered.begin = begin;
  return move;
}

export function courseOf(move: Move): Course | undefined {
  return (move as Partial<SteeredMove>).course;
}

/**
 * Has a move of one number end on exactly `goal`. Returns how far an eased 1 then carries it, and where its ease
 * must end: on 1, or on 0 if it is at the goal already and so can only go out and come back.
 */
export function aim({ values }: Move, goal: number): [unit: number, end: number] {
  const travels = Math.abs(goal - values[0]) > NO_DISTANCE;
  if (!travels) values[0] = goal;
  values[1] = travels ? goal : goal + Math.max(1, Math.abs(goal) / 1024);
  return [values[1] - values[0], +travels];
}

function inherit(this: SteeredMove, name: Key, rival: Move, progress: number, rate: number): void {
  const slopes = slopesAt(rival, indexOfName(rival, name), progress);
  const velocities = slopes.map((slope) => slope * rate * (this.end - this.start));
  this.handover = { rival, velocities: velocities.map((velocity) => (Number.isFinite(velocity) ? velocity : 0)) };
}

function begin(this: SteeredMove): void {
  const { course, handover } = this;
  // Otherwise each retargeted spring would keep all those before it alive.
  this.handover = null;
  if (handover) course.prepare?.(handover);
  (Object.getPrototypeOf(this) as Move).begin.call(this);
  course.shape(this, handover);
  if (this instanceof PluginMove) this.binding.reroute?.(this.numbersAt(0, 0), this.numbersAt(0, 1));
}

/** How fast the numbers of one name change with progress. */
function slopesAt(move: Move, index: number, progress: number): number[] {
  // Measured from 0, so that large values don't round the differences away.
  const width = move.values.length / 2;
  const changes = move.values.map((value, i, values) => (i < width ? 0 : value - values[i - width]));
  const middle = Math.min(Math.max(progress, INSTANT), 1 - INSTANT);
  const [before, now, after] = [-INSTANT, 0, INSTANT].map((by) => move.numbersAt(index, middle + by, changes));
  return now.map((value, i) => {
    const [behind, ahead] = [(value - before[i]) / INSTANT, (after[i] - value) / INSTANT];
    const gentler = Math.abs(behind) < Math.abs(ahead) ? behind : ahead;
    // Where the two sides disagree, the ease jumps or turns a corner, and a jump is not a speed.
    return Math.abs(ahead - behind) < Math.abs(gentler) ? (behind + ahead) / 2 : gentler;
  });
}
