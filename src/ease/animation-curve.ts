import { checkFinite, checkObject, isObject, refuse } from '../core/checks';
import { clamp } from '../core/clamp';
import { curveAt, curveRecord } from '../core/curve-record';
import type { EaseRecord } from '../core/ease-record';

/** Which of a key's two weights count. */
export type WeightedMode = 'none' | 'in' | 'out' | 'both';

/** What a curve does before its first key or after its last. */
export type CurveWrap = 'clamp' | 'loop' | 'pingPong';

/** A point that a curve goes through, and how it arrives and leaves. */
export interface CurveKey {
  time: number;
  value: number;
  /** The slope on arriving, in value per unit of time. Infinity makes a step. Default 0. */
  inTangent?: number;
  /** The slope on leaving, in value per unit of time. Infinity makes a step. Default 0. */
  outTangent?: number;
  /** How far the handle reaches toward the key before, from 0 to 1. Default 1/3. */
  inWeight?: number;
  /** How far the handle reaches toward the key after, from 0 to 1. Default 1/3. */
  outWeight?: number;
  /** Default `'none'`. */
  weightedMode?: WeightedMode;
}

/** What a curve does outside its keys. */
export interface CurveOptions {
  /** Before the first key. Default `'clamp'`. */
  preWrap?: CurveWrap;
  /** After the last key. Default `'clamp'`. */
  postWrap?: CurveWrap;
}

/** JSON has no infinite numbers, so those are written as text. */
type JSONTangent = number | 'Infinity' | '-Infinity';
type JSONKey = Omit<CurveKey, 'inTangent' | 'outTangent'> & { inTangent?: JSONTangent; outTangent?: JSONTangent };

/** A curve as it is saved: what `toJSON` gives and `fromJSON` takes. */
export interface CurveJSON extends CurveOptions {
  keys: readonly JSONKey[];
}

const WHERE = 'new AnimationCurve()';
const MAX_KEYS = 1_000_000;
const WRAPS: CurveWrap[] = ['clamp', 'loop', 'pingPong'];
const WEIGHTED_MODES: WeightedMode[] = ['none', 'in', 'out', 'both'];

/** The first choice is the default. */
function readChoice<T extends string>(value: T | undefined, what: string, choices: T[]): T {
  if (value === undefined) return choices[0];
  return choices.includes(value) ? value : refuse(WHERE, what, value, `one of ${choices.join(', ')}`);
}

function readTangent(value: JSONTangent = 0, what: string): number {
  if (value === 'Infinity' || value === '-Infinity') return +value;
  return typeof value === 'number' && !Number.isNaN(value) ? value : refuse(WHERE, what, value, 'a number');
}

function readWeight(value = 1 / 3, what: string): number {
  return clamp(checkFinite(value, WHERE, what));
}

function readKey(key: JSONKey, index: number): Readonly<Required<CurveKey>> {
  const name = `keys[${index}]`;
  if (!isObject(key)) refuse(WHERE, name, key, 'an object with a time and a value');
  return Object.freeze({
    time: checkFinite(key.time, WHERE, `${name}.time`),
    value: checkFinite(key.value, WHERE, `${name}.value`),
    inTangent: readTangent(key.inTangent, `${name}.inTangent`),
    outTangent: readTangent(key.outTangent, `${name}.outTangent`),
    inWeight: readWeight(key.inWeight, `${name}.inWeight`),
    outWeight: readWeight(key.outWeight, `${name}.outWeight`),
    weightedMode: readChoice(key.weightedMode, `${name}.weightedMode`, WEIGHTED_MODES),
  });
}

function writeTangent(tangent: number): JSONTangent {
  return Number.isFinite(tangent) ? tangent : tangent > 0 ? 'Infinity' : '-Infinity';
}

/**
 * A keyed curve with the semantics of Unity's. It never changes once made. As an ease, progress from 0 to 1 runs
 * from its first key's time to its last.
 */
export class AnimationCurve {
  /** The keys in order of time, with their defaults filled in. */
  readonly keys: readonly Readonly<Required<CurveKey>>[];
  /** What it does before its first key. */
  readonly preWrap: CurveWrap;
  /** What it does after its last key. */
  readonly postWrap: CurveWrap;
  /** @internal */
  readonly record: EaseRecord;

  /** Takes up to 1,000,000 keys, in any order. */
  constructor(keys: readonly CurveKey[] = [], options: CurveOptions = {}) {
    if (!Array.isArray(keys)) refuse(WHERE, 'the list of keys', keys, 'an array');
    if (keys.length > MAX_KEYS) refuse(WHERE, 'the number of keys', keys.length, `at most ${MAX_KEYS}`);
    checkObject(options, WHERE, 'the options');
    this.keys = Object.freeze(Array.from(keys, readKey).sort((a, b) => a.time - b.time));
    this.preWrap = readChoice(options.preWrap, 'preWrap', WRAPS);
    this.postWrap = readChoice(options.postWrap, 'postWrap', WRAPS);

    const held = keys.length ? this.keys : [readKey({ time: 0, value: 0 }, 0)];
    this.record = curveRecord(
      held.map((key) => key.time),
      (index) => {
        const { value, inTangent, outTangent, inWeight, outWeight, weightedMode: mode } = held[index];
        return [
          value,
          inTangent,
          outTangent,
          mode === 'in' || mode === 'both' ? inWeight : 1 / 3,
          mode === 'out' || mode === 'both' ? outWeight : 1 / 3,
        ];
      },
    );
  }

  /** Makes a curve from what `toJSON` gave. */
  static fromJSON(json: CurveJSON): AnimationCurve {
    if (!Array.isArray(json?.keys)) refuse('AnimationCurve.fromJSON()', 'the curve', json, 'an object with keys');
    return new AnimationCurve(json.keys as CurveKey[], json);
  }

  /** The value at `time`, in the keys' own unit of time. A curve with no keys is 0 everywhere. */
  evaluate(time: number): number {
    if (typeof time !== 'number' || Number.isNaN(time)) refuse('evaluate()', 'the time', time, 'a number');
    const first = this.keys[0]?.time ?? 0;
    const last = this.keys.at(-1)?.time ?? 0;
    const wrap = time < first ? this.preWrap : time > last ? this.postWrap : 'clamp';
    if (wrap !== 'clamp' && last > first) {
      const span = last - first;
      const period = wrap === 'loop' ? span : 2 * span;
      let offset = (checkFinite(time, 'evaluate()', 'the time') - first) % period;
      if (offset < 0) offset += period;
      time = offset === span ? last : first + (offset > span ? period - offset : offset);
    }
    return curveAt(this.record, time);
  }

  /** Plain data for `JSON.stringify`, in which infinite tangents survive. */
  toJSON(): CurveJSON {
    const keys = this.keys.map((key) => ({
      ...key,
      inTangent: writeTangent(key.inTangent),
      outTangent: writeTangent(key.outTangent),
    }));
    return { keys, preWrap: this.preWrap, postWrap: this.postWrap };
  }
}
