import { easeValue } from '../core/block';
import { mixNumber } from '../core/mix-number';
import type { Playable } from '../runtime/playable';
import { hasAssignedPart, isUndisturbed, laneProgress, setOutAgain } from '../runtime/redirect';
import type { Row } from '../runtime/row';
import { FieldSink } from '../sinks/field-sink';
import type { Oscillator } from './oscillator';
import type { SpringCourse } from './spring-course';

/** One tween of a follower. For as long as it has its plain numbers, it can be given new goals for them. */
export class Pursuit {
  /** For each number of its rows, in order: which goal is its. Null if a plugin has a say in any. */
  private readonly goalIndices: number[] | null = [];

  constructor(
    readonly tween: Playable,
    /** Null if it moves along an ease. */
    private readonly oscillator: Oscillator | null,
    indexOfKey: ReadonlyMap<string, number>,
    private readonly firstGoals: readonly unknown[],
  ) {
    for (let row = tween.firstRow; row && this.goalIndices; row = row.next) {
      const { sink, values } = row;
      const keys = sink instanceof FieldSink ? sink.keys.map((key) => `${sink.path?.text ?? ''}${key}`) : [];
      const indices = keys.map((key) => indexOfKey.get(key) ?? -1);
      const isPlain = keys.length && indices.every((index, part) => firstGoals[index] === values[keys.length + part]);
      if (isPlain) this.goalIndices.push(...indices);
      else this.goalIndices = null;
    }
    if (this.goalIndices && this.goalIndices.length !== firstGoals.length) this.goalIndices = null;
  }

  /** Whether it is on its way to these very goals, which may be a plugin's. */
  isHeadingFor(goals: readonly unknown[]): boolean {
    const { tween, firstGoals } = this;
    const isSame = goals.every((goal, i) => goal === firstGoals[i] && typeof goal !== 'object');
    return isSame && !this.goalIndices && isUndisturbed(tween) && !hasAssignedPart(tween);
  }

  /** Turns toward new goals in place. Returns false, with nothing changed, if that takes a new tween. */
  redirect(goals: readonly number[]): boolean {
    const { tween, goalIndices, oscillator } = this;
    if (!goalIndices || !isUndisturbed(tween)) return false;
    const progress = laneProgress(tween);
    const sample = oscillator && oscillator.sample(progress);
    const eased = sample ? sample.eased : progress && easeValue(tween.firstRow!.ease, progress);
    const impulse = sample ? sample.impulse : 0;

    let isNew = false;
    let isAsWritten = true;
    for (let row = tween.firstRow, nth = 0; row; row = row.next) {
      const sink = row.sink as FieldSink;
      const { parts, keys, path } = sink;
      if (path && path.owner() !== row.object) return false;
      const { values } = row;
      const holder = sink.holderOf(row);
      const velocities = row.source?.impulse?.velocities;
      for (let part = 0; part < parts; part++) {
        const goal = goals[goalIndices[nth++]];
        let number = mixNumber(values[part], values[parts + part], eased);
        if (velocities) number += velocities[part] * impulse;
        if (!Number.isFinite(goal - number)) return false;
        if (goal !== values[parts + part]) isNew = true;
        if (holder[keys[part]] !== number) isAsWritten = false;
      }
    }
    if (!isAsWritten) return this.redirectIfUnassigned(goals, progress, eased, isNew);
    if (isNew) this.turn(goals, progress, eased);
    return true;
  }

  private redirectIfUnassigned(goals: readonly number[], progress: number, eased: number, isNew: boolean): boolean {
    // Finding out runs setters, which may do anything.
    if (!isUndisturbed(this.tween) || hasAssignedPart(this.tween) || !isUndisturbed(this.tween)) return false;
    if (isNew) this.turn(goals, progress, eased);
    return true;
  }

  private turn(goals: readonly number[], progress: number, eased: number): void {
    const { tween, oscillator } = this;
    const goalIndices = this.goalIndices!;
    const sample = oscillator && progress ? oscillator.sample(progress) : null;
    for (let row: Row | null = tween.firstRow, nth = 0; row; row = row.next) {
      const { values } = row;
      const parts = values.length >> 1;
      const velocities = sample && (row.source as SpringCourse).velocitiesOf(row);
      for (let part = 0; part < parts; part++) {
        const from = values[part];
        const to = values[parts + part];
        values[part] = mixNumber(from, to, eased);
        values[parts + part] = goals[goalIndices[nth++]];
        if (!velocities) continue;
        values[part] += velocities[part] * sample.impulse;
        velocities[part] = (to - from) * sample.easedSlope + velocities[part] * sample.impulseSlope;
      }
    }
    setOutAgain(tween);
  }
}
