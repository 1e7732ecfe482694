import { easeValue } from '../core/block';
import { isObject } from '../core/checks';
import type { LaneEase } from '../ease/easing';
import { FINISHED, KILLED } from '../runtime/flags';
import { clockOf, type Playable } from '../runtime/playable';
import { hasAssignedPart, isLeftAlone, isUndisturbed, isUncontested, restartInPlace } from '../runtime/redirect';
import { FieldSink } from '../sinks/field-sink';
import { isNumberSink, type NumberSink } from '../sinks/plugin-sink';
import type { Oscillator } from './oscillator';
import type { SpringSource } from './spring-source';

/** The goals of the `to` in hand. All followers share them, so that they stay in cache. */
export const request = { serial: 0, goals: /* @__PURE__ */ new Float64Array(4) };

const MAX_GOAL_DEPTH = 4;

/** The goal indices of most pursuits. */
const inOrder: number[] = [];
/** Where an ease and its impulse are at a progress, and their slopes. A crowd mostly asks for the same. */
const last = {
  ease: null as LaneEase | null,
  progress: NaN,
  eased: NaN,
  impulse: NaN,
  easedSlope: NaN,
  impulseSlope: NaN,
};

/** Makes room in `request` for a follower of this many keys. */
export function reserveGoals(count: number): void {
  while (inOrder.length < count) inOrder.push(inOrder.length);
  if (count <= request.goals.length) return;
  request.serial++;
  request.goals = new Float64Array(count);
}

/** One tween of a follower. For as long as it has its plain numbers, it can be given new goals for them. */
export class Pursuit {
  /** For each number of its rows, in order: which goal is its. Null if any goal isn't a number of a row. */
  private readonly goalIndices: number[] | null = [];
  private readonly firstGoals: unknown[];

  constructor(
    readonly tween: Playable,
    /** Null if it moves along an ease. */
    private readonly oscillator: Oscillator | null,
    indexOfKey: ReadonlyMap<string, number>,
    firstGoals: readonly unknown[],
  ) {
    this.firstGoals = leavesOf(firstGoals);
    for (let row = tween.firstRow; row && this.goalIndices; row = row.next) {
      const { sink, values } = row;
      const isField = sink instanceof FieldSink;
      const keys = isField || isNumberSink(sink) ? sink.keys.map((key) => `${sink.path?.text ?? ''}${key}`) : [];
      const indices = keys.map((key) => indexOfKey.get(key) ?? -1);
      const isPlain =
        keys.length &&
        indices.every((index, part) => (isField ? firstGoals[index] === values[keys.length + part] : index >= 0));
      if (isPlain) this.goalIndices.push(...indices);
      else this.goalIndices = null;
    }
    if (this.goalIndices && new Set(this.goalIndices).size !== firstGoals.length) this.goalIndices = null;
    if (this.goalIndices?.every((index, nth) => index === nth)) this.goalIndices = inOrder;
  }

  /** Whether it is on its way to these very goals of a plugin's, or rests on them. */
  hasGoals(goals: readonly unknown[]): boolean {
    const { tween, firstGoals } = this;
    const rests = isAtRest(tween);
    if (this.goalIndices || !(rests || isUndisturbed(tween))) return false;
    const given = leavesOf(goals);
    if (given.length !== firstGoals.length || given.some((leaf, i) => leaf !== firstGoals[i])) return false;
    for (let row = tween.firstRow; row; row = row.next) if (!(rests ? isLeftAlone : isUncontested)(row)) return false;
    return !hasAssignedPart(tween);
  }

  /** Whether its plain numbers have come to rest on `request.goals`, and are still there. */
  private restsOnGoals(): boolean {
    const { tween } = this;
    let isAsWritten = true;
    for (let row = tween.firstRow, nth = 0; row; row = row.next) {
      const sink = row.sink as FieldSink;
      if (!isLeftAlone(row) || (sink.path && sink.path.owner() !== row.object)) return false;
      for (let part = 0; part < sink.parts; part++) {
        const end = row.values[sink.parts + part];
        if (end !== request.goals[this.goalIndices![nth++]]) return false;
        isAsWritten &&= sink.peek(row, part) === end;
      }
    }
    return isAsWritten || !hasAssignedPart(tween);
  }

  /** Turns toward `request.goals` in place. Returns false, with nothing changed, if that takes a new tween. */
  redirect(): boolean {
    const { tween, goalIndices, oscillator } = this;
    const { serial, goals } = request;
    if (!goalIndices) return false;
    if (!isUndisturbed(tween)) return isAtRest(tween) && this.restsOnGoals();
    const { origin } = tween;
    const progress = (clockOf(tween).now - origin) / (tween.length / tween.timing.timeScale);
    const { ease } = tween.firstRow!;
    if (progress !== last.progress || ease !== last.ease) takeSample(ease, oscillator, progress);
    const { eased, impulse } = last;

    let isNew = false;
    let isAsWritten = true;
    for (let row = tween.firstRow, nth = 0; row; row = row.next) {
      const sink = row.sink as FieldSink | NumberSink;
      const { path } = sink;
      if (!isUncontested(row) || (path && path.owner() !== row.object)) return false;
      const { values, source } = row;
      const parts = values.length >> 1;
      const holder = isNumberSink(sink) ? null : sink.holderOf(row);
      const velocities = source ? (source as SpringSource).velocitiesOf(row) : null;
      for (let part = 0; part < parts; part++) {
        const goal = goals[goalIndices[nth++]];
        const from = values[part];
        const to = values[parts + part];
        let number = from + (to - from) * eased;
        if (velocities) number += velocities[part] * impulse;
        if (!Number.isFinite(goal - number)) return false;
        if (goal !== to) isNew = true;
        // An element's style isn't read back, which would cost more than all the rest of a frame.
        if (!holder) {
          if ((sink as NumberSink).unitOf(part)) return false;
          continue;
        }
        const { keys } = sink;
        // A load that has seen only one key is far faster, and followers mostly have the same keys in the same order.
        const found =
          part === 0 ? holder[keys[0]] : part === 1 ? holder[keys[1]] : part === 2 ? holder[keys[2]] : holder[keys[3]];
        if (found !== number) isAsWritten = false;
      }
    }
    if (!isAsWritten && (!isUndisturbed(tween) || hasAssignedPart(tween))) return false;
    // Getters and setters have run, which may do anything.
    if (request.serial !== serial || !isUndisturbed(tween) || tween.origin !== origin) return false;
    if (isNew) this.turn();
    return true;
  }

  private turn(): void {
    const { eased, impulse, easedSlope, impulseSlope } = last;
    const { tween } = this;
    const { goals } = request;
    const goalIndices = this.goalIndices!;
    const { now } = clockOf(tween);
    const span = tween.length / tween.timing.timeScale;
    for (let row = tween.firstRow, nth = 0; row; row = row.next) {
      const { values, source, slot } = row;
      const block = row.block!;
      const parts = values.length >> 1;
      const velocities = source ? source.impulse!.velocities : null;
      for (let part = 0; part < parts; part++) {
        const goal = goals[goalIndices[nth++]];
        const from = values[part];
        const to = values[parts + part];
        let number = from + (to - from) * eased;
        if (velocities) {
          number += velocities[part] * impulse;
          velocities[part] = (to - from) * easedSlope + velocities[part] * impulseSlope;
        }
        block.setEnds(slot, part, number, goal);
        values[part] = number;
        values[parts + part] = goal;
      }
      if (velocities) block.setVelocities(slot, velocities);
      block.setTiming(slot, now, span);
    }
    restartInPlace(tween);
  }
}

function isAtRest({ flags }: Playable): boolean {
  return (flags & (FINISHED | KILLED)) === FINISHED;
}

/** What goals hold now, since an object may be changed in place. One that doesn't tell gives `NaN`, which equals nothing. */
function leavesOf(goal: unknown, depth = 0): unknown[] {
  if (!isObject(goal)) return [goal];
  // Other libraries' private objects lead to their whole scene.
  const entries = Object.entries(goal).filter(([key, value]) => key[0] !== '_' || !isObject(value));
  if (!entries.length || depth > MAX_GOAL_DEPTH) return [NaN];
  return entries.flatMap(([key, value]) => [key, ...leavesOf(value, depth + 1)]);
}

function takeSample(ease: LaneEase, oscillator: Oscillator | null, progress: number): void {
  last.eased = progress && easeValue(ease, progress);
  last.progress = progress;
  // A user's function may not always give the same result.
  last.ease = typeof ease === 'function' ? null : ease;
  if (!oscillator) return;
  last.impulse = oscillator.impulse.valueAt(progress);
  last.easedSlope = oscillator.slopeAt(oscillator.step, progress);
  last.impulseSlope = oscillator.slopeAt(oscillator.impulse, progress);
}
