import { easeValue } from '../core/block';
import { mixNumber } from '../core/mix-number';
import type { LaneEase } from '../ease/easing';
import type { Playable } from '../runtime/playable';
import { hasAssignedPart, isUndisturbed, laneProgress, setOutAgain } from '../runtime/redirect';
import type { Row } from '../runtime/row';
import { FieldSink } from '../sinks/field-sink';
import type { Oscillator, Sample } from './oscillator';
import type { SpringCourse } from './spring-course';

/** The goals of the `to` in hand, and the numbers that it finds. All followers share them, so that they stay in cache. */
export const aim = {
  serial: 0,
  goals: /* @__PURE__ */ new Float64Array(4),
  numbers: /* @__PURE__ */ new Float64Array(4),
};

/** The goal indices of most pursuits. */
const inOrder: number[] = [];
/** A crowd mostly asks for one progress of one ease. */
const easeSample = { progress: NaN, eased: NaN, impulse: NaN, easedSlope: NaN, impulseSlope: NaN };
let lastEase: LaneEase | null = null;

/** Makes room in `aim` for a follower of this many keys. */
export function reserveGoals(count: number): void {
  while (inOrder.length < count) inOrder.push(inOrder.length);
  if (count <= aim.goals.length) return;
  aim.serial++;
  aim.goals = new Float64Array(count);
  aim.numbers = new Float64Array(count);
}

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
    if (this.goalIndices?.every((index, nth) => index === nth)) this.goalIndices = inOrder;
  }

  /** Whether it is on its way to these very goals, which may be a plugin's. */
  isHeadingFor(goals: readonly unknown[]): boolean {
    const { tween, firstGoals } = this;
    const isSame = goals.every((goal, i) => goal === firstGoals[i] && typeof goal !== 'object');
    return isSame && !this.goalIndices && isUndisturbed(tween) && !hasAssignedPart(tween);
  }

  /** Turns toward `aim.goals` in place. Returns false, with nothing changed, if that takes a new tween. */
  redirect(): boolean {
    const { tween, goalIndices, oscillator } = this;
    const { serial, goals, numbers } = aim;
    if (!goalIndices || !isUndisturbed(tween)) return false;
    const progress = laneProgress(tween);
    const sample = oscillator ? oscillator.sample(progress) : sampleEase(tween.firstRow!.ease, progress);
    const { eased, impulse } = sample;

    let isNew = false;
    let isAsWritten = true;
    for (let row = tween.firstRow, first = 0; row; row = row.next) {
      const { values, source } = row;
      const parts = values.length >> 1;
      const velocities = source?.impulse?.velocities;
      for (let part = 0; part < parts; part++) {
        const goal = goals[goalIndices[first + part]];
        const to = values[parts + part];
        const number = mixNumber(values[part], to, eased) + (velocities ? velocities[part] * impulse : 0);
        if (!Number.isFinite(goal - number)) return false;
        if (goal !== to) isNew = true;
        numbers[first + part] = number;
      }
      const { path } = row.sink as FieldSink;
      if (path && path.owner() !== row.object) return false;
      isAsWritten &&= holds(row, numbers, first);
      first += parts;
    }
    if (!isAsWritten && (!isUndisturbed(tween) || hasAssignedPart(tween))) return false;
    // Getters and setters have run, which may do anything.
    if (aim.serial !== serial || !isUndisturbed(tween)) return false;
    if (isNew) this.turn(sample);
    return true;
  }

  private turn({ easedSlope, impulseSlope }: Sample): void {
    const { tween } = this;
    const { goals, numbers } = aim;
    const goalIndices = this.goalIndices!;
    for (let row = tween.firstRow, nth = 0; row; row = row.next) {
      const { values } = row;
      const parts = values.length >> 1;
      const velocities = (row.source as SpringCourse | null)?.velocitiesOf(row);
      for (let part = 0; part < parts; part++, nth++) {
        const distance = values[parts + part] - values[part];
        if (velocities) velocities[part] = distance * easedSlope + velocities[part] * impulseSlope;
        values[part] = numbers[nth];
        values[parts + part] = goals[goalIndices[nth]];
      }
    }
    setOutAgain(tween);
  }
}

function sampleEase(ease: LaneEase, progress: number): Sample {
  if (ease === lastEase && progress === easeSample.progress) return easeSample;
  easeSample.eased = progress && easeValue(ease, progress);
  easeSample.progress = progress;
  lastEase = typeof ease === 'function' ? null : ease;
  return easeSample;
}

/** Whether a row's properties are exactly the numbers from `first` on. A load that has seen only one key is far faster. */
function holds(row: Row, numbers: Float64Array, first: number): boolean {
  const sink = row.sink as FieldSink;
  const { keys, parts } = sink;
  const holder = sink.holderOf(row);
  return (
    holder[keys[0]] === numbers[first] &&
    (parts < 2 || holder[keys[1]] === numbers[first + 1]) &&
    (parts < 3 || holder[keys[2]] === numbers[first + 2]) &&
    (parts < 4 || holder[keys[3]] === numbers[first + 3])
  );
}
